intents:
  HassGetWeather:
    data:
      - sentences:
          - "[<whats>|how's|how is|check|get|what will] [the] [current] <weather> [going to|gonna|supposed to] [be|look|looking|doing] [like] <where_when>"
          - "[<whats>|how's|how is] {date} <weather> [like] [(in|for) {place}]"
          - "what does the <weather> (look like|say) <where_when>"
          - "(what's|what is) it [going to be] like (outside|out) <where_when>"
      - sentences:
          - "how (hot|cold|warm|chilly) (is it (outside|out)|(will it|is it going to) (be|get)) <where_when>"
          - "how (hot|cold|warm|chilly) is it {date}"
          - "(is it|will it be|is it going to be) (hot|cold|warm|chilly|freezing) <where_when>"
          - "<whats> the (temperature (outside|out)|outside temperature|outdoor temperature|high|low) <where_when>"
          - "(<whats>|what will) the temperature [going to] [be] [on|for] {date}"
          - "(do|will|should) i (need|wear|take|bring) [a|my] (coat|jacket|sweater|jumper|gloves|scarf|shorts) <where_when>"
        slots: {condition: temperature}
      - sentences:
          - "(is it|will it|is it going to|is it gonna|will there be|is there|are we getting) [be|any] {sky:condition} <where_when>"
          - "(<whats>|what are|is there) (the|a|any) chance[s] of {sky:condition} <where_when>"
          - "how {sky:condition} (is it|will it be) <where_when>"
      - sentences: ["(do|will|should) i (need|take|bring) [to (take|bring)] [an|a|my] (umbrella|brolly|raincoat) <where_when>"]
        slots: {condition: rain}

expansion_rules:
  weather: "(weather [forecast|report]|forecast)"
  where_when: "[outside|out|here|later|now] [[on|for|at|over] {date}] [(in|for) {place} [[on|for] {date}]]"

lists:
  sky:
    values:
      - {in: "(rain|raining|rainy|wet|showers)", out: rain}
      - {in: "(snow|snowing|snowy)", out: snow}
      - {in: "(sunny|sun|sunshine|nice|clear)", out: sun}
      - {in: "(windy|wind)", out: wind}
      - {in: "(cloudy|foggy|stormy|storm|a storm|storms)", out: sky}

replies:
  not_set_up: I have no source for the weather. Connect Home Assistant, or set skills.weather in the configuration.
  not_exposed: Home Assistant has not exposed any weather to me.
  elsewhere: "I only have the weather for home, not for {place}."
  unreachable: I can't reach the weather service.
  refused: "The weather service refused: {reason}"
  garbled: The weather service sent something I can't read.
  no_forecast: I have no forecast for that day.
  now: "It's {temperature} degrees and {sky}."
  day: "{day}, it will be {sky}, with a high of {high} and a low of {low}."
  day_without_low: "{day}, it will be {sky}, with a high of {high}."
  chance: "The chance of rain or snow is {chance}%."
  wind: "{day}, the wind will reach {speed} {unit}."
  wind_units: {km/h: kilometers per hour, mph: miles per hour, mp/h: miles per hour, m/s: meters per second, kn: knots}
  "yes": "Yes."
  "no": "No."
  # By Home Assistant's names for conditions.
  skies:
    {sunny: sunny, clear-night: clear, partlycloudy: partly cloudy, cloudy: cloudy, fog: foggy, rainy: rainy,
     pouring: very wet, snowy: snowy, snowy-rainy: sleety, hail: hailing, lightning: stormy,
     lightning-rainy: stormy and wet, windy: windy, windy-variant: windy and cloudy, exceptional: unsettled}
