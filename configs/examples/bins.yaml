# A skill made of sentences and replies. Copy it into the `skills` folder beside your config.yaml.
language: en
intents:
  BinDay:
    data:
      - sentences:
          - "when (is|does) the {bin:day} (collected|go out)"
          - "(which|what) day is [the] {bin:day} [collected]"
    reply: "That goes out on {day} night."
lists:
  bin:
    values:
      - {in: "(recycling|blue bin)", out: Tuesday}
      - {in: "(rubbish|trash|black bin)", out: Thursday}
