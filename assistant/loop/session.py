"""Wiring a room to its models, its conversation and its audio, for as long as it runs."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout

from assistant import paths
from assistant.act.clock import Clock
from assistant.audio import devices
from assistant.audio.files import writing
from assistant.audio.format import OUTPUT_FRAME, OUTPUT_RATE, Samples
from assistant.dialogue.conversation import Conversation
from assistant.errors import AssistantError
from assistant.inference import hub
from assistant.inference.build import cached
from assistant.loop.engines import Engines
from assistant.loop.events import Event
from assistant.loop.live import Live
from assistant.loop.replay import Sink, StreamTime, replay
from assistant.loop.room import Room

SILENCE = np.zeros(OUTPUT_FRAME, np.float32)


def run_live(engines: Engines, output: Path | None, opened: Callable[[Room], None]) -> Generator[Event, None, None]:
    audio = engines.config.audio
    devices.stream_settings("input", audio.microphone)
    if not output:
        devices.stream_settings("output", audio.speaker)
    with ExitStack() as stack:
        stack.enter_context(_sole_listener())
        live = Live(audio, _file_sink(stack, output) if output else None)
        room = _room(stack, engines, Clock(), audio.echo_cancellation, live.wake_up)
        opened(room)
        yield from _until_stopped(live.events(room))


def run_recorded(
    engines: Engines,
    blocks: Iterable[Samples],
    live: bool,
    output: Path | None,
    play: bool,
    opened: Callable[[Room], None],
) -> Generator[Event, None, None]:
    audio, time = engines.config.audio, StreamTime(live)
    with ExitStack() as stack:
        sinks = [_file_sink(stack, output)] if output else []
        if play:
            write = stack.enter_context(devices.speaker(audio.speaker))
            sinks.append(lambda sound: None if sound is None else write(sound))
        room = _room(
            stack, engines, Clock(monotonic=time.monotonic, wall=time.wall), live and play and audio.echo_cancellation
        )
        opened(room)
        yield from _until_stopped(replay(room, blocks, time, sinks))


def _room(
    stack: ExitStack, engines: Engines, clock: Clock, cancel_echo: bool, wake_up: Callable[[], None] | None = None
) -> Room:
    conversation = stack.enter_context(closing(Conversation(engines.config, clock)))
    engines.load(["phrases", "recogniser"])

    def first_run(_: Path) -> None:
        """Downloads are waited for. On later runs the rest loads while the room is listening."""
        engines.load()
        conversation.warm()

    cached("first-run", repr((hub.sources(), engines.config.language, engines.config.speech)).encode(), first_run)
    return stack.enter_context(closing(Room(engines, conversation, cancel_echo, wake_up)))


def _until_stopped(events: Iterator[Event]) -> Generator[Event, None, None]:
    """Being stopped is how a run ends, so the output file is kept."""
    try:
        yield from events
    except (KeyboardInterrupt, GeneratorExit):
        return


def _file_sink(stack: ExitStack, path: Path) -> Sink:
    """Silence is written too, so the file keeps time with the input."""
    file = stack.enter_context(writing(path, OUTPUT_RATE))
    return lambda sound: file.write(SILENCE if sound is None else sound)


def _sole_listener() -> FileLock:
    paths.home().mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(paths.home() / "run.lock")
    try:
        return lock.acquire(timeout=0)  # type: ignore[return-value]
    except Timeout:
        raise AssistantError(f"another assistant is already listening with the data in {paths.home()}") from None
