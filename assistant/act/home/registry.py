"""Turning Home Assistant's registries and states into a `Home`."""

from collections.abc import Mapping, Sequence
from typing import Any

from assistant.understand.home import Entity, Home, Place

Row = Mapping[str, Any]


def assemble(
    floors: Sequence[Row],
    areas: Sequence[Row],
    devices: Sequence[Row],
    entries: Mapping[str, Row | None],
    states: Mapping[str, Row],
) -> Home:
    """`entries` has a key for each exposed entity, with None if the registry does not hold it."""
    floor_names = {floor["floor_id"]: floor["name"] for floor in floors}
    area_names = {area["area_id"]: area["name"] for area in areas}
    own_areas = {device["id"]: device.get("area_id") for device in devices}
    device_areas = {one["id"]: one.get("area_id") or own_areas.get(one.get("parent_device_id")) for one in devices}
    entities = []
    for entity_id in sorted(entries.keys() & states.keys()):
        entry = entries[entity_id] or {}
        name = states[entity_id]["attributes"].get("friendly_name") or entity_id.partition(".")[2].replace("_", " ")
        area = area_names.get(entry.get("area_id") or device_areas.get(entry.get("device_id")))
        entities.append(Entity(str(name), id=entity_id, area=area, aliases=_aliases(entry)))
    return Home(
        tuple(Place(floor["name"], _aliases(floor)) for floor in floors),
        tuple(
            Place(area["name"], _aliases(area), floor_names.get(area.get("floor_id")), area["area_id"])
            for area in areas
        ),
        tuple(entities),
    )


def _aliases(row: Row) -> tuple[str, ...]:
    """A null among them stands for the name itself, which is always kept."""
    return tuple(sorted(filter(None, row.get("aliases") or ())))
