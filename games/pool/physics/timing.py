"""When a ball at constant acceleration next touches something."""

from math import sqrt

from games.pool.physics.motion import NEVER, SLIDING_M_S2
from games.pool.physics.table import Table, Wall

# Contact is this far inside the surface, so a ball that only brushes past a frozen one misses it.
SKIN_M = 1e-9
ARRIVED_M = SKIN_M / 2
LEAST_STEP_S = 1e-6  # for things that touch, yet neither close nor part
POCKET_WATCH_M = 0.25  # a ball near one pocket goes further than this to reach another's jaws

# What a ball does next.
SLOW, LOOK_AGAIN, MEET_BALL, MEET_WALL, MEET_JAW, DROP = range(6)


def closing_time(gap: float, speed: float, acceleration: float) -> float:
    """When a gap, which grows at `speed`, next falls through zero."""
    square = speed * speed - 2 * acceleration * gap
    if square < 0:
        return NEVER
    if speed < 0:
        return 2 * gap / (sqrt(square) - speed) if gap >= 0 else NEVER
    return (speed + sqrt(square)) / -acceleration if acceleration < 0 else NEVER


def meeting_time(
    x: float, y: float, vx: float, vy: float, ax: float, ay: float, reach: float, horizon: float
) -> float:
    """When a point first comes within `reach` of the origin, or NEVER if not before `horizon`.

    That is a quartic's root. The point must cross the tangent that faces it before it can touch
    the circle, and that is a quadratic's. So stepping from tangent to tangent converges as fast
    as Newton's method, and cannot step over a contact, however thin.
    """
    reach -= SKIN_M
    t = 0.0
    px, py, ux, uy = x, y, vx, vy
    while True:
        apart = sqrt(px * px + py * py)
        gap = apart - reach
        speed = (px * ux + py * uy) / apart
        acceleration = (px * ax + py * ay) / apart
        if gap >= ARRIVED_M:
            t += closing_time(gap, speed, acceleration)
        elif speed < 0:
            return t
        else:
            t += max(closing_time(0.0, speed, acceleration), LEAST_STEP_S)
        if t >= horizon:
            return NEVER
        ux, uy = vx + ax * t, vy + ay * t
        px, py = x + (vx + ux) * t / 2, y + (vy + uy) * t / 2


def _wall_time(
    wall: Wall, x: float, y: float, vx: float, vy: float, ax: float, ay: float, radius: float
) -> float:
    x -= wall.x
    y -= wall.y
    nx, ny, tx, ty = wall.normal_x, wall.normal_y, wall.along_x, wall.along_y
    gap = x * nx + y * ny - radius + SKIN_M
    along = x * tx + y * ty
    if -radius < gap < 0 <= along <= wall.length:
        gap = 0.0
    t = closing_time(gap, vx * nx + vy * ny, ax * nx + ay * ny)
    along += (vx * tx + vy * ty + (ax * tx + ay * ty) * t / 2) * t
    return t if 0 <= along <= wall.length else NEVER


def _time_within(position: float, speed: float, acceleration: float, span: float) -> float:
    """How long a coordinate stays between 0 and `span`."""
    if not -SKIN_M <= position <= span + SKIN_M:
        return 0.0
    return min(
        closing_time(max(position, 0.0), speed, acceleration),
        closing_time(max(span - position, 0.0), -speed, -acceleration),
    )


def next_obstacle(
    table: Table, x: float, y: float, vx: float, vy: float, ax: float, ay: float, horizon: float
) -> tuple[float, int, int, int]:
    """The time, the kind of step, the pocket and the part of it. SLOW if nothing is in the way."""
    radius = table.radius
    edge = radius - SKIN_M
    in_open = min(
        _time_within(x - edge, vx, ax, table.width - 2 * edge),
        _time_within(y - edge, vy, ay, table.length - 2 * edge),
    )
    if in_open >= horizon:
        return horizon, SLOW, 0, 0
    ux, uy = vx + ax * in_open, vy + ay * in_open
    index = table.nearest_pocket(x + (vx + ux) * in_open / 2, y + (vy + uy) * in_open / 2)
    pocket = table.pockets[index]
    watched = in_open + closing_time(POCKET_WATCH_M, -sqrt(ux * ux + uy * uy), -SLIDING_M_S2)
    soonest, step, part = (horizon, SLOW, 0) if horizon <= watched else (watched, LOOK_AGAIN, 0)
    for number, wall in enumerate(pocket.walls):
        t = _wall_time(wall, x, y, vx, vy, ax, ay, radius)
        if t < soonest:
            soonest, step, part = t, MEET_WALL, number
            if t - in_open < 1e-12:  # hit as it left the open cloth, so nothing came first
                return t, step, index, part
    for number, jaw in enumerate(pocket.jaws):
        cx, cy = jaw.centre
        t = meeting_time(x - cx, y - cy, vx, vy, ax, ay, radius + jaw.radius, soonest)
        if t < soonest:
            soonest, step, part = t, MEET_JAW, number
    cx, cy = pocket.centre
    t = meeting_time(x - cx, y - cy, vx, vy, ax, ay, pocket.radius, soonest)
    return (t, DROP, index, 0) if t < soonest else (soonest, step, index, part)
