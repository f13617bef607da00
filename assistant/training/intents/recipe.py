"""From examples to a model folder."""

import logging
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch.nn import functional

from assistant.training.intents.batches import Batcher
from assistant.training.intents.fit import fit
from assistant.training.intents.network import JointNetwork
from assistant.training.intents.threshold import MIN_HELD_OUT, choose_threshold
from assistant.understand.examples import Example
from assistant.understand.inventory import IntentLabels, Inventory
from assistant.understand.network import IntentNetwork
from assistant.understand.tokens import reading, tokeniser

log = logging.getLogger(__name__)

SEED = 0
UNTYPED = "other"
HELD_OUT = 0.04  # Of the sentences in scope: several hundred of a benchmark's, at little cost in accuracy.
HELD_OUT_STRANGE = 0.4  # Of those out of scope, which are few, and the threshold needs them more than training does.
MAX_HELD_OUT = 600
MIN_SHARE = 0.08  # Whichever side, in or out of scope, has fewer sentences is repeated up to this share of the other.
PROTOTYPE_EXAMPLES = 12


@dataclass(frozen=True)
class Recipe:
    language: str
    examples: Sequence[Example]
    epochs: int
    slot_types: Mapping[str, str] = field(default_factory=dict)  # Beyond those of the language.
    start: Path | None = None  # A model to start from, in place of the plain encoder.
    held_out: Sequence[Example] | None = None  # For the threshold. None: taken from the examples.


def train(recipe: Recipe, folder: Path) -> Inventory:
    """Fill `folder`, which exists, with an int8 model and its threshold."""
    torch.manual_seed(SEED)
    types = _slot_types(recipe)
    examples, held_out = _split(recipe.examples) if recipe.held_out is None else (recipe.examples, recipe.held_out)
    inventory = _inventory(recipe.language, examples, types)
    log.info(
        "Training on %d sentences: %d intents, %d slots", *map(len, (examples, inventory.intents, inventory.slots))
    )
    network = JointNetwork(inventory)
    if recipe.start:
        network.start_from(recipe.start)
    _place_prototypes(network, examples)
    fit(network, Batcher(_balance(examples), inventory, types, SEED), recipe.epochs)
    network.save(folder)
    inventory.save(folder)
    inventory.accept = choose_threshold(IntentNetwork(folder), held_out)
    inventory.save(folder)
    return inventory


def _slot_types(recipe: Recipe) -> dict[str, str]:
    usual = {slot: kind for kind, slots in reading(recipe.language)["slot_types"].items() for slot in slots}
    return defaultdict(lambda: UNTYPED, usual | dict(recipe.slot_types))


def _by_intent(examples: Sequence[Example]) -> dict[str | None, list[Example]]:
    groups = defaultdict(list)
    for example in random.Random(SEED).sample(examples, len(examples)):
        groups[example.intent].append(example)
    return groups


def _split(examples: Sequence[Example]) -> tuple[Sequence[Example], Sequence[Example]]:
    kept, held_out = [], []
    for intent, group in _by_intent(examples).items():
        count = min(int(len(group) * (HELD_OUT if intent else HELD_OUT_STRANGE)), MAX_HELD_OUT)
        held_out += group[:count]
        kept += group[count:]
    return (kept, held_out) if sum(bool(example.intent) for example in held_out) >= MIN_HELD_OUT else (examples, [])


def _balance(examples: Sequence[Example]) -> list[Example]:
    sides = [[example for example in examples if bool(example.intent) == side] for side in (False, True)]
    few, many = sorted(sides, key=len)
    return many + few * max(1, round(MIN_SHARE * len(many) / max(len(few), 1)))


def _inventory(language: str, examples: Sequence[Example], types: Mapping[str, str]) -> Inventory:
    groups = dict(sorted((intent, group) for intent, group in _by_intent(examples).items() if intent))
    fixed = list(dict.fromkeys([(), *(example.fixed for example in examples if example.fixed)]))
    intents = {
        intent: IntentLabels(
            slots=sorted({mention.name for example in group for mention in example.mentions or ()}),
            wordings=sorted({fixed.index(example.fixed) for example in group if example.fixed is not None} or {0}),
        )
        for intent, group in groups.items()
    }
    return Inventory(
        language=language,
        intents=intents,
        slots={slot: types[slot] for slot in sorted({slot for labels in intents.values() for slot in labels.slots})},
        types=list(reading(language)["slot_types"]),
        fixed=[dict(slots) for slots in fixed],
    )


@torch.no_grad()
def _place_prototypes(network: JointNetwork, examples: Sequence[Example]) -> None:
    """Start each intent at the middle of its examples, so that training refines the encoder's sense of them."""
    encode, groups = tokeniser(network.inventory.language).encode, _by_intent(examples)
    network.eval()
    for prototype, intent in zip(network.prototypes, network.inventory.intents, strict=True):
        sentences = [torch.tensor([encode(example.text).ids]) for example in groups[intent][:PROTOTYPE_EXAMPLES]]
        middle = torch.cat([network.sentence(network.read(ids))[2] for ids in sentences]).mean(0)
        # Long, so that the optimiser's steps turn it slowly.
        prototype.copy_(functional.normalize(middle, dim=0) * network.width**0.5 / 2)
