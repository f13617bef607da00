"""Examples to tensors, varied afresh on each pass."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from assistant.understand.examples import Example
from assistant.understand.inventory import Inventory
from assistant.understand.meaning import Span
from assistant.understand.tags import to_tags
from assistant.understand.tokens import Tokens, tokeniser

BATCH_SIZE = 32
SWAP_RATE = 0.35  # How often a slot's words are replaced by another example's, so that context is what is learned.
UNLABELLED = -100  # Which torch's losses skip.


@dataclass(frozen=True)
class Batch:
    ids: Tensor  # [sentences, tokens + 2]
    intents: Tensor  # [sentences]; the number of intents stands for out of scope.
    wordings: Tensor  # [sentences]
    tags: Tensor  # [sentences, tokens]
    coarse_tags: Tensor  # [sentences, tokens]; sentences that are out of scope teach these too.


class Batcher:
    def __init__(self, examples: Sequence[Example], inventory: Inventory, types: dict[str, str], seed: int) -> None:
        self._examples = examples
        self._inventory = inventory
        self._types = types
        self._intents = {name: index for index, name in enumerate([*inventory.intents, None])}
        self._random = random.Random(seed)
        self._values: dict[tuple[object, ...], list[str]] = defaultdict(list)
        for example in examples:
            for span in example.spans or ():
                said = example.text[span.start : span.end]
                self._values[example.intent, example.fixed, span.name].append(said)

    def epoch(self) -> list[Batch]:
        by_length = defaultdict(list)
        for example in map(self._vary, self._random.sample(self._examples, len(self._examples))):
            if tokens := tokeniser(self._inventory.language).encode(example.text):
                by_length[len(tokens)].append(self._row(example, tokens))
        batches = [
            Batch(*map(torch.tensor, zip(*rows[start : start + BATCH_SIZE], strict=True)))
            for rows in by_length.values()
            for start in range(0, len(rows), BATCH_SIZE)
        ]
        return self._random.sample(batches, len(batches))

    def _vary(self, example: Example) -> Example:
        if example.sampled or not example.spans:
            return example
        text, spans, done = "", [], 0
        for span in example.spans:
            said = example.text[span.start : span.end]
            if self._random.random() < SWAP_RATE:
                said = self._random.choice(self._values[example.intent, example.fixed, span.name])
            text += example.text[done : span.start]
            spans.append(Span(span.name, len(text), len(text) + len(said)))
            text, done = text + said, span.end
        return replace(example, text=text + example.text[done:], spans=tuple(spans))

    def _row(self, example: Example, tokens: Tokens) -> tuple[list[int], int, int, list[int], list[int]]:
        inventory = self._inventory
        tags = coarse = [UNLABELLED] * len(tokens)
        if example.spans is not None:
            typed = [span._replace(name=self._types[span.name]) for span in example.spans]
            coarse = to_tags(tokens, typed, inventory.types)
            if example.intent:
                tags = to_tags(tokens, example.spans, list(inventory.slots))
        wording = UNLABELLED if example.fixed is None else inventory.fixed.index(dict(example.fixed))
        return tokens.ids, self._intents[example.intent], wording, tags, coarse
