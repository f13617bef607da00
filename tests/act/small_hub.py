"""A server that speaks Home Assistant's WebSocket protocol, for a small made-up home."""

import pytest
from aiohttp import web

from tests.act.local_server import LocalServer

TOKEN = "a-secret-token"
AREAS = {"Kitchen": "Downstairs", "Living Room": "Downstairs", "Office": "Upstairs", "Bedroom": "Upstairs"}
COLOUR = {"supported_color_modes": ["hs", "color_temp"]}
# Id, name, area, state, attributes.
ENTITIES = [
    ("light.kitchen_west", "Kitchen West", "Kitchen", "off", COLOUR),
    ("light.pantry", "Oven Light", "Kitchen", "off", {"supported_color_modes": ["onoff"]}),
    ("light.sofa", "Floor Lamp", "Living Room", "off", COLOUR),
    ("light.office_main", "Office Main Light", "Office", "off", COLOUR),
    ("light.office_desk", "Reading Lamp", "Office", "off", COLOUR),
    ("light.bedside", "Reading Lamp", "Bedroom", "on", COLOUR | {"brightness": 128}),
    ("switch.kettle", "Kettle", "Kitchen", "off", {}),
    ("switch.relay", "Side Gate", None, "off", {}),
    ("switch.heater", "Heater", "Office", "unavailable", {}),
    ("fan.ceiling", "Ceiling Fan", "Bedroom", "off", {}),
    ("cover.blind", "Big Blind", "Bedroom", "closed", {"device_class": "blind"}),
    ("cover.garage", "Garage Door", None, "closed", {"device_class": "garage"}),
    ("lock.front", "Front Door", None, "locked", {}),
    ("climate.ecobee", "Ecobee", "Living Room", "heat", {"temperature": 19, "current_temperature": 18.5}),
    ("media_player.tv", "TV", "Living Room", "playing", {"volume_level": 0.3}),
    ("scene.movie", "Movie Night", None, "unknown", {"entity_id": ["light.sofa"]}),
    ("scene.arrive", "Welcome", None, "unknown", {"entity_id": ["light.sofa", "lock.front"]}),
    ("sensor.office", "Desk Sensor", "Office", "21.34", {"device_class": "temperature", "unit_of_measurement": "°C"}),
    ("binary_sensor.window", "Skylight", "Office", "on", {"device_class": "window"}),
    ("vacuum.rover", "Rover", "Kitchen", "docked", {}),
    ("todo.garden", "Garden", None, "1", {}),
    ("weather.home", "Forecast Home", None, "cloudy", {"temperature": 7.6, "supported_features": 1}),
    ("switch.secret", "Server Rack", "Office", "on", {}),
]
STATE_AFTER = {
    "turn_on": "on",
    "turn_off": "off",
    "lock": "locked",
    "unlock": "unlocked",
    "open_cover": "open",
    "close_cover": "closed",
}
RESPONSES = {
    "get_items": {"items": [{"summary": "weed the beds", "status": "needs_action"}]},
    "get_forecasts": {
        "forecast": [{"datetime": "2027-03-04T12:00:00+00:00", "condition": "snowy", "temperature": 2, "templow": -3}]
    },
    "search_media": {"result": [{"title": "The Office", "media_content_id": "7", "media_content_type": "tvshow"}]},
}


class SmallHub(LocalServer):
    def __init__(self):
        self.states, self.entries, self.calls = {}, {}, []
        self.hidden = {"switch.secret"}
        self.failure = None  # For service calls: an error, or "silence".
        self.admin = True
        self._subscriptions = []
        for entity in ENTITIES:
            self.add(*entity)
        self.entries["switch.kettle"]["aliases"] = [None, "Tea, please"]
        self.entries["light.sofa"] |= {"area_id": None, "device_id": "lamp", "aliases": ["Tall, grey lamp"]}
        super().__init__([web.get("/api/websocket", self._serve)])

    def add(self, entity_id, name, area, state, attributes):
        self.states[entity_id] = {
            "entity_id": entity_id,
            "state": state,
            "attributes": {"friendly_name": name, **attributes},
        }
        self.entries[entity_id] = {
            "entity_id": entity_id,
            "area_id": area and area.lower(),
            "device_id": None,
            "aliases": [None],
        }

    def state(self, entity_id):
        return self.states[entity_id]["state"]

    def take_calls(self):
        calls, self.calls = self.calls, []
        return calls

    async def fire(self, event_type, **data):
        for socket, number, wanted in self._subscriptions:
            if wanted == event_type and not socket.closed:
                await socket.send_json(
                    {"id": number, "type": "event", "event": {"event_type": event_type, "data": data}}
                )

    async def change(self, entity_id, **fields):
        old = self.states.get(entity_id)
        self.states[entity_id] = old | fields
        await self.fire("state_changed", entity_id=entity_id, old_state=old, new_state=self.states[entity_id])

    async def _serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "auth_required", "ha_version": "2026.12.4"})
        if (frame := await socket.receive()).type != web.WSMsgType.TEXT:
            return socket
        if frame.json() != {"type": "auth", "access_token": TOKEN}:
            await socket.send_json({"type": "auth_invalid", "message": "Invalid access token or password"})
            return socket
        await socket.send_json({"type": "auth_ok", "ha_version": "2026.12.4"})
        last = 0
        async for frame in socket:
            message = frame.json()
            assert message["id"] > last, "ids must increase"
            last = message["id"]
            error = self.failure if message["type"] == "call_service" else None
            if not self.admin and "expose" in message["type"]:
                error = {"code": "unauthorized", "message": "Unauthorized"}
            if error != "silence":
                outcome = {"error": error} if error else {"result": await self._result(socket, message)}
                await socket.send_json({"id": last, "type": "result", "success": not error, **outcome})
        return socket

    async def _result(self, socket, message):
        match message["type"]:
            case "subscribe_events":
                self._subscriptions.append((socket, message["id"], message["event_type"]))
            case "get_states":
                return list(self.states.values())
            case "config/floor_registry/list":
                return [{"floor_id": name.lower(), "name": name, "aliases": []} for name in ("Downstairs", "Upstairs")]
            case "config/area_registry/list":
                aliases = {"Living Room": ["Lounge"]}
                return [
                    {"area_id": name.lower(), "name": name, "floor_id": floor.lower(), "aliases": aliases.get(name, [])}
                    for name, floor in AREAS.items()
                ]
            case "config/device_registry/list":
                return [{"id": "lamp", "area_id": "living room"}]
            case "homeassistant/expose_entity/list":
                return {
                    "exposed_entities": {
                        one: {"cloud.alexa" if one in self.hidden else "conversation": True} for one in self.states
                    }
                }
            case "config/entity_registry/get_entries":
                return {one: self.entries.get(one) for one in message["entity_ids"]}
            case "call_service":
                service, ids = message["service"], message["target"]["entity_id"]
                self.calls.append((service, *ids, *filter(None, [message["service_data"]])))
                for entity_id in ids if service in STATE_AFTER else ():
                    await self.change(entity_id, state=STATE_AFTER[service])
                return {
                    "context": {},
                    "response": dict.fromkeys(ids, RESPONSES[service]) if message["return_response"] else None,
                }


@pytest.fixture
def hub(house):
    """The speaker is in the living room."""
    server = SmallHub()
    house.configure(area="living room", home_assistant={"url": server.url, "token": TOKEN})
    yield server
    house.conversation.close()
    server.close()
