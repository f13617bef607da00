"""What corrections teach beyond their own words, and what they spoil.

python -m tools.benchmark_teaching --data DIR [--split train]

The shipped model declines CLINC150's banking, travel and work requests. Thirty of those intents are taught as
corrections, from the training split. Then it is given other sentences of them, of the rest, and SLURP's requests.
"""

import random
import time

import typer

from assistant.training.intents.corpora import mappings
from assistant.training.intents.recipe import by_intent
from assistant.understand.example_file import read_examples
from assistant.understand.learned import Learned
from assistant.understand.network import shipped_network
from assistant.understand.teaching.history import Correction
from assistant.understand.templates import Templates
from tools.benchmark_intents import ACTIONS
from tools.labelled import Data, share

TAUGHT_INTENTS = 30
OTHERS = 600


def main(data: Data, split: str = "dev") -> None:
    pools = by_intent(read_examples(data / "clinc150" / "train.jsonl"))
    declined = sorted(intent for intent in pools if intent and intent not in mappings("en")["clinc150"]["labels"])
    taught = random.Random(0).sample(declined, TAUGHT_INTENTS)
    tests = by_intent(read_examples(data / "clinc150" / f"{split}.jsonl"))
    wanted = [example for intent in taught for example in tests[intent][-20:]]
    others = [example.text for intent in declined if intent not in taught for example in tests[intent][-6:]]
    requests = [one.text for one in read_examples(data / "slurp" / f"{split}.jsonl") if one.intent in ACTIONS]
    requests = random.Random(0).sample(requests, OTHERS)
    for each in (1, 5):
        corrections = [Correction(example.text, intent) for intent in taught for example in pools[intent][:each]]
        started = time.perf_counter()
        lessons = Learned([shipped_network("en")], corrections, Templates("en")).lessons
        print(
            f"{each} for each intent: {len(corrections)} corrections learned in {time.perf_counter() - started:.1f} s"
        )
        found = [(lessons.similar(example.text), example.intent) for example in wanted]
        share("  new sentences, right", sum(bool(near and near[0].intent == to) for near, to in found), len(found))
        share("  new sentences, wrong", sum(bool(near and near[0].intent != to) for near, to in found), len(found))
        for label, texts in (("other CLINC150 intents", others), ("SLURP requests", requests)):
            share(f"  {label} drawn in", sum(lessons.similar(text) is not None for text in texts), len(texts))


if __name__ == "__main__":
    typer.run(main)
