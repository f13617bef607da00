import pytest


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ("three hours and a half", 12_600),
        ("twelve minutes", 720),
        ("an hour and a quarter", 4500),
        ("two and a half minutes", 150),
        ("90 seconds", 90),
        ("1.5 hours", 5400),
        ("one hundred and twenty minutes", 7200),
        ("three quarters of an hour", 2700),
    ],
)
def test_a_timer_rings_at_its_time_and_once(house, said, seconds):
    house.say(f"set a timer for {said}")
    assert house.wait(seconds - 1) == []
    assert len(house.wait(1)) == 1
    assert house.wait(1) == []


def test_several_named_timers(house):
    house.script("""
        Set a 10-minute pasta timer. -> Pasta timer set for 10 minutes.
        start a timer for an hour called roast beef -> Roast beef timer set for 1 hour.
        set a timer for 5 minutes -> Timer set for 5 minutes.
    """)
    house.wait(60)
    house.script("""
        how long is left on the pasta timer -> The pasta timer has 9 minutes left.
        add two minutes -> The pasta timer now has 11 minutes left.
        take 20 minutes off the roast beef timer -> The roast beef timer now has 39 minutes left.
        take 20 minutes off the pasta timer -> The pasta timer has only 11 minutes left.
        cancel the rice timer -> There is no rice timer.
        cancel the timer -> Which timer: pasta timer, roast beef timer or 5 minute timer?
        the five minute one -> The 5 minute timer is cancelled.
        restart the beef timer -> The roast beef timer now has 1 hour left.
        cancel all timers -> 2 timers are cancelled.
        how much time is left -> There are no timers running.
    """)


def test_a_name_is_matched_by_sound(house):
    house.script("""
        set a flour timer for 5 minutes -> Flour timer set for 5 minutes.
        set a tea timer for 3 minutes -> Tea timer set for 3 minutes.
        cancel the flower timer -> The flour timer is cancelled.
    """)


def test_a_paused_timer_waits(house):
    house.say("set a timer for 2 minutes")
    house.wait(30)
    house.script("pause the timer -> The 2 minute timer is paused, with 1 minute and 30 seconds left.")
    assert house.wait(1000) == []
    house.script("resume the timer -> The 2 minute timer has 1 minute and 30 seconds left.")
    assert house.wait(90) == ["Your 2 minute timer is done."]


def test_a_one_hour_timer_still_rings_after_a_restart(house):
    house.say("set a timer for one hour")
    house.restart(off_seconds=600)
    assert house.wait(2999) == []
    assert house.wait(1) == ["Your 1 hour timer is done."]
    assert house.sound.ringing_seconds == 0


def test_a_timer_that_ended_while_it_was_off_is_announced(house):
    house.say("set an egg timer for 5 minutes")
    house.restart(off_seconds=3 * 3600 + 300)
    assert house.wait(0) == ["Your egg timer finished 3 hours ago."]
    assert house.sound.ringing_seconds is None


def test_setting_the_clock_moves_alarms_but_not_timers(house):
    house.say("set a timer for 10 minutes and set an alarm for 12 noon")
    house.set_clock("2027-03-03 11:55")
    assert house.wait(0) == []
    assert house.wait(300) == ["It's 12 PM. This is your alarm."]
    assert house.wait(300) == ["Your 10 minute timer is done."]


def test_a_timer_that_ends_during_a_turn_is_heard_once_and_so_is_the_reply(house):
    house.say("set a timer for 5 seconds")
    plan = house.plan("what is 2 plus 2")
    assert house.wait(5) == ["Your 5 second timer is done."]
    assert house.conversation.perform(plan).text == "That's 4."
    house.conversation.retract()
    assert house.wait(1) == []
    assert house.sound.ringing_seconds == 1


def test_ringing_goes_on_when_muted_and_then_gives_up(house):
    house.say("mute")
    house.say("set a timer for 1 minute")
    house.wait(60)
    house.wait(20)
    assert (house.sound.volume, house.sound.ringing_seconds) == (0, 20)
    house.wait(280)
    assert house.sound.ringing_seconds is None


@pytest.mark.parametrize("said", ["stop", "Stop the timer.", "turn it off", "turn off the alarm"])
def test_stopping_the_ring_spares_the_other_timers(house, said):
    house.say("set a timer for 1 minute and set a pizza timer for 10 minutes")
    house.wait(60)
    assert house.plan(said).silences
    assert house.say(said) == ""
    assert house.sound.ringing_seconds is None
    assert house.wait(540) == ["Your pizza timer is done."]


@pytest.mark.parametrize("said", ["okay", "cancel all timers", "cancel the pizza timer", "what time is it"])
def test_only_silencing_is_allowed_without_the_wake_word(house, said):
    house.say("set a timer for 1 minute and set a pizza timer for 10 minutes")
    house.wait(60)
    assert not house.plan(said).silences


def test_limits(house):
    house.script("""
        set a timer for 0 seconds -> A timer can run from one second to 7 days.
        set a timer for 999999999999 hours -> A timer can run from one second to 7 days.
    """)
