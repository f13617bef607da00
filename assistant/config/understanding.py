"""Settings for the intent model and the log that teaches it."""

from assistant.config.section import Section


class Understanding(Section):
    log_turns: bool = True
