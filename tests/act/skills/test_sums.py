import time
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.act.arithmetic import evaluate


def test_sums(house):
    house.script("""
        What's 12 times 4? -> That's 48.
        what is two plus three times four -> That's 14.
        (2 + 3) * 4 -> That's 20.
        what's 5-6 -> That's -1.
        what is 10 / 3 -> That's 3.3333.
        and times three? -> That's 10.
        divide that by 4 -> That's 2.5.
        what is 0.1 plus 0.2 -> That's 0.3.
        what's 1,200 x 1,000 -> That's 1,200,000.
        what's 15% of 80 -> That's 12.
        what is 80 plus 10 percent -> That's 88.
        what's 25 percent off 60 -> That's 45.
        what percentage of 40 is 10 -> That's 25%.
        subtract sixty from two hundred and forty four -> That's 184.
        what's the square root of 144 -> That's 12.
        two to the power of ten -> That's 1024.
        what's 7 divided by 0 -> You can't divide by zero.
        what's the square root of minus 4 -> That has no answer in ordinary numbers.
    """)
    assert house.conversation.ask("what is 1000 times 1000").answers == ["1000000"]


@pytest.mark.parametrize(
    "said", ["nine to the power of nine to the power of nine", "10 ^ 999999999999999999", "2" + " squared" * 40]
)
def test_a_huge_sum_is_refused_at_once(house, said):
    house.say("what is 1 plus 1")
    started = time.process_time()
    assert house.say(said) == "That number is too large for me."
    assert time.process_time() - started < 1


@given(st.integers(0, 999), st.lists(st.tuples(st.sampled_from("+-*/"), st.integers(1, 999)), min_size=1, max_size=6))
def test_precedence_is_pythons(first, rest):
    expected = eval(f"Fraction({first})" + "".join(f"{sign}Fraction({n})" for sign, n in rest), {"Fraction": Fraction})
    assert evaluate(str(first) + "".join(f" {sign} {n}" for sign, n in rest)) == expected


def test_units(house):
    house.script("""
        convert 5 miles to kilometres -> 5 miles is 8.05 kilometers.
        what's 350 Fahrenheit in Celsius -> 350 degrees Fahrenheit is 176.67 degrees Celsius.
        what's 200 degrees in fahrenheit -> 200 degrees Celsius is 392 degrees Fahrenheit.
        how many ounces are in a cup -> 1 cup is 8 fluid ounces.
        how many grams in half a pound -> 0.5 pounds is 226.8 grams.
        what is 5 feet 10 inches in cm -> 5 feet 10 inches is 177.8 centimeters.
        convert 3 litres to miles -> I can't convert liters to miles: they measure different things.
    """)


def test_every_unit_is_known_to_pint_and_has_a_name():
    from assistant.act.skills.units import registry
    from assistant.language.phrasebook import skill_files

    file = skill_files("en")["units"]
    units = {value["out"] for value in file["lists"]["unit"]["values"]}
    assert units == file["replies"]["names"].keys()
    assert all(registry().Unit(unit) is not None for unit in units)


def test_spelling(house):
    house.script("""
        how do you spell rhythm -> Rhythm is spelled R, H, Y, T, H, M.
        and cat? -> Cat is spelled C, A, T.
        how do you spell -> Which word?
        dog -> Dog is spelled D, O, G.
    """)
