import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.language.numerals import numerals
from assistant.language.words import lexicon


def read(text):
    return numerals("en").read(lexicon("en").phrase(text))


@given(st.integers(-(10**12), 10**12))
def test_what_is_spelt_or_written_is_read_back(number):
    assert read(numerals("en").spell(number)) == read(f"{number:,}") == number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("a hundred and five", 105),
        ("two and a half", 2.5),
        ("three point one four", 3.14),
        ("point oh five", 0.05),
        ("1.5 million", 1_500_000),
        ("fifteen hundred", 1500),
        ("seven thirty", None),
        ("one hundred two hundred", None),
        ("five and", None),
        ("a", None),
    ],
)
def test_other_ways(text, number):
    assert read(text) == number


@given(st.text(max_size=40))
def test_words_point_into_the_text_in_order(text):
    words = lexicon("en").split(text)
    assert all(word.text and 0 <= word.start < word.end <= len(text) for word in words)
    assert [word.start for word in words] == sorted(word.start for word in words)
    assert all(start < end for start, end, _ in numerals("en").spans(tuple(word.text for word in words)))
