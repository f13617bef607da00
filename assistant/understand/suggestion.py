"""A meaning put back into plain words, for "Did you mean ...?"."""

import re
from string import Formatter
from typing import Any

from assistant.understand.meaning import Meaning
from assistant.understand.settings import language_file


def describe(meaning: Meaning, language: str, built_in: bool) -> str | None:
    """None if it cannot be said in full: a yes must never agree to more than was asked."""
    said = {span.name: meaning.text[span.start : span.end] for span in meaning.spans}
    if not built_in:
        name = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", str(meaning.intent)).lower()
        return ", ".join([name, *said.values()])
    phrases = language_file(language, "suggestions.yaml")
    facts = {"domain": meaning.domain, "everywhere": meaning.everywhere, **meaning.slots}
    for option in phrases["intents"].get(meaning.intent, []):
        wanted: dict[str, Any] = {"everywhere": False} | (option if isinstance(option, dict) else {"say": option})
        phrase = wanted.pop("say")
        fields = {field for _, field, _, _ in Formatter().parse(phrase) if field}
        endings = said.keys() - fields
        if wanted.items() <= facts.items() and fields <= said.keys() and endings <= phrases["endings"].keys():
            return " ".join([phrase, *(phrases["endings"][name] for name in said if name in endings)]).format(**said)
    return None
