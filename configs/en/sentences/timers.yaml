# {duration} is reported as hours, minutes and seconds, and {duration:start} as start_hours and so on.
intents:
  HassStartTimer:
    data:
      - sentences:
          - "[<make>] [a|an|the|my|another|a new|a second] <timer> [on|going] [for|to|of] {duration} [from now|long]"
          - "[<make>] [a|an|the|my|another|a new] {duration} <timer> [on|going]"
          - "[<make>] [a|an|another] <timer> (for|of) {duration} <called> <timer_name>"
          - "[<make>] [a|an|another] {duration} <timer> <called> <timer_name>"
          - "[<make>] [a|an|another] <timer> <called> <timer_name> (for|to) {duration}"
          - "<make> [a|an|the|my|another] <timer_name> <timer> (for|to|of) {duration}"
          - "<make> [a|an|another] {duration} <timer_name> <timer>"
          - "[a|an] {known_timer:name} <timer> [for] {duration}"
          - "[a|an] {duration} {known_timer:name} <timer>"
          - "(time|count down|countdown) [for|from] {duration}"
          - "time [the|my] <timer_name> for {duration}"
          - "(let me know|tell me|alert me|ping me|buzz me|ring|beep) (in|after) {duration}"
          - "(let me know|tell me) when {duration} (is up|are up|has passed|have passed|has gone by)"
          - "give me {duration} [on the (clock|timer)]"
          - "put {duration} on the clock"
          - "<make> [a|an|the|my|another|a new] <timer> [for]"
          - "<make> (a|an|another) <timer_name> <timer> [for]"
          - "<make> [a|an] <timer> <called> <timer_name>"
          - "<make> [a|an] <timer> for {number}"
          - "[a|new] timer [set]"
  HassCancelTimer:
    data:
      - sentences:
          - "<cancel> <a_timer>"
          - "(turn|switch|shut) <a_timer> off"
          - "i don't need <a_timer> [anymore|any more]"
  HassCancelAllTimers:
    data:
      - sentences: ["<cancel> (all|both|every) [of] [the|my] timer[s]", "<cancel> [the|my] timers"]
  HassPauseTimer:
    data:
      - sentences: ["(pause|hold|freeze|suspend) <a_timer> [[for] a (sec|second|moment)]", "put <a_timer> on (hold|pause)"]
  HassUnpauseTimer:
    data:
      - sentences: ["(resume|continue|unpause|unfreeze|carry on with) <a_timer>", "start <a_timer> again"]
  RestartTimer:
    data:
      - sentences: ["(restart|reset) <a_timer>", "start <a_timer> over"]
  HassIncreaseTimer:
    data:
      - sentences:
          - "(add|put) [on] [another|an extra] {duration} [more] (to|on|onto) <a_timer>"
          - "(extend|increase|lengthen) <a_timer> [by|for] [another] {duration}"
          - "give <a_timer> [another|an extra] {duration} [more]"
          - "(add|give it) [another|an extra] {duration} [more] [to it|to that]"
          - "add [some|more] time to <a_timer>"
          - "extend <a_timer>"
  HassDecreaseTimer:
    data:
      - sentences:
          - "(take|remove|subtract|knock|cut) [off|away] {duration} (off [of]|from) <a_timer>"
          - "(shorten|reduce|decrease|cut) <a_timer> by {duration}"
          - "(take|knock) (off {duration}|{duration} off [it|that])"
  HassTimerStatus:
    data:
      - sentences:
          - "[tell me] how (long|much time|much longer|much|many minutes) [is|is there|do i have|have i got|have we got] [left|remaining|remains|to go] (on|for|in|of) <a_timer>"
          - "[tell me] how (long|much time|many minutes) [is|is there|do i have|have i got] (left|remaining|to go)"
          - "how (long's left|much longer) [on <a_timer>]"
          - "how (long|much time) (has|does) <a_timer> [got|have] [left|to go]"
          - "how (long|much longer) (until|till|before) <a_timer> [goes off|ends|is done|is up|finishes|rings]"
          - "how (long|much time|much longer) [is] [left] (on|for|until|till) [the|my] {known_timer:name} [is done|are done|is ready|are ready]"
          - "how (much longer|(long|much time) [is] left) (on|for) <my> <timer_name>"
          - "(how's|how is|how are) <my> {known_timer:name} (doing|going|getting on)"
          - "(check [on]|how's|how is) <a_timer> [doing|going]"
          - "<whats> [the] (status of|time left on|left on|time remaining on|remaining time on) <a_timer>"
          - "when (does|will|is) <a_timer> (go off|end|finish|ring|be done|done|up)"
          - "is <a_timer> (done|finished|up|[still] (running|going))"
          - "(what|which|how many) timers [are|do i have|have i got] [there|set|running|on|going|active]"
          - "(are there|do i have|is there|have i got) (any|a) timer[s] [set|running|on|going]"
          - "(list|show [me]|check|tell me|what are) [all] [my|the] timers"
          - "(time (left|remaining)|any timers [running])"

expansion_rules:
  make: "(set [up|me]|start [me]|create|make [me]|put [on]|begin|add|run|give me|get me|have|get|i need|need|new)"
  cancel: "(cancel|stop|delete|remove|clear|end|kill|scrap|forget [about]|get rid of|turn off|switch off|shut off|dismiss|disable)"
  timer: "(timer|countdown)"
  called: "(called|named|labeled|labelled|for [the|my]|and call it)"
  timer_name: "({known_timer:name}|{timer_name:name})"
  a_timer: "[<my>] ([{duration:start}] [<timer_name>] <timer>|<timer> (<called> <timer_name>|for {duration:start}))"

lists:
  # The names of running timers are added to these.
  known_timer:
    values: [pasta, pizza, egg, eggs, tea, rice, oven, laundry, bread, chicken, potatoes, cake, coffee, nap, washing]

replies:
  labelled: "{label} timer"
  for_command: "timer to {command}"
  ask_duration: For how long?
  ask_change: By how much?
  started: "Timer set for {duration}."
  started_named: "{name} timer set for {duration}."
  delayed: "OK, in {duration}."
  too_long: "A timer can run from one second to {duration}."
  too_many: "There are already {count} timers. Cancel one first."
  none: There are no timers running.
  unknown: "There is no {timer}."
  which: "Which timer: {choices}?"
  cancelled: "The {timer} is cancelled."
  cancelled_all: {one: "The timer is cancelled.", other: "{count} timers are cancelled."}
  paused: "The {timer} is paused, with {left} left."
  left: "The {timer} has {left} left."
  changed: "The {timer} now has {left} left."
  too_short: "The {timer} has only {left} left."
  finished: "Your {timer} is done."
  missed: "Your {timer} finished {ago} ago."
  not_done: "It was time for this, but I could not do it: {command}."
  missed_command: "I was off when it was time for this, so I have not done it: {command}."
