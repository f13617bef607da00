"""One optimiser and schedule for the small acoustic networks."""

from pathlib import Path

import torch
from torch import Tensor, nn

from assistant import paths

WARM_UP = 0.03
COOL_DOWN = 0.6


class Optimiser:
    """Muon for the hidden matrices, and AdamW for the rest."""

    def __init__(self, network: nn.Module, rate: float, decay: float = 0.05) -> None:
        torch.set_flush_denormal(True)
        self._network, self._rate = network, rate
        named = dict(network.named_parameters())
        hidden = {name for name, value in named.items() if value.ndim == 2 and not name.startswith("out")}
        matrices = [named[name] for name in sorted(hidden)]
        self._parts = [
            torch.optim.Muon(matrices, rate, decay, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW([value for name, value in named.items() if name not in hidden], rate, weight_decay=0),
        ]

    def step(self, loss: Tensor, progress: float) -> None:
        """`progress` runs from 0 to 1 over the whole of training."""
        loss.backward()
        nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
        for part in self._parts:
            for group in part.param_groups:
                group["lr"] = self._rate * max(min(progress / WARM_UP, 1, (1 - progress) / COOL_DOWN), 0.01)
            part.step()
            part.zero_grad()

    def save(self, checkpoint: Path, rounds: int) -> None:
        with paths.replacing(checkpoint) as scratch, scratch.open("wb") as file:
            torch.save([rounds, self._network.state_dict(), *(part.state_dict() for part in self._parts)], file)

    def resume(self, checkpoint: Path) -> int:
        """Load the checkpoint if there is one. Returns the rounds already done."""
        if not checkpoint.exists():
            return 0
        rounds, weights, *states = torch.load(checkpoint)
        self._network.load_state_dict(weights)
        for part, state in zip(self._parts, states, strict=True):
            part.load_state_dict(state)
        return int(rounds)


def ctc_loss(logits: Tensor, lengths: Tensor, targets: list[list[int]]) -> Tensor:
    """The mean over target units, for logits [batch, frames, units] whose unit 0 is the blank."""
    flat = torch.tensor([unit for target in targets for unit in target], dtype=torch.long)
    sizes = torch.tensor([len(target) for target in targets])
    log_probs = logits.float().log_softmax(-1).transpose(0, 1)
    loss = nn.functional.ctc_loss(log_probs, flat, lengths, sizes, reduction="sum", zero_infinity=True)
    return loss / max(len(flat), 100)
