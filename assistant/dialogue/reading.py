"""From a sentence, in the light of the conversation so far, to the commands that it asks for."""

from dataclasses import dataclass, replace

from assistant.act.music.playback import Playback
from assistant.act.ringing import ringing
from assistant.act.skill import Command, Job, Outcome, Question
from assistant.answer import Answerer
from assistant.dialogue.answers import answered
from assistant.dialogue.clauses import clauses
from assistant.dialogue.memory import Memory, Pending
from assistant.dialogue.references import followed_up, with_referent
from assistant.language.words import lexicon
from assistant.understand.meaning import Meaning
from assistant.understand.templates import too_long
from assistant.understand.understander import Understander

CALLING_OFF = {"HassNevermind", "Deny", "Stop", "Undo"}


@dataclass(frozen=True)
class Reading:
    """Commands to carry out, or else a reply that is ready, which may ask a question of its own."""

    commands: tuple[Command, ...] = ()
    ready: Outcome | None = None
    pending: Pending | None = None
    doubt: float = 0


def in_context(command: Command, memory: Memory, job: Job) -> list[Command]:
    """Done just before a command is run, since in "turn on the lamp and dim it" the first is the second's context."""
    if command.chosen or command.confirmed:
        return [command]
    if command.meaning.intent == "FollowUp":
        return followed_up(command.meaning, memory.last, job.language) or [command]
    playback = job.records.first(Playback)
    return [with_referent(command.meaning, memory.last, bool(ringing(job)), bool(playback and not playback.paused))]


class Reader:
    def __init__(self, understander: Understander, answerer: Answerer) -> None:
        self._understander, self._answerer = understander, answerer

    def read(self, text: str, memory: Memory, job: Job) -> Reading:
        if too_long(text, job.language):
            return Reading(ready=replace(job.reply("conversation.too_long"), refused=True), doubt=1)
        found = clauses(text, self._understander.templates)
        if memory.pending and (reading := self._as_answer(memory.pending, text, found, job)):
            return reading
        if found and self._stands(found[0], memory, job):
            return Reading(tuple(map(Command, found)))
        return self._without_templates(text, memory.pending, found, job)

    def _stands(self, first: Meaning, memory: Memory, job: Job) -> bool:
        """A follow-up needs something to follow, and the FAQ knows more about the assistant than a template."""
        return in_context(Command(first), memory, job)[0].meaning.intent not in (None, "FollowUp", "HassRespond")

    def _as_answer(self, pending: Pending, text: str, found: list[Meaning], job: Job) -> Reading | None:
        said = found[0] if found else None
        if said and len(found) == 1 and said.intent in CALLING_OFF and not ringing(job):
            return Reading((Command(replace(said, intent="HassNevermind")),))
        if said and said.intent == "Repeat":
            return self._asking(pending)
        command = answered(pending, text, said if len(found) <= 1 else Meaning(text), self._understander.templates)
        return Reading((command, *pending.queued)) if command else None

    def _asking(self, pending: Pending, doubt: float = 0) -> Reading:
        return Reading(ready=Outcome(pending.text, question=pending.question), pending=pending, doubt=doubt)

    def _without_templates(self, text: str, pending: Pending | None, found: list[Meaning], job: Job) -> Reading:
        small = lexicon(job.language)
        words = small.trimmed(small.split(text), "openings", "closings")
        if words and (answer := self._answerer.answer(text)):
            return Reading(ready=Outcome(answer.reply, answer.answers, answer.source))
        if found and found[0].intent == "HassRespond":
            return Reading((Command(found[0]),))
        meaning = self._understander.understand(text) if words and not found else Meaning(text, uncertainty=1)
        if meaning.intent:
            return Reading((Command(meaning),), doubt=meaning.uncertainty)
        if pending and pending.question.slots and not pending.repeated:
            return self._asking(replace(pending, repeated=True), doubt=1)
        if (near := meaning.suggestion) and near.intent in (actions := job.say.entry("conversation.actions")):
            if not small.holds("negations", words) and not small.length_at("dangling", words[-1:]):
                question = job.say("conversation.did_you_mean", action=actions[near.intent])
                asked = Pending(Command(replace(near, exact=True)), Question(choices={"": ""}), question)
                return self._asking(asked, meaning.uncertainty)
        key = (
            "dont_know"
            if small.length_at("questions", words) or text.rstrip().endswith(("?", "？"))
            else "not_understood"
        )
        return Reading(ready=replace(job.reply(f"conversation.{key}"), refused=True), doubt=1)
