"""The service call that would put a device back as it is now."""

from collections.abc import Sequence

from assistant.act.home.doors import is_door
from assistant.act.skill import Job, ServiceCall
from assistant.understand.home import Entity


def reversal(job: Job, entities: Sequence[Entity]) -> list[ServiceCall]:
    """Empty unless every device can be put back. Undoing never opens a door."""
    calls = []
    for entity in entities:
        service, data = _restore(entity, job.meaning.intent)
        if not service or (is_door(job, entity) and service not in ("lock", "close_cover")):
            return []
        calls.append(ServiceCall(entity.kind, service, (entity.id,), {k: v for k, v in data.items() if v is not None}))
    return calls


def _restore(entity: Entity, intent: str | None) -> tuple[str | None, dict[str, object]]:
    has = entity.attributes.get
    match entity.kind, entity.state:
        case "climate", mode if intent in ("HassTurnOn", "HassTurnOff"):
            return "set_hvac_mode", {"hvac_mode": mode}
        case "climate", _ if has("temperature") is not None:
            return "set_temperature", {"temperature": has("temperature")}
        case "light" | "switch" | "fan" | "input_boolean" | "humidifier" | "media_player", "off":
            return "turn_off", {}
        case "light", "on":
            colour = "color_temp_kelvin" if has("color_mode") == "color_temp" else "hs_color"
            return "turn_on", {"brightness": has("brightness"), colour: has(colour)}
        case "switch" | "fan" | "input_boolean" | "humidifier", "on":
            return "turn_on", {"percentage": has("percentage")}
        case "media_player", _ if intent == "HassTurnOff":
            return "turn_on", {}
        case "media_player", _ if "Volume" in str(intent) and has("volume_level") is not None:
            return "volume_set", {"volume_level": has("volume_level")}
        case "cover" | "valve", "closed":
            return f"close_{entity.kind}", {}
        case "cover" | "valve", "open" if has("current_position") not in (None, 100):
            return f"set_{entity.kind}_position", {"position": has("current_position")}
        case "cover" | "valve", "open":
            return f"open_{entity.kind}", {}
        case "lock", "locked":
            return "lock", {}
    return None, {}
