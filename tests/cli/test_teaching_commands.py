import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from assistant.cli import create_app
from assistant.config import Config
from assistant.understand.turn_log import TurnLog

TEA = "I'm gasping for a cup of tea"


def run(*arguments, typed=None):
    return CliRunner().invoke(create_app(), [str(argument) for argument in arguments], input=typed)


def records(*arguments, typed=None):
    return [json.loads(line) for line in run(*arguments, "--json", typed=typed).stdout.splitlines()]


def test_understand_prints_a_record_for_each_line():
    timer, other = records("understand", typed="I could do with a countdown of 12 minutes\n\nwho painted Guernica\n")
    assert (timer["intent"], timer["slots"]) == ("HassStartTimer", {"minutes": 12})
    assert timer["spans"] == [{"name": "duration", "start": 31, "end": 41}]
    assert other["intent"] is None
    assert other["uncertainty"] > timer["uncertainty"]


def test_a_folder_that_is_no_model_is_refused(tmp_path):
    assert "is not an intent model" in str(run("understand", "hello", "--model", tmp_path).exception)


def test_review_learns_without_torch_and_survives_a_slip():
    log = TurnLog(Config())
    log.record("what time is it", "HassGetCurrentTime", {}, 0)
    log.record(TEA, None, {}, 1)
    program = "import sys; sys.modules['torch'] = None; from assistant.cli import main; main()"
    typed = "TurnOn\nhassturnon name=kettle\ny\n"
    shown = subprocess.run(
        [sys.executable, "-c", program, "review"], input=typed, text=True, capture_output=True
    ).stdout
    assert shown.index(TEA) < shown.index("did you mean HassTurnOn?") < shown.index("what time is it")
    assert records("understand", TEA)[0]["slots"] == {"name": "kettle"}
    assert log.unreviewed() == []


def test_the_conversation_follows_a_correction_of_what_a_template_matches():
    run("review", "play the clock game", "--means", "HassGetCurrentTime")
    assert records("ask", "Play the clock game.")[0]["intent"] == "HassGetCurrentTime"


def test_test_reports_each_sentence_and_fails_if_one_does(home):
    home.mkdir()
    (home / "must_pass.yaml").write_text(f"what time is it: [Stop, HassGetCurrentTime]\n{TEA}: HassTurnOn\n")
    assert [record["passed"] for record in records("test")] == [True, False]
    assert run("test").exit_code == 1
    run("review", TEA, "--means", "HassTurnOn name=kettle")
    assert run("test").exit_code == 0
    assert records("intents", "rollback")[0]["text"] == TEA
    assert run("test").exit_code == 1


def test_confusions_are_listed_and_mapped(tmp_path):
    pytest.importorskip("sklearn")
    rows = [{"text": f"set a timer for {n} minutes", "intent": "HassStartTimer"} for n in range(2, 12)]
    rows += [{"text": "what time is it", "intent": "HassGetWeather"}]
    (tmp_path / "dev.jsonl").write_text("\n".join(map(json.dumps, rows)))
    worst = records("intents", "confusions", tmp_path / "dev.jsonl", "--plot", tmp_path / "map.svg")[0]
    assert (worst["intents"], worst["errors"]) == (["HassGetCurrentTime", "HassGetWeather"], 1)
    assert "HassStartTimer" in (tmp_path / "map.svg").read_text()


def test_understand_takes_recordings():
    files = [
        Path(__file__).parents[1] / "fixtures" / f"{name}.ogg" for name in ("what-time-is-it", "turn-off-the-lights")
    ]
    found = [(record["file"], record["intent"]) for record in records("understand", "--audio", *files)]
    assert found == [(str(files[0]), "HassGetCurrentTime"), (str(files[1]), "HassTurnOff")]
