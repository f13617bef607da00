"""What the coarse slot types are worth to a new domain of ten examples.

python -m tools.benchmark_new_domain --data DIR

The domains are those of SNIPS that the shipped model never saw. Each is learned alone and scored on its dev sentences.
"""

import random
import statistics
import tempfile
from dataclasses import replace
from pathlib import Path

import typer

from assistant.training.intents.owner import recipe_for
from assistant.training.intents.recipe import UNTYPED, Recipe
from assistant.training.intents.train import train
from assistant.understand.example_file import read_examples
from assistant.understand.examples import Example
from assistant.understand.network import IntentNetwork
from tools.labelled import Data, SlotScore

DOMAINS = ["BookRestaurant", "SearchScreeningEvent", "SearchCreativeWork"]
EXAMPLES = 10


def score(recipe: Recipe, tests: list[Example]) -> tuple[float, float]:
    """Slot F1, and the share of sentences that are accepted."""
    with tempfile.TemporaryDirectory() as folder:
        train(recipe, Path(folder))
        network = IntentNetwork(Path(folder))
    slots, accepted = SlotScore(), 0
    for example in tests:
        if reading := network.read(example.text):
            slots.add(network.spans(reading, network.intents[0]), example.spans or ())
            accepted += reading.beliefs[0] >= network.inventory.accept
    return slots.f1, accepted / len(tests)


def main(data: Data, draws: int = 1) -> None:
    pool, dev = (read_examples(data / "snips" / f"{split}.jsonl") for split in ("train", "dev"))
    results: dict[str, list[tuple[float, float]]] = {}
    for domain in DOMAINS:
        for draw in range(draws):
            examples = random.Random(draw).sample([one for one in pool if one.intent == domain], EXAMPLES)
            recipe = recipe_for(examples, "en")
            ways = {
                "plain encoder": replace(recipe, start=None),
                "shipped network, slots untyped": replace(
                    recipe, slot_types=dict.fromkeys(recipe.inventory().slots, UNTYPED)
                ),
                "shipped network, coarse types": recipe,
            }
            for way, varied in ways.items():
                results.setdefault(way, []).append(score(varied, [one for one in dev if one.intent == domain]))
                print("{}, {}: slot F1 {:.1%}, accepted {:.0%}".format(domain, way, *results[way][-1]), flush=True)
    for way, scores in results.items():
        print("Mean, {}: slot F1 {:.1%}, accepted {:.0%}".format(way, *map(statistics.mean, zip(*scores, strict=True))))


if __name__ == "__main__":
    typer.run(main)
