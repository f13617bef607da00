import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.language.numerals import numerals
from assistant.understand.home import Entity, Home, Place
from assistant.understand.slots import Slots

HOME = Home(
    areas=(Place("Bedroom"), Place("Bedroom 2")),
    entities=(Entity("Bedroom Ceiling Light", "light"), Entity("Ecobee", "climate")),
)
resolve = Slots("en", HOME).resolve
written = st.sampled_from([str, numerals("en").spell])


@given(st.integers(1, 99), st.integers(1, 59), st.integers(1, 59), written)
def test_durations(hours, minutes, seconds, write):
    said = f"for {write(hours)} hours, {write(minutes)} minutes and {write(seconds)} seconds"
    assert resolve("duration", said) == hours * 3600 + minutes * 60 + seconds


@given(
    st.integers(0, 23),
    st.integers(0, 59),
    st.sampled_from(["{h}:{m:02} {half}.m.", "{h}.{m:02}{half}m", "at {h}{m:02} {half}M"]),
)
def test_times(hour, minute, form):
    assert resolve("time", form.format(h=hour % 12 or 12, m=minute, half="ap"[hour // 12])) == f"{hour:02}:{minute:02}"


@pytest.mark.parametrize(
    ("slot", "said", "value"),
    [
        ("duration", "three hours and a half", 12_600),
        ("duration", "twelve minutes", 720),
        ("duration", "twelve", None),
        ("time", "seven", ["07:00", "19:00"]),
        ("time", "ten to one in the afternoon", "12:50"),
        ("time", "25:00", None),
        ("date", "next friday", {"weekday": 4, "next": True}),
        ("repeat", "on mondays and fridays", {"weekdays": [0, 4]}),
        ("brightness", "to fifty percent", 50),
        ("brightness", "150%", None),
        ("color", "Light Blue", "light blue"),
        ("area", "the bed room", "Bedroom"),
        ("area", "bedroom two", "Bedroom 2"),
        ("area", "bedroom three", None),
        ("area", "bathroom", None),
    ],
)
def test_slots(slot, said, value):
    assert resolve(slot, said) == value


def test_names_by_sound_but_not_merely_similar_ones():
    assert resolve("name", "bedroom sealing light", "HassLightSet") == "Bedroom Ceiling Light"
    assert resolve("name", "bathroom ceiling light", "HassLightSet") is None
