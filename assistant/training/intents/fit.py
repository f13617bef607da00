"""The training loop."""

import logging
from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn import functional

from assistant.progress import track
from assistant.training.intents import losses
from assistant.training.intents.batches import BATCH_SIZE, UNLABELLED, Batch, Batcher
from assistant.training.intents.network import JointNetwork

log = logging.getLogger(__name__)

DELTA_RATE = 1.2e-3
HEAD_RATE = 3e-3
WARM_UP = 0.06  # The share of training over which the rates rise. They then fall to zero.
COARSE_WEIGHT = 0.2  # Of each token's coarse tag, which has to be right without the help of any domain's own.


def fit(network: JointNetwork, batcher: Batcher, epochs: int) -> None:
    trained = [(name, parameter) for name, parameter in network.named_parameters() if parameter.requires_grad]
    deltas = [parameter for name, parameter in trained if name.startswith("encoder.")]
    heads = [parameter for name, parameter in trained if not name.startswith("encoder.")]
    optimiser = torch.optim.AdamW([{"params": deltas}, {"params": heads}], fused=True)
    network.train()
    for epoch in range(epochs):
        batches = batcher.epoch()
        total = 0.0
        for step, batch in enumerate(track(batches, f"Pass {epoch + 1} of {epochs}")):
            done = (epoch + (step + 0.5) / len(batches)) / epochs
            for group, rate in zip(optimiser.param_groups, (DELTA_RATE, HEAD_RATE), strict=True):
                group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            # Over the full batch size, so that a sentence of a rare length counts no more than any other.
            loss = torch.stack([part.sum() for part in _losses(network, batch)]).sum() / BATCH_SIZE
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(deltas + heads, 2.0, foreach=True)
            optimiser.step()
            total += loss.item()
        log.info("Pass %d of %d: loss %.3f", epoch + 1, epochs, total / len(batches))
    network.eval()


def _losses(network: JointNetwork, batch: Batch) -> Iterator[Tensor]:
    inventory = network.inventory
    marked = batch.coarse_tags[:, 0] != UNLABELLED
    # bfloat16 is two to three times as fast where the processor has it, and far slower where it does not.
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        states = network.read(batch.ids).float()
        scores = network.tags(states[marked]) if marked.any() else None
    log_evidence, wordings, _ = network.sentence(states)
    yield losses.evidential(log_evidence, batch.intents)

    worded = batch.wordings != UNLABELLED
    masks = torch.from_numpy(inventory.wording_masks)[batch.intents[worded]]
    yield functional.cross_entropy(wordings[worded] + masks, batch.wordings[worded], reduction="none")

    if scores:
        emissions, coarse = (part.float() for part in scores)
        yield COARSE_WEIGHT * functional.cross_entropy(coarse.mT, batch.coarse_tags[marked], reduction="none")
        tagged = batch.tags[:, 0] != UNLABELLED
        masks = torch.from_numpy(inventory.tag_masks)[batch.intents[tagged], None]
        yield losses.crf(emissions[tagged[marked]] + masks, network.moves + network.legal, batch.tags[tagged])
