"""The real command, through PortAudio, in a virtual PulseAudio room whose microphone hears its speaker."""

import json
import os
import queue
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import pytest
import soundfile

from assistant.audio.format import RATE
from tests.sounds import command, scene

pytestmark = pytest.mark.skipif(
    not (shutil.which("pulseaudio") or os.environ.get("CI")),
    reason="needs pulseaudio, libasound2-plugins and PortAudio",
)


@contextmanager
def running(*line, **options):
    with subprocess.Popen(line, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            process.kill()


@pytest.fixture
def pulse(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("pulse")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
    (folder / "asoundrc").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "asoundrc"))

    @contextmanager
    def start():
        modules = [
            "module-null-sink sink_name=room norewinds=1",
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
        ]
        line = [
            "pulseaudio",
            "-n",
            "--daemonize=no",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            *(f"-L{one}" for one in modules),
        ]
        with running(
            *line, env=os.environ | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}, stderr=subprocess.DEVNULL
        ):
            for _ in range(100):
                if subprocess.run(["pactl", "info"], capture_output=True, check=False).returncode == 0:
                    break
                time.sleep(0.1)
            yield

    return start


@contextmanager
def listening():
    """Gives a function that waits for the next event of a kind."""
    with running(sys.executable, "-m", "assistant", "run", "--json", stdout=subprocess.PIPE) as process:
        events = queue.Queue()
        threading.Thread(target=lambda: [events.put(json.loads(line)) for line in process.stdout], daemon=True).start()

        def wait_for(kind):
            while (event := events.get(timeout=30))["event"] != kind:
                pass
            return event

        wait_for("ready")
        yield wait_for
        process.terminate()
        assert process.wait(20) == 0


def speak(folder, *parts):
    soundfile.write(folder / "voice.wav", scene(1, *parts, 0.3), RATE)
    subprocess.run(["paplay", folder / "voice.wav"], check=True, timeout=60)


def test_a_spoken_command_is_answered_through_the_speaker(pulse, tmp_path, engines):
    heard = tmp_path / "room.wav"
    with pulse(), listening() as wait_for:
        with running("parecord", "--latency-msec=50", heard):
            speak(tmp_path, "jarvis", 0.6, "what is the capital of australia")
            assert "Canberra" in wait_for("speaking")["text"]
            time.sleep(3.5)
        second = command("run")
    assert second.returncode == 1
    assert "already listening" in second.stderr
    sound, rate = soundfile.read(heard, dtype="float32")
    soundfile.write(heard, sound[-4 * rate :], rate)
    assert "capital of Australia is" in json.loads(command("transcribe", heard, "--json").stdout)["text"]


def test_a_microphone_that_goes_away_is_reported_and_then_listened_to_again(pulse, tmp_path):
    first = pulse()
    first.__enter__()
    with listening() as wait_for:
        first.__exit__(None, None, None)
        assert "trying again" in wait_for("notice")["text"]
        with pulse():
            assert "back" in wait_for("notice")["text"]
            speak(tmp_path, "jarvis", 0.6, "set a timer for ten minutes")
            assert wait_for("intent")["slots"] == {"minutes": 10}


def test_an_absent_device_is_named(pulse, home):
    home.mkdir()
    (home / "config.yaml").write_text("audio: {microphone: Studio Mic 9}")
    with pulse():
        result = command("run")
    assert result.returncode == 1
    assert result.stderr.startswith("error: no microphone matches 'Studio Mic 9'")
    assert len(result.stderr.splitlines()) == 1
