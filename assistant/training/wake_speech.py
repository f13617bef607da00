"""What a wake phrase is trained on, all of it synthesised: the phrase, its near misses, and other talk."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.audio.format import RATE, Samples
from assistant.errors import AssistantError
from assistant.inference.build import cached
from assistant.language.profile import profile
from assistant.language.pronounce import pronounce
from assistant.progress import track
from assistant.recognise.recogniser import Recogniser
from assistant.training.synthesis import Speakers

PHRASES, NEAR_MISSES, SENTENCES = 360, 200, 420
CLEAR_PER_PHONEME = -2.5
NEIGHBOURS = 30  # For each word of the phrase.
SHORT = 5  # A phrase with fewer phonemes is heard by chance in other words.
COMMON = 1500  # A word this high in the recogniser's list, which runs from common to rare, is said every day.


@dataclass(frozen=True)
class WakeSpeech:
    phrases: list[Samples]
    near_misses: list[Samples]
    sentences: list[Samples]

    def split(self, every: int) -> tuple["WakeSpeech", "WakeSpeech"]:
        """Most of each kind, and the one in `every` that is left."""
        kinds = (self.phrases, self.near_misses, self.sentences)
        most = ([clip for at, clip in enumerate(clips) if at % every] for clips in kinds)
        return WakeSpeech(*most), WakeSpeech(*(clips[::every] for clips in kinds))


def warnings(words: Sequence[str], known: Sequence[str], language: str) -> list[str]:
    found, text = [], " ".join(words)
    if sum(len(pronounce(word, language)) for word in words) < SHORT:
        found.append(f"'{text}' is short, so other words will be taken for it: three syllables or more work best")
    if len(words) < 3 and set(words) <= set(known[:COMMON]):
        found.append(f"'{text}' is common in everyday talk, so it will often wake the assistant when nobody means to")
    return found


def near_misses(words: Sequence[str], known: Sequence[str], language: str) -> list[str]:
    """The phrase with one word changed to a real one that sounds like it, or left out."""

    def sound(text: str) -> str:
        return "".join(chr(65 + phonemes.index(one)) for word in text.split() for one in pronounce(word, language))

    phonemes = profile(language).phonemes
    sounds, texts = [sound(word) for word in known], []
    for at, word in enumerate(words):
        nearest = process.extract(sound(word), sounds, scorer=Levenshtein.normalized_distance, limit=NEIGHBOURS)
        others = [known[place] for _, _, place in nearest] + [""] * 3
        texts += [" ".join([*words[:at], other, *words[at + 1 :]]).strip() for other in others]
    whole = sound(" ".join(words))
    # What holds the whole phrase, or is one sound from it, is also how people really say it.
    return [
        text for text in texts if text and whole not in sound(text) and Levenshtein.distance(whole, sound(text)) > 1
    ]


def synthesise(
    words: Sequence[str], recogniser: Recogniser, speakers: Speakers, random: np.random.Generator, share: float
) -> WakeSpeech:
    """`share` scales how much is made."""
    known, units = recogniser.decoder.vocabulary.words(), recogniser.units

    def say(texts: Sequence[str], count: int, what: str, pace: tuple[float, float]) -> list[Samples]:
        chosen = [texts[at % len(texts)] + random.choice(list("..,?!")) for at in range(round(count * share))]
        return [speakers.say(text, random, pace) for text in track(chosen, f"Synthesising {what}")]

    def clear(clip: Samples) -> bool:
        """Given so short a text, a voice sometimes babbles."""
        sounds = units.sound(words)
        if len(clip) > (0.4 + 0.16 * len(sounds)) * RATE:
            return False
        return recogniser.encoder.encode(clip).phonemes.score(sounds) > CLEAR_PER_PHONEME * len(sounds)

    phrases = [clip for clip in say([" ".join(words)], PHRASES, "the phrase", (0.75, 1.5)) if clear(clip)]
    if len(phrases) < max(PHRASES * share / 10, 5):
        raise AssistantError(f"the voices cannot say '{' '.join(words)}' clearly: try spelling it as it sounds")
    near = random.permutation(near_misses(words, known, units.language) or known[:100]).tolist()
    talk = [clip for text, clip in other_talk(known, speakers, round(SENTENCES * share)) if " ".join(words) not in text]
    return WakeSpeech(phrases, say(near, NEAR_MISSES, "near misses", (0.8, 1.4)), talk)


def other_talk(known: Sequence[str], speakers: Speakers, count: int) -> list[tuple[str, Samples]]:
    """Strings of words, common ones more often. They are the same for every phrase, so they are kept in the cache."""
    random, shares = np.random.default_rng(0), 1 / (np.arange(len(known)) + 30)
    texts = [" ".join(random.choice(known, 7, p=shares / shares.sum())) for _ in range(count)]

    def make(folder: Path) -> None:
        clips = [speakers.say(f"{text}.", random, (0.75, 1.2)) for text in track(texts, "Synthesising other talk")]
        np.savez(folder / "talk.npz", *(clip.astype(np.float16) for clip in clips))

    with np.load(cached("talk", repr((texts, speakers.names)).encode(), make) / "talk.npz") as clips:
        return [(text, clips[f"arr_{at}"].astype(np.float32)) for at, text in enumerate(texts)]
