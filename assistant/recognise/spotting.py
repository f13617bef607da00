"""The second wake stage: how sure the recogniser is that a short clip holds a given phrase."""

from dataclasses import dataclass

import numpy as np

from assistant.audio.format import FRAME, RATE, Samples
from assistant.language.transcript import spoken_words
from assistant.recognise.decoder import Tree
from assistant.recognise.recogniser import Recogniser

SECONDS = 0.9  # The clip is this long,
SECONDS_PER_PHONEME = 0.11  # and this much more for each phoneme.
PHONEME_WEIGHT = 0.5
BEFORE, AFTER = 8, 10  # Frames around the phonemes' peaks that count as the phrase.


@dataclass(frozen=True)
class Spot:
    score: float
    attention: float
    phonemes: float
    start: int  # Samples before the clip's end.
    end: int


def clip_length(recogniser: Recogniser, phrase: str) -> int:
    phonemes = recogniser.units.sound(spoken_words(phrase, recogniser.units.language))
    return int((SECONDS + SECONDS_PER_PHONEME * len(phonemes)) * RATE) // FRAME * FRAME


def spot(recogniser: Recogniser, clip: Samples, phrase: str, needed: float = -np.inf) -> Spot:
    """CTC finds the phrase, and the decoder scores it there in one pass, unless it cannot reach `needed`."""
    encoding, vocabulary = recogniser.encoder.encode(clip), recogniser.decoder.vocabulary
    words = spoken_words(phrase, recogniser.units.language)
    phonemes, frames = encoding.phonemes.align(recogniser.units.sound(words), anywhere=True)
    first, last, attention = max(frames[0] - BEFORE, 0), frames[-1] + AFTER, 0.0
    if PHONEME_WEIGHT * phonemes >= needed:
        if any(frame < frames[0] - 2 for _, frame in encoding.phonemes.best_path()[1:2]):
            # The phrase must open the decoder's sentence, so what was said before it is cut off.
            encoding = recogniser.encoder.encode(clip[first * FRAME :])
        text = " ".join(words)
        forms = [vocabulary.encode(f" {form}") for form in sorted({text, text.capitalize(), text.title()})]
        tree = Tree(recogniser.decoder, encoding)
        tree.want(token for form in forms for token in form)
        tree.grow([form[:-1] for form in forms])
        attention = float(np.logaddexp.reduce([tree.score(form) for form in forms]))
    start, end = (max(len(clip) - frame * FRAME, 0) for frame in (first, last))
    return Spot(attention + PHONEME_WEIGHT * phonemes, attention, phonemes, start, end)
