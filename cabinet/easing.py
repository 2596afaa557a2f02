"""Curves from 0 to 1, for motion that feels physical."""


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value  # noqa: FURB136


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def overshoot(progress: float) -> float:
    """Passes 1 a little, then settles."""
    left = clamp(progress) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def approach(value: float, target: float, seconds: float, half_life: float) -> float:
    """Close the gap at the same pace at any frame rate."""
    return lerp(target, value, 0.5 ** (seconds / half_life))
