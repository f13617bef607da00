"""The wake front: a small streaming network that hears phonemes, shared by every phrase."""

import torch
from torch import Tensor, nn

from assistant.training.blocks import ContextBlock
from assistant.training.spectrogram import MelPower

BANDS = 40
STACK = 4  # Spectrogram frames in a step of 40 ms. A step sees those of the step before it, too.
WIDTH = 192
DILATIONS = (1, 1, 2, 2, 3)
LOOK_AHEAD = 3  # The first blocks wait for what follows a sound,
DELAY = sum(DILATIONS[:LOOK_AHEAD])  # so features are this many steps late.
POWER_FLOOR = 1e-8  # About that of 16-bit rounding.


class WakeFront(nn.Module):
    def __init__(self, phonemes: int, teacher_width: int) -> None:
        super().__init__()
        self.mel = MelPower(BANDS)
        self.project = nn.Linear(2 * STACK * BANDS, WIDTH)
        self.blocks = nn.ModuleList(ContextBlock(WIDTH, 320, dilation) for dilation in DILATIONS)
        self.norm = nn.LayerNorm(WIDTH)
        self.out, self.out_teacher = nn.Linear(WIDTH, phonemes), nn.Linear(WIDTH, teacher_width)

    def spectrogram(self, samples: Tensor) -> Tensor:
        """[batch, CONTEXT + steps * STEP] to log power [batch, (steps + 1) * STACK, BANDS]."""
        return (self.mel(samples) + POWER_FLOOR).log().transpose(1, 2)

    def listen(self, spectrogram: Tensor, *state: Tensor) -> list[Tensor]:
        """Features [batch, steps, WIDTH], then the new state. No state means a fresh start."""
        steps = spectrogram.reshape(spectrogram.shape[0], -1, STACK * BANDS)
        pairs = torch.cat([steps[:, :-1], steps[:, 1:]], -1)
        x = self.project((pairs - pairs.mean(-1, keepdim=True)) / 3).float()  # Less its mean, so level is ignored.
        after = []
        for at, (block, before) in enumerate(zip(self.blocks, state or fresh_state(len(x)), strict=True)):
            x, held = block.stream(x, before, at < LOOK_AHEAD)  # type: ignore[operator]
            after.append(held)
        return [self.norm(x), *after]

    def forward(self, samples: Tensor, *state: Tensor) -> list[Tensor]:
        return self.listen(self.spectrogram(samples), *state)


def fresh_state(batch: int) -> list[Tensor]:
    return [torch.zeros(batch, 2 * dilation, WIDTH) for dilation in DILATIONS]
