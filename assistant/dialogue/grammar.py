"""The templates and today's names, for the recogniser."""

import threading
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
from assistant.understand.templates import Templates, select

MOST_MUSIC_NAMES = 1000  # Artists first, then albums, then titles. The rest are heard as free text.

Grammar = tuple[Sequence[Intents], Mapping[str, SlotList]]
LiveNames = dict[str, list[str]]


class LiveGrammar:
    """Gives the same objects until a name changes. Safe from any thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: tuple[Templates, LiveNames, Grammar] | None = None

    def current(self, templates: Templates, job: Job) -> Grammar:
        live = _new_names(_live_names(job), job.language)
        with self._lock:
            if not self._latest or self._latest[:2] != (templates, live):
                self._latest = templates, live, active_grammar(templates, live)
            return self._latest[2]


def active_grammar(templates: Templates, live: LiveNames) -> Grammar:
    return _active_intents(templates), _active_lists(templates.language, templates.home, live)


def _live_names(job: Job) -> LiveNames:
    """What the owner has named, by the list that it extends."""
    index = job.world.library.latest if job.world.library else None
    stations = list(job.settings.stations)
    return {
        "known_timer": sorted({timer.name for timer in job.records.all(Timer) if timer.name}),
        "known_list": sorted(list_names(job)),
        "known_station": stations,
        "known_music": stations + (index.names[:MOST_MUSIC_NAMES] if index else []),
    }


def _new_names(live: LiveNames, language: str) -> LiveNames:
    """Without those that the templates already have, since every change costs the recogniser a compilation."""
    lists = shipped_intents(language).slot_lists
    known = {name: {value.value_out for value in getattr(lists[name], "values", ())} for name in live}
    return {name: [one for one in names if one.lower() not in known[name]] for name, names in live.items()}


def _active_intents(templates: Templates) -> list[Intents]:
    ours = spoken_intents(templates.language)
    strict = replace(select(ours), skip_words=ours.skip_words)
    return [*templates.extra, strict, *([home_assistant_intents_for(templates.language)] if templates.home else [])]


def _active_lists(language: str, home: Home | None, live: LiveNames) -> dict[str, SlotList]:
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
