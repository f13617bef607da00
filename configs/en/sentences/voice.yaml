intents:
  HassSetVolume:
    data:
      - sentences:
          - "[set|put|turn|change|make|bring|lower|raise|increase|decrease|reduce|turn up|turn down] [the|your] <volume> [level] [up|down] [to|at|on] ({volume:volume_level} <level>|{named_level:volume_level})"
          - "{named_level:volume_level} volume"
      - sentences: ["(set|turn|put) it [up|down] to {volume:volume_level} <level>"]
        response: it
  HassSetVolumeRelative:
    data:
      - sentences:
          - "(turn|crank|pump|bring|put|bump) (up [the|your] <sound>|[the|your] <sound> up)"
          - "(raise|increase|boost|up) [the|your] <sound>"
          - "[speak|talk|be|make it|play it|make the <sound>] (louder|more loudly)"
          - "(speak up|more volume|i can't hear (you|it)|(it's|that's|you're|the <sound> is) too (quiet|soft))"
        slots: {volume_step: up}
      - sentences:
          - "(turn|bring|put) (down [the|your] <sound>|[the|your] <sound> (down|lower))"
          - "(lower|decrease|reduce|drop) [the|your] (<sound>|voice)"
          - "[speak|talk|be|make it|play it|make the <sound>] (quieter|softer|more (quietly|softly))"
          - "(less volume|not so loud|keep it down|quiet down|[it's|that's|you're|it is|the <sound> is] too loud)"
        slots: {volume_step: down}
      - {sentences: ["(turn|crank|pump|bump) (it|that|this) up"], slots: {volume_step: up}, response: it}
      - {sentences: ["turn (it|that|this) down"], slots: {volume_step: down}, response: it}
      - sentences:
          - "(raise|increase|turn up) [the] <sound> by {volume_step_up:volume_step} <level>"
          - "(lower|decrease|reduce|turn down) [the] <sound> by {volume_step_down:volume_step} <level>"
  HassMediaPlayerMute:
    data:
      - sentences:
          - "mute [it|yourself|[the|your|my] <sound>] [for {duration}]"
          - "(turn|switch) (off [the] (sound|volume)|[the] (sound|volume) off) [for {duration}]"
          - "((sound|volume) off|silent mode|go silent)"
          - "(be (quiet|silent)|silence) for {duration}"
  HassMediaPlayerUnmute:
    data:
      - sentences: ["unmute [it|yourself|[the|your|my] <sound>]", "(turn|switch|put) (on [the] sound|[the] (sound|volume) [back] on)", "sound on"]
  GetVolume:
    data:
      - sentences: ["<whats> (the|your) [current] volume [level|at|set to|set at]", "(how loud (is it|are you)|what volume (is it|are you) [at|on])"]
  SetSpeechRate:
    data:
      - sentences: ["(speak|talk) (slower|[more] slowly)", "slow (down [your (speech|voice)]|your (speech|voice) down)", "(you're|you are|you) (speaking|talking|speak|talk) too (fast|quickly)", "slower"]
        slots: {rate: slower}
      - sentences: ["(speak|talk) (faster|quicker|more quickly)", "speed (up [your (speech|voice)]|your (speech|voice) up)", "(you're|you are|you) (speaking|talking|speak|talk) too (slow|slowly)", "faster"]
        slots: {rate: faster}
      - sentences: ["(speak|talk) (normally|at [a|your|the] (normal|usual) (speed|pace))", "(normal speed|reset your (speed|speaking rate))"]
        slots: {rate: normal}
  SetNightVolume:
    data:
      - sentences: ["(be|speak|talk) (quieter|quiet|more quietly|softer) at night", "((turn|switch) on|enable) <night>", "[turn|switch] <night> on"]
        slots: {state: "on"}
      - sentences: ["(don't be|stop being) (quieter|quiet) at night", "((turn|switch) off|disable) <night>", "[turn|switch] <night> off"]
        slots: {state: "off"}
      - sentences: ["[set|change] [the] night [time] volume to {volume:volume_level} <level>"]
        slots: {state: "on"}

expansion_rules:
  volume: "[music|speaker] (volume|sound)"
  sound: "(<volume>|music|radio|speaker[s]|audio)"
  night: "[the] (night (mode|volume)|quiet hours)"

lists:
  named_level:
    values:
      - {in: "[the] (max|maximum|full|highest) [level]", out: 100}
      - {in: "(half|halfway|medium)", out: 50}
      - {in: "[the] (min|minimum|lowest) [level]", out: 10}

replies:
  ask_level: What volume, from 0 to 100?
  ask_step: Up or down?
  ask_rate: Slower or faster?
  volume: "The volume is {level}%."
  muted: Muted.
  is_muted: I'm muted.
  slower: I'll speak more slowly.
  faster: I'll speak faster.
  normal: I'll speak at my usual pace.
  rate_limit: That's as far as I can go.
  night_on: "From {start} to {end}, the volume will be at most {level}%."
  night_off: I'll keep the same volume at night.
