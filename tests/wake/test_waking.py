import numpy as np
import pytest

from assistant import Assistant, AssistantError
from assistant.audio.format import RATE, resample
from assistant.config import Config
from assistant.loop.engines import Engines
from assistant.loop.waking import detect
from assistant.training.snr import mix
from assistant.wake.front import BLOCK
from assistant.wake.gate import Gate
from assistant.wake.phrase import load_phrase
from tests.sounds import STORY, fan, music, said, scene, seconds


def wakes(engines, samples):
    return [(woken.phrase, woken.end / RATE) for woken in detect(engines, [samples])]


@pytest.mark.parametrize("voice", ["jarvis", "hey jarvis", "jarvis bm_george", "jarvis hf_alpha", "jarvis am_onyx"])
def test_women_men_and_accents_wake_it_once_where_the_phrase_ends(engines, voice):
    assert wakes(engines, scene(1, voice, 1)) == [("jarvis", pytest.approx(seconds(1, voice), abs=0.3))]


@pytest.mark.parametrize("size", [1.3, 0.85], ids=["child", "slow and deep"])
def test_a_child_and_a_calm_voice_wake_it(engines, size):
    assert len(wakes(engines, scene(1, resample(said("jarvis"), RATE * size, RATE), 1))) == 1


@pytest.mark.parametrize("noise", [fan, music])
def test_it_wakes_in_noise(engines, noise):
    voice = scene(2, "jarvis", 1)
    assert len(wakes(engines, mix(voice, noise(len(voice)), 10))) == 1


def test_a_phrase_that_is_the_whole_file_is_found(engines):
    assert len(wakes(engines, said("jarvis"))) == 1


def test_a_sneeze_an_okay_and_rhymes_leave_it_asleep(engines):
    sneeze = np.random.default_rng(0).normal(0, 0.3, RATE // 3) * np.hanning(RATE // 3)
    assert not wakes(
        engines, scene(1, sneeze, 1, "okay", 1, "service", 1, "harvest", 1, STORY, "alexa", music(3 * RATE))
    )


def test_several_phrases_are_active_at_once():
    engines = Engines(Config(wake={"phrases": "Alexa, computer, Hey Jarvis"}))
    found = wakes(engines, scene(1, "computer", 1, "jarvis", 1, "alexa", 1))
    assert [phrase for phrase, _ in found] == ["computer", "jarvis", "alexa"]


def test_sensitivity_moves_both_thresholds():
    deaf, keen = (load_phrase("jarvis", "en", sensitivity) for sensitivity in (0, 1))
    assert keen.trigger < deaf.trigger
    assert keen.verify < deaf.verify


def test_an_unknown_phrase_says_how_to_make_it():
    with pytest.raises(AssistantError, match=r'alexa, computer, jarvis.*train wake "smart mirror"'):
        Assistant(wake={"phrases": ["smart mirror"]}).detect(said("jarvis"))


def test_steady_noise_is_not_listened_to_but_speech_in_it_is():
    gate, noise = Gate(), fan(100 * BLOCK)
    assert sum(gate.passes(block) for block in noise.reshape(-1, BLOCK)) <= 12  # It starts open.
    speech = said("jarvis")[: 3 * BLOCK]
    assert any(gate.passes(block) for block in (speech * 3 + noise[: len(speech)]).reshape(-1, BLOCK))
