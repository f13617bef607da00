import numpy as np
import pytest

from assistant.audio.format import RATE
from assistant.language.transcript import spoken_words
from assistant.recognise.decoder import Tree
from assistant.recognise.segments import LONGEST, segments
from tests.sounds import STORY, fan, music, said, scene, seconds

TIMER = "set a timer for ten minutes"


@pytest.fixture
def recogniser(engines):
    return engines.recogniser


def words(transcript):
    return " ".join(spoken_words(transcript.text, "en"))


def test_a_sentence_is_written_with_capitals_and_stops(recogniser):
    assert recogniser.recognise(said("what is the capital of australia")).text == "What is the capital of Australia?"


def test_the_draft_saves_most_of_the_decoders_passes(recogniser):
    utterance = recogniser.utterance(said(TIMER))
    assert words(utterance.decode()) == TIMER
    assert utterance.tree.passes <= 4


def test_a_tree_scores_each_branch_as_if_it_were_alone(recogniser):
    encoding, encode = recogniser.encoder.encode(said(TIMER)), recogniser.decoder.vocabulary.encode
    branches = [encode(" Set a timer"), encode(" Set the time"), encode(" Get a timer")]
    together = Tree(recogniser.decoder, encoding)
    together.grow(branches)
    for branch in branches:
        alone = Tree(recogniser.decoder, encoding)
        alone.grow([branch])
        assert together.score(branch) == pytest.approx(alone.score(branch), abs=0.6)
    assert together.passes == 1


@pytest.mark.parametrize(
    "sound",
    [np.zeros(RATE, "f"), np.full(RATE, 0.3, "f"), np.ones(3, "f"), scene(4), fan(6 * RATE), music(10 * RATE)],
    ids=["silence", "offset", "three samples", "room tone", "fan", "music"],
)
def test_no_text_comes_from_sound_without_words(recogniser, sound):
    assert recogniser.recognise(sound).text == ""


@pytest.mark.parametrize("times", [1, 4])
def test_words_are_repeated_just_as_often_as_they_were_said(recogniser, times):
    assert words(recogniser.recognise(scene(*["stop", 0.4] * times, 3))) == " ".join(["stop"] * times)


@pytest.mark.parametrize("change", [lambda x: x * 0.003, lambda x: (x * 8).clip(-1, 1), lambda x: x + 0.4])
def test_quiet_clipped_and_offset_speech_is_recognised(recogniser, change):
    assert words(recogniser.recognise(change(said(TIMER)))) == TIMER


def test_words_have_their_times(recogniser):
    first, *_, last = recogniser.recognise(scene(2, "stop", 1.5, "what time is it", 1)).words
    assert first.start == pytest.approx(2, abs=0.2)
    assert last.end == pytest.approx(seconds(2, "stop", 1.5, "what time is it"), abs=0.25)


def test_alternatives_come_best_first(recogniser):
    (heard,) = recogniser.stream([said("turn on the ecobee")], n_best=4)
    scores = [one.score for one in heard.alternatives]
    assert len({one.words for one in heard.alternatives}) > 1
    assert scores == sorted(scores, reverse=True)


def test_a_long_recording_loses_no_sentence_at_its_cuts(recogniser):
    heard = recogniser.recognise(scene(*[STORY, 0.6] * 9))
    assert words(heard).count("lighthouse keeper walked slowly") == 9
    assert heard.words[-1].end == pytest.approx(seconds(*[STORY, 0.6] * 9) - 0.6, abs=0.4)


def test_an_hour_is_cut_into_short_segments_as_it_is_read():
    block, read = fan(4 * RATE), []
    for start, samples in segments(read.append(1) or block for _ in range(900)):
        assert len(samples) <= LONGEST
        assert len(read) * 4 - start <= LONGEST / RATE + 4
    assert start + len(samples) / RATE == 3600
