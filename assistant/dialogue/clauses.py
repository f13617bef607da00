"""Two commands in one sentence."""

import re
from collections.abc import Iterator

from assistant.language.words import lexicon
from assistant.understand.meaning import Meaning
from assistant.understand.understander import Understander

MOST_COMMANDS = 4
SHORTEST_GUESS = 12  # Characters.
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


def clauses(whole: Meaning, understander: Understander, most: int = MOST_COMMANDS) -> list[Meaning]:
    """The commands of a sentence in order, given what it means as a whole."""
    if most == 1 or _is_certain(whole):
        return [whole]
    templates = understander.templates
    for before, joined, after in _cuts(whole.text, templates.language):
        # "Turn on the kitchen and bedroom lights": the first half borrows the last word.
        borrowing = f"{before} {lexicon(templates.language).split(after)[-1].text}"
        first = templates.match(before) or templates.match(borrowing) or understander.understand(before)
        if not first.intent or first.intent in INTERJECTIONS:
            continue
        if any(span.name in OPEN_ENDED and span.end == len(before) for span in first.spans):
            break
        echo = templates.match(joined)
        rest = [echo] if echo and _is_certain(echo) else clauses(understander.understand(after), understander, most - 1)
        if _are_commands([first, *rest], conjunction=joined != after):
            return [first, *rest]
    return [whole]


def _is_certain(meaning: Meaning) -> bool:
    return meaning.exact and not meaning.free_words


def _are_commands(parts: list[Meaning], conjunction: bool) -> bool:
    """A guess may be one of them only after "and", next to a certain one, and if it is more than a word or two."""
    if not all(part.intent for part in parts) or parts[-1].response == "while_ringing":
        return False
    guesses = [part for part in parts if not part.exact]
    return not guesses or (
        conjunction and any(map(_is_certain, parts)) and all(len(one.text) >= SHORTEST_GUESS for one in guesses)
    )
