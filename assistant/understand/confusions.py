"""Which intents a network mixes up, as a list of pairs and as a map."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant import paths
from assistant.understand.examples import OUT_OF_SCOPE, Example
from assistant.understand.network import IntentNetwork

MAX_POINTS = 3000  # t-SNE takes about ten seconds for this many.


@dataclass(frozen=True)
class Confusion:
    intents: tuple[str, str]
    errors: int  # Sentences of either that were taken for the other.
    belief: float  # Given by their sentences to the other, in all. It shows close calls where there is no error yet.
    example: str


class Survey:
    """One pass of a network over labelled sentences."""

    def __init__(self, network: IntentNetwork, examples: Sequence[Example]) -> None:
        self._network = network
        self._read = [(example, reading) for example in examples if (reading := network.read(example.text))]

    def confusions(self) -> list[Confusion]:
        """The worst first."""
        names = [*self._network.intents, OUT_OF_SCOPE]
        cases = defaultdict(list)
        for example, reading in self._read:
            label, shares = example.intent or OUT_OF_SCOPE, np.append(reading.beliefs, reading.uncertainty)
            sure = reading.beliefs.max() >= self._network.inventory.accept
            chosen = int(reading.beliefs.argmax()) if sure else len(names) - 1
            rival = chosen if names[chosen] != label else next(i for i in np.argsort(-shares) if names[i] != label)
            cases[min(label, names[rival]), max(label, names[rival])].append(
                (rival == chosen, shares[rival], example.text)
            )
        found = [
            Confusion(pair, sum(int(one[0]) for one in each), float(sum(one[1] for one in each)), max(each)[2])
            for pair, each in cases.items()
        ]
        return sorted(found, key=lambda confusion: (-confusion.errors, -confusion.belief))

    def plot(self, path: Path) -> None:
        """A t-SNE map of the sentences' embeddings, with each intent named at the middle of its own."""
        from matplotlib import colormaps
        from matplotlib.figure import Figure
        from sklearn.manifold import TSNE

        shown = self._read[:: -(-len(self._read) // MAX_POINTS)]
        labels = np.array([example.intent or OUT_OF_SCOPE for example, _ in shown])
        layout = TSNE(perplexity=min(30, (len(shown) - 1) / 3), init="random", random_state=0)
        points = layout.fit_transform(np.stack([reading.embedding for _, reading in shown]))
        figure = Figure(figsize=(16, 12), layout="constrained")
        axes = figure.add_subplot()
        axes.set_axis_off()
        for number, label in enumerate(np.unique(labels)):
            own = points[labels == label]
            axes.scatter(
                own[:, 0], own[:, 1], s=14, color="0.75" if label == OUT_OF_SCOPE else colormaps["tab20"](number % 20)
            )
            middle = own[np.linalg.norm(own - np.median(own, axis=0), axis=1).argmin()]
            axes.annotate(label, middle, xytext=(0, 7), textcoords="offset points", ha="center", fontsize=8)
        with paths.replacing(path) as scratch:
            figure.savefig(scratch, dpi=110)
