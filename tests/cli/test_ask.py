import json
import subprocess
import sys


def ask(*arguments, typed=None, flags=()):
    command = [sys.executable, *flags, "-m", "assistant", "ask", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True)


def test_lines_of_input_are_one_conversation():
    lines = ask("--json", typed="\ufeffWhat's 12 times 4?\r\n\r\nrepeat that\n").stdout.splitlines()
    assert json.loads(lines[0]) == {
        "text": "What's 12 times 4?",
        "reply": "That's 48.",
        "intent": "Calculate",
        "slots": {"expression": "12 * 4"},
        "answers": ["48"],
        "source": None,
    }
    assert [json.loads(line)["reply"] for line in lines[1:]] == ["That's 48."]


def test_one_call_answers_the_question_of_the_last_and_loads_no_model():
    assert ask("set a timer").stdout == "For how long?\n"
    result = ask("ten minutes", flags=["-X", "importtime"])
    assert result.stdout == "Timer set for 10 minutes.\n"
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert not imported & {"onnxruntime", "piper", "av", "pint", "aiohttp", "faiss"}


def test_a_damaged_store_is_one_line(home):
    home.mkdir()
    (home / "skills.sqlite").write_text("not a database" * 100)
    result = ask("what time is it")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "skills.sqlite" in result.stderr
