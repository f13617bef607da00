"""Compare the CTC head's possible input layers and units, with small heads trained on an hour and a half.

Error rates of different units cannot be compared, so the measure is the one that a grammar search depends on: how
often a sentence in noise scores worse than the same sentence with one word changed to one spelt much like it.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
import typer
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from tokenizers import SentencePieceBPETokenizer

from assistant.inference.session import open_session
from assistant.recognise.graphs import whisper_model
from assistant.recognise.units import Units
from assistant.training.augment import Scene
from assistant.training.corpus import manifest, transcribed
from assistant.training.ctc_head import CtcHead, Example, batches, encode, pad, perturb
from assistant.training.optimise import Optimiser, ctc_loss
from assistant.training.whisper import WIDTH

LAYERS = [2, 3, 4, 5, 6]
CHOICES = [[2], [3], [4], [5], [6], [4, 6], [5, 6]]
PIECES = 256
EPOCHS = 4


def main(data: Path = typer.Option(...)) -> None:
    random, units = np.random.default_rng(0), Units("en")
    train = transcribed(manifest(data / "audio/en-train")[::7], "en")
    dev = transcribed(manifest(data / "audio/en-dev")[::3], "en")
    scene = Scene.recorded(random, [samples for samples, _ in train], data / "audio")
    encoder = open_session(whisper_model("encoder"))
    seen, unseen = ([encode(encoder, LAYERS, *clip) for clip in perturb(scene, clips)] for clips in (train, dev))
    pieces = SentencePieceBPETokenizer()
    pieces.train_from_iterator([" ".join(words) for _, words in train], PIECES, show_progress=False)
    kinds: dict[str, Callable[[list[str]], list[int]]] = {
        "letters": units.spell,
        "phonemes": units.sound,
        "pieces": lambda words: [piece + 1 for piece in pieces.encode(" ".join(words)).ids],
    }
    vocabulary = sorted({word for _, words in train for word in words})

    def rival(words: list[str]) -> list[str]:
        at = random.integers(len(words))
        near = process.extract(words[at], vocabulary, scorer=Levenshtein.distance, limit=20)
        other = next(word for word, _, _ in near if units.sound([word]) != units.sound([words[at]]))
        return [*words[:at], other, *words[at + 1 :]]

    unseen = [example for example in unseen if example.words]
    rivals = [[rival(example.words) for _ in range(12)] for example in unseen]
    for layers in CHOICES:
        columns = torch.cat([torch.arange(WIDTH) + WIDTH * LAYERS.index(layer) for layer in layers])
        chosen = [Example(example.features[:, columns], example.words) for example in seen]
        torch.manual_seed(0)
        head = CtcHead(len(layers), [len(units.letters), len(units.phonemes), PIECES + 1], 192, (1,))
        optimiser = Optimiser(head, 4e-3)
        plan = [batch for _ in range(EPOCHS) for batch in batches(chosen, random)]
        for step, batch in enumerate(plan):
            features, lengths = pad(batch)
            with torch.autocast("cpu"):
                outputs = zip(head(features), kinds.values(), strict=True)
            losses = [ctc_loss(logits, lengths, [code(one.words) for one in batch]) for logits, code in outputs]
            optimiser.step(torch.stack(losses).mean(), step / len(plan))
        lost = []
        for example, others in zip(unseen, rivals, strict=True):
            with torch.no_grad():
                logits = head(example.features[None, :, columns].float())
            costs = np.array(
                [
                    [_cost(output[0], code(words)) for words in [example.words, *others]]
                    for output, code in zip(logits, kinds.values(), strict=True)
                ]
            )
            costs = np.vstack([costs, costs[0] + costs[1]])
            lost.append((costs[:, 1:] < costs[:, :1]).mean(axis=1))
        shares = zip([*kinds, "letters and phonemes"], np.mean(lost, axis=0), strict=True)
        print(f"layers {layers}:", ", ".join(f"{name} {share:.1%}" for name, share in shares), flush=True)


def _cost(logits: torch.Tensor, target: list[int]) -> float:
    log_probs = logits.log_softmax(-1)
    return float(torch.ctc_loss(log_probs[:, None], torch.tensor([target]), [len(logits)], [len(target)], reduction=2))


if __name__ == "__main__":
    typer.run(main)
