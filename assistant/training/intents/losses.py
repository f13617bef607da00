"""The losses of the intent head and of the slot tags, one value for each sentence."""

import math

import torch
from torch import Tensor
from torch.nn import functional


def evidential(log_evidence: Tensor, intents: Tensor) -> Tensor:
    """Minus the log of the belief e / S in the right intent, or of the uncertainty K / S where `intents` is K."""
    return functional.cross_entropy(
        functional.pad(log_evidence, (0, 1), value=math.log(log_evidence.shape[1])), intents, reduction="none"
    )


def crf(emissions: Tensor, transitions: Tensor, tags: Tensor) -> Tensor:
    """Minus the log probability of `tags` [sentences, tokens], given `emissions` [sentences, tokens, tags]."""
    previous = functional.pad(tags, (1, -1))
    right = (emissions.gather(2, tags[..., None])[..., 0] + transitions[previous, tags]).sum(1)
    odds = transitions.exp()
    paths = transitions[0] + emissions[:, 0]
    for emission in emissions.unbind(1)[1:]:
        peak = paths.detach().amax(1, keepdim=True)
        paths = ((paths - peak).clamp(min=-60).exp() @ odds).log() + peak + emission
    return torch.logsumexp(paths, 1) - right
