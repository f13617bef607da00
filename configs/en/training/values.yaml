# Model-written things to say where a template has a wildcard or one of the home's lists. Each is a template itself.
# The first room, floor and device of each domain also stands in for the owner's own names when a sentence is read.
devices:
  light: [desk lamp, bedside lamp, floor lamp, ceiling light, reading light, night light, fairy lights, chandelier,
          table lamp, light strip, spotlights, christmas tree lights, main light, lava lamp, wall sconce, overhead light,
          "(aquarium|closet|cabinet|security|corner|mirror|stair|piano|window|outside|big|little|blue) (light|lamp)",
          "(garland|accent|cupboard|pendant|tree|deck|vanity|sofa|oven|shelf|left|disco|salt) (light|lights|lamp)"]
  switch: [kettle, heater, coffee machine, coffee maker, charger, dishwasher, washing machine, toaster, printer, pump,
           electric blanket, slow cooker, sprinkler, aquarium filter, iron, dehumidifier, router, air purifier, oven,
           "(laptop|kettle|heater|tv|charger|left|garden|phone) (plug|socket|switch)"]
  input_boolean: [guest mode, holiday mode, away mode]
  fan: [ceiling fan, desk fan, extractor fan, tower fan, box fan]
  humidifier: [humidifier, diffuser]
  cover: [skylight, roller blind, side gate, projector screen, left curtain, velux, sun awning, sliding window]
  valve: [water valve, gas valve, stopcock, irrigation valve]
  lock: [front door, back door, side door, deadbolt, shed lock, patio door]
  climate: [air conditioner, radiator, heat pump, ac, underfloor heating, nest]
  media_player: [tv, television, sonos, chromecast, soundbar, stereo, hifi, apple tv]
  vacuum: [roomba, robot vacuum, hoover, roborock]
  lawn_mower: [automower, robot mower]
  scene: [movie night, dinner party, relax, sunset glow, reading time]
  script: [bedtime routine, leaving home, morning routine]
  button: [doorbell chime, reset switch]
  input_button: [doorbell chime]
  todo: [chores, errands, packing, hardware store, camping]
  person: [alice, ben, priya, mum, grandad, carlos]
  sensor: [power meter, pool temperature, battery level, outside humidity, tank level]
  binary_sensor: [hall sensor, letterbox, cat flap, motion detector, fridge door]
  weather: [lakeside]
any: [item, search_query, place, word, reminder, timer_name]  # The lists for a wildcard of which nothing is known.
callers: [alexa, olly, computer, assistant, ok google, hey siri]  # Names that people use out of habit.
lists:
  area: [kitchen, kitchen, living room, bedroom, lounge, master bedroom, guest room, bathroom, hall, hallway, office, study,
         garage, garden, dining room, porch, patio, basement, attic, nursery, den, landing, yard, conservatory,
         "(kids|kid's|baby's|sam's) room", laundry room, pantry, workshop, balcony, family room, playroom, toilet]
  floor: [upstairs, downstairs, ground floor, first floor, second floor, top floor]
  device: [kettle, heater, fairy lights, pond pump, wemo, smart plug, lamp, projector, fountain, blender, humidifier,
           towel rail, bug zapper, xbox, dryer, rice cooker, neon sign, grow light, hot tub]
  item: &items
    [milk, eggs, bread, butter, apples, bananas, olive oil, toilet paper, dish soap, batteries, coffee, rice, cheese,
     peanut butter, orange juice, dog food, light bulbs, bin bags, shampoo, carrots, two onions, a dozen eggs,
     chicken thighs, tomatoes and basil, flour and sugar, some yoghurt, toothpaste, paper towels, stamps, sunscreen,
     call the plumber, pay the rent, clean the gutters, book the dentist, mow the lawn, wash the car, laundry,
     pick up the dry cleaning, take out the trash, water the plants, send the invoice, passports, a new charger, beer]
  shopping_list_item: *items
  todo_list_item: *items
  list_name: [to do, to do, chores, packing, christmas, work, wish, reading, hardware, party, holiday, guest, school,
              birthday, gift, books to read, bucket, weekend jobs, contact, movie, costco, pharmacy]
  timer_name: [pasta, pizza, egg, tea, rice, oven, laundry, bread, workout, homework, screen time, roast chicken, nap,
               cookies, meditation, parking, bath, steak, break, sourdough]
  alarm_name: [work, gym, school, medicine, school run, yoga, bin day, flight, church, meeting]
  reminder: [call mum, take my pills, pick up the kids, put the bins out, feed the cat, buy milk, the dentist,
             my meeting with john, check the oven, pay the gas bill, water the plants, lock the back door, leave for work,
             turn off the stove, dad's birthday, walk the dog, send that email, the football game, book a taxi,
             move the car, stretch, take the chicken out, do the laundry, my doctor's appointment, charge my phone]
  message: [dinner is ready, it's time to go, we're leaving in five minutes, the film is starting, come downstairs,
            i'm home, the taxi is here, it's bedtime, somebody get the door]
  timer_command: ["(turn|switch) (on|off) the [kitchen|bedroom|porch] (light[s]|fan)", "turn the (heater|tv|lights) (on|off)",
                  "(open|close) the (blinds|curtains|skylight)", "(turn|switch) (on|off) the (kettle|desk lamp|plug)",
                  pause the tv, start the vacuum]
  search_query: [the beatles, radiohead, adele, miles davis, taylor swift, bob marley, beethoven, pink floyd, dolly parton, queen,
                 bohemian rhapsody, abbey road, don't stop me now, here comes the sun, kind of blue, wake me up, rumours,
                 hello by adele, yellow by coldplay, jazz, classical, hip hop, country, eighties rock, reggae, blues,
                 lullabies, christmas songs, workout playlist, road trip mix, rain sounds, metallica, blinding lights,
                 daft punk, dancing queen by abba, stormy weather, time after time, relaxing piano, pop, folk, drake]
  station: [bbc radio four, radio one, classic fm, jazz fm, npr, kexp, capital, radio paradise, kiss fm, wnyc, heart,
            "{hundred} point {digit} [fm]", "one oh {digit} point {digit}", talk sport, the world service, radio 2]
  place: [london, paris, tokyo, new york, sydney, chicago, berlin, india, california, los angeles, hong kong, dubai,
          cape town, toronto, japan, san francisco, mexico city, texas, australia, rome, new zealand, seattle, china,
          "(eastern|pacific|central|mountain) time", gmt, utc, miami, dublin, singapore, the uk, moscow, lagos]
  word: [necessary, rhythm, accommodate, giraffe, february, restaurant, weather, alarm, beautiful, receive, light,
         mississippi, definitely, queue, vacuum, tomorrow, separate, neighbour, pneumonia, yacht, play, timer]
  zone: [home, work, school]
  anything: [something]
  known_music: [the beatles]
  known_station: [radio one]
  # Everyday values. The templates' own ways of saying these are drawn from too.
  duration: ["{minutes} minute[s]", "{minutes} minutes", "{minutes} min[s]", "{digit} hour[s]", "{minutes} second[s]",
             "(an|one) hour", half an hour, a minute, "{digit} hours and {minutes} minutes", an hour and a half,
             "{digit} and a half (minutes|hours)", a couple of minutes, "{digit} minutes {minutes} seconds"]
  time: ["{twelve} (am|pm|a.m.|p.m.)", "{twelve}", "{twelve} o'clock", "{twelve} (thirty|fifteen|forty five) [am|pm]",
         "(5|6|7|8|9|10|11)(:|.)(00|15|30|45) [am|pm|a.m.]", "{twelve} in the (morning|evening)", noon, midnight,
         "(half past|quarter to|quarter past) {twelve}"]
  date: [today, tomorrow, tomorrow, tomorrow morning, tonight, "this (morning|afternoon|evening|weekend|week)", next week,
         "[next|this] (monday|tuesday|wednesday|thursday|friday|saturday|sunday)"]
  number: ["{minutes}", "{hundred}", "{digit}", "{large}"]
  amount: ["{minutes}", "{digit}", "{hundred}", "{large}", a]
  frequency: ["{hundred} point {digit} [fm]", "{large} [am|fm]"]
  half_degree: ["(17|18|19|20|21|22|23)(.5| point five| and a half)"]
  minutes: ["{1..30:n}", "{5..60,5:n}"]
  digit: ["{1..9:n}"]
  twelve: ["{1..12:n}"]
  hundred: ["{10..99:n}"]
  large: ["{100..2000:n}"]
  temperature: ["{15..30:n}", "{60..80:n}"]
