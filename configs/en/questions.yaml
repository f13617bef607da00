# How the built-in graph is asked, and how it replies. In a wording, {} is the country or city.
stand_in: this place
courtesies: please hey hi ok okay so um uh well actually exactly roughly approximately again currently quickly just
fillers: >-
  what what's whats which is are the a of in for to do does you they it its there me i tell know can could would will
  like want wanted need wonder wondering give say remind happen look up find out name called now today right about
  current present have has got any idea i'd i'm
and: " and "
comma: ", "
others: "{} others"
forms:
  - types: [country]
    relation: capital
    keys: [capital, capitol]
    reply: The capital of {subject} is {values}.
    wordings:
      - what is the capital of {}
      - what's {}'s capital city
      - capital of {}
      - which city is the capital of the country {}
      - can you tell me the name of the capital of {}
      - where is the capital of {}
      - do you know what the capitol of {} is called
  - types: [city]
    relation: capital of
    keys: [capital, capitol]
    reply: "{subject} is the capital of {values}."
    wordings:
      - what is {} the capital of
      - which country has {} as its capital
      - "{} is the capital city of which country"
      - whose capital is {}
  - types: [country, city]
    relation: population
    keys: [population, people, inhabitants, residents, populous, citizens]
    also: [total, living, size, large, city, country]
    reply: "{subject} has about {values} people."
    wordings:
      - what is the population of {}
      - "{} population"
      - how many people live in {}
      - how many people are there in {}
      - how many inhabitants does {} have
      - how big is {}'s population
      - can you tell me the number of residents of {}
      - how populous is {}
  - types: [country]
    relation: area
    keys: [area, big, large, size, square]
    also: [total, kilometers, surface]
    reply: "{subject} covers about {values} square kilometres."
    wordings:
      - what is the area of {}
      - how big is {}
      - how large is the country {}
      - what's the size of {}
      - how many square kilometres does {} cover
      - tell me {}'s land area
  - types: [country]
    relation: currency
    keys: [currency, currencies, money]
    also: [official, local, national, type, sort, accept, accepted, bring, their, call, main, best, uses, using, we]
    reply: "{subject} uses the {values}."
    wordings:
      - what is the currency of {}
      - what currency does {} use
      - "{}'s currency"
      - what kind of money do they use in {}
      - what is the money called in {}
      - which currency is used in {}
      - what money should i take to {}
      - what currency do people pay with in {}
  - types: [country]
    relation: language
    keys: [language, languages, speak, spoken]
    also: [major, primary, national, local, dominant, predominant, used, use, kind, type, from, mostly, most, talk]
    reply: The main language of {subject} is {values}.
    reply_many: The main languages of {subject} are {values}.
    wordings:
      - what language do they speak in {}
      - what is the official language of {}
      - which languages are spoken in {}
      - what do people speak in {}
      - what does {} speak
      - "{}'s main language"
  - types: [country]
    relation: continent
    keys: [continent, where]
    also: [found, situated, map, at, world]
    reply: "{subject} is in {values}."
    wordings:
      - what continent is {} in
      - on which continent is {} located
      - which continent does {} belong to
      - what continent is {} part of
      - where is {}
      - where's the country of {} located
  - types: [city]
    relation: country
    keys: [country, where]
    also: [found, situated, map, at, world, "on", part]
    reply: "{subject} is a city in {values}."
    wordings:
      - what country is {} in
      - in which country is the city of {}
      - which country does {} belong to
      - where is {}
      - where's {} located
  - types: [country]
    relation: neighbour
    keys: [border, borders, bordering, neighbours, neighbors, neighbouring, neighboring, next, surround, around]
    also: [country, nations, land, shares, "on"]
    reply: "{subject} borders {values}."
    wordings:
      - which countries border {}
      - what does {} border
      - what countries share a border with {}
      - who are {}'s neighbours
      - what are the neighboring countries of {}
      - which countries are next to {}
      - what countries are around {}
  - types: [country]
    relation: largest city
    keys: [largest, biggest, most]
    also: [populated]
    reply: The largest city in {subject} is {values}.
    wordings:
      - what is the largest city in {}
      - what's {}'s biggest city
      - which is the most populous city of {}
  - types: [country]
    relation: calling code
    keys: [calling, dialling, dialing, dial, phone, telephone]
    reply: The calling code for {subject} is plus {values}.
    wordings:
      - what is the calling code for {}
      - what's {}'s international dialling code
      - what country code do i dial to phone {}
