"""From the cue to the cue ball's first velocity and spin."""

from dataclasses import dataclass
from math import pi, sqrt

from cabinet.exact import cos, sin
from games.pool.physics.motion import SPIN_GAIN, State
from games.pool.physics.simulation import Simulation
from games.pool.physics.table import CUE, Layout, Point, Table

MAX_SPEED = 10.0  # m/s
MAX_OFFSET = 0.5  # ball radii; further out, a real tip miscues
# A cue must clear the rail, so it points a little downward. That is why side makes a ball swerve.
CUE_SLOPE = 0.05
CUE_LEVEL = sqrt(1 - CUE_SLOPE * CUE_SLOPE)


@dataclass(frozen=True, slots=True)
class Stroke:
    angle: float  # radians from +x towards +y
    speed: float  # of the cue ball as it leaves, in m/s
    side: float = 0.0  # ball radii right of centre
    height: float = 0.0  # ball radii above centre

    def launch(self, at: Point, radius: float) -> State:
        dx, dy = cos(self.angle), sin(self.angle)
        turn = SPIN_GAIN * self.speed / (CUE_LEVEL * radius)
        top, side = turn * self.height, turn * self.side
        swerve = side * CUE_SLOPE
        wx, wy = swerve * dx - top * dy, swerve * dy + top * dx
        return *at, self.speed * dx, self.speed * dy, wx, wy, side * CUE_LEVEL


def strike(table: Table, layout: Layout, stroke: Stroke, traced: bool = False) -> Simulation:
    return Simulation.begin(table, layout, {CUE: stroke.launch(layout[CUE], table.radius)}, traced)


def angle_of(dx: float, dy: float) -> float:
    """`atan2(dy, dx)`, with the same bits on every machine."""
    if dx < 0:
        return angle_of(-dx, -dy) + (pi if dy >= 0 else -pi)
    if not dy:
        return 0.0
    halvings = 4  # bisect the angle until a short series is exact
    for _ in range(halvings):
        dx += sqrt(dx * dx + dy * dy)
    slope = dy / dx
    series = 0.0
    for odd in range(15, 0, -2):
        series = 1 / odd - slope * slope * series
    return (1 << halvings) * slope * series
