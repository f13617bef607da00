"""What the teaching commands share: understanding as the running assistant does it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.config import Config
    from assistant.understand.understander import Understander


def owner_understander(config: "Config") -> "Understander":
    from assistant.act.own import own_skills
    from assistant.understand.understander import Understander

    return Understander(config, own_skills(config.language).intents)
