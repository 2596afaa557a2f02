"""Pool's actions, and the way between their whole numbers and SI units."""

from math import sqrt, tau

from cabinet.rules import Action
from games.pool.balls import EVERY_BALL
from games.pool.match import Choice
from games.pool.physics import CUE, MAX_OFFSET, MAX_SPEED, TABLES, Point, Stroke

SHOOT, PLACE, CHOOSE, HURRY, REMOVE, UNDO, RERACK = range(7)

# Otherwise a call is the 8's pocket plus one, or the value of the colour nominated in snooker.
NO_CALL = 0
PUSH_OUT = 8

STEPS_PER_TURN = 1 << 18
STEPS_PER_METRE = 10_000
STEPS_PER_RADIUS = 100
MILLIMETRES = 1000
MIN_SPEED = 0.05  # m/s

_SPEEDS = range(round(MIN_SPEED * MILLIMETRES), round(MAX_SPEED * MILLIMETRES) + 1)
_REACH = round(MAX_OFFSET * STEPS_PER_RADIUS)
_OFFSETS = range(-_REACH, _REACH + 1)
_BALLS = range(len(EVERY_BALL))
_PLACES = range(round(max(table.length for table in TABLES.values()) * STEPS_PER_METRE))

RANGES: dict[int, tuple[range, ...]] = {
    SHOOT: (range(STEPS_PER_TURN), _SPEEDS, _OFFSETS, _OFFSETS, range(PUSH_OUT + 1)),
    PLACE: (_BALLS, _PLACES, _PLACES),
    CHOOSE: (range(len(Choice)),),
    HURRY: (),
    REMOVE: (_BALLS,),
    UNDO: (),
    RERACK: (),
}


def _nearest(amount: float, allowed: range) -> int:
    return min(max(round(amount), allowed[0]), allowed[-1])


def shoot(stroke: Stroke, call: int = NO_CALL) -> Action:
    return (
        SHOOT,
        round(stroke.angle / tau * STEPS_PER_TURN) % STEPS_PER_TURN,
        _nearest(stroke.speed * MILLIMETRES, _SPEEDS),
        _nearest(stroke.side * STEPS_PER_RADIUS, _OFFSETS),
        _nearest(stroke.height * STEPS_PER_RADIUS, _OFFSETS),
        call,
    )


def stroke_of(action: Action) -> Stroke:
    """A tip offset that would miscue is brought back to the limit."""
    _, angle, speed, side, height, _ = action
    steps = STEPS_PER_RADIUS * max(sqrt(side * side + height * height) / _REACH, 1)
    return Stroke(angle * tau / STEPS_PER_TURN, speed / MILLIMETRES, side / steps, height / steps)


def call_of(action: Action) -> int:
    return action[-1]


def place(point: Point, ball: str = CUE) -> Action:
    x, y = (_nearest(metres * STEPS_PER_METRE, _PLACES) for metres in point)
    return PLACE, EVERY_BALL.index(ball), x, y


def point_of(action: Action) -> Point:
    return action[2] / STEPS_PER_METRE, action[3] / STEPS_PER_METRE
