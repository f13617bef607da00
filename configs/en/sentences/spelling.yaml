intents:
  Spell:
    data:
      - sentences:
          - "[(tell me|do you know|i don't know) how to|how (do|would|can) (you|i|we)|how to|help me] spell [out] [the word] [{word}]"
          - "[<whats>] the [correct|right|proper] spelling (of|for) [the word] {word}"
          - "(how is|how's) [the word] {word} spelled"

lists:
  word: {wildcard: true}

replies:
  ask: Which word?
  spelled: "{word} is spelled {letters}."
  too_long: That's too long to spell.
