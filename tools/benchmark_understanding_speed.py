"""The time to understand a sentence, beside one pass of BERT-base under PyTorch. Run it on a quiet machine.

python -m tools.benchmark_understanding_speed --data DIR [--threads N]
"""

import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import torch
import typer
from transformers import AutoModel, AutoTokenizer

from assistant.answer import Answerer
from assistant.config import Config
from assistant.understand.network import IntentNetwork, shipped_network
from assistant.understand.understander import Understander
from tools.labelled import Data, rows

PEER = "google-bert/bert-base-uncased"
WARM_UP = 5


@torch.inference_mode()
def main(data: Data, threads: int = 1, sentences: int = 200) -> None:
    """Ours runs on one thread, and so does BERT unless `threads` gives it more."""
    torch.set_num_threads(threads)
    pieces, bert = AutoTokenizer.from_pretrained(PEER), AutoModel.from_pretrained(PEER).eval()
    network = IntentNetwork(shipped_network("en"))

    def network_alone(text: str) -> None:
        if reading := network.read(text):
            network.spans(reading, network.intents[reading.beliefs.argmax()])

    ways: dict[str, Callable[[str], Any]] = {
        "BERT-base, with no heads": lambda text: bert(**pieces(text, return_tensors="pt")),
        "the network, with its slot tags": network_alone,
        "templates, network and slot values": Understander(Config()).understand,
        "the answerer": Answerer(Config()).answer,
    }
    texts = random.Random(0).sample([row["text"] for row in rows(data, "slurp")], sentences + WARM_UP)
    medians = {}
    for way, run in ways.items():
        seconds = []
        for text in texts:
            started = time.perf_counter()
            run(text)
            seconds.append(time.perf_counter() - started)
        medians[way] = statistics.median(seconds[WARM_UP:])
        print(
            f"{way}: median {medians[way] * 1000:.1f} ms, {medians[way] / next(iter(medians.values())):.2f} of BERT's"
        )


if __name__ == "__main__":
    typer.run(main)
