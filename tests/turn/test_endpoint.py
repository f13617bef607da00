from hypothesis import given
from hypothesis import strategies as st

from assistant.audio.format import FRAME, RATE
from assistant.config.hearing import Turn
from assistant.turn.endpoint import LONGEST, MS, Endpoint, Hearing, Shape

WAITS = {Shape.COMPLETE: 200, Shape.UNSURE: 700, Shape.UNFINISHED: 1500}


def run(voiced, shape, masked=False):
    """Drive an endpoint as the loop does, until it ends or gives up."""
    endpoint = Endpoint(Turn(), 0)
    endpoint.masked = masked
    for frame in [*voiced, *[False] * 2000]:
        endpoint.advance(frame)
        if endpoint.wants_hearing:
            endpoint.hearing = Hearing(endpoint.now, endpoint.voice_end, shape)
            assert not endpoint.wants_hearing
        if endpoint.over or endpoint.given_up:
            return endpoint
    raise AssertionError("the turn never ended")


RUNS = st.lists(st.tuples(st.booleans(), st.integers(1, 90)), max_size=30)


@given(RUNS, st.sampled_from(Shape), st.booleans())
def test_a_turn_always_ends_and_never_before_its_wait_or_with_speech_unheard(runs, shape, masked):
    endpoint = run([voiced for voiced, frames in runs for _ in range(frames)], shape, masked)
    if endpoint.over and endpoint.now < LONGEST:
        assert endpoint.now - endpoint.voice_end >= WAITS[shape] * MS
        assert endpoint.hearing.until >= endpoint.voice_end
    assert not (endpoint.over and shape is Shape.EMPTY)


def test_the_wait_follows_the_shape_of_the_sentence():
    for shape, wait in WAITS.items():
        assert run([True] * 50, shape).now == 50 * FRAME + wait * MS


def test_endless_speech_is_cut_off():
    assert run([True] * 2000, Shape.UNSURE).now <= LONGEST + RATE
