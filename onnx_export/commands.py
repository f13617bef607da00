"""Synthesise spoken commands for training the CTC head and the wake front, as an audio set."""

import json
import re
from pathlib import Path

import numpy as np
import soundfile
import typer

from assistant.audio.format import RATE
from assistant.language.transcript import spoken_words
from assistant.progress import track
from assistant.training.synthesis import Speakers

SETS = {"slurp": 0.5, "clinc150": 0.2, "snips": 0.15, "webquestions": 0.15}
# Coffee orders measure how well an unseen grammar is followed, so no sentence may be about one.
HELD_OUT = re.compile(r"coffee|latte|espresso|mocha|cappuc|americano|brew|roast|caffe|sweetener|java|joe|jarvis|alexa")


def main(data: Path = typer.Option(...), out: Path = typer.Option(...), count: int = 3600, seed: int = 0) -> None:
    random = np.random.default_rng(seed)
    sentences: list[str] = []
    for name, share in SETS.items():
        rows = map(json.loads, (data / "text" / name / "train.jsonl").read_text("utf-8").splitlines())
        said = {" ".join(spoken_words(row.get("text") or row["question"], "en")) for row in rows}
        usable = sorted(text for text in said if text.isascii() and 0 < len(text) < 80 and not HELD_OUT.search(text))
        sentences += random.choice(usable, int(count * share), replace=False).tolist()
    random.shuffle(sentences)
    speakers = Speakers("en")
    out.mkdir(parents=True, exist_ok=True)
    with (out / "manifest.tsv").open("w", buffering=1) as manifest:
        manifest.write("path\ttext\tcorpus\n")
        for number, text in enumerate(track(sentences, "Synthesising")):
            soundfile.write(out / f"{number}.flac", speakers.say(text + random.choice([".", "?"]), random) * 0.8, RATE)
            manifest.write(f"{number}.flac\t{text}\tsynthesised\n")


if __name__ == "__main__":
    typer.run(main)
