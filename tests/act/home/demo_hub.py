"""Starts a real Home Assistant on loopback, with its demo entities in a few rooms. Run by Home Assistant's Python.

Usage: python demo_hub.py FOLDER PORT. It prints a token when it is ready, and stops when its input closes.
Only the parts that the suite needs are set up, so nothing is discovered on the network and nothing is installed.
"""

import asyncio
import logging
import sys
from datetime import timedelta

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.http.config import async_get_and_load_store
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry
from homeassistant.setup import async_setup_component

ROOMS = {
    "Ground Floor": {
        "Kitchen": ["light.kitchen_lights", "cover.kitchen_window", "lock.kitchen_door"],
        "Living Room": [
            "light.ceiling_lights",
            "light.living_room_rgbww_lights",
            "fan.living_room_fan",
            "cover.living_room_window",
        ],
    },
    "Upstairs": {"Bedroom": ["light.bed_light", "climate.hvac"], "Office": ["light.office_rgbw_lights"]},
}
ALSO_EXPOSED = [
    *("switch.decorative_lights", "cover.garage_door", "lock.front_door", "media_player.walkman", "climate.ecobee"),
    *("sensor.outside_temperature", "weather.demo_weather_south", "scene.movie_night"),
]
SCENE = {"name": "Movie Night", "entities": {"light.ceiling_lights": {"state": "on", "brightness": 26}}}


async def main(folder, port):
    hass = core.HomeAssistant(folder)
    loader.async_setup(hass)
    hass.config.skip_pip = True
    config = {
        "http": {"server_host": ["127.0.0.1"], "server_port": port},
        "demo": {},
        "scene": [SCENE],
    }
    hass.config_entries = config_entries.ConfigEntries(hass, config)
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    for domain in ("homeassistant", "http", "websocket_api", "api", "config", "demo", "scene"):
        assert await async_setup_component(hass, domain, config), domain
    assert hass.http.server_host == ["127.0.0.1"]
    await (await async_get_and_load_store(hass)).async_promote_pending()  # Or it reverts to every interface.
    await hass.async_start()
    await hass.async_block_till_done()

    exposed = list(ALSO_EXPOSED)
    for floor_name, rooms in ROOMS.items():
        floor = floor_registry.async_get(hass).async_create(floor_name)
        for room, members in rooms.items():
            area = area_registry.async_get(hass).async_create(room, floor_id=floor.floor_id)
            exposed += members
            for entry in filter(None, map(entity_registry.async_get(hass).async_get, members)):
                if entry.device_id:
                    device_registry.async_get(hass).async_update_device(entry.device_id, area_id=area.id)
                else:
                    entity_registry.async_get(hass).async_update_entity(entry.entity_id, area_id=area.id)
    entity_registry.async_get(hass).async_update_entity(
        "light.bed_light", aliases=[entity_registry.COMPUTED_NAME, "Reading lamp"]
    )
    for entity_id in hass.states.async_entity_ids():
        async_expose_entity(hass, "conversation", entity_id, entity_id in exposed)

    owner = await hass.auth.async_create_user("Owner", group_ids=["system-admin"])
    refresh = await hass.auth.async_create_refresh_token(
        owner,
        client_name="suite",
        token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN,
        access_token_expiration=timedelta(days=1),
    )
    print(hass.auth.async_create_access_token(refresh), flush=True)
    await asyncio.to_thread(sys.stdin.read)
    await hass.async_stop()


logging.basicConfig(level=logging.WARNING)
asyncio.run(main(sys.argv[1], int(sys.argv[2])))
