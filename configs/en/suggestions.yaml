# What follows "Did you mean". The first phrase is used whose fields were said and whose other keys match the meaning.
# An intent with no such phrase is not suggested.
endings:
  {area: "in the {area}", floor: "on the {floor}", date: "for {date}", time: "at {time}", repeat: "{repeat}",
   place: "in {place}", duration: "for {duration}"}
intents:
  HassTurnOn:
    - {domain: lock, say: "lock the {name}"}
    - {domain: cover, say: "open the {name}"}
    - {domain: valve, say: "open the {name}"}
    - "open the {device_class}"
    - "turn on the {name}"
    - {domain: light, say: turn on the lights}
    - {domain: light, everywhere: true, say: turn on all the lights}
    - {domain: fan, say: turn on the fan}
    - {domain: switch, say: turn on the plug}
    - {domain: climate, say: turn on the heating}
  HassTurnOff:
    - {domain: lock, say: "unlock the {name}"}
    - {domain: cover, say: "close the {name}"}
    - {domain: valve, say: "close the {name}"}
    - "close the {device_class}"
    - "turn off the {name}"
    - {domain: light, say: turn off the lights}
    - {domain: light, everywhere: true, say: turn off all the lights}
    - {domain: fan, say: turn off the fan}
    - {domain: switch, say: turn off the plug}
    - {domain: climate, say: turn off the heating}
  HassLightSet: ["make the {name} {color}", "set the {name} to {brightness} percent", "make the lights {color}",
                 "set the lights to {brightness} percent", change the color of the lights]
  AdjustLight:
    - {direction: up, say: "brighten the {name}"}
    - {direction: down, say: "dim the {name}"}
    - {direction: up, say: brighten the lights}
    - {direction: down, say: dim the lights}
  AdjustTemperature: [{direction: up, say: turn the heating up}, {direction: down, say: turn the heating down}]
  HassClimateSetTemperature: ["set the temperature to {temperature} degrees"]
  HassClimateGetTemperature: [the temperature indoors]
  HassGetState: ["is the {name} {state}", {domain: light, say: "are the lights {state}"}]
  HassVacuumStart: ["start the {name}", start the vacuum cleaner]
  HassStartTimer: ["set a {name} timer", set a timer]
  HassCancelTimer: ["cancel the {name} timer", cancel the timer]
  HassPauseTimer: ["pause the {name} timer", pause the timer]
  HassUnpauseTimer: ["resume the {name} timer", resume the timer]
  HassIncreaseTimer: ["add {duration} to the timer"]
  HassDecreaseTimer: ["take {duration} off the timer"]
  HassTimerStatus: ["the time left on the {name} timer", the time left on the timer]
  SetAlarm: [set an alarm]
  CancelAlarm: [{all: true, say: cancel all alarms}, cancel the alarm]
  ListAlarms: [list your alarms]
  SetReminder: ["set a reminder, {message}", set a reminder]
  ListReminders: [list your reminders]
  HassShoppingListAddItem: ["add {item} to the shopping list", add something to the shopping list]
  HassShoppingListCompleteItem: ["take {item} off the shopping list"]
  HassListAddItem: ["add {item} to the {name} list"]
  HassListRemoveItem: ["take {item} off the {name} list"]
  HassListCompleteItem: ["check {item} off the {name} list"]
  ReadList: ["read the {name} list", read your list]
  ListLists: [name your lists]
  CreateList: ["start a {name} list", start a list]
  ClearList: ["clear the {name} list"]
  HassMediaSearchAndPlay: ["play {search_query}", play some music]
  PlayRadio: ["play the station {station}", play the radio]
  HassMediaPause: [pause the music]
  HassMediaUnpause: [resume the music]
  HassMediaNext: [play the next track]
  HassMediaPrevious: [play the previous track]
  StopMusic: [stop the music]
  NowPlaying: [what is playing]
  HassSetVolume: ["set the volume to {volume_level}"]
  HassSetVolumeRelative: [{volume_step: up, say: turn the volume up}, {volume_step: down, say: turn the volume down}]
  HassMediaPlayerMute: [mute the sound]
  HassMediaPlayerUnmute: [unmute the sound]
  HassGetWeather: ["the chance of {condition}", the weather]
  HassGetCurrentTime: [the time]
  HassGetCurrentDate: [the date]
  Calculate: ["work out {expression}"]
  Spell: ["spell {word}"]
