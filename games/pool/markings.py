"""The lines and spots on the cloth, and putting balls on them. The head end is at y = 0."""

from functools import cache
from math import sqrt

from games.pool.balls import COLOURS
from games.pool.match import Match, Zone
from games.pool.physics import CUE, TABLES, Layout, Point, Table, is_free

# In metres.
BAULK_LINE = 0.737
D_RADIUS = 0.292
BLACK_FROM_CUSHION = 0.324
SPOTTING_GAP = 0.0002  # left beside a ball that is in the way


def head_line(table: Table) -> float:
    """The head string, or snooker's baulk line."""
    return BAULK_LINE if table.name == "snooker" else table.length / 4


def head_spot(table: Table) -> Point:
    return table.width / 2, head_line(table)


def foot_spot(table: Table) -> Point:
    return table.width / 2, table.length * 3 / 4


def colour_spots(table: Table) -> dict[str, Point]:
    middle = table.width / 2
    spots = (
        (middle + D_RADIUS, BAULK_LINE),
        (middle - D_RADIUS, BAULK_LINE),
        head_spot(table),
        (middle, table.length / 2),
        foot_spot(table),
        (middle, table.length - BLACK_FROM_CUSHION),
    )
    return dict(zip(COLOURS, spots, strict=True))


def in_zone(table: Table, zone: Zone, point: Point) -> bool:
    across, along = point[0] - table.width / 2, point[1] - head_line(table)
    if zone is Zone.D:
        return along <= 0 and across * across + along * along <= D_RADIUS * D_RADIUS
    return zone is Zone.TABLE or (zone is Zone.KITCHEN and along <= 0)


def can_place(match: Match, point: Point, ball: str = CUE) -> bool:
    allowed = match.mode == "practice" or (ball == CUE and in_zone(match.table, match.hand, point))
    return allowed and is_free(match.table, match.layout, point, ball)


def near_spot(table: Table, layout: Layout, spot: Point, way: int = 1) -> Point:
    """The free point nearest a spot on its long line; towards the foot (`way` 1) if it can be."""
    x, y = spot
    if is_free(table, layout, spot, ""):
        return spot
    apart = 2 * table.radius + SPOTTING_GAP
    beside = [
        other_y + side * sqrt(apart * apart - (other_x - x) * (other_x - x))
        for other_x, other_y in layout.values()
        if abs(other_x - x) < apart
        for side in (-1, 1)
    ]
    beside.sort(key=lambda along: ((along - y) * way < 0, abs(along - y)))
    return next((x, along) for along in beside if is_free(table, layout, (x, along), ""))


def spotted(table: Table, layout: Layout, ball: str) -> Layout:
    """With a pool ball back on the foot spot."""
    return layout | {ball: near_spot(table, layout, foot_spot(table))}


def with_cue_ball(table: Table, layout: Layout) -> Layout:
    """With the cue ball back at the head end, if it was potted."""
    if CUE in layout:
        return layout
    x, y = head_spot(table)
    if table.name == "snooker":
        return layout | {CUE: next(at for at in d_points() if is_free(table, layout, at))}
    return layout | {CUE: near_spot(table, layout, (x, y), way=-1)}


@cache
def d_points() -> tuple[Point, ...]:
    """A grid over the D, with more points than the balls can cover; the usual break-off first."""
    table = TABLES["snooker"]
    x, y = head_spot(table)
    step = D_RADIUS / 8.001
    grid = [(across, back) for back in range(9) for across in range(-8, 9)]
    grid.sort(key=lambda at: abs(at[0] - 4) + at[1])
    points = ((x + across * step, y - back * step) for across, back in grid)
    return tuple(point for point in points if in_zone(table, Zone.D, point))


def respotted(table: Table, layout: Layout, colours: list[str]) -> Layout:
    """With snooker colours back: on their own spots, else the highest free, else near their own."""
    if not colours:
        return layout
    spots, layout = colour_spots(table), dict(layout)
    for colour in colours:
        if is_free(table, layout, spots[colour], ""):
            layout[colour] = spots[colour]
    for colour in reversed(COLOURS):
        if colour in colours and colour not in layout:
            free = (spot for spot in reversed(spots.values()) if is_free(table, layout, spot, ""))
            layout[colour] = next(free, None) or near_spot(table, layout, spots[colour])
    return layout
