"""From a sentence, in the light of the conversation so far, to the commands that it asks for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.act.music.playback import Playback
from assistant.act.ringing import ringing
from assistant.act.skill import Command, Job, Outcome, Question
from assistant.answer import Answerer
from assistant.dialogue.answers import answered
from assistant.dialogue.clauses import clauses
from assistant.dialogue.memory import Memory, Pending
from assistant.dialogue.references import followed_up, is_bare_stop, with_referent
from assistant.language.words import Word, lexicon
from assistant.understand.meaning import Meaning, Span
from assistant.understand.templates import too_long
from assistant.understand.understander import Understander

KIND_OF_INTENT = {
    **dict.fromkeys(("HassLightSet", "AdjustLight"), "light"),
    **dict.fromkeys(("HassClimateSetTemperature", "AdjustTemperature"), "climate"),
    **dict.fromkeys(("HassSetVolume", "HassSetVolumeRelative"), "media_player"),
    "HassFanSetSpeed": "fan",
    "HassSetPosition": "cover",
}
CALLING_OFF = {"HassNevermind", "Deny", "Stop", "Undo"}


@dataclass(frozen=True)
class Reading:
    """Commands to carry out, or else a reply that is ready, which may ask a question of its own."""

    commands: tuple[Command, ...] = ()
    ready: Outcome | None = None
    pending: Pending | None = None
    doubt: float = 0


def in_context(command: Command, memory: Memory, job: Job) -> Command:
    """Done just before a command is run, since in "turn on the lamp and dim it" the first is the second's context."""
    if command.chosen or command.confirmed:
        return command
    if command.meaning.intent == "FollowUp":
        return followed_up(command.meaning, memory.last, job.language) or command
    if is_bare_stop(command.meaning, job.language):
        return Command(replace(command.meaning, intent="Stop"))
    playback = job.records.first(Playback)
    return with_referent(command.meaning, memory.last, bool(ringing(job)), bool(playback and not playback.paused))


class Reader:
    def __init__(self, understander: Understander, answerer: Answerer) -> None:
        self._understander, self._answerer = understander, answerer

    def read(self, text: str, memory: Memory, job: Job) -> Reading:
        if too_long(text, job.language):
            return _declined(job, "too_long")
        if memory.pending and (reading := self._as_answer(memory.pending, text, job)):
            return reading
        found = clauses(text, self._understander)
        first = in_context(Command(found[0]), memory, job).meaning
        if first.intent == "FollowUp":  # With nothing to follow.
            first = Meaning(text)
        # The FAQ knows more about the assistant than a template does, and a known question beats a guess.
        in_doubt = len(found) == 1 and (not first.exact or first.intent == "HassRespond")
        if in_doubt and (answer := self._answerer.answer(text)):
            return Reading(ready=Outcome(answer.reply, answer.answers, answer.source))
        if any(_mistakes_device(meaning, job.language) for meaning in found):
            return _declined(job, "not_understood")
        if first.intent:
            commands = tuple(Command(self._with_device(meaning)) for meaning in found)
            return Reading(commands, doubt=max(meaning.uncertainty for meaning in found))
        return self._not_understood(found[0], memory.pending, job)

    def _as_answer(self, pending: Pending, text: str, job: Job) -> Reading | None:
        said = self._understander.match(text)
        if said and (said.intent in CALLING_OFF or is_bare_stop(said, job.language)) and not ringing(job):
            return Reading((Command(replace(said, intent="HassNevermind")),))
        if said and said.intent == "Repeat":
            return _asking(pending)
        command = answered(pending, text, said, self._understander.templates)
        return Reading((command, *pending.queued)) if command else None

    def _with_device(self, meaning: Meaning) -> Meaning:
        """A guess that overlooks "toaster" in "turn off the toaster" would switch this room's lights or plug."""
        templates = self._understander.templates
        if meaning.exact or meaning.intent not in ("HassTurnOn", "HassTurnOff") or "name" in meaning.slots:
            return meaning
        if not (loose := templates.match_loosely(meaning.text)):
            return meaning
        small = lexicon(templates.language)
        places = [span for span in meaning.spans if meaning.text[span.start : span.end] != loose.slots["name"]]
        words = [word for word in small.split(meaning.text) if _within(word, loose.spans) and not _within(word, places)]
        return loose if small.without("kinds_of_device", words) else meaning

    def _not_understood(self, meaning: Meaning, pending: Pending | None, job: Job) -> Reading:
        small = lexicon(job.language)
        words = small.trimmed(small.split(meaning.text), "openings", "closings")
        asks = small.length_at("questions", words) or meaning.text.rstrip().endswith(("?", "？"))
        if pending and pending.question.slots and not pending.repeated and not asks:
            return _asking(replace(pending, repeated=True), doubt=1)
        if (near := meaning.suggestion) and not small.length_at("unfinished", words[-1:]):
            question = job.say("conversation.did_you_mean", text=near.text)
            return _asking(Pending(Command(near), Question(choices={"": ""}), question), meaning.uncertainty)
        return _declined(job, "dont_know" if asks else "not_understood")


def _mistakes_device(meaning: Meaning, language: str) -> bool:
    """A guess about the lights, say, from a sentence that speaks only of a fan."""
    kind = KIND_OF_INTENT.get(str(meaning.intent)) or meaning.slots.get("domain")
    if meaning.exact or not kind or "name" in meaning.slots:
        return False
    small = lexicon(language)
    words = {word.text for word in small.split(meaning.text) if not _within(word, meaning.spans)}
    spoken_of = {one for one, names in small.data["device_words"].items() if words.intersection(names)}
    return bool(spoken_of) and kind not in spoken_of


def _within(word: Word, spans: Sequence[Span]) -> bool:
    return any(span.start <= word.start < span.end for span in spans)


def _asking(pending: Pending, doubt: float = 0) -> Reading:
    return Reading(ready=Outcome(pending.text, question=pending.question), pending=pending, doubt=doubt)


def _declined(job: Job, key: str) -> Reading:
    return Reading(ready=replace(job.reply(f"conversation.{key}"), refused=True), doubt=1)
