"""How often words that sound like a wake phrase wake it, in synthesised voices that nothing was trained on."""

from pathlib import Path

import numpy as np
import typer

from assistant.audio.format import RATE
from tools.speech import spoken
from tools.wake import ours

NEAR = {
    "jarvis": ["service", "harvest", "Travis", "nervous", "Marvin", "jar of this", "Davis", "carve it"],
    "computer": ["commuter", "compute", "recruiter", "come closer", "scooter", "competitor", "cuter", "consumer"],
    "alexa": ["Alexis", "Alex", "election", "a Lexus", "Melissa", "Alaska", "relax", "Electra"],
}
VOICES = 5


def main(voices: Path = typer.Option(..., help="A folder of Kokoro's voice files.")) -> None:
    random, woke, tried = np.random.default_rng(0), 0, 0
    for phrase, near in NEAR.items():
        texts, count = [f"{text}." for text in near for _ in range(VOICES)], ours(phrase)
        clips = (np.pad(clip, RATE) for clip in spoken(texts, voices))
        wakes = [count((clip + random.normal(0, 1e-3, len(clip))).astype(np.float32)) for clip in clips]
        print(phrase, [text for text, found in zip(texts, wakes, strict=True) if found])
        woke, tried = woke + sum(map(bool, wakes)), tried + len(texts)
    print(f"{woke} of {tried} near misses woke it ({woke / tried:.1%})")


if __name__ == "__main__":
    typer.run(main)
