"""A wake phrase's GRU, over the shared front's features."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from assistant.training.wake_front import WIDTH

HIDDEN = 64


class WakeNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.gru = nn.GRU(WIDTH, HIDDEN, batch_first=True)
        self.out = nn.Linear(HIDDEN, 1)

    def forward(self, features: Tensor) -> Tensor:
        """[batch, steps, WIDTH] to logits [batch, steps]."""
        return self.out(self.gru(features)[0])[..., 0]


class Streaming(nn.Module):
    """The same network for one block, with explicit state. Its cell is written as matrix products, which quantise."""

    def __init__(self, network: WakeNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, features: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """[1, steps, WIDTH] and [1, 1, HIDDEN] to the block's highest logit and the new state."""
        weights, states = dict(self.network.gru.named_parameters()), []
        for given in linear(features, weights["weight_ih_l0"], weights["bias_ih_l0"]).split(1, 1):
            gates, new = given.split([2 * HIDDEN, HIDDEN], -1)
            held = linear(state, weights["weight_hh_l0"], weights["bias_hh_l0"]).split([2 * HIDDEN, HIDDEN], -1)
            reset, keep = (gates + held[0]).sigmoid().split(HIDDEN, -1)
            new = (new + reset * held[1]).tanh()
            state = new + keep * (state - new)
            states.append(state)
        return self.network.out(torch.cat(states, 1)).max(), state
