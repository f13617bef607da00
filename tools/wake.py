"""Misses, false wakes and CPU of the wake words, with openWakeWord and microWakeWord beside us on "alexa"."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import typer
from scipy.signal import fftconvolve

from assistant.api import Assistant
from assistant.audio.files import read_audio
from assistant.audio.format import RATE, Samples
from assistant.loop.waking import detect
from assistant.progress import track
from assistant.training.corpus import manifest
from tools import peers
from tools.sets import Noise

SHIPPED = ["jarvis", "computer", "alexa"]
PEERS = ["openWakeWord", "microWakeWord"]
SNR_DB = 10
Count = Callable[[Samples], int]


def ours(*phrases: str) -> Count:
    assistant = Assistant(threads=1, wake={"phrases": phrases})
    return lambda samples: len(assistant.detect(samples))


def clips(data: Path, phrase: str, rooms: bool) -> list[Samples]:
    """Each recording after a second of the same noise, as in a stream."""
    noise, made = Noise(data), []
    responses = [read_audio(row["path"]) for row in manifest(data / "audio/rir", split="dev")]
    for number, row in enumerate(manifest(data / "audio/wake-dev", text=phrase)):
        samples = np.pad(read_audio(row["path"]), (RATE, RATE // 2))
        if rooms:
            wet = fftconvolve(samples, responses[number % len(responses)])[: len(samples)]
            samples = wet * (np.abs(samples).max() / np.abs(wet).max())
        made.append(noise.under(samples, SNR_DB, number))
    return made


def misses(data: Path, phrases: list[str]) -> None:
    for phrase in phrases:
        systems = {"ours": ours(phrase)} | {name: peers.alexa_detector(name) for name in PEERS if phrase == "alexa"}
        plain = [read_audio(row["path"]) for row in manifest(data / "audio/wake-dev", text=phrase)]
        noisy = {"at 10 dB": clips(data, phrase, False), "at 10 dB in rooms": clips(data, phrase, True)}
        for label, heard in ({"as recorded": plain} | noisy).items():
            missed = {name: sum(not count(clip) for clip in heard) for name, count in systems.items()}
            shares = ", ".join(f"{name} {count} ({count / len(heard):.1%})" for name, count in missed.items())
            print(f"{phrase}, {len(heard)} clips {label}: missed by {shares}", flush=True)


def false_wakes(data: Path, phrases: list[str]) -> None:
    """All the real sound that nothing was trained on, with every phrase active at once."""
    assistant = Assistant(threads=1, wake={"phrases": phrases})
    rows = [row for name in ("en-dev", "commands-dev", "zh-dev", "wake-dev") for row in manifest(data / "audio" / name)]
    rows += [row for row in manifest(data / "audio/noise") if row["split"] == "dev" or "false-wakes" in row["path"]]
    rows += [row for at, row in enumerate(manifest(data / "audio/zh-train")) if at % 3]

    wrong = 0
    for row in track(rows, "Listening"):
        for woken in detect(assistant.engines, [read_audio(row["path"])]):
            if woken.phrase not in row["text"].lower():
                wrong += 1
                print(f"  {woken.phrase} at {woken.end / RATE:.1f} s of {Path(row['path']).name}: {row['text']}")
    print(f"{wrong} false wakes in {sum(float(row['seconds']) for row in rows) / 3600:.1f} hours", flush=True)


def cpu(data: Path) -> None:
    speech = np.concatenate([read_audio(row["path"]) for row in manifest(data / "audio/en-dev")[::6]])
    # A microphone's hiss, under a far-off air conditioner.
    hum = np.resize(read_audio(manifest(data / "audio/noise", text="aircon")[1]["path"]), 120 * RATE)
    quiet = (hum / hum.std() * 1e-3 + np.random.default_rng(0).normal(0, 5e-4, len(hum))).astype(np.float32)
    systems = {"ours": ours("alexa")} | {name: peers.alexa_detector(name) for name in PEERS}
    for label, samples in {"continuous speech": speech, "a quiet room": quiet}.items():
        costs = {}
        for name, count in systems.items():
            count(samples[: 5 * RATE])
            began = time.process_time()
            count(samples)
            costs[name] = (time.process_time() - began) * 1000 / (len(samples) / RATE)
        print(f"CPU a second of {label}: " + ", ".join(f"{name} {ms:.2f} ms" for name, ms in costs.items()), flush=True)


def main(
    data: Path = typer.Option(...),
    phrase: list[str] = typer.Option(SHIPPED, help="Installed phrases to measure."),
    parts: str = "misses,false-wakes,cpu",
) -> None:
    if "misses" in parts:
        misses(data, phrase)
    if "false-wakes" in parts:
        false_wakes(data, phrase)
    if "cpu" in parts:
        cpu(data)


if __name__ == "__main__":
    typer.run(main)
