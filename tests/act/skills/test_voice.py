def test_settings_survive_a_restart(house):
    house.script("""
        volume three -> The volume is 30%.
        volume three percent -> The volume is 3%.
        Set the volume to 50%. -> The volume is 50%.
        turn it up -> The volume is 60%.
        turn down the volume by 25 percent -> The volume is 35%.
        speak slower -> I'll speak more slowly.
    """)
    house.restart()
    assert (house.sound.volume, house.sound.speech_rate) == (0.35, 0.85)


def test_down_is_never_up_and_never_silent(house):
    levels = [house.conversation.ask("turn down the volume").answers[0] for _ in range(8)]
    assert levels == ["60", "50", "40", "30", "20", "10", "10", "10"]


def test_muting(house):
    house.say("mute")
    assert house.sound.volume == 0
    house.script("unmute -> The volume is 70%.")
    house.say("mute for ten minutes")
    house.wait(599)
    assert house.sound.volume == 0
    house.wait(1)
    assert house.sound.volume == 0.7


def test_it_is_quieter_at_night_unless_asked(house):
    house.wait(12 * 3600)
    assert house.sound.volume == 0.4
    house.script("louder -> The volume is 50%.")
    house.wait(10 * 3600)
    assert house.sound.volume == 0.7
    house.wait(15 * 3600)
    assert house.sound.volume == 0.4
    house.script("set the night volume to 20 -> From 10 PM to 7 AM, the volume will be at most 20%.")
    assert house.sound.volume == 0.2
    house.say("turn off night mode")
    house.restart()
    assert house.sound.volume == 0.7
