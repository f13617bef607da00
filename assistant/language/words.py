"""Text as words: one form for what is typed and what is recognised, with each word's place in the original."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from assistant import paths
from assistant.yaml_file import read_yaml

Phrase = tuple[str, ...]

_HAN = "\u3400-\u9fff"
_LETTER = rf"[^\W\d_{_HAN}]"
_TOKEN = re.compile(
    rf"""(?P<initials>(?:{_LETTER}\.)+{_LETTER}(?!\w))      # a.m
    | (?P<digits>\d{{1,3}}(?:,\d{{3}})+(?!\d)(?:\.\d+)? | \d+(?:\.\d+)? | (?<![\w.])\.\d+)
    | [{_HAN}] | {_LETTER}(?:{_LETTER}|[\u0300-\u036f]|['’](?={_LETTER}))*
    | (?P<symbol>(?<!{_LETTER})[-−](?=\s*[\d(]) | [^\w\s-])""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    end: int


def spaced(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


class Lexicon:
    """The small words of a language, from its `words.yaml`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.data: Mapping[str, Any] = read_yaml(paths.shipped("configs") / language / "words.yaml")
        self._phrases: dict[str, frozenset[Phrase]] = {}

    def split(self, text: str) -> list[Word]:
        """Lower-case words and numerals. Symbols that are read aloud become words; other punctuation goes."""
        words = []
        for found in _TOKEN.finditer(text):
            word = unicodedata.normalize("NFKC", found[0]).casefold().replace("’", "'")
            if found["initials"] or found["digits"]:
                word = word.replace("." if found["initials"] else ",", "")
            elif found["symbol"] or found[0] in self.data["symbols"]:
                word = self.data["symbols"].get(found[0], "")
            words += [Word(part, *found.span()) for part in self.data["spellings"].get(word, word).split()]
        return words

    def as_written(self, text: str) -> list[Word]:
        """What stands between the spaces, with its hyphens and symbols."""
        return [Word(found[0], *found.span()) for found in re.finditer(r"[^\s.,!?](?:\S*[^\s.,!?])?", text)]

    def phrase(self, text: str) -> Phrase:
        return tuple(word.text for word in self.split(text))

    def phrases(self, group: str) -> frozenset[Phrase]:
        if group not in self._phrases:
            self._phrases[group] = frozenset(map(self.phrase, self.data[group]))
        return self._phrases[group]

    def length_at(self, group: str, words: Sequence[Word], start: int = 0) -> int:
        """How many words the longest phrase of `group` takes from `start`. Zero if none begins there."""
        ahead = tuple(word.text for word in words[start : start + 8])
        return next((size for size in range(len(ahead), 0, -1) if ahead[:size] in self.phrases(group)), 0)

    def holds(self, group: str, words: Sequence[Word]) -> bool:
        return any(self.length_at(group, words, start) for start in range(len(words)))

    def without(self, group: str, words: Sequence[Word]) -> list[Word]:
        kept, start = [], 0
        while start < len(words):
            size = self.length_at(group, words, start)
            kept += [] if size else [words[start]]
            start += size or 1
        return kept

    def trimmed(self, words: Sequence[Word], leading: str, trailing: str) -> Sequence[Word]:
        """Drop phrases of one group from the front and of another from the back, but never every word."""
        while 0 < (size := self.length_at(leading, words)) < len(words):
            words = words[size:]
        for cut in range(max(1, len(words) - 4), len(words)):
            if self.length_at(trailing, words, cut) == len(words) - cut:
                return self.trimmed(words[:cut], leading, trailing)
        return words


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)
