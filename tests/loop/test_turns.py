"""What a person in the room would notice, from the wake word to the reply."""

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.audio.format import RATE
from assistant.config import Config
from assistant.language.transcript import spoken_words
from assistant.training.snr import mix
from assistant.understand.turn_log import TurnLog
from tests.sounds import STORY, fan, music, said, scene, seconds

TEN_MINUTES = ("HassStartTimer", {"minutes": 10})
TIMER = "set a timer for ten minutes"


def test_a_command_is_heard_done_and_answered_aloud(room, engines):
    room.hear(1, "jarvis", 0.5, TIMER)
    kinds = [event.event for event in room.events if event.event != "partial"]
    assert kinds == ["ready", "wake", "transcript", "intent", "reply", "speaking"]
    assert room.intents() == [TEN_MINUTES]
    spoken = np.concatenate([frame for frame in room.output if frame is not None])[::3]
    assert spoken_words(engines.recogniser.recognise(spoken).text, "en")[-2:] == ["ten", "minutes"]
    assert set(room.of("speaking")[0].stages_ms) == {"recognise", "understand", "act", "speak"}


def test_a_chime_sounds_on_waking(room):
    room.hear(1, "jarvis")
    first = next(at for at, frame in enumerate(room.output) if frame is not None)
    assert first * 0.02 == pytest.approx(room.of("wake")[0].time, abs=0.05)
    assert not room.of("reply")


def test_wake_word_and_command_in_one_breath_lose_no_word(room):
    room.hear(1, f"jarvis {TIMER}")
    assert spoken_words(room.texts("transcript")[0], "en") == TIMER.split()


def test_no_word_is_lost_when_one_breath_interrupts_a_reply(room):
    room.room.announce("This is a long reply, which goes on and on until somebody interrupts it.")
    room.hear(1.5, f"jarvis {TIMER}")
    assert spoken_words(room.texts("transcript")[0], "en") == TIMER.split()


def test_a_chime_over_the_command_adds_no_word(room):
    from assistant.audio.tones import chime

    command = said(TIMER).copy()
    command[: len(chime(RATE))] += chime(RATE) * 2
    room.hear(1, "jarvis", 0.2, command)
    assert spoken_words(room.texts("transcript")[0], "en") == TIMER.split()


def test_it_is_still_listening_after_a_pause(room):
    assert room.hear(1, "jarvis", 2.5, TIMER).intents() == [TEN_MINUTES]


def test_it_goes_back_to_sleep_when_nothing_follows(room):
    assert room.hear(1, "jarvis", 8, TIMER).intents() == []


def test_nothing_is_done_without_the_wake_word(room):
    assert [event.event for event in room.hear(1, TIMER, 1, STORY).events] == ["ready"]


def test_words_appear_while_the_person_speaks(room):
    room.hear(1, "jarvis", 0.3, STORY)
    early = [event for event in room.of("partial") if event.time < seconds(1, "jarvis", 0.3, STORY) - 0.5]
    assert len(early) >= 3
    assert "lighthouse" in early[-1].text


def test_a_complete_sentence_ends_the_turn_early(room):
    room.hear(1, "jarvis", 0.3, TIMER, 2)
    assert 0 < room.of("speaking")[0].time - seconds(1, "jarvis", 0.3, TIMER) < 0.3


def test_a_turn_soon_after_another_ends_as_early(room):
    first = (1, f"jarvis {TIMER}", 2.2)
    room.hear(*first, f"jarvis {TIMER}", 2)
    assert 0 < room.of("reply")[1].time - seconds(*first, f"jarvis {TIMER}") < 0.3


def test_an_unfinished_sentence_waits(room):
    room.hear(1, "jarvis", 0.3, "set a timer for", 1.0, "ten minutes")
    assert room.intents() == [TEN_MINUTES]


def test_a_sentence_that_goes_on_amends_the_action(room):
    room.hear(1, "jarvis", 0.3, TIMER, 0.7, "and thirty seconds")
    assert len(room.of("retracted")) == 1
    assert room.intents()[-1] == ("HassStartTimer", {"minutes": 10, "seconds": 30})
    assert [turn.text for turn in TurnLog(Config()).unreviewed()] == room.texts("transcript")[-1:]
    assert room.conversation.ask("cancel all timers").text == "The timer is cancelled."


def test_a_noise_after_the_turn_changes_nothing(room):
    room.hear(1, "jarvis", 0.3, TIMER, 0.6, fan(RATE // 4) * 3)
    assert room.intents() == [TEN_MINUTES]
    assert not room.of("retracted")


def test_a_new_wake_word_straight_after_a_turn_leaves_that_turn_alone(room):
    room.hear(1, "jarvis", 0.3, TIMER, 0.6, "jarvis", 0.3, "what is the capital of australia")
    assert not room.of("retracted")
    assert "Canberra" in room.texts("reply")[1]
    assert room.conversation.ask("cancel all timers").text == "The timer is cancelled."


def test_the_wake_word_said_twice_is_one_turn(room):
    assert room.hear(1, "jarvis", 1, "jarvis", 0.3, TIMER).intents() == [TEN_MINUTES]


@pytest.mark.parametrize(
    "background", [lambda size: np.resize(said(STORY), size), music, fan], ids=["talk", "music", "fan"]
)
def test_the_turn_ends_over_a_television(room, background):
    voice = scene(4, "jarvis", 0.3, TIMER, 6)
    room.hear(mix(voice, background(len(voice)), 10))
    assert room.intents() == [TEN_MINUTES]
    assert room.of("reply")[0].time < seconds(4, "jarvis", 0.3, TIMER) + 1.2


def test_one_short_word_is_answered_at_once(room):
    room.hear(1, "jarvis", 0.3, "stop", 2)
    assert room.of("intent")[0].intent
    assert room.of("reply")[0].time < seconds(1, "jarvis", 0.3, "stop") + 0.35


def test_quiet_speech_from_across_the_room_is_answered(room):
    time = np.arange(RATE // 3) / RATE
    response = np.random.default_rng(0).normal(0, 0.03, len(time)) * np.exp(-18 * time) + (time == 0)
    assert room.hear(np.convolve(scene(1, "jarvis", 0.3, TIMER), response) * 0.02).intents() == [TEN_MINUTES]


def test_the_answer_to_a_question_needs_no_wake_word(room):
    room.hear(1, "jarvis", 0.3, "set a timer", 3, "ten minutes")
    assert room.texts("reply")[0] == "For how long?"
    assert room.intents()[-1] == TEN_MINUTES


def test_a_replay_always_gives_the_same_events(open_room):
    runs = [open_room().hear(1, "jarvis", 0.3, "what is the capital of australia").events for _ in range(2)]
    assert [(one.event, one.time) for one in runs[0]] == [(one.event, one.time) for one in runs[1]]


PARTS = st.sampled_from(["jarvis", "jarvis", TIMER, "set a timer for", "ten minutes", "stop", "okay", 0.1, 0.5, 1.5])


@settings(max_examples=10, suppress_health_check=list(HealthCheck))
@given(st.lists(PARTS, min_size=2, max_size=7))
def test_whatever_is_said_events_keep_their_order_and_the_room_comes_to_rest(open_room, parts):
    room = open_room()
    room.conversation.ask("cancel all timers")
    room.hear(0.5, "jarvis", *parts)
    kinds = [event.event for event in room.events]
    assert [event.time for event in room.events] == sorted(event.time for event in room.events)
    assert room.room.idle
    for at, kind in enumerate(kinds):
        if kind == "transcript":
            assert "wake" in kinds[:at]
            assert kinds[at + 1 : at + 3] == ["intent", "reply"]
    # Every timer that exists was announced, and none that was retracted is left.
    standing = []
    for event in room.events:
        if event.event == "reply":
            standing.append(event.text)
        elif event.event == "retracted":
            standing.pop()
    count = sum("set for" in text for text in standing)
    expected = {0: "no timers", 1: "The timer is"}.get(count, f"{count} timers")
    assert expected in room.conversation.ask("cancel all timers").text
