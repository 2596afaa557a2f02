"""The balls' names, and what each is worth."""

from games.pool.physics import CUE

NUMBERED = tuple(str(number) for number in range(1, 16))
SOLIDS, EIGHT, NINE, STRIPES = NUMBERED[:7], "8", "9", NUMBERED[8:]
REDS = tuple(f"red{number}" for number in NUMBERED)
COLOURS = ("yellow", "green", "brown", "blue", "pink", "black")
BLACK = COLOURS[-1]
EVERY_BALL = (CUE, *NUMBERED, *REDS, *COLOURS)  # an action names a ball by its place here

_VALUES = (
    {CUE: 0}
    | {name: int(name) for name in NUMBERED}
    | dict.fromkeys(REDS, 1)
    | {name: points for points, name in enumerate(COLOURS, 2)}
)


def value(ball: str) -> int:
    """A pool ball's number, or a snooker ball's points."""
    return _VALUES[ball]
