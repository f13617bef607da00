"""Settings for the skills and the home."""

from assistant.config.section import Section


class Skills(Section):
    pass


class HomeAssistant(Section):
    pass
