import re
import shutil
import tomllib

import pytest

from assistant import paths

EXAMPLES = paths.shipped("configs") / "examples"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays a module out as pip would, with its entry points."""

    def install(module, code, entry_points):
        (tmp_path / f"{module}.py").write_text(code)
        info = tmp_path / f"{module}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n")
        lines = (f"{name} = {target}" for name, target in entry_points.items())
        (info / "entry_points.txt").write_text("\n".join(["[assistant.skills]", *lines]))
        monkeypatch.syspath_prepend(tmp_path)

    return install


def test_the_yaml_example(house, home):
    (home / "skills").mkdir(parents=True)
    shutil.copy(EXAMPLES / "bins.yaml", home / "skills")
    house.script("When does the recycling go out? -> That goes out on Tuesday night.")
    assert "BinDay" in house.conversation.grammar()[0][0].intents


def test_the_python_example(house, install):
    project = tomllib.loads((EXAMPLES / "dice" / "pyproject.toml").read_text())["project"]
    install(
        "dice_skill", (EXAMPLES / "dice" / "dice_skill.py").read_text(), project["entry-points"]["assistant.skills"]
    )
    assert not house.plan("roll a die").reversible
    assert re.fullmatch(r"You rolled [1-6] and [1-6]\.", house.say("please roll two dice"))


def test_a_function_that_raises_or_hangs_harms_nothing(house, install, caplog):
    code = """
import time
from assistant.act.own import sentences
fail = sentences("feed the fish")(lambda: 1 / 0)
hang = sentences("water the plants")(lambda: time.sleep(60))
"""
    install("bad_skills", code, {"Fail": "bad_skills:fail", "Hang": "bad_skills:hang", "Gone": "no_such_module:f"})
    house.configure({"deadline_seconds": 0.2})
    house.script("""
        feed the fish -> Sorry, something went wrong with that.
        water the plants -> That is taking too long, so I've stopped waiting.
        what is 2 plus 2 -> That's 4.
    """)
    assert "no_such_module" in caplog.text


def test_a_broken_file_is_named_and_slots_stay_text(house, home, caplog):
    (home / "skills").mkdir(parents=True)
    (home / "skills" / "broken.yaml").write_text("intents: {A: {data: [{sentences: ['hello {who}']}], reply: hi}}")
    (home / "skills" / "echo.yaml").write_text(
        "intents: {Echo: {data: [{sentences: ['echo {words}']}], reply: '{words}!'}}\nlists: {words: {wildcard: true}}"
    )
    house.script("echo a {words.__class__} b -> a {words.__class__} b!")
    assert "broken.yaml" in caplog.text and "{who}" in caplog.text
