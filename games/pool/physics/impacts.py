"""What an instant of contact does to velocity and spin. Impulses are per kilogram, so in m/s."""

from functools import cache
from math import pi, sqrt

from cabinet.exact import cos, exp
from games.pool.physics.motion import SLIP_GAIN, SPIN_GAIN, State, energy
from games.pool.physics.table import NOSE_HEIGHT_RADII

BALL_RESTITUTION = 0.95
CUSHION_RESTITUTION = 0.85
CUSHION_FRICTION = 0.2
CUSHION_SHEAR_RATIO = 1.8  # the rubber's frequency along its face, over that into its face
# Things part at least this fast. Otherwise a ball that topspin presses against another would
# bounce infinitely often in a finite time.
PARTING_M_S = 0.005

GRIP_KNOTS_PER_UNIT = 16
GRIP_STEPS = 48  # through the compression, and again through the rebound
FULL_GRIP = 1 + CUSHION_RESTITUTION


def ball_friction(slip: float) -> float:
    """Alciatore's fit to Marlow's measurements: balls cling when they rub slowly."""
    return 0.009951 + 0.108 * exp(-1.088 * slip)


def collide(a: State, b: State, radius: float) -> tuple[State, State, float]:
    """Two touching balls after they hit, and the speed at which they closed."""
    ax, ay, avx, avy, awx, awy, awz = a
    bx, by, bvx, bvy, bwx, bwy, bwz = b
    nx, ny = bx - ax, by - ay
    apart = sqrt(nx * nx + ny * ny)
    nx, ny = nx / apart, ny / apart
    closing = (avx - bvx) * nx + (avy - bvy) * ny
    parting = BALL_RESTITUTION * max(closing, 0.0)
    push = (closing + max(parting, PARTING_M_S)) / 2

    slip_side = (avy - bvy) * nx - (avx - bvx) * ny + radius * (awz + bwz)
    slip_up = radius * ((awx + bwx) * ny - (awy + bwy) * nx)
    slip = sqrt(slip_side * slip_side + slip_up * slip_up)
    # Friction ends early if the surfaces come to roll on each other.
    share = min(ball_friction(slip) * parting / slip, 0.5 / SLIP_GAIN) if slip else 0.0
    rub_side, rub_up = share * slip_side, share * slip_up

    dvx, dvy = push * nx - rub_side * ny, push * ny + rub_side * nx
    turn = SPIN_GAIN / radius
    dwx, dwy, dwz = -turn * rub_up * ny, turn * rub_up * nx, -turn * rub_side
    new_a = ax, ay, avx - dvx, avy - dvy, awx + dwx, awy + dwy, awz + dwz
    new_b = bx, by, bvx + dvx, bvy + dvy, bwx + dwx, bwy + dwy, bwz + dwz
    if parting < PARTING_M_S:
        had = energy(a, radius) + energy(b, radius)
        has = energy(new_a, radius) + energy(new_b, radius)
        return _capped(new_a, had, has), _capped(new_b, had, has), closing
    return new_a, new_b, closing


def rebound(ball: State, nx: float, ny: float, reach: float, radius: float) -> tuple[State, float]:
    """A ball after a cushion whose normal is (nx, ny), and the speed at which it closed.

    The nose is above the ball's centre and `reach` away, so it pushes a little downward.
    """
    x, y, vx, vy, wx, wy, wz = ball
    rise = (NOSE_HEIGHT_RADII - 1) * radius
    slant = sqrt(reach * reach + rise * rise)
    level, dip = reach / slant, rise / slant
    closing = max(-(vx * nx + vy * ny), 0.0)

    slip_side = vy * nx - vx * ny - radius * (dip * (wx * nx + wy * ny) + level * wz)
    slip_up = radius * (wy * nx - wx * ny) - dip * closing
    slip = sqrt(slip_side * slip_side + slip_up * slip_up)
    hold = CUSHION_FRICTION * level * closing
    share = hold * _grip(slip / hold) / slip if slip and hold else 0.0
    rub_side, rub_up = share * slip_side, share * slip_up

    parting = (1 + CUSHION_RESTITUTION) * level * level * closing - dip * rub_up - closing
    push = max(parting, PARTING_M_S) - (vx * nx + vy * ny)
    turn = SPIN_GAIN / radius
    after = (
        x,
        y,
        vx + push * nx + rub_side * ny,
        vy + push * ny - rub_side * nx,
        wx + turn * (rub_side * dip * nx + rub_up * ny),
        wy + turn * (rub_side * dip * ny - rub_up * nx),
        wz + turn * rub_side * level,
    )
    if parting < PARTING_M_S:
        return _capped(after, energy(ball, radius), energy(after, radius)), closing
    return after, closing


def _capped(state: State, had: float, has: float) -> State:
    """Pays for the least parting speed out of the ball's own energy."""
    if has <= had:
        return state
    x, y, vx, vy, wx, wy, wz = state
    k = sqrt(had / has)
    return x, y, k * vx, k * vy, k * wx, k * wy, k * wz


def _grip(slip: float) -> float:
    """The cushion's sideways impulse for a slip, both in units of friction × closing speed."""
    if slip >= SLIP_GAIN * FULL_GRIP:
        return FULL_GRIP
    place = slip * GRIP_KNOTS_PER_UNIT
    knot = int(place)
    low = _grip_knot(knot)
    return low + (_grip_knot(knot + 1) - low) * (place - knot)


@cache
def _grip_knot(knot: int) -> float:
    """Stronge's compliant contact: the rubber shears like a spring, and slips past its limit."""
    first_slip = knot / GRIP_KNOTS_PER_UNIT
    stiffness = CUSHION_SHEAR_RATIO * CUSHION_SHEAR_RATIO / SLIP_GAIN
    force = impulse = 0.0
    for wait, limit, duration in _normal_force():
        force += stiffness * (first_slip - SLIP_GAIN * impulse) * wait
        force = min(max(force, -limit), limit)
        impulse += force * duration
    return impulse


@cache
def _normal_force() -> list[tuple[float, float, float]]:
    """The half sine wave of a bounce, as (time since the last sample, force, time it acts)."""
    step = pi / 2 / GRIP_STEPS
    rising = [(cos(i * step) - cos((i + 1) * step)) / step for i in range(GRIP_STEPS)]
    durations = [step] * GRIP_STEPS + [step * CUSHION_RESTITUTION] * GRIP_STEPS
    waits = [(a + b) / 2 for a, b in zip([0.0, *durations], durations, strict=False)]
    return list(zip(waits, rising + rising[::-1], durations, strict=True))
