import json
import subprocess
import sys

import pytest
import soundfile

from assistant import Assistant
from assistant.audio.format import RATE, to_pcm
from tests.sounds import command, fixture, scene

TURN = (1, "jarvis", 0.4, "what is the capital of australia")


@pytest.fixture
def no_devices(tmp_path, monkeypatch):
    (tmp_path / "asoundrc").write_text("pcm.!default { type hw\n card 30 }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "asoundrc"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")


def records(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_run_answers_a_file_into_a_file_with_no_network(tmp_path, engines, monkeypatch):
    assert records(command("setup", "--json"))[0]["ready"]
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    soundfile.write(tmp_path / "in.wav", scene(*TURN), RATE)
    events = records(command("run", "--input", tmp_path / "in.wav", "--output", tmp_path / "out.wav", "--json"))
    assert all({"event", "time", "text", "intent", "slots"} <= event.keys() for event in events)
    assert events[-1]["event"] == "speaking"
    assert "Canberra" in events[-1]["text"]
    assert "capital of Australia" in records(command("transcribe", tmp_path / "out.wav", "--json"))[0]["text"]


def test_run_reads_raw_samples_from_a_pipe(no_devices):
    events = records(command("run", "--input", "-", "--json", input=to_pcm(scene(*TURN)) + b"\0", text=False))
    assert "Canberra" in events[-1]["text"]


@pytest.mark.skipif(sys.platform != "linux", reason="hides the devices through ALSA")
def test_with_no_microphone_run_says_so_and_answers_the_bundled_recording(no_devices):
    result = command("run")
    assert result.returncode == 0
    assert "no microphone" in result.stderr
    assert all(part in result.stdout for part in ("Canberra", "heard", "recognise", " ms"))
    doctor = command("doctor", "--json")
    checks = {line["check"]: line["ok"] for line in map(json.loads, doctor.stdout.splitlines())}
    assert (doctor.returncode, checks["microphone"], checks["models"]) == (1, False, True)


def test_say_writes_speech_that_transcribe_reads_with_times_alternatives_and_a_plot(tmp_path):
    assert command("say", "The kettle is boiling in the kitchen.", "--output", tmp_path / "a.mp3").returncode == 0
    (record,) = records(
        command("transcribe", tmp_path / "a.mp3", "--json", "--n-best", "3", "--plot", tmp_path / "a.png")
    )
    assert record["text"].endswith("in the kitchen.")
    assert [word["text"] for word in record["words"]] == record["text"].split()
    assert record["alternatives"][0]["text"] == record["text"]
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_one_bad_file_does_not_stop_the_others(tmp_path):
    result = command(
        "detect", tmp_path / "none.wav", fixture("alexa"), fixture("stop"), "--wake-word", "Alexa", "--json"
    )
    assert result.returncode == 1
    assert [len(json.loads(line)["times"]) for line in result.stdout.splitlines()] == [1, 0]


@pytest.mark.parametrize("line", [["transcribe"], ["detect"], ["run", "--output", "out.wav", "--input"]])
@pytest.mark.parametrize(
    ("content", "cause"), [(None, "does not exist"), (b"", "is empty"), (b"hello" * 99, "not WAV")]
)
def test_a_bad_file_gets_one_clear_line_and_nothing_is_written(tmp_path, line, content, cause):
    if content is not None:
        (tmp_path / "a.wav").write_bytes(content)
    result = command(*line, "a.wav", cwd=tmp_path)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert cause in result.stderr
    assert not list(tmp_path.glob("*out.wav"))


def test_help_loads_no_model_library_and_telemetry_is_off_before_any_does():
    code = "import os, sys; from assistant.cli import create_app; create_app()\n"
    code += "print(os.environ['ORT_DISABLE_TELEMETRY'], *sys.modules)"
    switch, *loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert switch == "1"
    assert not {"onnxruntime", "numpy", "torch", "faiss", "hassil"} & set(loaded)


def test_the_python_api_does_the_same(tmp_path):
    with Assistant() as assistant:
        assert assistant.ask("what is 12 times 12").text.endswith("144.")
        assert assistant.understand("set a timer for ten minutes").slots == {"minutes": 10}
        assert assistant.transcribe(fixture("what time is it")).text == "What time is it?"
        assert len(assistant.detect(scene(*TURN))) == 1
        assistant.say("Hello.", tmp_path / "hello.flac")
        assert soundfile.info(tmp_path / "hello.flac").duration > 0.3
        assert any("Canberra" in event.text for event in assistant.run(scene(*TURN)) if event.event == "reply")
