"""Audio sets on disk: a folder with a `manifest.tsv` of `path` and `text`, and perhaps `split` and `corpus`."""

import csv
from collections.abc import Sequence
from pathlib import Path

from assistant.audio.files import read_audio
from assistant.audio.format import Samples
from assistant.errors import AssistantError
from assistant.language.transcript import spoken_words
from assistant.progress import track


def manifest(folder: Path, **wanted: str) -> list[dict[str, str]]:
    """The rows whose columns have the `wanted` values, each `path` made whole."""
    file = folder / "manifest.tsv"
    if not file.is_file():
        raise AssistantError(f"{folder} is not an audio set: it has no manifest.tsv")
    with file.open(encoding="utf-8-sig") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        row | {"path": str(folder / row["path"])}
        for row in rows
        if all(row[column] == value for column, value in wanted.items())
    ]


def transcribed(rows: Sequence[dict[str, str]], language: str) -> list[tuple[Samples, list[str]]]:
    """Each row's audio and spoken words."""
    return [(read_audio(row["path"]), spoken_words(row["text"], language)) for row in track(rows, "Reading audio")]
