# These add everyday wordings to Home Assistant's own templates, whose lists and rules they share.
intents:
  HassTurnOn:
    data:
      - sentences: ["<switch> on [<all>|<the>] <lights> <where>", "<switch> [<all>|<the>] <lights> [back] on <where>", "<switch> on <which_lights>", "<switch> <which_lights> [back] on"]
        slots: {domain: light}
      - sentences: ["<switch> (on [<the>] <lights>|[<the>] <lights> [back] on) [<here>]", "[it's|it is] too dark [<here>]"]
        slots: {domain: light}
        requires_context: &here {area: {slot: true}}
      - sentences: ["<switch> (on <all> <lights>|<all> <lights> on)", "<all> <lights> on"]
        slots: {domain: light}
      - sentences: ["(<switch> on|activate) <plug> [<where>]", "<switch> <plug> on"]
        slots: {domain: switch}
        requires_context: *here
      - sentences: ["<switch> (on <heating>|<heating> on) [<where>]"]
        slots: {domain: climate}
        requires_context: *here
      - sentences: ["(<switch> on|start|fire up|power up|enable) [<the>] {name}", "<switch> [<the>] {name} [back] on"]
        requires_context: &switchable {domain: [light, switch, fan, media_player, input_boolean, climate, humidifier]}
      - sentences: ["(lock [up]|secure) [<all>|<the>] (door[s]|locks|house) [<where>]", "lock (up|everything)"]
        slots: {domain: lock}
      - {sentences: ["(close|shut|secure) [<the>] {name}"], requires_context: {domain: [lock]}}
      - sentences: ["(set|start|run|turn on|switch to) [<the>] [scene] {name} [scene]"]
        requires_context: {domain: [scene]}
      - {sentences: ["<switch> <it> [back] on [again]", "<switch> on <it>"], response: it}
      - {sentences: ["(open <it> [up]|raise <it>)"], response: it, slots: {domain: cover}}
      - {sentences: ["<open> <all> {cover_classes:device_class}"], slots: {domain: cover}}
      - {sentences: ["<open> <the> garage"], slots: {domain: cover, device_class: garage}}
      - {sentences: ["lock <it>"], response: it, slots: {domain: lock}}
      - sentences: ["(turn|switch|power) on [<the>] {device:name} [<where>]", "(turn|switch) [<the>] {device:name} on"]
        metadata: &loose {loose: true}
      - {sentences: ["lock <the> {device:name}"], slots: {domain: lock}, metadata: *loose}
  HassTurnOff:
    data:
      - sentences: ["<switch_off> [<all>|<the>] <lights> <where>", "<switch> [<all>|<the>] <lights> [back] (off|out) <where>", "<switch_off> <which_lights>", "<switch> <which_lights> [back] (off|out)"]
        slots: {domain: light}
      - sentences: ["<switch_off> [<the>] <lights> [<here>]", "<switch> [<the>] <lights> [back] (off|out) [<here>]"]
        slots: {domain: light}
        requires_context: *here
      - sentences: ["<switch_off> <all> <lights>", "[<switch>] <all> <lights> (off|out)"]
        slots: {domain: light}
      - sentences: ["(<switch_off>|deactivate) <plug> [<where>]", "<switch> <plug> off"]
        slots: {domain: switch}
        requires_context: *here
      - sentences: ["(<switch_off> <heating>|<switch> <heating> off) [<where>]"]
        slots: {domain: climate}
        requires_context: *here
      - sentences: ["(<switch_off>|disable) [<the>] {name}", "<switch> [<the>] {name} [back] off"]
        requires_context: *switchable
      - sentences: ["open [<the>] {name}"]
        requires_context: {domain: [lock]}
      - {sentences: ["(lock|secure) [<the>] {name}"], requires_context: {domain: [cover]}}
      - sentences: ["unlock [<all>|<the>] (door[s]|locks) [<where>]"]
        slots: {domain: lock}
        requires_context: *here
      - sentences: ["draw [<the>] {cover_classes:device_class} [<where>]"]
        slots: {domain: cover}
        requires_context: *here
      - {sentences: ["<switch> <it> [back] off [again]", "<switch> off <it>"], response: it}
      - {sentences: ["(close|shut|lower) <it>"], response: it, slots: {domain: cover}}
      - {sentences: ["<close> <all> {cover_classes:device_class}"], slots: {domain: cover}}
      - {sentences: ["<close> <the> garage"], slots: {domain: cover, device_class: garage}}
      - {sentences: ["unlock <it>"], response: it, slots: {domain: lock}}
      - sentences: ["(turn|switch|power|shut) off [<the>] {device:name} [<where>]", "(turn|switch|shut) [<the>] {device:name} off"]
        metadata: *loose
      - {sentences: ["unlock <the> {device:name}"], slots: {domain: lock}, metadata: *loose}
  HassLightSet:
    data:
      - sentences: ["<adjust> <which_lights> <setting>", "<adjust> [<all>|<the>] <lights> (<where> <setting>|<setting> <where>)"]
        slots: {domain: light}
      - sentences: ["<adjust> [<the>] <lights> [color] <setting> [<here>]", "(change|set) [the] color of [<the>] <lights> to {color}", "change [the] [<lights>] color[s] [of <the> <lights>]"]
        slots: {domain: light}
        requires_context: *here
      - sentences: ["<adjust> [<the>] {name} <setting>"]
        requires_context: {domain: [light]}
      - {sentences: ["<adjust> <it> <setting>"], response: it}
  HassFanSetSpeed:
    data:
      - sentences: ["[set|turn|put] <fan> [speed] [up|down] (to|on) {named_level:percentage} [speed]"]
        requires_context: *here
      - sentences: ["(turn up|speed up) <fan>", "(turn|speed) <fan> up", "[make] <fan> faster"]
        slots: {direction: up}
        requires_context: *here
      - sentences: ["(turn down|slow down) <fan>", "(turn|slow) <fan> down", "[make] <fan> slower"]
        slots: {direction: down}
        requires_context: *here
  HassSetPosition:
    data:
      - sentences: ["(<open>|<close>) [<the>] {name} (halfway|half way)"]
        slots: {position: 50}
        requires_context: {domain: [cover, valve]}
      - sentences: ["(<open>|<close>) [<the>] [{area}] {cover_classes:device_class} (halfway|half way)"]
        slots: {position: 50, domain: cover}
        requires_context: *here
  AdjustLight:
    data:
      - sentences: ["<brighten> <some_lights> <by>", "(turn|bring|make) <some_lights> (up|brighter|higher) <by>", "[make it|make the room] brighter [<here>|<where>]", "more light [<here>|<where>]", "(increase|raise|turn up) [the] brightness [<where>] <by>", "brighten [up] [the room]"]
        slots: {direction: up}
        requires_context: *here
      - sentences: ["<dim> <some_lights> [down] <by>", "(turn|bring|make) <some_lights> (down|dimmer|darker|lower|less bright) <by>", "[make it|make the room] (dimmer|darker) [<here>|<where>]", "less light [<here>|<where>]", "(decrease|lower|reduce|turn down) [the] brightness [<where>] <by>", "(dim [the room]|[it's|it is] too bright [<here>])"]
        slots: {direction: down}
        requires_context: *here
      - sentences: ["<brighten> [<the>] {name} <by>", "(turn|make) [<the>] {name} (up|brighter) <by>"]
        slots: {direction: up}
        requires_context: {domain: [light]}
      - sentences: ["<dim> [<the>] {name} <by>", "(turn|make) [<the>] {name} (down|dimmer|darker) <by>"]
        slots: {direction: down}
        requires_context: {domain: [light]}
      - {sentences: ["brighten <it> [up]", "make <it> brighter"], slots: {direction: up}, response: it}
      - {sentences: ["dim <it>", "make <it> (dimmer|darker)"], slots: {direction: down}, response: it}
  HassClimateSetTemperature:
    data:
      - sentences: ["(set|put|turn|change) <heating> [<where>] [up|down] (to|at|on) {temperature} [degrees] [<where>]", "make it {temperature} degrees [<here>|<where>]", "set [the] {area} [temperature|thermostat|heating] to {temperature} degrees", "(set|change) the (temperature|thermostat)"]
        requires_context: *here
      - sentences: ["(set|put|turn|change) [<the>] {name} [up|down] (to|at) {temperature} [degrees]"]
        requires_context: {domain: [climate]}
  AdjustTemperature:
    data:
      - sentences: ["(turn up|raise|increase) <heating> <by_degrees> [<where>]", "turn <heating> up <by_degrees> [<where>]", "make it [{temperature:step} degree[s]] warmer [<here>|<where>]", "(warm|heat) up [<the>] {area}", "make [<the>] {area} warmer"]
        slots: {direction: up}
        requires_context: *here
      - sentences: ["(turn down|lower|decrease|reduce) <heating> <by_degrees> [<where>]", "turn <heating> down <by_degrees> [<where>]", "make it [{temperature:step} degree[s]] (cooler|colder) [<here>|<where>]", "cool down [<the>] {area}", "make [<the>] {area} (cooler|colder)"]
        slots: {direction: down}
        requires_context: *here
  HassClimateGetTemperature:
    data:
      - sentences: ["how (warm|hot|cold) is it (inside|indoors|in the house)", "<whats> the temperature (inside|indoors|in the house)"]
        requires_context: *here
      - sentences: ["(<whats>|what temperature is) <heating> set (to|at)"]
        requires_context: *here
        response: target
  HassGetState:
    data:
      - sentences: ["is <the> garage {cover_states:state}"]
        slots: {domain: cover, device_class: garage}
        response: all
      - sentences: ["how bright (is|are) [<the>] {name}"]
        requires_context: {domain: [light]}
        response: one
      - sentences: ["(is|are) [<the>] <lights> [still] {on_off_states:state} [<here>]", "did i leave [<the>] <lights> {on_off_states:state}"]
        slots: {domain: light}
        requires_context: *here
        response: any
      - sentences: ["(is|are) <which_lights> [still] {on_off_states:state}", "(is|are) [<the>] <lights> ([still] {on_off_states:state} <where>|<where> [still] {on_off_states:state})", "did i leave (<which_lights>|any <lights>) {on_off_states:state}"]
        slots: {domain: light}
        response: any
      - sentences: ["(is|are|did i leave) [<the>] {name} [still] {on_off_states:state}", "(check|tell me) (if|whether) [<the>] {name} is {on_off_states:state}"]
        requires_context: *switchable
        response: one_yesno
      - sentences: ["(is|did i leave) [<the>] {name} [still] {lock_states:state}", "did i {lock_verb:state} [<the>] {name}"]
        requires_context: {domain: [lock]}
        response: one_yesno
      - sentences: ["(is|did i leave) [<the>] {name} [still] {cover_states:state}"]
        requires_context: {domain: [cover, valve]}
        response: one_yesno
      - sentences: ["(is|are) [<the>] (door[s]|house) {lock_states:state}"]
        slots: {domain: lock}
        response: all
      - sentences: ["(is|are) [<the>] [{area}] {cover_classes:device_class} {cover_states:state}"]
        slots: {domain: cover}
        response: all
      - sentences: ["<whats> the {measure:device_class} [level] <where>", "<whats> the {area} {measure:device_class}"]
        slots: {domain: sensor}
        response: one
      - sentences: ["(is|are) <it> [still] ({on_off_states:state}|{lock_states:state}|{cover_states:state})"]
        response: it

expansion_rules:
  switch: "(turn|switch|put|flip|flick|power|shut|pop)"
  switch_off: "(<switch> (off|out)|kill|cut|shut down|power down)"
  it: "(it|them|that|those)"
  lights: "(light|lights|lighting|lamp|lamps)"
  where: "([in] [<the>] {area}|[on|in] [<the>] {floor})"
  which_lights: "[<all>|<the>] ({area}|{floor}) <lights>"
  some_lights: "(<which_lights>|[<all>|<the>] <lights> [<here>|<where>]|[<the>] {area})"
  plug: "[<the>] [{area}] [smart] (plug|socket|outlet) [socket]"
  heating: "[<the>] [{area}] (heating|heat|thermostat|temperature)"
  fan: "[<the>] [{area}] fan[s]"
  adjust: "(set|make|turn|change|switch|put|dim|brighten|lower|raise|bring)"
  setting: "([up|down] (to|at|on) ({brightness} <level>|{named_level:brightness}) [brightness]|[to|into] [a] ({color}|{color_temperature_names:temperature}) [color])"
  brighten: "(brighten [up]|turn up|raise|increase|bring up)"
  dim: "(dim|darken|turn down|lower|reduce|decrease|bring down)"
  by: "[by {brightness:step} <level>]"
  by_degrees: "[[by] {temperature:step} degree[s]|by {temperature:step}]"

lists:
  device: {wildcard: true}
  lock_verb: {values: [{in: lock, out: locked}, {in: unlock, out: unlocked}]}
  measure:
    values:
      - {in: humidity, out: humidity}
      - {in: "(carbon dioxide|co 2)", out: carbon_dioxide}
      - {in: "air quality", out: aqi}
  # Each is a CSS colour name, once its spaces are removed.
  color:
    values:
      [white, black, red, orange, yellow, green, blue, purple, brown, pink, turquoise, cyan, magenta, violet, indigo,
       teal, gold, lime, lavender, coral, crimson, salmon, gray, light blue, dark blue, sky blue, light green,
       dark green, dark red, hot pink]

replies:
  no_hub: No hub is connected, so I can't do that. Add Home Assistant to the configuration.
  unreachable: I can't reach Home Assistant.
  bad_token: Home Assistant refused my token.
  not_admin: Home Assistant needs a token from an administrator.
  no_answer: Home Assistant didn't answer, so I don't know if that worked.
  failed: "Home Assistant couldn't do that: {reason}"
  unknown: "I don't know a device called {name}."
  unknown_area: "I don't know a room called {name}."
  none_there: "I found no {kind} in the {place}."
  none: "I found no {kind}."
  unavailable: {one: "{names} is unavailable.", other: "{names} are unavailable."}
  cannot: "{names} can't do that."
  which: "Which one: {choices}?"
  which_device: Which device?
  which_area: In which room?
  did_you_mean: "Do you mean {names}?"
  in_area: "{name} in the {area}"
  several: "{count} {kind}"
  ask_setting: What color or brightness?
  ask_value: To what?
  confirm_unlock: "Unlock {names}?"
  confirm_open: "Open {names}?"
  confirm_run: "{names} may open a door. Go ahead?"
  be_exact: To do that later, I need the name of the device or the room.
  not_later: I only open doors while you are here to confirm it.
  turn_on: "Turned on {names}."
  turn_off: "Turned off {names}."
  open: "Opening {names}."
  close: "Closing {names}."
  lock: "Locking {names}."
  unlock: "Unlocking {names}."
  activate: "Activated {names}."
  set: "Set {names} to {value}."
  percent: "{value}%"
  degrees: "{value} degrees"
  kelvin: "{value} kelvin"
  up: "Turned up {names}."
  down: "Turned down {names}."
  done: Done.
  state: {one: "{names} is {state}.", other: "{names} are {state}."}
  reading: "{value} {unit}"
  "yes": "Yes."
  "no": "No."
  none_are: "No {kind} are {state}."
  all_are: "They are all {state}."
  count: "{count} of {total}."
  temperature: "It's {value} degrees."
  target: "{names} is set to {value} degrees."
  lit: "on, at {value}%"
  temperature_of: "{names} reads {value} degrees."
  kinds:
    {light: lights, switch: switches, fan: fans, cover: covers, lock: locks, climate: thermostats, sensor: sensors,
     media_player: media players, vacuum: vacuum cleaners, lawn_mower: mowers, person: people, window: windows,
     door: doors, blind: blinds, curtain: curtains, shade: shades, shutter: shutters, garage: garage doors,
     other: such devices}
  units: {"°C": degrees, "°F": degrees, "%": percent, W: watts, kW: kilowatts, kWh: kilowatt hours, V: volts, lx: lux,
          ppm: parts per million}
  states: {not_home: away, home: at home, heat_cool: on automatic, fan_only: on fan only, heat: heating, cool: cooling}
  # What a binary sensor's on and off mean, by device class.
  binary_states:
    {door: [open, closed], window: [open, closed], garage_door: [open, closed], opening: [open, closed],
     lock: [unlocked, locked], moisture: [wet, dry], motion: [detecting motion, clear], occupancy: [occupied, clear]}
