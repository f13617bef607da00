"""The templates and today's names, for the recogniser."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hassil import Intents, SlotList, TextSlotList, TextSlotValue
from hassil.expression import TextChunk

from assistant.act.skill import Job
from assistant.act.skills.lists import list_names
from assistant.act.skills.timers import Timer
from assistant.language.words import lexicon, spaced
from assistant.understand.home import Home, typical_home
from assistant.understand.sentences import home_assistant_intents_for, shipped_intents, spoken_intents
from assistant.understand.slots import home_labels
from assistant.understand.templates import select

MOST_MUSIC_NAMES = 1000  # Artists first, then albums, then titles. The rest are heard as free text.

Grammar = tuple[Sequence[Intents], Mapping[str, SlotList]]
LiveNames = dict[str, list[str]]


def live_names(job: Job) -> LiveNames:
    """What the owner has named, by the list that it extends."""
    index = job.world.library.latest if job.world.library else None
    stations = list(job.settings.stations)
    return {
        "known_timer": sorted({timer.name for timer in job.records.all(Timer) if timer.name}),
        "known_list": sorted(list_names(job)),
        "known_station": stations,
        "known_music": stations + (index.names[:MOST_MUSIC_NAMES] if index else []),
    }


def new_names(live: LiveNames, language: str) -> LiveNames:
    """Without those that the templates already have, since every change costs the recogniser a compilation."""
    lists = shipped_intents(language).slot_lists
    known = {name: {value.value_out for value in getattr(lists[name], "values", ())} for name in live}
    return {name: [one for one in names if one.lower() not in known[name]] for name, names in live.items()}


def active_intents(language: str, own: Sequence[Intents], has_home: bool) -> list[Intents]:
    ours = spoken_intents(language)
    strict = replace(select(ours, loose=False), skip_words=ours.skip_words)
    return [*own, strict, *([home_assistant_intents_for(language)] if has_home else [])]


def active_lists(language: str, home: Home | None, live: LiveNames) -> dict[str, SlotList]:
    def entry(label: str, value: str, domain: str | None = None) -> TextSlotValue:
        return TextSlotValue(
            TextChunk(spaced(lexicon(language).split(label))), value, {"domain": domain} if domain else None
        )

    shipped = shipped_intents(language).slot_lists
    entries = {
        name: [entry(*one) for one in labels] for name, labels in home_labels(home or typical_home(language)).items()
    }
    entries |= {
        name: [*getattr(shipped[name], "values", ()), *(entry(n, n) for n in names)] for name, names in live.items()
    }
    spoken = {name: [one for one in values if one.text_in != TextChunk()] for name, values in entries.items()}
    return {name: TextSlotList(name, values) for name, values in spoken.items()}
