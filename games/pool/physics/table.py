"""Tables as geometry: straight noses and facings, round jaws, and the holes. Metres."""

from dataclasses import dataclass
from functools import cache
from math import pi, sqrt
from typing import NamedTuple

from cabinet.exact import cos, sin

type Point = tuple[float, float]
type Layout = dict[str, Point]

CUE = "cue"
NOSE_HEIGHT_RADII = 1.28
CUSHION_WIDTH_M = 0.0508
TOUCHING_M = 1e-8  # balls and cushions give this much, so rounding never makes an overlap
JAW_OUTLINE_STEPS = 6


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Wall:
    """A straight face that starts at (x, y). Its normal points at the balls."""

    x: float
    y: float
    along_x: float
    along_y: float
    length: float
    normal_x: float
    normal_y: float

    def distance_to(self, point: Point) -> float:
        along = (point[0] - self.x) * self.along_x + (point[1] - self.y) * self.along_y
        along = min(max(along, 0.0), self.length)
        return distance(point, (self.x + along * self.along_x, self.y + along * self.along_y))


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Jaw:
    """The round shoulder that joins a nose to a facing."""

    centre: Point
    radius: float


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Pocket:
    """A hole, and all that a ball near it can touch. A ball drops when its centre is over it."""

    centre: Point
    radius: float
    mouth: Point  # midway between the tips of the two cushions
    mouth_width: float
    inward: Point  # from the mouth towards the table
    corner: bool
    walls: tuple[Wall, ...]  # the two noses, then the two facings
    jaws: tuple[Jaw, ...]


class Cushion(NamedTuple):
    outline: tuple[Point, ...]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Table:
    name: str
    width: float
    length: float
    radius: float  # of a ball
    cushion_width: float
    pockets: tuple[Pocket, ...]  # up the side x = 0, then up the other side
    cushions: tuple[Cushion, ...]

    def nearest_pocket(self, x: float, y: float) -> int:
        row = 0 if 4 * y < self.length else 1 if 4 * y < 3 * self.length else 2
        return row if 2 * x < self.width else row + 3

    def holds(self, point: Point, give: float = TOUCHING_M) -> bool:
        """Whether a ball can rest here, on the cloth or between the jaws of a pocket."""
        x, y = point
        room = self.radius - give
        if room <= x <= self.width - room and room <= y <= self.length - room:
            return True
        pocket = self.pockets[self.nearest_pocket(x, y)]
        on_bed = 0 <= x <= self.width and 0 <= y <= self.length
        return (
            (on_bed or 2 * distance(point, pocket.mouth) < pocket.mouth_width)
            and distance(point, pocket.centre) >= pocket.radius - give
            and all(wall.distance_to(point) >= room for wall in pocket.walls)
            and all(distance(point, jaw.centre) >= jaw.radius + room for jaw in pocket.jaws)
        )


def distance(a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    return sqrt(dx * dx + dy * dy)


def direction(start: Point, end: Point) -> Point:
    length = distance(start, end)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def moved(point: Point, way: Point, length: float) -> Point:
    return point[0] + way[0] * length, point[1] + way[1] * length


def is_free(table: Table, layout: Layout, point: Point, ignore: str = CUE) -> bool:
    """Whether the ball `ignore` could be put down at `point`."""
    apart = 2 * table.radius - TOUCHING_M
    return table.holds(point) and all(
        distance(point, other) >= apart for name, other in layout.items() if name != ignore
    )


class _Cut(NamedTuple):
    """How the corner pockets, or the side pockets, of a table are cut."""

    mouth: float
    facing_degrees: float  # how far a facing leans from square to its cushion, into the pocket
    jaw_radius: float
    depth: float  # from the table's edge or corner to the centre of the hole
    hole_radius: float


class _CushionEnd(NamedTuple):
    nose_end: Point
    jaw: Jaw
    facing: Wall
    outline: tuple[Point, ...]  # from the nose, round the jaw, to the back of the cushion


@cache
def _unit(angle: float) -> Point:
    return cos(angle), sin(angle)


def _wall(start: Point, end: Point, normal: Point) -> Wall:
    return Wall(*start, *direction(start, end), distance(start, end), *normal)


def _cushion_end(origin: Point, away: Point, normal: Point, cut: _Cut, corner: bool) -> _CushionEnd:
    """One end of a cushion that runs `away` from the pocket at `origin`."""

    def turned(angle: float) -> Point:
        c, s = _unit(angle)
        return normal[0] * c - away[0] * s, normal[1] * c - away[1] * s

    lean = cut.facing_degrees * pi / 180
    bend = pi / 2 - lean
    tip = moved(origin, away, cut.mouth * (sqrt(0.5) if corner else 0.5))
    nose_end = moved(tip, away, cut.jaw_radius * sin(bend / 2) / cos(bend / 2))
    centre = moved(nose_end, normal, -cut.jaw_radius)
    arc = [
        moved(centre, turned(bend * step / JAW_OUTLINE_STEPS), cut.jaw_radius)
        for step in range(JAW_OUTLINE_STEPS + 1)
    ]
    back = moved(tip, turned(bend + pi / 2), CUSHION_WIDTH_M / cos(lean))
    facing = _wall(arc[-1], back, turned(bend))
    return _CushionEnd(nose_end, Jaw(centre, cut.jaw_radius), facing, (*arc, back))


def _table(
    name: str, width: float, length: float, radius: float, corner: _Cut, side: _Cut
) -> Table:
    origins = [(x, y) for x in (0.0, width) for y in (0.0, length / 2, length)]
    is_corner = [True, False, True] * 2
    cuts = [corner if flag else side for flag in is_corner]
    ends: list[list[tuple[Wall, _CushionEnd]]] = [[] for _ in origins]
    cushions = []
    for a, b in (0, 1), (1, 2), (2, 5), (5, 4), (4, 3), (3, 0):
        along = direction(origins[a], origins[b])
        normal = along[1], -along[0]
        first = _cushion_end(origins[a], along, normal, cuts[a], is_corner[a])
        last = _cushion_end(origins[b], (-along[0], -along[1]), normal, cuts[b], is_corner[b])
        nose = _wall(first.nose_end, last.nose_end, normal)
        ends[a].append((nose, first))
        ends[b].append((nose, last))
        cushions.append(Cushion((*reversed(first.outline), *last.outline)))
    pockets = tuple(map(_pocket, origins, cuts, is_corner, ends, strict=True))
    return Table(name, width, length, radius, CUSHION_WIDTH_M, pockets, tuple(cushions))


def _pocket(origin: Point, cut: _Cut, corner: bool, ends: list[tuple[Wall, _CushionEnd]]) -> Pocket:
    (nose, end), (other_nose, other_end) = ends
    normals = nose.normal_x + other_nose.normal_x, nose.normal_y + other_nose.normal_y
    inward = direction((0.0, 0.0), normals)
    return Pocket(
        centre=moved(origin, inward, -cut.depth),
        radius=cut.hole_radius,
        mouth=moved(origin, inward, cut.mouth / 2 if corner else 0.0),
        mouth_width=cut.mouth,
        inward=inward,
        corner=corner,
        walls=(nose, other_nose, end.facing, other_end.facing),
        jaws=(end.jaw, other_end.jaw),
    )


_POOL_BALL_M = 0.028575
_POOL_CORNER = _Cut(0.118, 50.3, jaw_radius=0.02095, depth=0.0417, hole_radius=0.062)
_POOL_SIDE = _Cut(0.137, 7.14, jaw_radius=0.00795, depth=0.0685, hole_radius=0.0645)
_SNOOKER_BALL_M = 0.02625
_SNOOKER_CORNER = _Cut(0.089, 47.0, jaw_radius=0.08, depth=0.03, hole_radius=0.052)
_SNOOKER_SIDE = _Cut(0.098, 7.0, jaw_radius=0.035, depth=0.055, hole_radius=0.047)

TABLES = {
    table.name: table
    for table in (
        _table("7ft", 0.9906, 1.9812, _POOL_BALL_M, _POOL_CORNER, _POOL_SIDE),
        _table("9ft", 1.27, 2.54, _POOL_BALL_M, _POOL_CORNER, _POOL_SIDE),
        _table("snooker", 1.778, 3.569, _SNOOKER_BALL_M, _SNOOKER_CORNER, _SNOOKER_SIDE),
    )
}
