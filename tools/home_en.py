"""Score understanding on Home Assistant's test sentences: `python tools/home_en.py --data DIR`.

DIR holds `dev.jsonl` and `homes.json`. A row is right if its intent and all its slots are, with none extra.
"""

import argparse
import json
import statistics
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from assistant.config import Config
from assistant.understand.home import parse_home
from assistant.understand.meaning import Meaning
from assistant.understand.understander import Understander


def is_right(meaning: Meaning, row: Mapping[str, Any]) -> bool:
    """A list in the labels means any of its members."""
    wanted = {
        slot["name"]: slot["value"] if isinstance(slot["value"], list) else [slot["value"]] for slot in row["slots"]
    }
    same_slots = meaning.slots.keys() == wanted.keys() and all(meaning.slots[name] in wanted[name] for name in wanted)
    return meaning.intent == row["intent"] and same_slots


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    folder = parser.parse_args().data
    homes = json.loads((folder / "homes.json").read_bytes())
    rows = [json.loads(line) for line in (folder / "dev.jsonl").read_bytes().splitlines()]
    understander = Understander(Config.model_validate({}))
    understander.warm()
    right, seconds = 0, []
    for row in rows:
        understander.set_home(parse_home(homes[row["context"]["home"]]))
        started = time.process_time()
        meaning = understander.understand(row["text"])
        seconds.append(time.process_time() - started)
        if is_right(meaning, row):
            right += 1
        else:
            print(f"wrong: {row['text']!r} gave {meaning.intent} {dict(meaning.slots)}, not {row['intent']}")
    print(f"{right} of {len(rows)} right ({right / len(rows):.1%})")
    print(f"median {statistics.median(seconds) * 1000:.1f} ms of CPU a sentence")


if __name__ == "__main__":
    main()
