import sqlite3
from contextlib import closing

import pytest

from assistant.dialogue.conversation import Conversation
from assistant.errors import AssistantError


def test_a_running_assistant_notices_what_another_writes(house):
    house.say("add tea to the shopping list")
    with closing(Conversation(house.config, house.clock)) as other:
        other.ask("set a timer for 1 minute and set the volume to 20 and add jam to the shopping list")
        assert house.wait(60) == ["Your 1 minute timer is done."]
        assert house.sound.volume == 0.2
        other.ask("stop")
    house.wait(0)
    assert house.sound.ringing_seconds is None
    house.script("""
        undo that -> I've undone that.
        what's on the shopping list -> Your shopping list has one item: jam.
    """)


def test_a_store_that_cannot_be_written_confirms_nothing_and_still_rings_once(house, home):
    house.say("set a timer for 1 minute")
    with closing(sqlite3.connect(home / "skills.sqlite")) as store:
        store.execute("CREATE TRIGGER full BEFORE INSERT ON records BEGIN SELECT RAISE(FAIL, 'disk is full'); END")
    house.script("add tea to the shopping list -> I couldn't save that, so it isn't done.")
    assert house.wait(60) == ["Your 1 minute timer is done."]
    assert house.wait(1) == []
    assert house.sound.ringing_seconds == 1
    house.say("stop")
    assert house.sound.ringing_seconds is None


def test_a_store_from_a_newer_release_is_refused(house, home):
    house.say("set a timer for 1 minute")
    with closing(sqlite3.connect(home / "skills.sqlite")) as store:
        store.execute("PRAGMA user_version = 99")
    with pytest.raises(AssistantError, match="newer release"):
        Conversation(house.config)
