"""What could let someone in."""

from assistant.act.skill import Job
from assistant.language.words import lexicon
from assistant.understand.home import Entity

DOOR_CLASSES = {"door", "garage", "gate"}
HARMLESS_CLASSES = {"awning", "blind", "curtain", "damper", "shade"}
RELAYS = {"switch", "button", "input_button", "input_boolean", "script"}  # Many garage doors are one of these.


def is_door(job: Job, entity: Entity) -> bool:
    """A lock, a cover that is a door, a relay named like one, or a scene or group that holds any of them."""
    kind, device_class = entity.kind, entity.attributes.get("device_class")
    if kind == "lock" or (kind == "cover" and device_class in DOOR_CLASSES):
        return True
    if job.world.hub and (members := entity.attributes.get("entity_id")):
        inside = [job.world.hub.current(Entity("", id=member)) for member in members]
        if any(
            one.kind == "lock" or (one.kind == "cover" and one.attributes.get("device_class") in DOOR_CLASSES)
            for one in inside
        ):
            return True
    small = lexicon(job.language)
    named = any(small.holds("doors", small.split(label)) for label in (entity.name, *entity.aliases))
    return named and (kind in RELAYS or (kind == "cover" and device_class not in HARMLESS_CLASSES))
