"""Sentences about other things, which teach a model to decline even if its data has none."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from assistant import paths
from assistant.understand.encoder import text_encoder
from assistant.understand.examples import Example

SAMPLE = 12  # Examples of each intent that a background sentence is compared with.
MAX_COSINE = 0.5  # Closer than this to an intent's middle, a sentence may well belong to it.


def strange_sentences(language: str) -> list[str]:
    return (paths.shipped("configs") / language / "out_of_scope.txt").read_text(encoding="utf-8").splitlines()


def background(language: str, sentences: Sequence[str], examples: Sequence[Example]) -> list[Example]:
    """Those of `sentences` that are unlike every intent of `examples`."""
    groups = defaultdict(list)
    for example in examples:
        if example.intent:
            groups[example.intent].append(example.text)
    embed = text_encoder(language).embed
    middles = np.stack([embed(texts[:: -(-len(texts) // SAMPLE)]).mean(0) for texts in groups.values()])
    cosines = embed(sentences) @ (middles / np.linalg.norm(middles, axis=1, keepdims=True)).T
    return [Example(text, None) for text, near in zip(sentences, cosines.max(1), strict=True) if near < MAX_COSINE]
