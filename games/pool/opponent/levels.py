"""How well the computer thinks, and how steady its arm is."""

from math import pi
from typing import NamedTuple

from cabinet.dice import Dice
from games.pool.physics import Stroke, Table

DEGREE = pi / 180
# A poor player misses the pocket, but seldom the ball. A standard deviation, at the object ball.
WIDEST_STRAY_RADII = 0.7


class Level(NamedTuple):
    ticks: int  # of thought, at most
    # Standard deviations by table: people take more care on a big one with small pockets.
    aim_degrees: dict[str, float]
    speed_error: float  # standard deviation, as a share of the speed
    foresight: float  # from 0 to 1: how much the next shot matters, whoever has it
    spin: float  # the furthest it strikes from the centre, in ball radii
    tricks: bool  # banks and combinations

    def wobble(self, table: Table) -> float:
        return self.aim_degrees[table.name] * DEGREE

    def played(self, stroke: Stroke, reach: float, table: Table, dice: Dice) -> Stroke:
        """The stroke as it comes out, when aimed at something `reach` metres away."""
        widest = WIDEST_STRAY_RADII * table.radius / max(reach, table.radius)
        angle = stroke.angle + dice.normal(min(self.wobble(table), widest))
        speed = stroke.speed * (1 + dice.normal(self.speed_error))
        return Stroke(angle, speed, stroke.side, stroke.height)


def _aim(small: float, large: float, snooker: float) -> dict[str, float]:
    return {"7ft": small, "9ft": large, "snooker": snooker}


EASY = Level(30, _aim(3.0, 3.0, 3.0), 0.2, foresight=0.0, spin=0.0, tricks=False)
MEDIUM = Level(60, _aim(0.35, 0.26, 0.1), 0.06, foresight=0.6, spin=0.3, tricks=False)
HARD = Level(125, _aim(0.05, 0.05, 0.05), 0.015, foresight=1.0, spin=0.48, tricks=True)
LEVELS = (EASY, MEDIUM, HARD)
