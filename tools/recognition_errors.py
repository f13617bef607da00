"""For each sentence that is recognised wrongly, say whether the search or the model was at fault.

If the model scores the reference above what was written, a better search would have found it. If not, no beam helps.
"""

import time
from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path

import typer

from assistant.audio.files import read_audio
from assistant.config import Config
from assistant.config.hearing import Recognition
from assistant.language.transcript import spoken_words
from assistant.recognise.recogniser import Recogniser
from assistant.recognise.transcript import Hypothesis
from assistant.recognise.utterance import Utterance
from assistant.training.corpus import manifest
from tools.recognition import word_error_rate


def written_like(reference: str, heard: str) -> str:
    """The reference with the capitals and commas of `heard` wherever they agree, so that only words are compared."""
    said, written = spoken_words(reference, "en"), heard.split()
    matcher = SequenceMatcher(None, said, [" ".join(spoken_words(word, "en")) for word in written], autojunk=False)
    words = [w for kind, a, b, c, d in matcher.get_opcodes() for w in (written[c:d] if kind == "equal" else said[a:b])]
    text = " ".join(words).rstrip(".?!,")
    return text[:1].upper() + text[1:]


def blame(utterance: Utterance, found: Hypothesis, reference: str) -> tuple[str, Hypothesis]:
    tokens = utterance.tree.vocabulary.encode(" " + written_like(reference, found.text))
    utterance.tree.grow([tokens])
    right = utterance.judge(tokens)
    return "search" if right.score > found.score else "model", right


def main(
    folder: Path = typer.Argument(..., help="An audio set: manifest.tsv, with `path` and `text`."),
    beam: list[int] = typer.Option([1, 2, 3, 5]),
    alpha: float = 0.7,
    every: int = 1,
    show: bool = typer.Option(False, help="Print every error."),
) -> None:
    recogniser, rows = Recogniser(Config(threads=1)), manifest(folder)[::every]
    faults: dict[int, list[str]] = {width: [] for width in beam}
    texts: dict[int, list[str]] = {width: [] for width in beam}
    seconds = dict.fromkeys(beam, 0.0)
    for row in rows:
        encoding = recogniser.encoder.encode(read_audio(row["path"]))
        for width in beam:
            began = time.process_time()
            utterance = Utterance(encoding, recogniser.decoder, Recognition(beam=width, alpha=alpha))
            heard = utterance.decode()
            seconds[width] += time.process_time() - began
            texts[width].append(heard.text)
            if spoken_words(heard.text, "en") == spoken_words(row["text"], "en"):
                continue
            fault, right = blame(utterance, heard.alternatives[0], row["text"]) if heard.text else ("model", None)
            faults[width].append(fault)
            if show and right:
                print(f"{fault}, beam {width}")
                print(*(f"  {one.score:6.2f} {one.text}" for one in (heard.alternatives[0], right)), sep="\n")
    references: Sequence[str] = [row["text"] for row in rows]
    for width, found in faults.items():
        print(
            f"beam {width}: {word_error_rate(references, texts[width]):.2%} word errors; of {len(rows)} sentences, "
            f"{found.count('search')} lost to search, {found.count('model')} to the model; {seconds[width]:.1f} s"
        )


if __name__ == "__main__":
    typer.run(main)
