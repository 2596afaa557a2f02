"""Pots as a player sees them before getting down: straight lines and ghost balls."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import sqrt
from typing import NamedTuple

from games.pool.physics import (
    CUE,
    TABLES,
    Layout,
    Point,
    Table,
    angle_of,
    direction,
    distance,
    moved,
)
from games.pool.physics.motion import ROLLING_M_S2

THINNEST_CUT = 0.17  # the cosine of 80°
THROW_DOUBT = 0.004  # radians that the object ball may stray even when the aim is true
ROLLING_SHARE = 5 / 7  # of its speed, that a ball struck at its centre keeps
OVERRUN_M = 0.2  # how far past the pocket the softest pot would roll


class Line(NamedTuple):
    """The way that an object ball must go."""

    ball: str
    way: Point
    length: float
    margin: float  # radians it may stray to either side
    ghost: Point  # where the cue ball must be as they touch
    goal: Point
    pocket: int


class Pot(NamedTuple):
    chance: float
    line: Line
    start: Point  # of the cue ball
    fullness: float  # the cosine of the cut

    def angle(self) -> float:
        return bearing(self.start, self.line.ghost)

    def least_speed(self) -> float:
        at_contact = speed_to_roll(self.line.length + OVERRUN_M) / self.fullness
        to_arrive = speed_to_roll(distance(self.start, self.line.ghost))
        at_contact /= ROLLING_SHARE
        return sqrt(at_contact * at_contact + to_arrive * to_arrive)


def bearing(start: Point, end: Point) -> float:
    return angle_of(end[0] - start[0], end[1] - start[1])


def speed_to_roll(length: float) -> float:
    """About how hard to strike a ball's centre for it to go this far."""
    return sqrt(2 * ROLLING_M_S2 * length) / ROLLING_SHARE


def is_clear(table: Table, layout: Layout, start: Point, end: Point, ignore: str) -> bool:
    """Whether a ball can go straight there. The cue ball and `ignore` are never in the way."""
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    length_squared = dx * dx + dy * dy
    touch_squared = 4 * table.radius * table.radius
    width = sqrt(touch_squared * length_squared)
    for name, (px, py) in layout.items():
        if -width < (px - x) * dy - (py - y) * dx < width and name != ignore and name != CUE:
            along = (px - x) * dx + (py - y) * dy
            ex, ey = px - end[0], py - end[1]
            if along > 0 and (along < length_squared or ex * ex + ey * ey < touch_squared):
                return False
    return True


@cache
def _goals(table_name: str) -> list[Point]:
    """Where to send a ball for each pocket: in a corner, where the two rails' lanes meet."""
    table = TABLES[table_name]
    lanes_meet = table.radius * sqrt(2)
    return [
        moved(
            pocket.mouth, pocket.inward, lanes_meet - pocket.mouth_width / 2 if pocket.corner else 0
        )
        for pocket in table.pockets
    ]


def line_to(table: Table, ball: str, at: Point, goal: Point, room: float, pocket: int) -> Line:
    length = distance(at, goal) or table.radius
    way = (goal[0] - at[0]) / length, (goal[1] - at[1]) / length
    return Line(ball, way, length, room / length, moved(at, way, -2 * table.radius), goal, pocket)


def openings(table: Table, at: Point) -> Iterator[tuple[int, Point, float]]:
    """Each pocket that would take a ball from here, its goal, and the room on either side."""
    radius = table.radius
    for index, goal in enumerate(_goals(table.name)):
        pocket = table.pockets[index]
        dx, dy = at[0] - goal[0], at[1] - goal[1]
        out = dx * pocket.inward[0] + dy * pocket.inward[1]
        length = sqrt(dx * dx + dy * dy)
        if length < radius:
            yield index, pocket.centre, pocket.mouth_width / 2 - radius
        elif pocket.corner:
            yield index, goal, (pocket.mouth_width / 2 - radius) * abs(out) / length
        elif (room := pocket.mouth_width / 2 * out / length - radius) > 0:
            yield index, goal, room


def open_lines(table: Table, layout: Layout, ball: str) -> Iterator[Line]:
    """The ball's free ways into a pocket, wherever the cue ball may be."""
    at = layout[ball]
    for pocket, goal, room in openings(table, at):
        if is_clear(table, layout, at, goal, ball):
            line = line_to(table, ball, at, goal, room, pocket)
            behind = moved(line.ghost, line.way, -table.radius / 8)
            if is_clear(table, layout, behind, line.ghost, ball):
                yield line


def pot_from(table: Table, start: Point, line: Line, wobble: float) -> Pot | None:
    """With its chance for an arm that wobbles by so many radians. None if the cut is too thin."""
    dx, dy = line.ghost[0] - start[0], line.ghost[1] - start[1]
    reach = sqrt(dx * dx + dy * dy)
    forward = dx * line.way[0] + dy * line.way[1]
    if forward <= THINNEST_CUT * reach:
        return None
    fullness = forward / reach
    stray = wobble * (reach + 4 * table.radius) / (2 * table.radius * fullness) + THROW_DOUBT
    room = line.margin * line.margin
    return Pot(room / (room + stray * stray / 2), line, start, fullness)


def pots(table: Table, layout: Layout, balls: Iterable[str], wobble: float) -> Iterator[Pot]:
    """The cue ball's straight pots, easiest first. Obstacles are checked only as pots are taken."""
    start = layout[CUE]
    found = []
    for ball in balls:
        x, y = at = layout[ball]
        dx, dy = x - start[0], y - start[1]
        for pocket, goal, room in openings(table, at):
            if (goal[0] - x) * dx + (goal[1] - y) * dy > 0:
                pot = pot_from(table, start, line_to(table, ball, at, goal, room, pocket), wobble)
                if pot:
                    found.append(pot)
    for pot in sorted(found, reverse=True):
        line = pot.line
        if is_clear(table, layout, layout[line.ball], line.goal, line.ball) and is_clear(
            table, layout, start, line.ghost, line.ball
        ):
            yield pot


def in_sight(table: Table, layout: Layout, ball: str) -> list[Point]:
    """Those of a full hit and two thin ones that the cue ball can go straight for."""
    start, at = layout[CUE], layout[ball]
    dx, dy = direction(start, at)
    radius = table.radius
    hits = (
        moved(moved(at, (dx, dy), -back * radius), (-dy, dx), across * radius)
        for back, across in ((2, 0), (1.2, 1.6), (1.2, -1.6))
    )
    return [hit for hit in hits if is_clear(table, layout, start, hit, ball)]
