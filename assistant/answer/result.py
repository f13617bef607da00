"""What an answerer returns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Answer:
    reply: str  # A sentence or two, to be spoken.
    answers: list[str]  # The bare values.
    source: str
    confidence: float  # The cosine between the question and the known wording that it was taken for.
