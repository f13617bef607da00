import asyncio

import pytest
from aiohttp import web

from tests.act.local_server import LocalServer

FORECAST = {
    "latitude": 51.5,
    "longitude": -0.12,
    "timezone": "Europe/London",
    "current_units": {"temperature_2m": "°C", "weather_code": "wmo code"},
    "current": {"time": "2027-03-03T10:00", "interval": 900, "temperature_2m": 8.4, "weather_code": 3, "is_day": 1},
    "daily": {
        "time": ["2027-03-03", "2027-03-04", "2027-03-05"],
        "weather_code": [2, 63, None],
        "temperature_2m_max": [11.2, 9.0, None],
        "temperature_2m_min": [2.6, -0.4, None],
        "precipitation_probability_max": [5, 85, None],
        "wind_speed_10m_max": [12.0, 41.3, None],
    },
}


@pytest.fixture
def service(house):
    async def forecast(request):
        server.queries.append(dict(request.query))
        await asyncio.sleep(server.delay)
        return server.reply()

    server = LocalServer([web.get("/v1/forecast", forecast)])
    server.queries, server.delay, server.reply = [], 0, lambda: web.json_response(FORECAST)
    server.place = {"latitude": 51.50735, "longitude": -0.12776, "place": "London", "url": f"{server.url}/v1/forecast"}
    house.configure({"weather": server.place, "deadline_seconds": 1})
    yield server
    server.close()


def test_forecasts(house, service):
    house.script("""
        what's the weather like ->
            It's 8 degrees and cloudy. Today, it will be partly cloudy, with a high of 11 and a low of 3.
        will it rain today ->
            No. Today, it will be partly cloudy, with a high of 11 and a low of 3. The chance of rain or snow is 5%.
        and tomorrow? ->
            Yes. Tomorrow, it will be rainy, with a high of 9 and a low of 0. The chance of rain or snow is 85%.
        how windy will it be tomorrow in London -> Tomorrow, the wind will reach 41 kilometers per hour.
        what's the forecast for friday -> I have no forecast for that day.
    """)
    assert (service.queries[0]["latitude"], service.queries[0]["longitude"]) == ("51.51", "-0.13")


def test_nothing_is_sent_while_speculating_or_about_another_place(house, service):
    assert house.plan("what's the weather").complete
    house.script("what's the weather in Paris -> I only have the weather for home, not for Paris.")
    assert service.queries == []


def test_imperial_units_are_asked_for(house, service):
    house.configure({"weather": service.place, "units": "Imperial"})
    assert "miles per hour" in house.say("is it windy today")
    assert service.queries[0]["temperature_unit"] == "fahrenheit"


def test_faults(house, service):
    service.reply = lambda: web.json_response(
        {"error": True, "reason": "Daily API request limit exceeded."}, status=429
    )
    house.script("what's the weather -> The weather service refused: Daily API request limit exceeded.")
    service.reply = lambda: web.Response(text="<html>Bad gateway</html>", status=502)
    house.script("what's the weather -> The weather service sent something I can't read.")
    service.delay = 3
    house.script("what's the weather -> I can't reach the weather service.")
    service.stop()
    house.script("what's the weather -> I can't reach the weather service.")


def test_with_no_source_it_says_so(house):
    assert house.say("what's the weather").startswith("I have no source for the weather.")


def test_from_the_hub(house, hub):
    house.script("""
        what's the weather -> It's 8 degrees and cloudy.
        will it snow tomorrow -> Yes. Tomorrow, it will be snowy, with a high of 2 and a low of -3.
    """)
