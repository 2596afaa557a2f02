"""`sin`, `cos` and `exp` for rules: libm's differ in the last bit from machine to machine."""

from math import factorial, ldexp, pi

_LN2 = 0.6931471805599453
_SIN_TERMS = tuple((-1 if n % 2 else 1) / factorial(2 * n + 1) for n in reversed(range(11)))
_EXP_TERMS = tuple(1 / factorial(n) for n in reversed(range(14)))


def _polynomial(terms: tuple[float, ...], x: float) -> float:
    total = 0.0
    for term in terms:
        total = total * x + term
    return total


def sin(radians: float) -> float:
    half_turns = round(radians / pi)
    x = radians - half_turns * pi
    value = x * _polynomial(_SIN_TERMS, x * x)
    return -value if half_turns % 2 else value


def cos(radians: float) -> float:
    return sin(pi / 2 - radians)


def exp(power: float) -> float:
    doublings = round(power / _LN2)
    return ldexp(_polynomial(_EXP_TERMS, power - doublings * _LN2), doublings)
