"""A small head that is fitted to the owner's corrections, in numpy.

It is a Gaussian process with a mean of zero: near a correction it gives that correction's intent, and far from all of
them it has no opinion, so that teaching one sentence cannot spoil the rest.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from assistant.understand.encoder import text_encoder
from assistant.understand.network import IntentNetwork
from assistant.understand.polarity import Polarity
from assistant.understand.teaching.history import Correction
from assistant.understand.tokens import tokeniser

MAX_CORRECTIONS = 2000  # Fitting is cubic in their number.
# Of five settings tried with `tools/benchmark_teaching.py --split train`, these drew in the fewest other sentences.
REACH = 0.35  # The fall in cosine over which a correction's pull drops by a factor of e.
MIN_SCORE = 0.55
NOISE = 0.05


class Lessons:
    def __init__(self, corrections: Sequence[Correction], network: IntentNetwork) -> None:
        self._network = network
        self._language = network.inventory.language
        self._polarity = Polarity(self._language)
        self._by_words = {self._words(correction.text): correction for correction in corrections}  # The latest wins.
        self.corrections = [self.with_features(correction) for correction in self._by_words.values()]
        if self.corrections:
            self._features = np.stack([np.frombuffer(each.features, np.float32) for each in self.corrections])
            self._intents = list(dict.fromkeys(each.intent for each in self.corrections))
            self._targets = np.array([[each.intent == name for name in self._intents] for each in self.corrections])
            covariance = self._kernel(self._features) + NOISE * np.eye(len(self.corrections))
            self._weights = np.linalg.solve(covariance, self._targets)

    def exact(self, text: str) -> Correction | None:
        return self._by_words.get(self._words(text)) if self._by_words else None

    def similar(self, text: str) -> tuple[Correction, float] | None:
        """The nearest correction with the intent that the head gives `text`, and the head's score, if it is sure."""
        if not self.corrections:
            return None
        pull = self._kernel(self._encode(text))
        scores = pull @ self._weights
        nearest = self.corrections[(pull * self._targets[:, scores.argmax()]).argmax()]
        if scores.max() < MIN_SCORE or self._polarity.opposed(text, nearest.text):
            return None
        return nearest, min(float(scores.max()), 1.0)

    def with_features(self, correction: Correction) -> Correction:
        if correction.features_key == self._key:
            return correction
        return replace(correction, features=self._encode(correction.text).tobytes(), features_key=self._key)

    @cached_property
    def _key(self) -> str:
        return f"{text_encoder(self._language).key} {self._network.key}"

    def _encode(self, text: str) -> np.ndarray:
        """The frozen encoder knows what a sentence is about; the tuned one, what is to be done about it."""
        (general,) = text_encoder(self._language).embed([text])
        reading = self._network.read(text)
        return np.concatenate([general, reading.embedding if reading else general]) * np.float32(0.5**0.5)

    def _kernel(self, features: np.ndarray) -> np.ndarray:
        return np.exp((features @ self._features.T - 1) / REACH)

    def _words(self, text: str) -> tuple[str, ...]:
        return tuple(tokeniser(self._language).words(text))
