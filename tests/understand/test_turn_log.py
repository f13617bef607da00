from assistant.config import Config
from assistant.understand.turn_log import TurnLog

DAY = 24 * 3600


def test_doubtful_turns_come_first_and_repeats_are_counted():
    log = TurnLog(Config())
    for text, doubt in [("what time is it", 0), ("Make it cosy", 1), ("lights maybe", 0.4), ("make it cosy", 1)]:
        log.record(text, None, {}, doubt)
    seen = [(turn.text.lower(), turn.times) for turn in log.unreviewed()]
    assert seen == [("make it cosy", 2), ("lights maybe", 1), ("what time is it", 1)]


def test_only_the_owner_can_read_it(home):
    TurnLog(Config()).record("a secret", None, {}, 1)
    assert (home / "turns.sqlite").stat().st_mode & 0o077 == home.stat().st_mode & 0o077 == 0


def test_after_thirty_days_the_text_is_gone_from_the_disk(home):
    now = [0.0]
    log = TurnLog(Config(), lambda: now[0])
    log.record("a secret", None, {}, 1)
    now[0] = 29 * DAY
    assert len(log.unreviewed()) == 1
    now[0] = 30.1 * DAY
    log.expire()
    assert not any(b"a secret" in file.read_bytes() for file in home.iterdir())


def test_one_setting_turns_it_off(home):
    TurnLog(Config(understanding={"log_turns": False})).record("a secret", None, {}, 1)
    assert not home.exists()


def test_a_damaged_log_does_not_stop_a_turn(home, caplog):
    home.mkdir()
    (home / "turns.sqlite").write_text("not a database, though long enough to be taken for one")
    TurnLog(Config()).record("hello", None, {}, 1)
    assert "turns.sqlite" in caplog.text
