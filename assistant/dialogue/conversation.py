"""The text side of the assistant, wired together: one conversation, in one room."""

import threading
from concurrent.futures import Future
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

import assistant.act.skills  # noqa: F401
from assistant import paths
from assistant.act.clock import Clock
from assistant.act.deadline import in_background
from assistant.act.home.hub import Hub
from assistant.act.music.library import Library
from assistant.act.music.player import Player
from assistant.act.own import OwnSkills, own_skills
from assistant.act.records import CLOCK_JUMP_SECONDS, Change, Records
from assistant.act.ringing import ringing_seconds
from assistant.act.skill import SKILLS, WATCHES, Command, Job, World
from assistant.act.skills.units import registry
from assistant.act.skills.voice import is_muted, voice, volume
from assistant.answer import Answerer
from assistant.config import Config
from assistant.dialogue.contract import Plan, Reply, Sound
from assistant.dialogue.grammar import Grammar, LiveGrammar
from assistant.dialogue.memory import Memory, forget_stale, recall, save
from assistant.dialogue.reading import Reader, Reading
from assistant.dialogue.turn import Turn
from assistant.language.words import lexicon
from assistant.understand.home import Home
from assistant.understand.turn_log import TurnLog
from assistant.understand.understander import Understander

if TYPE_CHECKING:
    import numpy as np


class Conversation:
    """Implements `Dialogue`. Only a conversation that is polled rings and plays music.

    With a `name`, what it remembers between turns is stored, for the next process that gives the same name.
    """

    def __init__(self, config: Config, clock: Clock | None = None, name: str | None = None) -> None:
        self._config, self._clock = config, clock or Clock()
        self._name = name if config.understanding.log_turns else None  # It holds what was said, as the log does.
        self._epoch = self._clock.epoch()
        self._records = Records(paths.home() / "skills.sqlite")
        self._memory = recall(self._records.draft(), self._name) if self._name else Memory()
        self._before: tuple[Memory, list[Change], str] | None = None
        self._answerer, self._log, self._player = Answerer(config), TurnLog(config, self._clock.wall), Player()
        self._loading, self._warmed = threading.RLock(), False
        self._delayed: list[Future[Turn]] = []
        self._grammar = LiveGrammar()
        settings = config.skills
        # A named conversation ends with its process, so it sees the first reading of the music folder through.
        library = Library(settings.music_folder, config.language, patient=bool(name)) if settings.music_folder else None
        hub = (
            Hub(config.home_assistant, settings.deadline_seconds * 0.8, self._set_home)
            if config.home_assistant.url
            else None
        )
        self._world = World(config, self._clock, hub, library, lambda: self._understander.templates.slots)
        self._update_sound(self._job())

    def warm(self) -> None:
        """Load everything that would otherwise be loaded during a turn."""
        self._warmed = True
        if self._world.library:
            in_background(self._world.library.warm)
        self._understander.warm()
        self._answerer.warm()
        registry()

    def ask(self, text: str) -> Reply:
        return self.perform(self.interpret(text))

    def interpret(self, text: str) -> Plan:
        if self._world.hub:
            self._world.hub.wait()
        job, memory = self._job(), self._memory.as_of(self._clock.wall())
        reading = Reader(self._understander, self._answerer).read(text, memory, job)
        turn = self._turn(job, memory).take(reading)
        meaning = next(iter(turn.meanings), None)
        small = lexicon(self._config.language)
        trails_off = small.length_at("unfinished", small.split(text[-40:])[-1:])
        understood = bool(meaning) or not any(outcome.refused for outcome in turn.outcomes)
        return Plan(
            text,
            meaning.intent if meaning else None,
            meaning.slots if meaning else {},
            complete=understood and not turn.memory.pending and not trails_off,
            reversible=turn.reversible,
            silences=turn.only_silences,
            steps=reading,
        )

    def perform(self, plan: Plan) -> Reply:
        reading: Reading = plan.steps
        before = self._memory
        self._keep_time()
        turn = self._turn(self._job(), before.as_of(self._clock.wall()), self._records).take(reading)
        self._before = (before, turn.changes, plan.text) if turn.reversible else None
        self._remember(turn.memory)
        self._log.record(plan.text, plan.intent, plan.slots, reading.doubt)
        return Reply(
            turn.text,
            plan.intent,
            plan.slots,
            answers=[answer for outcome in turn.outcomes for answer in outcome.answers],
            source=next((outcome.source for outcome in turn.outcomes if outcome.source), None),
            listen=turn.memory.pending is not None,
        )

    def retract(self) -> None:
        if self._before:
            (memory, changes, text), self._before = self._before, None
            self._log.retract(text)
            job = self._job()
            job.records.reverse(changes)
            self._records.commit_or_hold(job.records)
            self._remember(memory)

    def abandon(self) -> None:
        self._remember(replace(self._memory, pending=None))

    def poll(self) -> list[str]:
        self._keep_time()
        self._log.expire()
        job = self._job()
        forget_stale(job.records, job.now)
        due = [*(item for watch in WATCHES for item in watch(job)), *self._player.advance(job)]
        self._records.commit_or_hold(job.records)
        self._update_sound(job)
        self._delayed += [
            in_background(partial(self._unattended, one.meaning.text)) for one in due if isinstance(one, Command)
        ]
        done = [work for work in self._delayed if work.done()]
        self._delayed = [work for work in self._delayed if work not in done]
        failures = [turn.text for turn in map(Future.result, done) if any(one.refused for one in turn.outcomes)]
        announcements = [item for item in due if isinstance(item, str)] + failures
        if announcements:
            self._memory = replace(
                self._memory.as_of(job.now), time=job.now, reply=" ".join(announcements), pending=None
            )
        return announcements

    def sound(self) -> Sound:
        return self._sound

    def music(self, samples: int) -> "np.ndarray | None":
        return self._player.read(samples)

    def grammar(self) -> Grammar:
        return self._grammar.current(self._understander.templates, self._job())

    def close(self) -> None:
        self._player.close()
        if self._world.hub:
            self._world.hub.close()
        self._records.close()

    @cached_property
    def _own(self) -> OwnSkills:
        return own_skills(self._config.language)

    @property
    def _understander(self) -> Understander:
        with self._loading:
            return self._loaded_understander

    @cached_property
    def _loaded_understander(self) -> Understander:
        return Understander(self._config, self._own.intents)

    def _set_home(self, home: Home) -> None:
        self._understander.set_home(home)
        if self._warmed:
            self._understander.templates.warm()

    def _job(self) -> Job:
        return Job(self._world, self._records.draft())

    def _turn(self, job: Job, memory: Memory, store: Records | None = None) -> Turn:
        return Turn(
            self._world, SKILLS | self._own.skills, self._understander.templates.match, job.records, memory, store
        )

    def _unattended(self, text: str) -> Turn:
        """A command whose time has come. It is no part of the conversation, and nobody is asked anything."""
        if self._world.hub:
            self._world.hub.wait()
        job, meaning = self._job(), self._understander.templates.match(text)
        turn = self._turn(job, Memory(), self._records).take(Reading((Command(meaning),) if meaning else ()))
        if not meaning or turn.memory.pending:
            turn.outcomes = [replace(job.reply("timers.not_done", command=text), refused=True)]
        return turn

    def _keep_time(self) -> None:
        old, self._epoch = self._epoch, self._clock.epoch()
        if abs(self._epoch - old) >= CLOCK_JUMP_SECONDS:
            job = self._job()
            job.records.follow_clock(old, self._epoch)
            self._records.commit_or_hold(job.records)

    def _remember(self, memory: Memory) -> None:
        self._memory, job = memory, self._job()
        if self._name:
            save(job.records, self._name, memory)
            self._records.commit_or_hold(job.records)
        self._update_sound(job)

    def _update_sound(self, job: Job) -> None:
        self._player.follow(job)
        self._sound = Sound(0 if is_muted(job) else volume(job) / 100, voice(job).rate, ringing_seconds(job))
