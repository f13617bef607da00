"""The microphone hears the speaker as loudly as it hears the person."""

import numpy as np
import pytest

from assistant.audio.format import RATE
from tests.sounds import scene
from tools.simulated_room import echoing

TIME = np.arange(RATE // 4) / RATE
RESPONSE = ((np.random.default_rng(0).normal(0, 0.02, len(TIME)) * np.exp(-25 * TIME) + (TIME == 0)) * 1.2).astype("f")
LONG = "Here is a long reply, which goes on for a while. It tells of many things, and none of them is important. " * 2


@pytest.fixture
def room(open_room):
    return open_room(cancel_echo=True)


def live(room, *parts):
    room.events += echoing(room.room, scene(*parts), RESPONSE, room.time)
    return room


def test_its_own_reply_does_not_reopen_the_turn(room):
    live(room, 1, "jarvis set a timer for ten minutes", 4)
    assert room.texts("speaking") == ["Timer set for 10 minutes."]
    assert not room.of("retracted")


def test_the_wake_word_interrupts_a_reply(room):
    room.room.announce(LONG)
    live(room, 4, "jarvis", 0.8, "what is the capital of australia", 1.5)
    assert len(room.of("wake")) == 1
    assert "Canberra" in room.texts("speaking")[-1]


@pytest.mark.parametrize("cancel_echo", [True, False])
def test_a_reply_that_holds_the_wake_word_does_not_wake_it(open_room, cancel_echo):
    room = open_room(cancel_echo=cancel_echo)
    room.room.announce("Jarvis. My name is Jarvis. Say Jarvis, and then set a timer for ten minutes.")
    assert not live(room, 9).of("wake")


def test_it_does_not_answer_its_own_question(room):
    live(room, 1, "jarvis", 0.3, "set a timer", 9)
    assert room.texts("reply") == ["For how long?"]


def test_stop_is_heard_over_the_ring(room):
    room.conversation.ask("set a timer for 1 second")
    assert live(room, 6).room.state.value == "ringing"
    assert live(room, "stop", 1.5).room.state.value == "asleep"
