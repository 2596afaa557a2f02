"""What a shot reports, and the pattern in it that means a ball is stuck."""

from dataclasses import dataclass
from enum import Enum

from games.pool.physics.motion import State
from games.pool.physics.table import Point

RATTLE_EVENTS = 40  # so many contacts...
RATTLE_S = 0.01  # ...in so short a time
PINCHED_EVENTS = 20  # of those, for one ball
CREEPING_M_S = 0.02
MOST_EVENTS = 20_000  # past this every contact is a jam, so any shot must end


class Contact(Enum):
    BALL = "ball"
    CUSHION = "cushion"
    JAW = "jaw"  # or the facing behind it
    POCKET = "pocket"


@dataclass(frozen=True, slots=True)
class Event:
    """A blow on a tight pack is one event, however many balls it moves."""

    time: float
    kind: Contact
    ball: str  # the faster one, when two meet
    other: str  # the slower one, or ""
    pocket: int  # for JAW and POCKET, else -1
    speed: float  # of closing, in m/s
    at: Point  # where `ball` was


def is_jammed(ball: str, state: State, events: list[Event]) -> bool:
    """Balls that wedge, as two can in a pocket's jaws, would rattle for ever in no time at all."""
    if len(events) > MOST_EVENTS:
        return True
    if len(events) < RATTLE_EVENTS or events[-1].time - events[-RATTLE_EVENTS].time > RATTLE_S:
        return False
    rattle = events[-RATTLE_EVENTS:]
    if all(event.kind is Contact.BALL for event in rattle):  # free to spread out
        return False
    creeping = state[2] * state[2] + state[3] * state[3] < CREEPING_M_S * CREEPING_M_S
    return creeping or sum(ball in (event.ball, event.other) for event in rattle) >= PINCHED_EVENTS
