"""Mel power spectra as convolutions, so that the exported graphs take raw samples."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.audio.format import RATE

WINDOW = 400  # 25 ms
HOP = 160  # 10 ms


def mel_filters(bands: int) -> Tensor:
    """Area-normalised triangles on Slaney's scale, which is linear up to 1 kHz: [bands, WINDOW // 2 + 1]."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / log_step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * log_step))
    bins = np.fft.rfftfreq(WINDOW, 1 / RATE)
    triangles = [np.interp(bins, edges[at : at + 3], [0, 2 / (edges[at + 2] - edges[at]), 0]) for at in range(bands)]
    return torch.tensor(np.array(triangles), dtype=torch.float32)


class MelPower(nn.Module):
    """Samples [batch, n] to power [batch, bands, frames]. Only whole windows count."""

    filters: Tensor
    basis: Tensor
    window: Tensor

    def __init__(self, bands: int) -> None:
        super().__init__()
        self.register_buffer("window", torch.hann_window(WINDOW), persistent=False)
        waves = torch.fft.rfft(torch.eye(WINDOW, dtype=torch.float64)).T
        self.register_buffer("basis", (torch.cat([waves.real, waves.imag]) * self.window).float()[:, None], False)
        self.register_buffer("filters", mel_filters(bands)[:, :, None], persistent=False)

    def forward(self, samples: Tensor) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            parts = functional.conv1d(samples[:, None], self.basis, stride=HOP)
            real, imaginary = (parts * parts).split(WINDOW // 2 + 1, dim=1)
            return functional.conv1d(real + imaginary, self.filters)
        spectrum = torch.fft.rfft(samples.unfold(1, WINDOW, HOP) * self.window)  # The same, and quicker to train on.
        return ((spectrum.real.square() + spectrum.imag.square()) @ self.filters[:, :, 0].T).transpose(1, 2)
