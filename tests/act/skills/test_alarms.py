import pytest

HOUR = 3600


@pytest.mark.parametrize(
    ("said", "when"),
    [
        ("Set an alarm for 7:30 a.m.", "7:30 AM tomorrow"),
        ("set an alarm for 7.30pm", "7:30 PM today"),
        ("set an alarm for seven", "7 PM today"),
        ("wake me up at seven", "7 AM tomorrow"),
        ("wake me at quarter to six on friday", "5:45 AM on Friday"),
        ("set an alarm for six oh five tomorrow evening", "6:05 PM tomorrow"),
        ("set an alarm for 1 tonight", "1 AM tomorrow"),
        ("set an alarm for midnight", "12 AM tomorrow"),
        ("set an alarm for 9 am on wednesday", "9 AM on Wednesday, March 10th"),
        ("set an alarm for 18:15 on the 2nd of April", "6:15 PM on Friday, April 2nd"),
        ("wake me up in twenty minutes", "10:20 AM today"),
        ("set an alarm for 8 every monday and thursday", "8 AM every Monday and Thursday"),
        ("set a 9 am alarm on weekends", "9 AM at weekends"),
    ],
)
def test_ways_to_say_when(house, said, when):
    assert house.say(said) == f"Alarm set for {when}."


def test_asking_changing_and_cancelling(house):
    house.script("""
        set an alarm -> For what time?
        tomorrow at half past six -> Alarm set for 6:30 AM tomorrow.
        set an alarm for 9 pm -> Alarm set for 9 PM today.
        set an alarm for 9 pm -> Alarm set for 9 PM today.
        set an alarm for 8 am today -> That time has already passed.
        set an alarm for 8 am on february 30th -> There is no such date.
        move my 6:30 alarm to 7 -> Alarm set for 7 AM tomorrow.
        push my 9 pm alarm back by ten minutes -> Alarm set for 9:10 PM today.
        undo that -> I've undone that.
        what alarms do I have -> You have 2 alarms: 9 PM today and 7 AM tomorrow.
        cancel my 5 am alarm -> You have no alarm like that.
        cancel my alarm -> Which one: 9 PM today or 7 AM tomorrow?
        the second one -> I've cancelled the alarm for 7 AM tomorrow.
        cancel all alarms -> I've cancelled the alarm for 9 PM today.
    """)


def test_a_repeating_alarm_is_snoozed_stopped_and_rings_again(house):
    house.set_clock("2027-03-04 22:00")
    house.say("wake me up at 7 every weekday")
    assert house.wait(9 * HOUR) == ["It's 7 AM. This is your alarm."]
    assert house.plan("snooze").silences
    house.script("snooze -> Snoozed for 9 minutes.")
    assert house.sound.ringing_seconds is None
    assert house.wait(540) == ["It's 7:09 AM. This is your alarm."]
    house.script("five more minutes -> Snoozed for 5 minutes.")
    assert house.wait(300) == ["It's 7:14 AM. This is your alarm."]
    assert house.say("turn off the alarm") == ""
    house.restart()
    assert house.wait(72 * HOUR - 14 * 60 - 1) == []
    assert house.wait(1) == ["It's 7 AM. This is your alarm."]


@pytest.mark.parametrize(("evening", "hours"), [("2027-03-27 22:00", 8), ("2027-10-30 22:00", 10)])
def test_seven_is_seven_when_the_clocks_change(house, evening, hours):
    house.set_clock(evening)
    house.say("set an alarm for 7 am every day")
    assert house.wait(hours * HOUR - 1) == []
    assert house.wait(1) == ["It's 7 AM. This is your alarm."]
    assert house.wait(24 * HOUR) == ["It's 7 AM. This is your alarm."]


@pytest.mark.parametrize(("evening", "first"), [("2027-03-27 23:00", "2:30"), ("2027-10-30 23:00", "1:30")])
def test_an_alarm_in_the_skipped_or_repeated_hour_rings_once(house, evening, first):
    house.set_clock(evening)
    house.say("set an alarm for 1:30 am every day")
    heard = [text for _ in range(2 * 29) for text in house.wait(1800)]
    assert heard == [f"It's {time} AM. This is your alarm." for time in (first, "1:30")]


def test_after_days_of_being_off_todays_alarm_still_rings(house):
    house.say("set an alarm for 10:30 am every day")
    house.restart(off_seconds=72 * HOUR + 35 * 60)
    assert house.wait(0) == ["You missed an alarm at 10:30 AM today."]
    assert house.sound.ringing_seconds is not None


def test_cancelling_one_day_keeps_the_others(house):
    house.say("wake me up at 7 every day")
    house.script("cancel my alarm for tomorrow -> It won't ring tomorrow. The other days stay as they were.")
    house.say("skip my alarm on saturday")
    house.wait(21 * HOUR - 1)
    assert [len(house.wait(1) + house.wait(24 * HOUR - 1)) for _ in range(4)] == [0, 1, 0, 1]


def test_reminders(house):
    house.script("""
        remind me to call Mum -> When should I remind you?
        in half an hour -> I'll remind you at 10:30 AM today: call Mum.
        remind me to book a table for four -> When should I remind you?
        forget it -> OK.
        remind me at 4 -> What should I remind you about?
        to turn off the lights -> I'll remind you at 4 PM today: turn off the lights.
        remind me to put the bins out every tuesday evening -> I'll remind you at 6 PM every Tuesday: put the bins out.
        cancel the reminder about the lights -> I've cancelled the reminder: turn off the lights at 4 PM today.
        what are my reminders ->
            You have 2 reminders: call Mum at 10:30 AM today and put the bins out at 6 PM every Tuesday.
        what alarms are set -> There are no alarms set.
    """)
    house.restart()
    assert house.wait(1800) == ["Here is your reminder: call Mum."]
