"""Written text as the words that are said. Training, decoding and scoring all use this one normaliser."""

import re
import unicodedata

from assistant.language.numbers import spell_out
from assistant.language.profile import profile

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_PLAIN = re.compile(r"[A-Za-z' ,.?!-]*")


def spoken_words(text: str, language: str) -> list[str]:
    """Lower-case words with no punctuation, accents or digits."""
    if not _PLAIN.fullmatch(text):
        text = unicodedata.normalize("NFKD", spell_out(text, language).replace("’", "'"))
        text = "".join(character for character in text if not unicodedata.combining(character))
    abbreviations = profile(language).abbreviations
    return [abbreviations.get(word, word) for word in _WORD.findall(text.lower())]


def expand_abbreviations(text: str, language: str) -> str:
    abbreviations = profile(language).abbreviations
    return _WORD.sub(lambda word: abbreviations.get(word[0].lower(), word[0]), text)
