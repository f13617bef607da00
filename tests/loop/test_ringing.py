import numpy as np

from tests.sounds import STORY

FIVE_SECONDS = (1, "jarvis", 0.3, "set a timer for five seconds")


def test_a_timer_rings_until_stop_is_said_with_no_wake_word(room):
    room.hear(*FIVE_SECONDS, 9)
    assert "done" in room.texts("reply")[-1]
    assert room.room.state.value == "ringing"
    room.hear("stop", 1)
    assert room.room.state.value == "asleep"
    assert len(room.of("wake")) == 1
    assert all(frame is None for frame in room.output[-20:])


def test_other_talk_during_a_ring_does_nothing(room):
    room.hear(*FIVE_SECONDS, 8, "set a timer for ten minutes", 1, STORY, 1)
    assert len(room.of("intent")) == 1
    assert room.room.state.value == "ringing"
    assert room.hear("stop", 1).room.state.value == "asleep"


def test_a_timer_survives_a_restart(open_room):
    open_room().conversation.ask("set a timer for one hour")
    later = open_room(skip_seconds=3598).hear(4)
    assert ["done" in text for text in later.texts("speaking")] == [True]


def test_a_timer_that_ends_during_a_reply_is_heard_once_as_is_the_reply(room):
    room.conversation.ask("set a timer for 5 seconds")
    room.hear(1, "jarvis", 0.3, "what can you do")
    assert room.texts("speaking") == room.texts("reply")
    assert ["timer is done." in text for text in room.texts("speaking")] == [False, True]


def test_ringing_grows_louder_and_is_heard_when_muted(room):
    room.conversation.ask("mute")
    room.conversation.ask("set a timer for 1 second")
    room.hear(24)
    early, late = (np.abs(np.concatenate(room.output[at : at + 100])).max() for at in (250, 1050))
    assert 0.1 < early < late / 1.5
