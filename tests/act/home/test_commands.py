import pytest

from tests.act.household import eventually
from tests.act.small_hub import TOKEN


@pytest.mark.parametrize(
    ("said", "call"),
    [
        ("turn on the lights", ("turn_on", "light.sofa")),
        ("turn on the lights in the lounge", ("turn_on", "light.sofa")),
        ("kitchen lights on", ("turn_on", "light.kitchen_west", "light.pantry")),
        ("turn off the lights upstairs", ("turn_off", "light.bedside", "light.office_desk", "light.office_main")),
        ("turn on kitchen west", ("turn_on", "light.kitchen_west")),
        ("turn on kitchen vest", ("turn_on", "light.kitchen_west")),
        ("turn on the office main light", ("turn_on", "light.office_main")),
        ("turn on the tall, grey lamp", ("turn_on", "light.sofa")),
        ("turn on the tall gray lamp", ("turn_on", "light.sofa")),
        ("set the eco bee to 21.5 degrees", ("set_temperature", "climate.ecobee", {"temperature": 21.5})),
        ("turn the heating up by two degrees", ("set_temperature", "climate.ecobee", {"temperature": 21})),
        ("make the floor lamp light blue", ("turn_on", "light.sofa", {"color_name": "lightblue"})),
        ("set the kitchen lights to 40%", ("turn_on", "light.kitchen_west", {"brightness_pct": 40})),
        ("dim the bedroom lights", ("turn_on", "light.bedside", {"brightness_pct": 30})),
        ("put the kettle on", ("turn_on", "switch.kettle")),
        ("open the bedroom blinds", ("open_cover", "cover.blind")),
        ("set the big blind to thirty percent", ("set_cover_position", "cover.blind", {"position": 30})),
        ("set the ceiling fan to 50%", ("set_percentage", "fan.ceiling", {"percentage": 50})),
        ("turn the ceiling fan off", ("turn_off", "fan.ceiling")),
        ("turn the bedroom fan down", ("decrease_speed", "fan.ceiling")),
        ("open the bedroom blinds halfway", ("set_cover_position", "cover.blind", {"position": 50})),
        ("activate movie night", ("turn_on", "scene.movie")),
        ("pause", ("media_pause", "media_player.tv")),
        ("turn up the TV volume", ("volume_set", "media_player.tv", {"volume_level": 0.4})),
        (
            "play the office on the TV",
            ("play_media", "media_player.tv", {"media_content_id": "7", "media_content_type": "tvshow"}),
        ),
        ("vacuum the office", ("clean_area", "vacuum.rover", {"cleaning_area_id": ["office"]})),
        ("lock the front door", ("lock", "lock.front")),
    ],
)
def test_commands(house, hub, said, call):
    plan = house.plan(said)
    assert (plan.complete, plan.reversible, hub.calls) == (True, False, [])
    house.conversation.perform(plan)
    assert hub.calls[-1] == call


def test_questions_denials_and_strangers_switch_nothing(house, hub):
    house.script("""
        don't turn on the light -> OK, I won't.
        is the light on? -> No. Floor Lamp is off.
        which lights are on -> Reading Lamp is on.
        how many lights are off -> 5 of 6.
        is the front door locked -> Yes. Front Door is locked.
        is the skylight open -> Yes. Skylight is open.
        what's the temperature -> It's 18.5 degrees.
        and in the office? -> Desk Sensor is 21.3 degrees.
        turn on the heater -> Heater is unavailable.
        make the oven light red -> Oven Light can't do that.
    """)
    for said in [
        "turn off the server rack",
        "turn on the toaster",
        "turn on the bathroom lights",
        "I'd rather you didn't turn on the lights",
        "why did you turn off the kettle",
        "remind me at 5 to lock up and turn off the lights",
    ]:
        house.say(said)
    assert hub.calls == []


def test_it_asks_which_was_meant(house, hub):
    house.script("""
        turn on the reading lamp -> Which one: Reading Lamp in the Bedroom or Reading Lamp in the Office?
        the one in the office -> Turned on Reading Lamp.
        turn on the oven -> Do you mean Oven Light?
        no -> OK.
    """)
    assert hub.calls == [("turn_on", "light.office_desk")]


def test_with_no_room_of_its_own_it_asks_for_one(house, hub):
    house.configure(home_assistant={"url": hub.url, "token": TOKEN})
    house.script("""
        turn on the lights -> In which room?
        the bedroom -> Turned on Reading Lamp.
    """)
    assert hub.calls == [("turn_on", "light.bedside")]


def test_it_and_the_bedroom_and_undo(house, hub):
    house.script("""
        turn it off -> Which device?
        never mind -> OK.
        turn on the floor lamp and set it to 20 percent -> Turned on Floor Lamp. Set Floor Lamp to 20%.
        turn it off -> Turned off Floor Lamp.
        and the bedroom? -> Turned off Reading Lamp.
        undo that -> I've undone that.
    """)
    assert hub.calls[2:] == [
        ("turn_off", "light.sofa"),
        ("turn_off", "light.bedside"),
        ("turn_on", "light.bedside", {"brightness": 128}),
    ]


def test_two_commands_are_done_in_order(house, hub):
    house.say("turn off the lights in the bedroom and the office, then lock the front door")
    assert [call[:2] for call in hub.calls] == [
        ("turn_off", "light.bedside"),
        ("turn_off", "light.office_desk"),
        ("lock", "lock.front"),
    ]


@pytest.mark.parametrize(
    ("said", "call"),
    [
        ("unlock the front door", ("unlock", "lock.front")),
        ("open the front door", ("unlock", "lock.front")),
        ("open the garage door", ("open_cover", "cover.garage")),
        ("set the garage door to 50%", ("set_cover_position", "cover.garage", {"position": 50})),
        ("turn on the side gate", ("turn_on", "switch.relay")),
        ("activate the welcome scene", ("turn_on", "scene.arrive")),
    ],
)
def test_a_door_asks_first(house, hub, said, call):
    for refusal in (
        lambda: house.say("no"),
        lambda: house.say("what time is it"),
        house.conversation.abandon,
        lambda: house.wait(61),
    ):
        assert house.conversation.ask(said).listen
        refusal()
        house.say("yes")
    assert hub.calls == []
    house.say(said)
    assert not house.plan("yes").reversible
    house.say("yes please")
    assert hub.calls == [call]


def test_no_way_round_the_question(house, hub):
    hub.states["lock.front"]["state"] = "unlocked"
    house.restart()
    house.script("""
        lock the front door -> Locking Front Door.
        undo that -> I can't undo that.
        unlock it -> Unlock Front Door?
        yes -> Unlocking Front Door.
        open the garage door in 5 minutes -> I only open doors while you are here to confirm it.
        open the big blind -> Opening Big Blind.
        and the garage door -> Open Garage Door?
    """)
    assert [call[0] for call in hub.calls] == ["lock", "unlock", "open_cover"]


def test_locking_up_opens_nothing(house, hub):
    house.script("""
        lock the front door and the garage door -> Locking Front Door. Closing Garage Door.
        lock the garage door -> Closing Garage Door.
        and the front door -> Locking Front Door.
    """)


def test_a_command_for_later(house, hub):
    house.script("turn on the kettle in 10 minutes -> OK, in 10 minutes.")
    house.restart()
    house.wait(599)
    assert hub.calls == []
    assert house.wait(1) == []
    assert eventually(lambda: hub.calls) == [("turn_on", "switch.kettle")]


def test_a_command_whose_time_passed_while_it_was_off_is_not_done(house, hub):
    house.say("turn on the kettle in 10 minutes")
    house.restart(off_seconds=7200)
    assert house.wait(0) == ["I was off when it was time for this, so I have not done it: turn on the kettle."]
    assert hub.calls == []
