"""Building what a room hears, out of the synthesised fixtures."""

import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np

from assistant.audio.files import read_audio
from assistant.audio.format import RATE

FIXTURES = Path(__file__).parent / "fixtures"
STORY = "the old lighthouse keeper walked slowly down to am_michael"


def fixture(name):
    return FIXTURES / f"{name.replace(' ', '-')}.ogg"


@cache
def said(name):
    return read_audio(fixture(name))


def scene(*parts):
    """Fixtures by name, seconds of silence, and arrays, one after another over a faint hiss."""
    sounds = [said(p) if isinstance(p, str) else np.zeros(int(p * RATE)) if np.isscalar(p) else p for p in parts]
    joined = np.concatenate(sounds)
    return (joined + np.random.default_rng(0).normal(0, 3e-4, len(joined))).astype(np.float32)


def seconds(*parts):
    return len(scene(*parts)) / RATE


def fan(length):
    white = np.random.default_rng(1).normal(0, 0.05, length)
    return (np.convolve(white, np.ones(12) / 6, "same") + 0.03 * np.sin(np.arange(length) * 0.047)).astype(np.float32)


def music(length):
    """Plucked chords."""
    time = np.arange(length) / RATE
    roots = np.random.default_rng(2).choice([196, 220, 262, 294, 330], int(time[-1] * 3) + 1)[(time * 3).astype(int)]
    notes = sum(np.sin(2 * np.pi * roots * step * time) / step for step in (1, 1.25, 1.5, 2, 3))
    return (0.1 * notes * np.exp(-3 * (time * 3 % 1))).astype(np.float32)


def command(*arguments, **options):
    """Run the real command line."""
    line = [sys.executable, "-m", "assistant", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, timeout=240, check=False, **{"text": True} | options)
