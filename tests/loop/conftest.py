from contextlib import ExitStack, closing

import pytest

from assistant.act.clock import Clock
from assistant.dialogue.conversation import Conversation
from assistant.loop.replay import StreamTime, replay
from assistant.loop.room import Room
from tests.sounds import scene


class Played:
    """A room, its conversation, and all that has happened in it."""

    def __init__(self, engines, stack, cancel_echo=False, skip_seconds=0):
        self.time = StreamTime()
        self.time.samples = skip_seconds * 16_000
        clock = Clock(monotonic=self.time.monotonic, wall=self.time.wall)
        self.conversation = stack.enter_context(closing(Conversation(engines.config, clock)))
        self.room = stack.enter_context(closing(Room(engines, self.conversation, cancel_echo)))
        self.events, self.output = [], []

    def hear(self, *parts):
        self.events += replay(self.room, [scene(*parts)], self.time, [self.output.append])
        assert not self.of("notice")
        return self

    def of(self, kind):
        return [event for event in self.events if event.event == kind]

    def texts(self, kind):
        return [event.text for event in self.of(kind)]

    def intents(self):
        return [(event.intent, event.slots) for event in self.of("intent")]


@pytest.fixture
def open_room(engines):
    with ExitStack() as stack:
        yield lambda engines=engines, **options: Played(engines, stack, **options)


@pytest.fixture
def room(open_room):
    return open_room()
