"""The residual block of the CTC head and the wake front."""

import torch
from torch import Tensor, nn


class ContextBlock(nn.Module):
    """A three-tap convolution and a projection, written as matrix products so that they quantise."""

    def __init__(self, width: int, hidden: int, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.norm = nn.LayerNorm(width)
        self.widen, self.narrow = nn.Linear(3 * width, hidden), nn.Linear(hidden, width)

    def mix(self, wide: Tensor) -> Tensor:
        """[batch, steps + 2 * dilation, width] to [batch, steps, width]."""
        gap = self.dilation
        taps = torch.cat([wide[:, : -2 * gap], wide[:, gap:-gap], wide[:, 2 * gap :]], -1)
        return self.narrow(self.widen(taps).relu())

    def forward(self, x: Tensor) -> Tensor:
        """Sees as far ahead as behind."""
        return x + self.mix(nn.functional.pad(self.norm(x), (0, 0, self.dilation, self.dilation)))

    def stream(self, x: Tensor, before: Tensor, ahead: bool) -> tuple[Tensor, Tensor]:
        """`before` is the state [batch, 2 * dilation, width]; the new one is returned.

        With `ahead` this is `forward`, `dilation` steps late. Without, it sees only the past.
        """
        wide = torch.cat([before, x], 1)
        centre = wide[:, self.dilation : -self.dilation] if ahead else x
        return centre + self.mix(self.norm(wide)), wide[:, -2 * self.dilation :]
