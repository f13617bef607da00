"""Synthesise the recordings that the tests use, and the one that `run` answers when there is no microphone."""

from pathlib import Path

import numpy as np
import soundfile
import typer

from assistant import paths
from assistant.audio.format import RATE
from tools.kokoro import Kokoro

FOLDER = Path(__file__).parent.parent / "tests" / "fixtures"
# A file is named by its words.
SAID = {
    "af_heart": [
        "Jarvis.",
        "Hey Jarvis.",
        "Computer.",
        "Alexa.",
        "Jarvis, set a timer for ten minutes.",
        "Set a timer for ten minutes.",
        "Set a timer for five seconds.",
        "Set a timer for",
        "Set a timer.",
        "Ten minutes.",
        "And thirty seconds.",
        "What is the capital of Australia?",
        "What can you do?",
        "What time is it?",
        "Stop.",
        "Turn off the lights.",
        "In the kitchen.",
        "Turn down the volume.",
        "Turn on the Ecobee.",
        "Turn on kitchen west.",
        "Add oat milk to the list.",
        "Okay.",
        "Service.",
        "Harvest.",
    ],
    "am_michael": ["The old lighthouse keeper walked slowly down to the harbour, and watched the boats come home."],
    "bm_george": ["Jarvis."],
    "hf_alpha": ["Jarvis."],
    "am_onyx": ["Jarvis."],
}
DEMO = ["Jarvis, what is the capital of Australia?", "Jarvis, what time is it?"]


def main(voices: Path = typer.Option(..., help="A folder of Kokoro's voice files.")) -> None:
    kokoro = Kokoro(voices)
    FOLDER.mkdir(exist_ok=True)
    for voice, texts in SAID.items():
        for text in texts:
            name = "-".join("".join(filter(str.isalpha, word)) for word in text.lower().split()[:8])
            path = FOLDER / (f"{name}.ogg" if voice == "af_heart" else f"{name}-{voice}.ogg")
            soundfile.write(path, kokoro.say(text, voice), RATE, "OPUS")
    turns = [np.pad(kokoro.say(text, "am_michael"), (RATE // 2, 7 * RATE // 2)) for text in DEMO]
    soundfile.write(paths.shipped("configs") / "en" / "demo.ogg", np.concatenate(turns), RATE, "OPUS")


if __name__ == "__main__":
    typer.run(main)
