"""The labelled text sets that the benchmarks read: a folder for each, with `train.jsonl` and `dev.jsonl`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

Data = Annotated[Path, typer.Option("--data", exists=True, file_okay=False, help="The folder that holds the sets.")]


def rows(data: Path, name: str, split: str = "dev") -> list[dict[str, Any]]:
    return [json.loads(line) for line in (data / name / f"{split}.jsonl").read_bytes().splitlines()]


def share(label: str, hits: int, total: int) -> None:
    print(f"{label}: {hits / max(total, 1):.1%} ({hits} of {total})", flush=True)
