import pytest

from assistant.config import Config
from assistant.errors import AssistantError
from assistant.understand.teaching.history import Correction, History
from assistant.understand.teaching.must_pass import read_cases
from assistant.understand.teaching.teacher import Teacher
from assistant.understand.understander import Understander

BREW = Correction("I'm gasping for a cup of tea", "HassTurnOn", {"name": "kettle"})


def teach(correction):
    """As `assistant review` does, from another process: it shares only the store with the running assistant."""
    Teacher(Understander(Config())).teach(correction)


def must_pass(home, text):
    home.mkdir(exist_ok=True)
    (home / "must_pass.yaml").write_text(text)


def test_a_running_assistant_follows_a_correction_and_its_roll_back():
    running = Understander(Config())
    assert running.understand(BREW.text).intent is None
    teach(BREW)
    for text in ["i'm gasping for a cup of tea!", "I am really gasping for some tea"]:
        meaning = running.understand(text)
        assert (meaning.intent, meaning.slots) == ("HassTurnOn", {"name": "kettle"})
    assert running.understand("who grows the most tea").intent is None
    assert History("en").roll_back() == BREW
    assert running.understand(BREW.text).intent is None


def test_a_correction_goes_before_a_template():
    teach(Correction("play it cool", None))
    assert Understander(Config()).understand("Play it cool.").intent is None


def test_a_lesson_is_not_stretched_to_its_opposite_or_its_negation():
    teach(Correction("fire up the widget machine", "HassTurnOn", {"name": "kettle"}))
    understand = Understander(Config()).understand
    assert understand("shut down the widget machine").intent != "HassTurnOn"
    assert understand("you must not fire up the widget machine").intent != "HassTurnOn"


def test_a_change_that_fails_a_must_pass_sentence_is_not_put_in_use(home):
    must_pass(home, "what time is it: [HassGetCurrentDate, HassGetCurrentTime]\nI'm gasping for a cup of tea: oos\n")
    with pytest.raises(AssistantError, match=r"line 2: .* would be HassTurnOn, not oos"):
        teach(BREW)
    assert History("en").changes() == []


def test_failing_sentences_can_be_mended_one_at_a_time(home):
    must_pass(home, "I'm gasping for a cup of tea: HassTurnOn\nwhere has the day gone: HassTimerStatus\n")
    teach(BREW)
    assert History("en").changes() == [BREW]


def test_must_pass_sentences_are_text_whatever_yaml_would_make_of_them(tmp_path):
    (tmp_path / "cases.yaml").write_text("off: Stop\nno: [Deny, Stop]\n")
    cases = read_cases(tmp_path / "cases.yaml")
    assert [(case.text, case.intents) for case in cases] == [("off", ["Stop"]), ("no", ["Deny", "Stop"])]


def test_with_nothing_taught_there_is_nothing_to_roll_back():
    with pytest.raises(AssistantError, match="nothing to roll back"):
        History("en").roll_back()
