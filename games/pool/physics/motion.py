"""A ball on the cloth. It slides, then rolls, then rests, each at a constant acceleration."""

from dataclasses import dataclass
from math import sqrt

from games.pool.physics.table import Point

type Spin = tuple[float, float, float]
type State = tuple[float, float, float, float, float, float, float]  # x, y, vx, vy, wx, wy, wz

NEVER = 1e30  # seconds; finite, so that a snapshot is valid JSON
GRAVITY_M_S2 = 9.81
SLIDING_M_S2 = 0.2 * GRAVITY_M_S2
ROLLING_M_S2 = 0.01 * GRAVITY_M_S2
SPINNING_RAD_S2 = 2.5 * 4 / 9 * GRAVITY_M_S2  # 5μg/2R, with μ = 4R/9
SPIN_GAIN = 2.5  # mR²/I of a solid ball
SLIP_GAIN = 1 + SPIN_GAIN  # a push on the surface moves the surface this much more than the centre
STILL_M_S = 1e-12


@dataclass(slots=True)
class Motion:
    """One phase of one ball, from `start` until `end`. Never changed once made."""

    start: float
    end: float
    x: float
    y: float
    vx: float
    vy: float
    ax: float
    ay: float
    slip_x: float  # of the ball's surface over the cloth; zero unless it slides
    slip_y: float
    wz: float

    def position(self, time: float) -> Point:
        t = time - self.start
        return self.x + (self.vx + self.ax * t / 2) * t, self.y + (self.vy + self.ay * t / 2) * t

    def state(self, time: float, radius: float) -> State:
        t = time - self.start
        dvx, dvy = self.ax * t, self.ay * t
        vx, vy = self.vx + dvx, self.vy + dvy
        slip_x, slip_y, wz = self.slip_x, self.slip_y, self.wz
        if slip_x or slip_y:
            slip_x += SLIP_GAIN * dvx
            slip_y += SLIP_GAIN * dvy
        worn = SPINNING_RAD_S2 * t
        wz = wz - worn if wz > worn else wz + worn if wz < -worn else 0.0
        x, y = self.x + (self.vx + dvx / 2) * t, self.y + (self.vy + dvy / 2) * t
        return x, y, vx, vy, (slip_y - vy) / radius, (vx - slip_x) / radius, wz

    def following(self, radius: float) -> Motion:
        """The next phase, if nothing is hit."""
        x, y, vx, vy, _, _, wz = self.state(self.end, radius)
        if self.slip_x or self.slip_y:
            return _rolling(self.end, x, y, vx, vy, wz)
        return resting(self.end, x, y, wz)


def launched(time: float, state: State, radius: float) -> Motion:
    x, y, vx, vy, wx, wy, wz = state
    slip_x, slip_y = vx - radius * wy, vy + radius * wx
    slip = sqrt(slip_x * slip_x + slip_y * slip_y)
    if slip < STILL_M_S:
        return _rolling(time, x, y, vx, vy, wz)
    drag = -SLIDING_M_S2 / slip
    end = time + slip / (SLIP_GAIN * SLIDING_M_S2)
    return Motion(time, end, x, y, vx, vy, drag * slip_x, drag * slip_y, slip_x, slip_y, wz)


def _rolling(time: float, x: float, y: float, vx: float, vy: float, wz: float) -> Motion:
    speed = sqrt(vx * vx + vy * vy)
    if speed < STILL_M_S:
        return resting(time, x, y, wz)
    drag = -ROLLING_M_S2 / speed
    end = time + speed / ROLLING_M_S2
    return Motion(time, end, x, y, vx, vy, drag * vx, drag * vy, 0.0, 0.0, wz)


def resting(time: float, x: float, y: float, wz: float = 0.0) -> Motion:
    return Motion(time, NEVER, x, y, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, wz)


def energy(state: State, radius: float) -> float:
    """Kinetic energy in joules per kilogram. All balls weigh the same, so mass never matters."""
    _, _, vx, vy, wx, wy, wz = state
    return (vx * vx + vy * vy + (wx * wx + wy * wy + wz * wz) * radius * radius / SPIN_GAIN) / 2
