"""Two commands in one sentence."""

import re
from collections.abc import Iterator

from assistant.language.words import lexicon
from assistant.understand.meaning import Meaning
from assistant.understand.templates import Templates

MOST_COMMANDS = 4
# These take the rest of the sentence: "remind me to lock up and turn off the lights" switches nothing now.
OPEN_ENDED = {"message", "anything"}
# "OK, set a timer" and "no, stop" are one command.
INTERJECTIONS = {"Confirm", "Deny", "Thanks", "Repeat", "HassRespond"}


def _cuts(text: str, language: str) -> Iterator[tuple[str, str, str]]:
    """Each way to part the text at a conjunction or a full stop, as what is before, from there on, and after."""
    small = lexicon(language)
    words = small.split(text)
    for place in range(1, len(words)):
        size = small.length_at("conjunctions", words, place)
        stop = re.search(r"[.,;!?。，；！？]", text[words[place - 1].end : words[place].start])
        if (size or stop) and place + size < len(words):
            yield text[: words[place - 1].end], text[words[place].start :], text[words[place + size].start :]


def clauses(text: str, templates: Templates, most: int = MOST_COMMANDS) -> list[Meaning]:
    """The commands of a sentence in order, if templates match all of it; otherwise none."""
    whole = templates.match(text)
    if most == 1 or (whole and not whole.free_words):
        return [whole] if whole else []
    for before, joined, after in _cuts(text, templates.language):
        first = templates.match(before)
        # "Turn on the kitchen and bedroom lights": the first half borrows the last word.
        first = first or templates.match(f"{before} {lexicon(templates.language).split(after)[-1].text}")
        if not first or first.intent in INTERJECTIONS:
            continue
        if any(span.name in OPEN_ENDED and span.end == len(before) for span in first.spans):
            break
        rest = clauses(after, templates, most - 1)
        if not rest and (echo := templates.match(joined)) and echo.intent == "FollowUp" and not echo.free_words:
            rest = [echo]
        if rest:
            return [first, *rest]
    return [whole] if whole else []
