"""Thirty spoken commands against a real Home Assistant. It runs only if HOME_ASSISTANT_PYTHON names that Python.

docs/home-assistant.md says how to install one. The speech is synthesised.
"""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import Request, urlopen

import numpy as np
import pytest
import soundfile

from assistant.speak.voice import Voice

PYTHON = os.environ.get("HOME_ASSISTANT_PYTHON")
pytestmark = pytest.mark.skipif(not PYTHON, reason="set HOME_ASSISTANT_PYTHON to run against a real Home Assistant")

# The turns of one recording, and what the hub must then report: "entity" for a state, "entity attribute" for the rest.
# Each command leaves a mark that no other in its round touches, and the test checks that it was not there before.
ROUNDS = [
    {
        "turn on the bed light": {"light.bed_light": "on"},
        "turn off the kitchen lights": {"light.kitchen_lights": "off"},
        "set the ceiling lights to forty percent": {"light.ceiling_lights brightness": 102},
        "make the office lights red": {"light.office_rgbw_lights rgb_color": [255, 0, 0]},
        "switch off the decorative lights": {"switch.decorative_lights": "off"},
        "open the kitchen window": {"cover.kitchen_window": "open"},
        "turn on the living room fan": {"fan.living_room_fan": "on"},
        "set the temperature in the bedroom to twenty three degrees": {"climate.hvac temperature": 23},
        "pause the walkman": {"media_player.walkman": "paused"},
        "lock the kitchen door": {"lock.kitchen_door": "locked"},
    },
    {
        "turn off the reading lamp": {"light.bed_light": "off"},
        "turn on the lights in the kitchen": {"light.kitchen_lights": "on"},
        "activate movie night": {"light.ceiling_lights brightness": 26},
        "turn the office lights blue": {"light.office_rgbw_lights rgb_color": [0, 0, 255]},
        "close the kitchen window": {"cover.kitchen_window": "closed"},
        "set the fan speed to one hundred percent": {"fan.living_room_fan percentage": 100},
        "make the bedroom cooler": {"climate.hvac temperature": 22},
        "turn off the ecobee": {"climate.ecobee": "off"},
        "resume the walkman": {"media_player.walkman": "playing"},
        "unlock the front door | yes": {"lock.front_door": "unlocked"},
    },
    {
        "turn on the lights upstairs": {"light.bed_light": "on"},
        "turn off the lights": {"light.ceiling_lights": "off", "light.living_room_rgbww_lights": "off"},
        "set the kitchen lights to twenty percent": {"light.kitchen_lights brightness": 51},
        "set the living room window to thirty percent": {"cover.living_room_window current_position": 30},
        "set the walkman volume to twenty percent": {"media_player.walkman volume_level": 0.2},
        "open the garage door | yes": {"cover.garage_door": "open"},
        "turn off the fan and lock the front door": {"fan.living_room_fan": "off", "lock.front_door": "locked"},
        "turn on the decorative lights": {"switch.decorative_lights": "on"},
        "unlock the kitchen door | no": {"lock.kitchen_door": "locked", "unchanged": True},
        "don't turn off the kitchen lights": {"light.kitchen_lights": "on", "unchanged": True},
    },
]


@pytest.fixture(scope="module")
def real_hub(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    folder = tmp_path_factory.mktemp("hub")
    command = [PYTHON, Path(__file__).with_name("demo_hub.py"), folder, str(port)]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        token = process.stdout.readline().strip()
        assert token, (folder / "log").read_text()
        yield f"http://127.0.0.1:{port}", token


def reported(real_hub, what):
    (url, token), (entity_id, _, attribute) = real_hub, what.partition(" ")
    with urlopen(Request(f"{url}/api/states/{entity_id}", headers={"Authorization": f"Bearer {token}"})) as reply:
        state = json.load(reply)
    return state["attributes"].get(attribute) if attribute else state["state"]


def speak(commands, path):
    """Says them to the assistant. Returns its output, and the commands that did not wake it."""
    voice, starts = Voice(), []
    parts = [np.zeros(voice.rate * 2, np.float32)]
    for command in commands:
        starts.append(sum(map(len, parts)) / voice.rate)
        request, *answers = command.split(" | ")  # An answer has no wake word.
        for text in (f"Jarvis. {request.capitalize()}.", *(f"{answer}." for answer in answers)):
            parts += [*voice.speak(text), np.zeros(voice.rate * 5, np.float32)]
    soundfile.write(path, np.concatenate(parts), voice.rate)
    run = [sys.executable, "-m", "assistant", "run", "--input", path, "--json"]
    result = subprocess.run(run, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    wakes = [event["time"] for event in map(json.loads, result.stdout.splitlines()) if event["event"] == "wake"]
    unheard = [one for one, start in zip(commands, starts, strict=True) if not any(0 <= at - start < 4 for at in wakes)]
    return result, unheard


def unmet(real_hub, marks):
    return {
        what: now for what, value in marks.items() if what != "unchanged" and (now := reported(real_hub, what)) != value
    }


def test_thirty_spoken_commands(real_hub, home, tmp_path):
    assert sum(map(len, ROUNDS)) == 30
    home.mkdir()
    settings = {"area": "Living Room", "home_assistant": dict(zip(("url", "token"), real_hub, strict=True))}
    (home / "config.yaml").write_text(json.dumps(settings))
    wrong, replies = {}, []
    for commands in ROUNDS:
        for command, marks in commands.items():
            if "unchanged" not in marks and not unmet(real_hub, marks):
                wrong[command] = "its mark was there before it was said"
        unheard = list(commands)
        for _ in range(3):  # As a person would, it says again what did not wake it. What was misheard is not repeated.
            result, unheard = speak(unheard, tmp_path / "round.wav")
            assert real_hub[1] not in result.stdout + result.stderr
            for event in map(json.loads, result.stdout.splitlines()):
                if event["event"] in ("wake", "transcript", "reply"):
                    print(f"{event['event']}: {event.get('text')}")
                    replies.append(event.get("text"))
            if not unheard:
                break
            print(f"did not wake: {unheard}")
        deadline = time.monotonic() + 15  # The demo's windows and locks take some seconds to move.
        while any(unmet(real_hub, marks) for marks in commands.values()) and time.monotonic() < deadline:
            time.sleep(0.5)
        wrong |= {command: found for command, marks in commands.items() if (found := unmet(real_hub, marks))}
    assert not wrong
    assert {"Unlock Kitchen Door?", "OK, I won't."} <= set(replies)
