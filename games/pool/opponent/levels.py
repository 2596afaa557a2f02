"""How well the computer thinks, and how steady its arm is."""

from math import pi
from typing import NamedTuple

from cabinet.dice import Dice
from games.pool.physics import Stroke, Table

DEGREE = pi / 180
# People take more care on a big table with small pockets, and so does the computer.
_CARE = {"7ft": 1.0, "9ft": 0.75, "snooker": 0.3}
STEADIEST = 0.05 * DEGREE  # any better, and it would clear the snooker table every time


class Level(NamedTuple):
    ticks: int  # of thought, at most
    aim_error: float  # standard deviation in radians, on the 7-ft table
    speed_error: float  # standard deviation, as a share of the speed
    foresight: float  # from 0 to 1: how much the next shot matters, whoever has it
    spin: float  # the furthest it strikes from the centre, in ball radii
    tricks: bool  # banks and combinations

    def wobble(self, table: Table) -> float:
        return max(self.aim_error * _CARE[table.name], STEADIEST)

    def played(self, stroke: Stroke, table: Table, dice: Dice) -> Stroke:
        """The stroke as it comes out."""
        angle = stroke.angle + dice.normal(self.wobble(table))
        speed = stroke.speed * (1 + dice.normal(self.speed_error))
        return Stroke(angle, speed, stroke.side, stroke.height)


EASY = Level(30, 2.6 * DEGREE, 0.2, foresight=0.0, spin=0.0, tricks=False)
MEDIUM = Level(60, 0.35 * DEGREE, 0.06, foresight=0.6, spin=0.3, tricks=False)
HARD = Level(125, STEADIEST, 0.015, foresight=1.0, spin=0.48, tricks=True)
LEVELS = (EASY, MEDIUM, HARD)
