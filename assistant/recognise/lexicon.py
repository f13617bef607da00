"""Sets of words, arranged by how they sound."""

from collections.abc import Iterable

from assistant.recognise.units import Units


class Sounds:
    """The words that begin with some run of phonemes. A node is split only when a search reaches it."""

    __slots__ = ("_entries", "_next", "ends", "unit")

    def __init__(self, entries: list[tuple[list[int], str]], unit: int = 0) -> None:
        self.unit = unit
        self.ends = [word for rest, word in entries if not rest]
        self._entries = entries
        self._next: list[Sounds] | None = None

    @classmethod
    def of(cls, words: Iterable[str], units: Units) -> "Sounds":
        return cls([(sound, word) for word in sorted(words) if (sound := units.sound([word]))])

    @property
    def next(self) -> list["Sounds"]:
        if self._next is None:
            groups: dict[int, list[tuple[list[int], str]]] = {}
            for rest, word in self._entries:
                if rest:
                    groups.setdefault(rest[0], []).append((rest[1:], word))
            self._next = [Sounds(entries, unit) for unit, entries in groups.items()]
        return self._next


class Phrases:
    """A list's values, as a tree of words. It is shared by every template that names the list."""

    __slots__ = ("complete", "next", "sounds")

    def __init__(self, phrases: Iterable[list[str]] = ()) -> None:
        self.complete = False
        self.next: dict[str, Phrases] = {}
        self.sounds: Sounds | None = None
        for phrase in phrases:
            node = self
            for word in phrase:
                node = node.next.get(word) or node.next.setdefault(word, Phrases())
            node.complete = True
