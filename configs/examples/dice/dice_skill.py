"""A skill written in Python. `pip install .` in this folder adds it to the assistant."""

import random

from assistant.act.own import sentences


@sentences("(roll|throw) (a|the) (die|dice)", "(roll|throw) {count} dice", count=range(1, 11))
def roll(count: int = 1) -> str:
    return "You rolled " + " and ".join(str(random.randint(1, 6)) for _ in range(count)) + "."
