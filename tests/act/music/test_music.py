import av
import numpy as np
import pytest
from aiohttp import web

from assistant.dialogue.conversation import Conversation
from tests.act.household import eventually
from tests.act.local_server import LocalServer


def write_tone(path, hertz, seconds=3, **tags):
    path.parent.mkdir(parents=True, exist_ok=True)
    wave = 0.5 * np.sin(2 * np.pi * hertz * np.arange(int(22_050 * seconds)) / 22_050)
    with av.open(str(path), "w") as container:
        container.metadata.update(tags)
        stream = container.add_stream(container.default_audio_codec if path.suffix != ".flac" else "flac", 22_050)
        frame = av.AudioFrame.from_ndarray(wave[None].astype(np.float32), "flt", "mono")
        frame.sample_rate = 22_050
        container.mux([*stream.encode(frame), *stream.encode(None)])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("music")
    write_tone(folder / "b.flac", 300, title="Low Tide", artist="The Herons", album="Estuary", track="1/2")
    write_tone(folder / "a.mp3", 500, title="High Water (Live)", artist="The Herons", album="Estuary", track="2/2")
    write_tone(folder / "Zoë Knight" / "Lanterns" / "01 - Paper Moon.wav", 700)
    (folder / "Nobody" / "Broken").mkdir(parents=True)
    (folder / "Nobody" / "Broken" / "Static.mp3").write_text("not audio")
    return folder


@pytest.fixture
def radio(house, folder):
    server = LocalServer([web.static("/", folder)])
    stations = {"Harbour FM": f"{server.url}/a.mp3", "Radio 4": f"{server.url}/gone"}
    house.configure({"music_folder": folder, "stations": stations})
    house.wait(0)
    yield server
    server.close()


def pitch(house):
    """Of what is being played, to the nearest 100 Hz."""

    def loud():
        samples = house.conversation.music(4800)
        return samples is not None and np.abs(samples).max() > 0.2 and [samples]

    (samples,) = eventually(loud)
    assert samples.dtype == np.float32
    return round(np.abs(np.fft.rfft(samples)).argmax() * 10, -2)


def play_out(house):
    """Until something is announced or the music ends."""

    def step():
        return house.wait(0) or (house.conversation.music(48_000) is None and ["silence"])

    return eventually(step)


@pytest.mark.parametrize(
    ("said", "reply", "hertz"),
    [
        ("play the Herons", "The Herons", 300),
        ("play some music by herons", "The Herons", 300),
        ("play the album estuary", "Estuary", 300),
        ("put on high water", "High Water (Live) by The Herons", 500),
        ("play low tied by the herons", "Low Tide by The Herons", 300),
        ("I want to listen to Zoe Night", "Paper Moon by Zoë Knight", 700),
        ("play harbor fm", "Harbour FM", 500),
    ],
)
def test_finding_what_to_play(house, radio, said, reply, hertz):
    assert house.say(said) == f"Playing {reply}."
    assert pitch(house) == hertz


def test_pausing_and_skipping(house, radio):
    house.script("""
        play Mozart -> I couldn't find Mozart in your music.
        play estuary -> Playing Estuary.
        next -> Playing High Water (Live) by The Herons.
        next -> That was the last track.
        pause -> OK.
    """)
    assert house.conversation.music(480) is None
    house.say("resume")
    assert pitch(house) == 500
    house.script("previous song -> Playing Low Tide by The Herons.")
    assert pitch(house) == 300
    house.script("""
        shuffle -> Shuffle is on.
        what's playing -> This is Low Tide by The Herons.
        stop ->
    """)
    assert house.conversation.music(480) is None


def test_an_album_plays_through_and_ends(house, radio):
    house.say("play estuary")
    eventually(
        lambda: house.conversation.music(48_000) is None or house.wait(0) or "High" in house.say("what's playing")
    )
    assert pitch(house) == 500
    assert play_out(house) == ["silence"]


def test_shuffling_changes_the_order(house, radio):
    firsts = set()
    for _ in range(25):
        house.say("shuffle the herons")
        firsts.add(house.say("what's playing"))
    assert len(firsts) == 2


def test_the_sleep_timer_stops_it_without_ringing(house, radio):
    house.script("""
        play the herons -> Playing The Herons.
        stop the music in 20 minutes -> I'll stop playing in 20 minutes.
    """)
    assert house.wait(1200) == []
    assert (house.conversation.music(480), house.sound.ringing_seconds) == (None, None)


def test_what_cannot_be_played_is_announced(house, radio):
    house.script("""
        play the radio -> Which station: Harbour FM or Radio 4?
        radio four -> Playing Radio 4.
    """)
    assert play_out(house) == ["I can't get Radio 4 at the moment."]
    house.say("play static")
    assert play_out(house) == ["I couldn't play Static by Nobody."]


def test_a_typed_request_plays_in_the_running_assistant(house, radio):
    typed = Conversation(house.config, house.clock)
    typed.ask("play paper moon")
    typed.close()
    house.wait(0)
    assert pitch(house) == 700


def test_music_does_not_start_by_itself_after_a_restart(house, radio):
    house.say("play estuary")
    house.restart(off_seconds=3600)
    house.wait(0)
    assert house.conversation.music(480) is None
    house.say("resume")
    assert pitch(house) == 300
