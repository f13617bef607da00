intents:
  HassGetCurrentTime:
    data:
      - sentences:
          - "[tell me|do you know] what time (is it|it is) [now|right now] [<in_place>]"
          - "(<whats>|have you got|do you have|have|get|check|say) the [current|local|exact] time [now|right now] [<in_place>]"
          - "[the] [current|local] time [<in_place>]"
          - "what time (have you got|do you have|do you make it)"
          - "(how late is it|got the time|time check) [<in_place>]"
          - "in {place} what time is it"
          - "what time (will it be|is it) (in {duration} [time]|{duration} from now)"
  ConvertTime:
    data:
      - sentences:
          - "(what time is|what's|what is|convert) {time} [here] in {place}"
          - "what time (is it|will it be) in {place} (at|when it's|when it is) {time} [here]"
          - "(if|when) (it's|it is) {time} [here] what time is it in {place}"
          - "(if|when) (it's|it is) {time} in {place:origin} what time is it (here|in {place})"
          - "(what time is|what's|what is|convert) {time} in {place:origin} (here|(in|to) {place})"
  TimeDifference:
    data:
      - sentences:
          - "[<whats>] [the] time difference (with|to|in|between here and|from here to) {place}"
          - "[<whats>] [the] time difference between {place:origin} and {place}"
          - "how (many hours|far) (ahead|behind) is {place}"
  HassGetCurrentDate:
    data:
      - sentences:
          - "[tell me|do you know] what (day|date|day of the (week|month)) (is it|it is|are we on|is this) [<on_date>]"
          - "what (day|date|day of the week) (is|was|will) [it] [be] [going to be] <on_date> [be|fall on|on]"
          - "what day [of the week] does {date} (fall|land) on"
          - "(<whats>|what was|what will be) [the] [current] (date|day) [<on_date>|of {date}]"
          - "what will the date be <on_date>"
          - "[<whats>|what was] {date} date"
          - "(what's|what is) {date}"
          - "(when's|when is) {date}"
          - "[the] date"
      - {sentences: ["what year (is it|is this|are we in)", "<whats> the [current] year"], slots: {part: year}}
      - {sentences: ["what month (is it|is this|are we in)", "<whats> the [current] month"], slots: {part: month}}
      - {sentences: ["[<whats>] [the] (date and time|time and date)"], slots: {part: time}}
  DaysUntil:
    data:
      - sentences: ["how (many (days|sleeps)|long) [is it|are there|are left|left|to go] (until|till|to|before) {date}"]

expansion_rules:
  in_place: "[over] in {place} [now|right now]"
  on_date: "[on|for] {date}"

lists:
  place: {wildcard: true}

# Names for places and zones that the list of cities and countries lacks.
zones:
  America/Los_Angeles: [pacific, pst, pdt, la, west coast]
  America/Denver: [mountain, mst, mdt]
  America/Chicago: [central, cst, cdt]
  America/New_York: [eastern, est, edt, new york, nyc, east coast, washington, dc, washington dc, usa, us, america]
  Europe/London: [uk, britain, great britain, england, scotland, wales, bst]
  Europe/Paris: [cet, cest, central european]
  Europe/Amsterdam: [holland]
  Asia/Seoul: [korea]
  Asia/Dubai: [uae]
  Asia/Kolkata: [bangalore, bombay, calcutta]
  UTC: [utc, gmt, greenwich mean]
zone_padding: [the, time, zone, timezone, standard, daylight]

replies:
  time: "It's {time}."
  time_then: "It will be {time}."
  time_in: "It's {time} in {place}."
  time_in_other_day: "It's {time} on {weekday} in {place}."
  converted: "That's {time} in {place}."
  converted_here: "That's {time} here."
  ahead: "{place} is {duration} ahead."
  behind: "{place} is {duration} behind."
  same_time: "{place} has the same time."
  unknown_place: "I don't know what time it is in {place}."
  ask_place: For which place?
  ask_date: Until which day?
  today: "It's {date}."
  future: "That's {date}."
  past: "That was {date}."
  date_and_time: "It's {time} on {date}."
  days_until: {one: "One day, until {date}.", other: "{count} days, until {date}."}
  is_today: That's today.
  no_such_date: There is no such date.
