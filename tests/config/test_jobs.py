from datetime import time

import pytest

from assistant.config import load_config
from assistant.errors import AssistantError


def load(tmp_path, text):
    (tmp_path / "config.yaml").write_text(text)
    return load_config(tmp_path / "config.yaml")


@pytest.mark.parametrize(
    ("written", "meant"), [("22:30", time(22, 30)), ("'7:30'", time(7, 30)), ("07:30", time(7, 30)), ("23", time(23))]
)
def test_a_time_of_day_as_people_write_it(tmp_path, written, meant):
    assert load(tmp_path, f"skills: {{night_start: {written}}}").skills.night_start == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("skills: {timezone: Mars/Olympus}", "not a time zone"),
        ("skills: {stations: {Secrets: 'file:///etc/passwd'}}", "skills.stations.Secrets"),
        ("skills: {weather: {latitude: 51.5}}", "skills.weather.longitude"),
        ("home_assistant: {token: hunter2}", "both a url and a token"),
    ],
)
def test_a_bad_setting_is_named_and_the_token_is_not(tmp_path, text, cause):
    with pytest.raises(AssistantError, match=cause) as raised:
        load(tmp_path, text)
    assert "hunter2" not in str(raised.value)
