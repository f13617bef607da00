"""The owner's own skills: sentences with a reply in YAML, or a Python function found through an entry point."""

import asyncio
import inspect
import logging
import random
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, TypeVar

from hassil import Intents

from assistant import paths
from assistant.act.skill import Job, Outcome, Skill
from assistant.errors import AssistantError
from assistant.understand.sentences import parse_sentences
from assistant.yaml_file import read_yaml

log = logging.getLogger(__name__)

ENTRY_POINT_GROUP = "assistant.skills"
LONGEST_REPLY_CHARACTERS = 2000
_PLACEHOLDER = re.compile(r"\{(\w+)\}")

Function = TypeVar("Function", bound=Callable[..., Any])


def sentences(*templates: str, language: str = "en", **lists: Any) -> Callable[[Function], Function]:
    """Mark a function as a skill. It is called with its slots as keyword arguments, and returns what to say.

    Each keyword defines a list for the templates: a sequence of values, a `range`, or `str` for any words.
    """

    def describe(values: Any) -> dict[str, Any]:
        if isinstance(values, range):
            return {"range": {"from": values[0], "to": values[-1], "step": values.step}}
        return {"wildcard": True} if values is str else {"values": list(values)}

    def mark(function: Function) -> Function:
        block = {"data": [{"sentences": list(templates)}]}
        described = {name: describe(values) for name, values in lists.items()}
        vars(function).setdefault("sentences", {})[language] = block, described
        return function

    return mark


@dataclass
class OwnSkills:
    intents: list[Intents] = field(default_factory=list)
    skills: dict[str, Skill] = field(default_factory=dict)


def own_skills(language: str) -> OwnSkills:
    """A skill that cannot be loaded is reported and left out: it must not take the alarms down with it."""
    own = OwnSkills()
    files = sorted(path for path in (paths.home() / "skills").glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    loaders = [partial(_from_file, file) for file in files]
    loaders += [partial(_from_entry_point, entry) for entry in entry_points(group=ENTRY_POINT_GROUP)]
    for load in loaders:
        try:
            for intents, skills in load(language):
                own.intents.append(intents)
                own.skills |= skills
        except AssistantError as error:
            log.warning("A skill is left out: %s", error)
    return own


def _from_file(path: Path, language: str) -> Iterator[tuple[Intents, dict[str, Skill]]]:
    data = read_yaml(path)
    intents = parse_sentences(data, language, str(path))
    written_for = str(intents.language).strip().partition("-")[0].lower()
    if not (written_for.isascii() and written_for.isalpha()):
        raise AssistantError(f"{path}: {intents.language!r} is not a language code such as en")
    if written_for == language:
        replies = {name: intent.get("reply") for name, intent in data["intents"].items()}
        yield (
            intents,
            {name: _replying(reply, f"{path}: {name}") for name, reply in replies.items() if reply is not None},
        )


def _replying(reply: Any, source: str) -> Skill:
    replies = reply if isinstance(reply, list) else [reply]
    if not replies or any(isinstance(one, bool | dict | list) for one in replies):
        raise AssistantError(f"{source}: put the reply in quotes")

    def answer(job: Job) -> Outcome:
        """Slots are filled in once, as plain text."""
        return Outcome(_PLACEHOLDER.sub(lambda found: str(job.slots.get(found[1], "")), str(random.choice(replies))))

    return answer


def _from_entry_point(entry: EntryPoint, language: str) -> Iterator[tuple[Intents, dict[str, Skill]]]:
    try:
        function = entry.load()
    except Exception as error:
        raise AssistantError(f"{entry.value} cannot be imported: {error}") from error
    if not isinstance(marked := getattr(function, "sentences", None), Mapping):
        raise AssistantError(f"{entry.value} lacks the @sentences decorator")
    if language in marked:
        block, lists = marked[language]
        intents = parse_sentences({"intents": {entry.name: block}, "lists": lists}, language, entry.value)
        yield intents, {entry.name: _calling(function)}


def _calling(function: Callable[..., Any]) -> Skill:
    def start(job: Job) -> Outcome:
        def call() -> Outcome:
            result = function(**job.slots)
            if inspect.iscoroutine(result):
                result = asyncio.run(result)
            text = job.say("home.done") if result is None else str(result)[:LONGEST_REPLY_CHARACTERS]
            return Outcome(text, reversible=False)

        return Outcome(later=call, reversible=False)

    return start
