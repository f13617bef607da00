"""The first wake stage: always on, cheap, and tuned to miss nothing."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from assistant.audio.format import RATE, Samples
from assistant.audio.history import History
from assistant.wake.front import BLOCK, Front
from assistant.wake.gate import Gate
from assistant.wake.phrase import Phrase

LEAD_IN = 2 * BLOCK  # Heard before the block that opens the gate, so that a soft beginning is not lost.
BURST = RATE // 2  # Within this of a candidate, another is made only if
RISE = 1.5  # the GRU's logit has risen by this much.


@dataclass(frozen=True)
class Candidate:
    phrase: Phrase
    logit: float
    end: int  # In samples of the stream.


class Detector:
    """One stream's state, over models that can be shared."""

    def __init__(self, phrases: Mapping[Phrase, Front], history: History) -> None:
        self._phrases, self._history = phrases, history
        self._gate = Gate()
        self._front_states = {front: front.fresh() for front in phrases.values()}
        self._states = {phrase: np.zeros(phrase.session.get_inputs()[1].shape, np.float32) for phrase in phrases}
        self._last: dict[Phrase, Candidate] = {}
        self._seen = self._heard = history.now

    def advance(self) -> list[Candidate]:
        """Listen to whatever has been added to the history."""
        found = []
        while self._seen + BLOCK <= self._history.now:
            self._seen += BLOCK
            if self._gate.passes(block := self._history.between(self._seen - BLOCK, self._seen)):
                for start in range(max(self._heard, self._seen - BLOCK - LEAD_IN), self._seen - BLOCK, BLOCK):
                    self._listen(self._history.between(start, start + BLOCK))
                found += self._listen(block)
                self._heard = self._seen
        return found

    def _listen(self, block: Samples) -> list[Candidate]:
        features = {front: front.listen(block, state) for front, state in self._front_states.items()}
        found = []
        for phrase, front in self._phrases.items():
            inputs = {"features": features[front], "state": self._states[phrase]}
            peak, self._states[phrase] = phrase.session.run(("logit", "next_state"), inputs)
            if (logit := peak.item()) > phrase.trigger:
                last = self._last.get(phrase)
                if last is None or self._seen - last.end > BURST or logit > last.logit + RISE:
                    self._last[phrase] = Candidate(phrase, logit, self._seen)
                    found.append(self._last[phrase])
        return found
