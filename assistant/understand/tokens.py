"""The tokeniser that training, the intent network and the answerers share."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from tokenizers import Tokenizer

from assistant import paths
from assistant.inference import hub
from assistant.yaml_file import read_yaml

MAX_TOKENS = 64  # About 50 words: four times the usual command, and more than one breath.


@cache
def reading(language: str) -> dict[str, Any]:
    """The language's `understanding.yaml`."""
    return read_yaml(paths.shipped("configs") / language / "understanding.yaml")


@dataclass(frozen=True)
class Tokens:
    ids: list[int]  # With the encoder's opening and closing marks, which the other two fields leave out.
    offsets: list[tuple[int, int]]  # Characters of the text as it was given.
    continues: list[bool]  # The token is a later piece of a word.

    def __len__(self) -> int:
        return len(self.offsets)


class Tokeniser:
    def __init__(self, language: str) -> None:
        settings = reading(language)
        self.source: str = settings["encoder"]
        self._pieces = Tokenizer.from_file(str(hub.fetch(self.source, "tokenizer.json")))
        self._pieces.no_padding()
        self._pieces.no_truncation()
        self._pieces.encode_special_tokens = True
        self._punctuation = frozenset(settings["punctuation"])
        self._same = str.maketrans(settings["same"])

    def encode(self, text: str) -> Tokens:
        found = self._pieces.encode(self._normalise(text))
        words = found.word_ids
        return Tokens(found.ids, found.offsets[1:-1], [a == b for a, b in zip(words[:-2], words[1:-1], strict=True)])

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
