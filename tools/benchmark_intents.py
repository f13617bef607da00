"""The shipped intent model: `home-en` with no templates, SLURP's requests, and sentences that it should leave alone.

python -m tools.benchmark_intents --data DIR [--show]
"""

import json
from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path

import typer
from hassil import SlotList, recognize

from assistant.config import Config
from assistant.language.words import lexicon, spaced
from assistant.training.intents.corpora import mappings, relabel
from assistant.understand.example_file import read_examples
from assistant.understand.examples import Example
from assistant.understand.home import parse_home
from assistant.understand.meaning import Meaning
from assistant.understand.network import shipped_network
from assistant.understand.sentences import home_assistant_intents_for
from assistant.understand.settings import language_settings
from assistant.understand.understander import Understander
from tools.home_en import is_right
from tools.labelled import Data, SlotScore, rows, share

# The skill and action that each of SLURP's labels must reach. An entry is an intent, and perhaps a slot's value.
# "Set the volume to 70" is labelled up or down, so setting a level counts for both.
ACTIONS = {
    "alarm_set": ["SetAlarm"],
    "alarm_query": ["ListAlarms"],
    "alarm_remove": ["CancelAlarm"],
    "audio_volume_up": ["HassSetVolumeRelative up", "HassSetVolume", "HassMediaPlayerUnmute"],
    "audio_volume_down": ["HassSetVolumeRelative down", "HassSetVolume"],
    "audio_volume_mute": ["HassMediaPlayerMute", "Stop"],
    "audio_volume_other": ["HassSetVolume", "HassSetVolumeRelative", "GetVolume"],
    "datetime_query": ["HassGetCurrentTime", "HassGetCurrentDate", "DaysUntil"],
    "datetime_convert": ["ConvertTime", "TimeDifference", "HassGetCurrentTime"],
    "iot_hue_lighton": ["HassTurnOn"],
    "iot_hue_lightoff": ["HassTurnOff"],
    "iot_hue_lightchange": ["HassLightSet"],
    "iot_hue_lightup": ["AdjustLight up", "HassLightSet"],
    "iot_hue_lightdim": ["AdjustLight down", "HassLightSet"],
    "iot_wemo_on": ["HassTurnOn"],
    "iot_wemo_off": ["HassTurnOff"],
    "lists_createoradd": ["CreateList", "HassListAddItem", "HassShoppingListAddItem"],
    "lists_query": ["ReadList", "ListLists"],
    "lists_remove": ["ClearList", "HassListRemoveItem", "HassListCompleteItem", "HassShoppingListCompleteItem"],
    "play_music": ["HassMediaSearchAndPlay"],
    "play_radio": ["PlayRadio"],
    "qa_maths": ["Calculate"],
    "weather_query": ["HassGetWeather"],
}
NOT_OURS = ["email_*", "social_*", "takeaway_*", "transport_*", "general_quirky"]


def reaches(meaning: Meaning | None, label: str | None) -> bool:
    if meaning is None:
        return False
    step = meaning.slots.get("direction") or meaning.slots.get("volume_step")
    direction = step if isinstance(step, str | None) else ("up" if step > 0 else "down")
    return not {meaning.intent, f"{meaning.intent} {direction}"}.isdisjoint(ACTIONS[str(label)])


def home_en(data: Path, model: Path, report: Callable[..., None]) -> None:
    homes, labelled = json.loads((data / "home-en" / "homes.json").read_bytes()), rows(data, "home-en")
    right = 0
    for row in labelled:
        home = parse_home(homes[row["context"]["home"]])
        meaning = Understander(Config(), home=home, area=row["context"]["area"], model=model).understand(row["text"])
        right += is_right(meaning, row)
        if not is_right(meaning, row):
            report(meaning, row["intent"], {slot["name"]: slot["value"] for slot in row["slots"]})
    share("home-en, templates off: intent and slots right", right, len(labelled))


def requests(examples: list[Example], understander: Understander, report: Callable[..., None]) -> None:
    results = [(example, understander.understand(example.text)) for example in examples]
    share("SLURP: right skill and action", sum(reaches(found, one.intent) for one, found in results), len(results))
    share("  declined", sum(found.intent is None for _, found in results), len(results))
    asked = [reaches(found.suggestion, one.intent) for one, found in results if found.suggestion]
    share("  'Did you mean' offers that were right", sum(asked), len(asked))
    slots, mapping = SlotScore(), mappings("en")["slurp"]
    for example, found in results:
        if not reaches(found, example.intent):
            report(found, example.intent)
        for ours in relabel(example, mapping, "en"):
            if ours.spans is not None:
                slots.add(found.spans, ours.spans)
    print(f"  slot F1, on the {slots.sentences} whose slots all have a counterpart here: {slots.f1:.1%}")
    by_templates = [reaches(understander.templates.match(one.text), one.intent) for one in examples]
    share("  our templates alone", sum(by_templates), len(examples))
    share(
        "  hassil with Home Assistant's templates", sum(_hassil(one, understander) for one in examples), len(examples)
    )


def _hassil(example: Example, understander: Understander) -> bool:
    words = lexicon("en").split(example.text)
    lists: dict[str, SlotList] = dict(understander.templates.slots.home_lists(words))
    found = recognize(spaced(words), home_assistant_intents_for("en"), lists, intent_context={"area": "here"})
    slots = {name: entity.value for name, entity in found.entities.items()} if found else {}
    return reaches(Meaning(example.text, found.intent.name, slots) if found else None, example.intent)


def main(data: Data, show: bool = False) -> None:
    def report(meaning: Meaning, *wanted: object) -> None:
        if show:
            print(f"    {meaning.text!r}: {meaning.intent} {meaning.slots} {meaning.uncertainty:.2f}, not", *wanted)

    home_en(data, shipped_network("en"), report)
    understander = Understander(Config())
    slurp = read_examples(data / "slurp" / "dev.jsonl")
    requests([example for example in slurp if example.intent in ACTIONS], understander, report)

    others = [example.text for example in slurp if any(fnmatch(str(example.intent), label) for label in NOT_OURS)]
    others += [row["text"] for row in rows(data, "clinc150") if row["intent"] == "oos"]
    meanings = [understander.understand(text) for text in others]
    acted = [
        meaning for meaning in meanings if meaning.intent and meaning.intent not in language_settings("en")["queries"]
    ]
    share("Not ours: reached an intent that can change state", len(acted), len(others))
    share("  reached any intent", sum(meaning.intent is not None for meaning in meanings), len(others))
    share("  got a 'Did you mean'", sum(meaning.suggestion is not None for meaning in meanings), len(others))
    for meaning in acted:
        report(meaning, "ours")
    questions = [understander.understand(row["question"]) for row in rows(data, "webquestions")]
    share("WebQuestions: reached any intent", sum(meaning.intent is not None for meaning in questions), len(questions))


if __name__ == "__main__":
    typer.run(main)
