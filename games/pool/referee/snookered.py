"""Whether balls that are not on keep the cue ball from both edges of every ball that is."""

from collections.abc import Iterator
from math import sqrt

from games.pool.markings import d_points
from games.pool.match import Match, Zone
from games.pool.physics import CUE, Point, is_free


def snookered(match: Match, on: list[str]) -> bool:
    """With the ball in hand, this must hold from all over the D."""
    table, layout = match.table, match.layout
    starts = d_points() if match.hand is Zone.D else (layout[CUE],)
    return all(
        any(_obstacles(match, start, ball, on))
        for start in starts
        if match.hand is Zone.NONE or is_free(table, layout, start)
        for ball in on
    )


def snookered_behind(match: Match, on: list[str], ball: str) -> bool:
    """Whether `ball` is the nearest obstacle on the way to every ball on."""
    start = match.layout[CUE]
    return all(
        min(_obstacles(match, start, target, on), default=(0, ""))[1] == ball for target in on
    )


def _obstacles(
    match: Match, start: Point, target: str, on: list[str]
) -> Iterator[tuple[float, str]]:
    """The squared distance and name of each ball in the way of some straight hit on `target`."""
    touch = 2 * match.table.radius
    x, y = match.layout[target]
    dx, dy = x - start[0], y - start[1]
    distance = sqrt(dx * dx + dy * dy)
    # The lines to the two finest hits spread from the cue ball at this angle.
    sine = min(touch / distance, 1)
    cosine = sqrt(1 - sine * sine)
    length = distance * cosine
    for ball, (x, y) in match.layout.items():
        along = ((x - start[0]) * dx + (y - start[1]) * dy) / distance
        if along <= 0 or ball == CUE or ball in on:
            continue
        across = abs((x - start[0]) * dy - (y - start[1]) * dx) / distance
        ahead, outside = along * cosine + across * sine, across * cosine - along * sine
        if ahead <= 0 or outside >= touch:
            continue
        if outside > 0:
            in_the_way = ahead - sqrt(touch * touch - outside * outside) < length
        else:
            in_the_way = along < distance
        if in_the_way:
            yield along * along + across * across, ball
