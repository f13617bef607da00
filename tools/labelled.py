"""The labelled text sets that the benchmarks read: a folder for each, with `train.jsonl` and `dev.jsonl`."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

import typer

from assistant.understand.meaning import Span

Data = Annotated[Path, typer.Option("--data", exists=True, file_okay=False, help="The folder that holds the sets.")]


def rows(data: Path, name: str, split: str = "dev") -> list[dict[str, Any]]:
    return [json.loads(line) for line in (data / name / f"{split}.jsonl").read_bytes().splitlines()]


def share(label: str, hits: int, total: int) -> None:
    print(f"{label}: {hits / max(total, 1):.1%} ({hits} of {total})", flush=True)


class SlotScore:
    """A slot is right if its name and both of its ends are."""

    def __init__(self) -> None:
        self.sentences = self._right = self._total = 0

    def add(self, found: Collection[Span], wanted: Collection[Span]) -> None:
        self.sentences += 1
        self._right += len({*found} & {*wanted})
        self._total += len(found) + len(wanted)

    @property
    def f1(self) -> float:
        return 2 * self._right / max(self._total, 1)
