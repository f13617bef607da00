# How values are said. Each kind becomes a list, such as {duration}, that any shipped template may use.
# Numbers and sums of any size are read from text by rule; their templates here are what the recogniser listens for.
kinds:
  number:
    data:
      - sentences:
          - "{up_to_hundred} [point {digit} [{digit}]]"
          - "<hundreds>"
          - "({up_to_hundred}|a) thousand [[and] {up_to_hundred}|<hundreds>]"
  amount:
    data:
      - sentences:
          - "{up_to_hundred} [and a half|point {digit}]"
          - "one hundred [and] {up_to_hundred}"
          - "(a|an|half a|half an|a couple of|[a] quarter of an|three quarters of an)"
  ordinal:
    data:
      - sentences:
          - "[twenty] (first|second|third|fourth|fifth|sixth|seventh|eighth|ninth)"
          - "(tenth|eleventh|twelfth|thirteenth|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth)"
          - "(twentieth|thirtieth|thirty first)"
  expression:
    data:
      - sentences:
          - "{number} (plus|minus|times|divided by|multiplied by|over|percent of|to the power of) {number}"
          - "([the] square root of|half of) {number}"
          - "{number} (squared|cubed)"
  duration:
    data:
      - sentences:
          - "{amount:hours} <hours> [[and] {amount:minutes} <minutes>] [[and] {amount:seconds} <seconds>]"
          - "{amount:hours} <hours> and {fraction:hours}"
          - "{amount:hours} <hours> [and] {minute_past:minutes}"
          - "{amount:minutes} <minutes> [[and] {amount:seconds} <seconds>|and {fraction:minutes}|{minute_past:seconds}]"
          - "{amount:seconds} <seconds>"
          - "{amount:days} day[s] [[and] {amount:hours} <hours>]"
  time:
    data:
      - sentences:
          - "{hour} [o'clock] [{half_of_day:part}]"
          - "{hour} [oh|o] {minute} [{half_of_day:part}]"
          - "({minute_past:minute} [minute[s]]|{part_of_hour:minute}) (past|after) {hour} [{half_of_day:part}]"
          - "({minute_past:before} [minute[s]]|{part_of_hour:before}) (to|till) {hour} [{half_of_day:part}]"
      - sentences: ["half {hour} [{half_of_day:part}]"]
        slots: {minute: 30}
      - sentences: ["[(twelve|12) [o'clock]] {named_hour:hour}", "[oh] {hour} hundred [hours]"]
        slots: {certain: true}
  date:
    data:
      - sentences:
          - "{near_day:days} [{part_of_day:part}]"
          - "[this|this coming] {weekday} [{part_of_day:part}]"
          - "[{weekday}] {month} [the] ({ordinal:day}|{day}) [<year>]"
          - "[{weekday}] [the] ({ordinal:day}|{day}) [of] {month} [<year>]"
          - "the {ordinal:day}"
          - "in {amount:days} day[s] [time]"
          - "in {amount:weeks} week[s] [time]"
          - "{amount:days} day[s] from (now|today)"
          - "{amount:weeks} week[s] from (now|today)"
          - "in the {part_of_day:part}"
      - sentences: ["next {weekday} [{part_of_day:part}]", "{weekday} next week"]
        slots: {next: true}
      - sentences: ["{amount:days} day[s] ago", "{amount:weeks} week[s] ago", "last {weekday}"]
        slots: {past: true}
      - {sentences: ["this {part_of_day:part}"], slots: {days: 0}}
      - {sentences: ["tonight"], slots: {days: 0, part: night}}
      - {sentences: ["(this|the) weekend"], slots: {weekday: 5, span: 2}}
      - {sentences: ["(this|the) week", "the next few days"], slots: {days: 0, span: 5}}
      - {sentences: ["next week"], slots: {weekday: 0, next: true, span: 5}}
      - {sentences: ["christmas [day]"], slots: {month: 12, day: 25}}
      - {sentences: ["christmas eve"], slots: {month: 12, day: 24}}
      - {sentences: ["new (year|year's|years) [day]"], slots: {month: 1, day: 1}}
      - {sentences: ["new (year's|years) eve"], slots: {month: 12, day: 31}}
      - {sentences: ["halloween"], slots: {month: 10, day: 31}}
      - {sentences: ["(valentine's|valentines) day"], slots: {month: 2, day: 14}}
  repeat:
    data:
      - sentences:
          - "(every|each) {weekday:weekdays} [[and] {weekday:weekdays}] [[and] {weekday:weekdays}] [{part_of_day:part}]"
          - "{plural_weekday:weekdays} [[and] {plural_weekday:weekdays}] [[and] {plural_weekday:weekdays}]"
          - "{set_of_days:weekdays} [{part_of_day:part}]"
      - sentences: ["(every|each) {part_of_day:part}"]
        slots: {weekdays: [0, 1, 2, 3, 4, 5, 6]}

expansion_rules:
  hours: "[more] (hour[s]|hr[s]|h)"
  minutes: "[more] (minute[s]|min[s])"
  seconds: "[more] (second[s]|sec[s])"
  hundreds: "({digit}|a) hundred [[and] {up_to_hundred}]"
  year: "({full_year:year}|{century} {year})"
  # Shared by the skills.
  whats: "(what's|what is|tell me|give me|do you know)"
  my: "(the|my|our|that|this)"
  level: "[percent|per cent]"

lists:
  digit: {range: {from: 0, to: 9}}
  up_to_hundred: {range: {from: 0, to: 100}}
  hour: {range: {from: 0, to: 23}}
  minute: {range: {from: 0, to: 59}}
  minute_past: {range: {from: 1, to: 59}}
  day: {range: {from: 1, to: 31}}
  century: {range: {from: 19, to: 20}}
  year: {range: {from: 10, to: 99}}
  full_year: {range: {from: 1900, to: 2100}}
  fraction: {values: [{in: a half, out: 0.5}, {in: a quarter, out: 0.25}, {in: three quarters, out: 0.75}]}
  part_of_hour: {values: [{in: half, out: 30}, {in: "[a] quarter", out: 15}]}
  named_hour: {values: [{in: "(noon|midday)", out: 12}, {in: midnight, out: 0}]}
  half_of_day:
    values:
      - {in: "(am|a m|[am] in the morning)", out: morning}
      - {in: "(pm|p m|[pm] in the (afternoon|evening))", out: afternoon}
      - {in: "[pm] at night", out: night}
  part_of_day:
    values:
      - {in: "morning[s]", out: morning}
      - {in: "afternoon[s]", out: afternoon}
      - {in: "evening[s]", out: evening}
      - {in: "night[s]", out: night}
  near_day:
    values:
      - {in: "(today|today's|todays)", out: 0}
      - {in: "(tomorrow|tomorrow's|tomorrows)", out: 1}
      - {in: "[the] day after tomorrow", out: 2}
      - {in: "(yesterday|yesterday's)", out: -1}
  weekday:
    values:
      [{in: monday, out: 0}, {in: tuesday, out: 1}, {in: wednesday, out: 2}, {in: thursday, out: 3},
       {in: friday, out: 4}, {in: saturday, out: 5}, {in: sunday, out: 6}]
  plural_weekday:
    values:
      [{in: mondays, out: 0}, {in: tuesdays, out: 1}, {in: wednesdays, out: 2}, {in: thursdays, out: 3},
       {in: fridays, out: 4}, {in: saturdays, out: 5}, {in: sundays, out: 6}]
  set_of_days:
    values:
      - {in: "((every|each) day|everyday|daily)", out: [0, 1, 2, 3, 4, 5, 6]}
      - {in: "([every|each] (weekday[s]|week day[s]|workday[s]|work day[s])|monday (to|through) friday)", out: [0, 1, 2, 3, 4]}
      - {in: "((every|each) weekend|[the] weekends)", out: [5, 6]}
  month:
    values:
      [{in: january, out: 1}, {in: february, out: 2}, {in: march, out: 3}, {in: april, out: 4}, {in: may, out: 5},
       {in: june, out: 6}, {in: july, out: 7}, {in: august, out: 8}, {in: september, out: 9}, {in: october, out: 10},
       {in: november, out: 11}, {in: december, out: 12}]

replies:
  and: "{first} and {last}"
  or: "{first} or {last}"
  comma: ", "
  more: "{count} more"
  days: {one: "{amount} day", other: "{amount} days"}
  hours: {one: "{amount} hour", other: "{amount} hours"}
  minutes: {one: "{amount} minute", other: "{amount} minutes"}
  seconds: {one: "{amount} second", other: "{amount} seconds"}
  time: "{hour}:{minute:02} {half}"
  hour: "{hour} {half}"
  halves: [AM, PM]
  yesterday: yesterday
  today: today
  tomorrow: tomorrow
  "on": "on {day}"
  date: "{weekday}, {month} {day}"
  date_and_year: "{weekday}, {month} {day}, {year}"
  ordinal: "{number}th"
  ordinals: {1: 1st, 2: 2nd, 3: 3rd, 21: 21st, 22: 22nd, 23: 23rd, 31: 31st}
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
