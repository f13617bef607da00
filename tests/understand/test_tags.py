import itertools

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from assistant.understand.meaning import Span
from assistant.understand.tags import grammar, to_spans, to_tags, viterbi
from assistant.understand.tokens import tokeniser


def test_spans_survive_tagging():
    text = "Play Björk’s Homogenic, at 20.5%!"
    spans, names = [Span("artist", 5, 10), Span("album", 13, 22), Span("level", 27, 31)], ["album", "artist", "level"]
    tokens = tokeniser("en").encode(text)
    assert to_spans(tokens, to_tags(tokens, spans, names), names) == spans


def test_typed_and_transcribed_sentences_are_the_same_tokens():
    encode = tokeniser("en").encode
    assert encode("Well, what’s the time?").ids == encode("well what's the time").ids


@given(st.integers(0, 10_000))
def test_viterbi_finds_the_best_legal_path(seed):
    chance = np.random.default_rng(seed)
    emissions, transitions = chance.normal(size=(4, 5)), chance.normal(size=(5, 5)) + grammar(5)

    def score(path):
        return emissions[range(4), path].sum() + transitions[(0, *path[:-1]), path].sum()

    best = max(itertools.product(range(5), repeat=4), key=score)
    assert viterbi(emissions, transitions, [False] * 4) == list(best)


def test_a_slot_never_ends_within_a_word():
    emissions = np.array([[0.0, 5, 0], [1, 0, 0]])
    assert viterbi(emissions, grammar(3), [False, True]) == [1, 2]
