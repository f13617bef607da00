"""Working out a sum such as "12 * ( 4 + 1 )", with a limit on how large it may grow."""

import math
import operator
from collections import deque
from fractions import Fraction

LARGEST = 10**30

_PRECEDENCE = {"+": 1, "-": 1, "off": 2, "*": 2, "/": 2, "mod": 2, "^": 4}
_SIGN_PRECEDENCE = 3  # -2 ^ 2 is -4.
_POSTFIX = {"%": lambda value: value / 100, "squared": lambda value: value**2, "cubed": lambda value: value**3}


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if base and abs(exponent * Fraction(math.log10(abs(base)))) > math.log10(LARGEST):
        raise OverflowError
    if not base or (exponent.denominator == 1 and abs(exponent) <= 100):
        return Fraction(base**exponent)
    return Fraction(math.pow(base, exponent))


_BINARY = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "mod": operator.mod,
    "^": _power,
    "off": lambda share, price: price * (1 - share),
}


def evaluate(expression: str) -> Fraction:
    """Raises ZeroDivisionError, OverflowError past `LARGEST`, and ValueError if there is no real answer."""
    symbols = deque(expression.split())
    value, _ = _sum(symbols, 0)
    if symbols:
        raise ValueError("unmatched bracket")
    return value


def _sum(symbols: deque[str], weakest: int) -> tuple[Fraction, bool]:
    """The value, and whether it is a bare percentage: "50 + 10 %" adds a tenth of fifty, as on a calculator."""
    value, is_share = _operand(symbols), False
    while symbols and symbols[0] in _POSTFIX:
        is_share = symbols[0] == "%"
        value = _bounded(_POSTFIX[symbols.popleft()](value))
    while symbols and _PRECEDENCE.get(symbols[0], -1) >= weakest:
        sign = symbols.popleft()
        right, right_is_share = _sum(symbols, _PRECEDENCE[sign] + (sign != "^"))
        if right_is_share and not is_share and sign in "+-":
            right *= value
        value, is_share = _bounded(_BINARY[sign](value, right)), False
    return value, is_share


def _operand(symbols: deque[str]) -> Fraction:
    match symbols.popleft():
        case "-":
            return -_sum(symbols, _SIGN_PRECEDENCE)[0]
        case "sqrt":
            return Fraction(math.sqrt(_sum(symbols, _SIGN_PRECEDENCE)[0]))
        case "cbrt":
            return Fraction(math.cbrt(_sum(symbols, _SIGN_PRECEDENCE)[0]))
        case "(":
            value, _ = _sum(symbols, 0)
            if not symbols or symbols.popleft() != ")":
                raise ValueError("unmatched bracket")
            return value
        case number:
            return Fraction(number)


def _bounded(value: Fraction) -> Fraction:
    """Exact while that is cheap."""
    if abs(value) > LARGEST:
        raise OverflowError
    return value if value.denominator <= LARGEST**2 else Fraction(float(value))
