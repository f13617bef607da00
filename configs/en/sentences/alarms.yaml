intents:
  SetAlarm:
    data:
      - sentences:
          - "[<make>|schedule|put in|turn on] [a|an|the|my|another|a new] [repeating|recurring] <alarm> [to (go off|ring)] [on] <when>"
          - "[<make>|schedule] [a|an|my] {time} <alarm> [<day>]"
          - "(<make>|schedule) [a|an|my] {repeat} <alarm> [(for|at) {time}]"
          - "(<make>|schedule) [a|an] <alarm> <when> (called|named|labeled|labelled|for) {alarm_name:name}"
          - "(<make>|schedule) [a|an] <alarm> (called|named) {alarm_name:name} <when>"
          - "(<make>|schedule) (a|an|my) {alarm_name:name} <alarm> <when>"
          - "(<make>|schedule|turn on) [a|an|the|my|another|a new] <alarm> [for]"
          - "<day> <make> [a|an|my] <alarm> (for|at) {time}"
      - sentences:
          - "(wake (me|us) [up]|get (me|us) up) [<when>]"
          - "<day> wake (me|us) [up] at {time}"
          - "[i (need|have|must|have got) [to]|make sure i] (wake up|get up|be up|be woken [up]) <when>"
          - "make sure i'm (up|awake) <when>"
          - "<make> [a|an|my] (wake up|morning) (<alarm>|call) <when>"
          - "<make> [a|an|my] <alarm> to wake me [up] <when>"
        response: wake
  ChangeAlarm:
    data:
      - sentences:
          - "(change|move|switch|reschedule|push|shift) [<my>] [{time:old_time}] <alarm> [back|forward] to {time}"
          - "(change|move|switch|reschedule) [<my>] <alarm> from {time:old_time} to {time}"
      - sentences: ["(move|push|put|set) [<my>] [{time:old_time}] <alarm> (back [by] {duration}|{duration} later)", "(delay|postpone) [<my>] <alarm> (by|for) {duration}", "make [<my>] <alarm> {duration} later"]
        slots: {shift: later}
      - sentences: ["(move|bring|put|set|make) [<my>] [{time:old_time}] <alarm> (forward [by] {duration}|{duration} earlier)"]
        slots: {shift: earlier}
  CancelAlarm:
    data:
      - sentences: ["(<cancel>|unset|deactivate) <an_alarm>", "skip [<my>] ({date} [{time}] <alarm>|[{time}] <alarm> [on|for] {date})", "(turn|switch|shut) <an_alarm> off"]
      - sentences: ["(<cancel>|unset) ((all|both) [of] [the|my]|[the|my]) alarms [<day>]", "<cancel> every alarm"]
        slots: {all: true}
  ListAlarms:
    data:
      - sentences:
          - "(what|which|how many) alarms [are|do i have|have i [got]|did i] [there] [set|on|coming up|scheduled|active] [<day>]"
          - "(are there|do i have|is there|have i got|have i set|did i set) (any|an|my|the) alarm[s] [set|on] [<when>]"
          - "(list|show [me]|check|tell me [about]|what are|read [me|out]|review|confirm) [all] [of] [my|the] alarm[s] [<day>]"
          - "(what time|when) (is|does|will|did i set) <my> [next] alarm [set] [for|go off|ring|going off] [<day>]"
          - "(when's|<whats>) <my> [next] alarm [set] [for|to|time] [<day>]"
          - "is <my> alarm (set|on) [<when>]"
          - "(alarm status|any alarms [set] [<day>])"
  Snooze:
    data:
      - sentences:
          - "snooze [it|that|[<my>] (alarm|timer|reminder)] [[for] [another] {duration}]"
          - "(let me sleep|remind me again) [(for|in) [another] {duration}]"
          - "hit [the] snooze [button]"
      - sentences: ["[another] {duration} [more]"]
        response: while_ringing
  SetReminder:
    data:
      - sentences:
          - "<remind> <about> {reminder:message} [<at_when>]"
          - "<remind> <when> [<about> {reminder:message}]"
          - "<when> <remind> <about> {reminder:message}"
          - "<remind> <day> <about> {reminder:message} at {time}"
          - "<day> <remind> <about> {reminder:message} at {time}"
          - "<remind> [to|about]"
          - "(don't let me forget|don't forget to remind me) [to|about] {reminder:message} [<at_when>]"
  CancelReminder:
    data:
      - sentences:
          - "<cancel> [<my>] [{time}] reminder [<when>]"
          - "<cancel> [<my>] reminder <about> {reminder:message}"
          - "<cancel> <my> {reminder:message} reminder"
          - "(stop reminding|don't remind) me <about> {reminder:message}"
      - sentences: ["<cancel> [all] [of] [the|my] reminders [<day>]"]
        slots: {all: true}
  ListReminders:
    data:
      - sentences:
          - "(what|which|how many) reminders [are|do i have|have i [got]] [there] [set|coming up] [<day>]"
          - "(are there|do i have|have i got) any reminders [set] [<day>]"
          - "(list|show [me]|check|tell me|what are|read [me|out]) [all] [my|the] reminders [<day>]"
          - "(when's|when is|<whats>) my next reminder"
          - "what did i ask you to remind me [of|about|to do]"

expansion_rules:
  alarm: "alarm [clock]"
  day: "[on|for|at] ({date}|{repeat})"
  when: "([at|for|to|by] {time} [<day>]|<day> [[at|for|by] {time}]|(in|for|after) {duration} [from now|time]|{duration} from now)"
  # After free words a time needs its "at", or "book a table for four" would be at four.
  at_when: "((at|by) {time} [<day>]|<day> [[at|by] {time}]|(in|after) {duration} [from now|time]|{duration} from now)"
  an_alarm: "([<my>] [{time}|{date}|{repeat}|{alarm_name:name}] <alarm> [[set|i set] <when>]|[<my>] <alarm> (called|named) {alarm_name:name})"
  remind: "(remind (me|us)|(<make>|schedule) [a|an|another] reminder [for me])"
  about: "(to|about|that|of|for)"

lists:
  alarm_name: {wildcard: true}
  reminder: {wildcard: true}

replies:
  ask_time: For what time?
  ask_when: When should I remind you?
  ask_message: What should I remind you about?
  once: "{time} {day}"
  repeating: "{time} {days}"
  every_day: every day
  weekdays: on weekdays
  weekends: at weekends
  every: "every {days}"
  labelled: "{label} at {when}"
  alarm_set: "Alarm set for {when}."
  reminder_set: "I'll remind you at {when}: {label}."
  too_far: That is too far ahead, or too soon.
  past: That time has already passed.
  too_many: "There are already {count} of those. Cancel one first."
  alarm_none: There are no alarms set.
  reminder_none: There are no reminders set.
  alarm_unknown: You have no alarm like that.
  reminder_unknown: You have no reminder like that.
  alarm_list: {one: "You have one alarm: {items}.", other: "You have {count} alarms: {items}."}
  reminder_list: {one: "You have one reminder: {items}.", other: "You have {count} reminders: {items}."}
  which: "Which one: {choices}?"
  alarm_cancelled: {one: "I've cancelled the alarm for {items}.", other: "I've cancelled {count} alarms."}
  reminder_cancelled: {one: "I've cancelled the reminder: {items}.", other: "I've cancelled {count} reminders."}
  skipped: "It won't ring {day}. The other days stay as they were."
  confirm_series: That one repeats. Cancel it for good?
  alarm_due: "It's {time}. This is your alarm."
  alarm_due_named: "It's {time}. This is your {label} alarm."
  reminder_due: "Here is your reminder: {label}."
  alarm_missed: "You missed an alarm at {when}."
  reminder_missed: "You missed a reminder at {when}: {label}."
  snoozed: "Snoozed for {duration}."
  nothing_to_snooze: Nothing is ringing.
