import logging
import statistics
import time

import pytest

from tests.act.household import eventually
from tests.act.small_hub import TOKEN


@pytest.mark.parametrize(
    "said", ["turn on the kitchen lights", "turn off the ecobee", "is the front door locked", "dim the lights"]
)
def test_with_no_hub_it_says_so(house, said):
    assert house.say(said).startswith("No hub is connected")


def test_a_hub_that_goes_down_and_comes_back(house, hub):
    house.script("turn on the kettle -> Turned on Kettle.")
    hub.stop()
    eventually(lambda: house.plan("turn off the kettle").reversible)
    house.script("""
        turn off the kettle -> I can't reach Home Assistant.
        is the kettle on -> I can't reach Home Assistant.
        set a timer for 5 minutes -> Timer set for 5 minutes.
    """)
    hub.start()
    eventually(lambda: house.say("is the kettle on") == "Yes. Kettle is on.")
    assert hub.calls == [("turn_on", "switch.kettle")]


def test_a_failure_is_never_called_a_success(house, hub):
    house.configure({"deadline_seconds": 1}, home_assistant={"url": hub.url, "token": TOKEN})
    hub.failure = {"code": "home_assistant_error", "message": "The device is asleep."}
    house.script("turn on the kettle -> Home Assistant couldn't do that: The device is asleep.")
    hub.failure = "silence"
    house.script("turn on the kettle -> Home Assistant didn't answer, so I don't know if that worked.")


def test_tokens_are_checked_and_never_logged(house, hub, home, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    house.configure(home_assistant={"url": hub.url, "token": "a-wrong-token"})
    house.script("turn on the kettle -> Home Assistant refused my token.")
    (tmp_path / "token").write_text(f"\ufeff{TOKEN}\r\n")
    house.configure(home_assistant={"url": hub.url + "/api/", "token_file": tmp_path / "token"})
    house.script("turn on the kettle -> Turned on Kettle.")
    hub.admin = False
    house.configure(home_assistant={"url": hub.url, "token": TOKEN})
    house.script("turn on the kettle -> Home Assistant needs a token from an administrator.")
    written = caplog.text + repr(house.config) + "".join(file.read_text("latin-1") for file in home.iterdir())
    assert "-token" not in written


def test_names_and_states_are_kept_current(house, hub):
    house.script("is the kettle on -> No. Kettle is off.")
    before = house.conversation.grammar()
    hub.run(hub.change("switch.kettle", state="on"))
    eventually(lambda: house.say("is the kettle on") == "Yes. Kettle is on.")
    assert house.conversation.grammar() is before
    hub.entries["switch.kettle"]["aliases"] = ["Samovar"]
    hub.hidden = {"light.sofa"}
    hub.run(hub.fire("entity_registry_updated", action="update", entity_id="switch.kettle"))
    eventually(lambda: house.say("is the server rack on") == "Yes. Server Rack is on.")
    house.say("turn on the floor lamp")
    house.script("turn off the samovar -> Turned off Kettle.")
    assert hub.calls == [("turn_off", "switch.kettle")]
    assert "samovar" in [value.text_in.text for value in house.conversation.grammar()[1]["name"].values]


def test_a_home_of_2000_names_is_no_slower_to_speak_of(house, hub):
    def cost(said):
        house.plan(said)
        times = []
        for _ in range(5):
            started = time.thread_time()
            assert house.plan(said).complete
            times.append(time.thread_time() - started)
        return statistics.median(times)

    small = cost("turn on the kettle")
    for number in range(2000):
        hub.add(f"light.spot_{number}", f"Spot {number}", "Office", "off", {})
    house.restart()
    assert cost("turn on spot nineteen hundred") < 4 * small
    house.script("turn on spot 1234 -> Turned on Spot 1234.")
