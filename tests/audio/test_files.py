import numpy as np
import pytest
import soundfile

from assistant import AssistantError
from assistant.audio.files import read_audio, writing
from assistant.audio.format import RATE, resample
from assistant.audio.history import SECONDS, History
from tests.sounds import STORY, said


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 8000, 1), ("a.WAV", 96_000, 6), ("a.flac", 44_100, 2), ("a.ogg", 22_050, 2), ("a.mp3", 48_000, 2)],
)
def test_any_format_rate_and_channel_count_gives_the_same_words(engines, tmp_path, name, rate, channels):
    samples = resample(said("what time is it"), RATE, rate)
    soundfile.write(tmp_path / name, np.repeat(samples[:, None], channels, axis=1), rate)
    assert engines.recogniser.recognise(read_audio(tmp_path / name)).text == "What time is it?"


@pytest.mark.parametrize("name", ["a.wav", "a.flac", "a.ogg", "a.mp3"])
@pytest.mark.parametrize("kept", [0.001, 0.5, 0.9])
def test_a_cut_off_file_is_refused(tmp_path, name, kept):
    soundfile.write(path := tmp_path / name, said(STORY), RATE)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(AssistantError, match=r"cut off|damaged"):
        read_audio(path)


def test_a_wav_that_was_written_to_a_pipe_is_not_taken_for_cut_off(tmp_path):
    soundfile.write(path := tmp_path / "a.wav", said("stop"), RATE)
    data = path.read_bytes()
    path.write_bytes(data[:4] + b"\xff" * 4 + data[8:40] + b"\xff" * 4 + data[44:])
    assert len(read_audio(path)) == len(said("stop"))


def test_samples_that_are_not_numbers_become_silence(tmp_path):
    soundfile.write(path := tmp_path / "a.wav", np.array([0.5, np.nan, np.inf], "f"), RATE, "FLOAT")
    assert read_audio(path).tolist() == [0.5, 0, 1]


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "a.wav").write_bytes(b"old")
    with pytest.raises(KeyError), writing(path, RATE) as file:
        file.write(said("stop"))
        raise KeyError
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [b"old"]


def test_history_holds_only_the_last_seconds():
    history, samples = History(), np.arange(70 * RATE, dtype=np.float32)
    for block in samples.reshape(-1, 7000):
        history.append(block)
    assert np.array_equal(history.between(0), samples[-SECONDS * RATE :])
    assert np.array_equal(history.between(59 * RATE, 61 * RATE), samples[59 * RATE : 61 * RATE])
