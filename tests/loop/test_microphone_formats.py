import numpy as np
import pytest

from assistant.audio.format import FRAME, RATE, resample
from assistant.config.hearing import Audio
from assistant.loop.live import Live
from tests.sounds import said


@pytest.mark.parametrize(("rate", "channels"), [(44_100, 1), (48_000, 2), (48_000, 6)])
def test_a_microphone_of_any_rate_and_channel_count_is_understood(engines, rate, channels):
    live, size = Live(Audio()), rate // 50
    recorded = np.pad(resample(said("what time is it"), RATE, rate), (0, rate))
    for start in range(0, len(recorded) - size, size):
        live._record(np.repeat(recorded[start : start + size, None], channels, axis=1))
    frames = live._frames(rate)
    heard = np.concatenate([next(frames)[0] for _ in range(len(said("what time is it")) // FRAME + 10)])
    assert engines.recogniser.recognise(heard).text == "What time is it?"
