"""The wake word over the assistant's own reply and its own music, and its deafness to itself, in simulated rooms."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import typer

from assistant.audio.files import read_audio
from assistant.audio.format import RATE, Samples, resample
from assistant.config import Config
from assistant.loop.engines import Engines
from assistant.progress import track
from assistant.training.corpus import manifest
from assistant.training.snr import peak_energy
from tools.sets import trim
from tools.simulated_room import echoing
from tools.turns import empty_room

REPLY = "The forecast for this week begins with a dry and rather windy morning, before rain arrives from the west."
OPENINGS = [
    "",
    "Hey ",
    "Just say ",
    "My name is ",
    "You can call me ",
    "I added ",
    "Hello. ",
    "Okay, ",
    "Playing ",
    "It is ",
]
ENDINGS = [
    ".",
    "?",
    "!",
    ", stop.",
    ", set a timer.",
    ". How can I help?",
    " to the list.",
    " is my name.",
    ", that's me.",
    " again.",
]


def rooms(engines: Engines, data: Path, count: int) -> Iterator[tuple[Samples, list[Samples]]]:
    """`count` room responses, each with real recordings made in it. A reply's echo is as loud as those are."""
    responses = [read_audio(row["path"])[: RATE // 2] for row in manifest(data / "audio/rir", split="dev")]
    clips = [trim(read_audio(row["path"])) for row in manifest(data / "audio/wake-dev", text="jarvis")]
    reply = resample(next(engines.voice.speak(REPLY)), engines.voice.rate, RATE) * 0.7**2
    for number in range(count):
        response = responses[number * len(responses) // count]
        response = response * np.float32(np.sqrt(20 / peak_energy(np.convolve(reply, response))))
        yield response, [clip * np.float32(np.sqrt(20 / peak_energy(clip))) for clip in clips[number::count]]


def main(data: Path = typer.Option(...), every: int = 1, parts: str = "reply,music,self") -> None:
    random = np.random.default_rng(0)

    def hiss(seconds: float) -> Samples:
        return random.normal(0, 3e-4, int(seconds * RATE)).astype(np.float32)

    with tempfile.TemporaryDirectory() as folder:
        tune = read_audio(manifest(data / "audio/noise", text="music", split="dev")[0]["path"])
        soundfile.write(Path(folder, "tune.flac"), np.tile(tune / np.abs(tune).max() * 0.9, 4), RATE)
        skills = {"music_folder": folder, "night_volume": 100}
        engines = Engines(Config.model_validate({"threads": 1, "skills": skills, "turn": {"wait_seconds": 1}}))
        for part in {"reply", "music"} & {*parts.split(",")}:
            heard = []
            for response, clips in track(rooms(engines, data, 6), part, 6):
                with empty_room(engines, cancel_echo=True) as (room, conversation, time):
                    if part == "music":
                        conversation.warm()
                        conversation.ask("play some music")
                    for clip in clips[::every]:
                        if part == "reply":
                            room.announce(REPLY)
                        sound = np.concatenate([hiss(random.uniform(2, 3.5)), clip + hiss(9)[: len(clip)], hiss(2.2)])
                        events = list(echoing(room, sound, response, time))
                        heard.append(any(event.event == "wake" for event in events))
                        assert part == "reply" or conversation.music(1) is not None, "the music is not playing"
            print(f"over its own {part}: {np.mean(heard):.1%} of {len(heard)} wake words heard", flush=True)
        if "self" in parts:
            replies, woken = [f"{first}Jarvis{last}" for first in OPENINGS for last in ENDINGS][::every], 0
            for response, _ in rooms(engines, data, 2):
                with empty_room(engines, cancel_echo=True) as (room, _, time):
                    for reply in track(replies, "Talking to itself"):
                        room.announce(reply)
                        while not room.idle:
                            woken += sum(event.event == "wake" for event in echoing(room, hiss(1), response, time))
            print(f"{woken} wakes in {2 * len(replies)} replies that hold the phrase")


if __name__ == "__main__":
    typer.run(main)
