"""From the end of speech to the first sample of the answer, fed in real time, beside the usual stack.

Ours is `assistant run --input -`. The usual stack waits 0.7 s, then runs faster-whisper base, hassil and Piper on the
same command and the same reply.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import typer
from hassil import Intents, TextSlotList, recognize
from home_assistant_intents import get_intents
from piper import PiperVoice

from assistant.audio.files import frames
from assistant.audio.format import FRAME, RATE, Samples, to_pcm
from assistant.inference.session import open_session
from assistant.language.profile import profile
from assistant.speak.voice import voice_files
from tools import peers
from tools.speech import spoken

USUAL_SILENCE = 0.7
GAP = 2 * RATE
SENTENCES = {
    "timers and questions": [
        "Set a timer for ten minutes.",
        "What is the capital of Kenya?",
        "Start a pasta timer for eight minutes.",
        "What time is it?",
        "How much time is left on the pasta timer?",
        "What is twelve times fourteen?",
        "Set a timer for an hour and a half.",
        "What is the population of Peru?",
        "Cancel the pasta timer.",
        "What day is it today?",
        "Which currency does Japan use?",
        "Set a timer for forty five minutes.",
    ],
    "home actions, with no hub": ["Turn off the kitchen lights.", "Turn on the lights.", "Turn on the bedroom fan."],
}


def speech_end(clip: Samples) -> int:
    """The end of the last 10 ms that is within 30 dB of the loudest."""
    power = np.square(clip[: len(clip) // 160 * 160]).reshape(-1, 160).mean(axis=1)
    return int(np.flatnonzero(power > power.max() / 1000)[-1] + 1) * 160


def ours(clips: list[Samples], threads: int, show: bool) -> list[tuple[float, dict]]:
    """The wait after each clip, and its `speaking` event."""
    hiss = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as home:
        Path(home, "config.yaml").write_text(f"threads: {threads}")
        command = [sys.executable, "-m", "assistant", "run", "--input", "-", "--json", "--output", f"{home}/out.wav"]
        environment = os.environ | {"ASSISTANT_HOME": home}
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:
            stdin, stdout = process.stdin, process.stdout
            assert stdin and stdout and stdout.readline()
            said: list[tuple[float, dict]] = []
            reader = threading.Thread(target=lambda: said.extend((time.perf_counter(), json.loads(x)) for x in stdout))
            reader.start()
            began, sent, ends = time.perf_counter(), 0, []
            for clip in clips:
                ends.append(began + (sent + RATE // 2 + speech_end(clip)) / RATE)
                for frame in frames([np.pad(clip, (RATE // 2, GAP))]):
                    sent += FRAME
                    time.sleep(max(began + sent / RATE - time.perf_counter(), 0))
                    stdin.write(to_pcm(frame + hiss.normal(0, 5e-4, FRAME).astype(np.float32)))
                    stdin.flush()
            stdin.close()
            reader.join()
    if show:
        print(
            *(f"{event['time']} {event['event']} {event['text']}" for _, event in said if event["event"] != "partial"),
            sep="\n",
        )
    # A reply that begins before the sentence ends is one that gets retracted.
    answers = (
        [(at - end, e) for at, e in said if e["event"] == "speaking" and 0 < at - end < GAP / RATE] for end in ends
    )
    return [found[-1] if found else (np.inf, {"text": "Sorry.", "stages_ms": {}}) for found in answers]


def usual(clips: list[Samples], replies: list[str], threads: int) -> list[float]:
    recognise, intents = peers.faster_whisper(threads), Intents.from_dict(get_intents("en") or {})
    lists = {name: TextSlotList.from_strings(["kitchen", "bedroom"]) for name in ("name", "area", "floor")}
    model, settings = voice_files(profile("en").voice)
    voice = PiperVoice.load(model, settings)
    voice.session = open_session(model, threads)
    waits = []
    for clip, reply in zip([clips[0], *clips], [replies[0], *replies], strict=True):
        began = time.perf_counter()
        recognize(recognise(np.pad(clip, (0, int(USUAL_SILENCE * RATE)))), intents, slot_lists=dict(lists))
        next(iter(voice.synthesize(reply)))
        waits.append(USUAL_SILENCE + time.perf_counter() - began)
    return waits[1:]


def main(
    voices: Path = typer.Option(..., help="A folder of Kokoro's voice files."), cores: int = 2, show: bool = False
) -> None:
    all_clips = {kind: spoken([f"Jarvis, {text}" for text in texts], voices) for kind, texts in SENTENCES.items()}
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])
    for kind, clips in all_clips.items():
        waits, events = zip(*ours(clips, cores, show), strict=True)
        wait, theirs = np.median(waits), np.median(usual(clips, [event["text"] for event in events], cores))
        print(f"{kind}: {wait * 1000:.0f} ms, against {theirs * 1000:.0f} ms ({wait / theirs:.2f} of it)")
        print("  each:", " ".join(f"{1000 * one:.0f}" for one in waits))
        for stage in ("recognise", "understand", "act", "speak"):
            print(f"  {stage}: {np.median([e['stages_ms'][stage] for e in events if stage in e['stages_ms']]):.0f} ms")


if __name__ == "__main__":
    typer.run(main)
