intents:
  Stop:
    data:
      - sentences:
          - "(stop|stop it|stop that|stop stop|stop (talking|ringing|the (ringing|noise|beeping)))"
          - "([be] quiet|silence|shut up|hush|shush|shh|[that's] enough|dismiss [it|that]|i'm (up|awake)|off)"
  HassNevermind:
    data:
      - sentences: ["(never mind|nevermind|forget it|forget about it|nothing|cancel|ignore that|it doesn't matter|leave it|no matter)"]
  Repeat:
    data:
      - sentences:
          - "(repeat [that|it|yourself|what you [just] said]|say (that|it) (again|one more time)|say again|come again)"
          - "(what did you [just] say|what was that|pardon [me]|one more time|what|sorry)"
          - "i didn't (catch|hear|get|understand) (that|you|what you said)"
  Undo:
    data:
      - sentences:
          - "(undo|revert|reverse) [that|it|this|the last (thing|one|command|change)|what you [just] did]"
          - "(no|nah|oops|wait) (undo|cancel|scratch) that"
          - "((cancel|scratch|delete|remove) (that|it)|take that back|(put|change) it back)"
  Confirm:
    data:
      - sentences: ["<yes> [<yes>] [<yes>]"]
  Deny:
    data:
      - sentences: ["<no> [<no>]", "(don't|do not)"]
  Negated:
    data:
      - sentences: ["[no] (don't|do not|never|no need to|i don't want you to|i didn't (say|ask you to)) {anything}"]
  Help:
    data:
      - sentences:
          - "(help [me]|what [else] can you do|what can i (say|ask [you]|do)|what can you help [me] with|how can you help [me])"
          - "(what are you (able to do|capable of|good at)|what do you do|(tell|show) me what you can do|what are your (skills|features|abilities))"
  Thanks:
    data:
      - sentences: ["[great|perfect] (thanks|thank you|cheers) [a lot|so much|very much]"]
  # The last request again, with one thing changed.
  FollowUp:
    data:
      - sentences:
          - "<and> [in|on|for] [<the>] ({area} [<lights>|one]|{floor} [<lights>]|{name}) [too|as well]"
          - "<and> [on|for] {date}"
          - "(a bit|a little|even) more"
          - "[no] (make (it|that)|i meant|i said|change (it|that) to) ({duration}|{time}) [instead]"
      - sentences: ["<and> [in|for|add] {anything:subject} [too|as well]"]
        metadata: {follows: true}

expansion_rules:
  "yes": "(yes|yeah|yep|yup|sure|ok|alright|all right|correct|right|that's (right|it)|of course|go (ahead|on|for it)|do it|confirm|i (do|did|am)|i'm sure|please do|absolutely|definitely)"
  "no": "(no|nope|nah|no way|not now|not that|don't do (it|that)|no don't|wrong|that's wrong|better not)"
  and: "(and [also|now]|[and] (what|how) about|[and] [do the] same (for|in|with))"

lists:
  anything: {wildcard: true}

replies:
  ok: OK.
  wont: OK, I won't.
  welcome: You're welcome.
  ask_announcement: What shall I say?
  no_skill: I understood that, but I have no skill for it.
  dont_know: I don't know.
  not_understood: Sorry, I didn't understand that.
  too_long: That's too long for me. Try one short request.
  nothing_said: I haven't said anything yet.
  nothing_asked: There's nothing to confirm.
  nothing_to_undo: There's nothing to undo.
  cannot_undo: I can't undo that.
  undone: I've undone that.
  did_you_mean: "Did you mean {text}?"
  broken: Sorry, something went wrong with that.
  not_saved: I couldn't save that, so it isn't done.
  too_slow: That is taking too long, so I've stopped waiting.
  help: >-
    I can set timers, alarms and reminders, keep lists, do sums, convert units, spell words, tell the time anywhere
    and answer questions. Once set up, I can also play your music and radio, give the weather and run your home.
