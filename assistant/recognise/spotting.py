"""The second wake stage: how sure the recogniser is that a short clip holds a given phrase."""

from dataclasses import dataclass

import numpy as np

from assistant.audio.format import FRAME, RATE, Samples
from assistant.config.hearing import Recognition
from assistant.language.transcript import spoken_words
from assistant.recognise.recogniser import Recogniser
from assistant.recognise.utterance import Utterance

SECONDS = 0.9  # The clip is this long,
SECONDS_PER_PHONEME = 0.11  # and this much more for each phoneme.
# The weights and margins were chosen on real recordings in noise, against real talk and synthesised near misses.
PHONEME_WEIGHT = 0.5
LOGIT_WEIGHT = 0.6  # Of the first stage's own opinion.
CLEAR = -1.5  # Free text with an attention score above this was clearly said,
RIVAL_MARGIN = 1.5  # and rules the phrase out if it beats it by this much,
RIVAL_MARGIN_OTHER_LENGTH = 9.0  # or by this much if it has another number of words, as "job is" has for "jarvis".
RIVAL_WEIGHT = 0.4  # Of the phonemes and the logit in that comparison.
USUAL_LOGIT = 4.0
BEFORE, AFTER = 8, 10  # Frames around the phonemes' peaks that count as the phrase.


@dataclass(frozen=True)
class Spot:
    score: float
    start: int  # Samples before the clip's end.
    end: int


def clip_length(recogniser: Recogniser, phrase: str) -> int:
    phonemes = recogniser.units.sound(spoken_words(phrase, recogniser.units.language))
    return int((SECONDS + SECONDS_PER_PHONEME * len(phonemes)) * RATE) // FRAME * FRAME


def spot(recogniser: Recogniser, clip: Samples, phrase: str, logit: float, needed: float) -> Spot | None:
    """CTC finds the phrase, and the decoder scores it. None if that falls short, or another word was clearly said."""
    encoding, vocabulary = recogniser.encoder.encode(clip), recogniser.decoder.vocabulary
    words = spoken_words(phrase, recogniser.units.language)
    phonemes, frames = encoding.phonemes.align(recogniser.units.sound(words), anywhere=True)
    score, first, last = (
        PHONEME_WEIGHT * phonemes + LOGIT_WEIGHT * logit,
        max(frames[0] - BEFORE, 0),
        frames[-1] + AFTER,
    )
    if score < needed:
        return None
    if any(frame < frames[0] - 2 for _, frame in encoding.phonemes.best_path()[1:2]):
        # The phrase must open the decoder's sentence, so what was said before it is cut off.
        encoding = recogniser.encoder.encode(clip[first * FRAME :])
    text, utterance = " ".join(words), Utterance(encoding, recogniser.decoder, Recognition(beam=1))
    forms = [vocabulary.encode(f" {form}") for form in sorted({text, text.capitalize(), text.title()})]
    utterance.tree.grow(forms)
    attention = float(np.logaddexp.reduce([utterance.tree.score(form) for form in forms]))
    if score + attention < needed:
        return None
    for rival in utterance.free_text()[:1] if attention < CLEAR else []:
        said = rival.attention - rival.by_word[-1]
        lead = said - attention + RIVAL_WEIGHT * (rival.phonemes - phonemes + USUAL_LOGIT - logit)
        margin = RIVAL_MARGIN if len(rival.words) == len(words) else RIVAL_MARGIN_OTHER_LENGTH
        if said > CLEAR and lead > margin and f" {text} " not in f" {' '.join(rival.words)} ":
            return None
    start, end = (max(len(clip) - frame * FRAME, 0) for frame in (first, last))
    return Spot(score + attention, start, end)
