"""The tokeniser that training, the intent network and the answerers share."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from tokenizers import Tokenizer

from assistant.inference import hub
from assistant.understand.settings import language_settings

MAX_TOKENS = 64  # About 50 words: four times the usual command, and more than one breath.
_NUMBER = re.compile(r"\d+([.,:]\d+)+")


@dataclass(frozen=True)
class Tokens:
    ids: list[int]  # With the encoder's opening and closing marks, which the other two fields leave out.
    offsets: list[tuple[int, int]]  # Characters of the text as it was given.
    continues: list[bool]  # The token is a later piece of a word, or of a number such as 20.5.

    def __len__(self) -> int:
        return len(self.offsets)


class Tokeniser:
    def __init__(self, language: str) -> None:
        settings = language_settings(language)
        self.source: str = settings["encoder"]
        self._pieces = Tokenizer.from_file(str(hub.fetch(self.source, "tokenizer.json")))
        self._pieces.no_padding()
        self._pieces.no_truncation()
        self._pieces.encode_special_tokens = True
        self._punctuation = frozenset(settings["punctuation"])
        self._same = str.maketrans(settings["same"])

    def encode(self, text: str) -> Tokens:
        plain = self._normalise(text)
        found = self._pieces.encode(plain)
        offsets, digits = found.offsets[1:-1], [number.span() for number in _NUMBER.finditer(plain)]
        continues = [
            (word == last_word and plain[start].isalnum()) or any(first < start < last for first, last in digits)
            for (start, _), (last_word, word) in zip(offsets, pairwise(found.word_ids), strict=False)
        ]
        return Tokens(found.ids, offsets, continues)

    def words(self, text: str) -> list[str]:
        """In lower case and without accents. Each remaining mark, such as an apostrophe, is a word."""
        plain = self._pieces.normalizer.normalize_str(self._normalise(text))
        return [word for word, _ in self._pieces.pre_tokenizer.pre_tokenize_str(plain)]

    def _normalise(self, text: str) -> str:
        """One character for each of `text`, so that offsets hold."""
        text = text.encode(errors="replace").decode().translate(self._same)
        return "".join(
            " " if mark in self._punctuation and not (before.isdigit() and after.isdigit()) else mark
            for before, mark, after in zip(" " + text, text, text[1:] + " ", strict=False)
        )


@cache
def tokeniser(language: str) -> Tokeniser:
    return Tokeniser(language)
