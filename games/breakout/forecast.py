"""Where balls are going, as a player would judge it: by their arcs, with no thought of bricks."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from cabinet.rules import TICKS_PER_SECOND
from games.breakout.ball import Ball
from games.breakout.rules import Rules


class Landing(NamedTuple):
    ticks: float
    x: float
    ball: Ball


def next_landing(rules: Rules) -> Landing | None:
    """The ball that will be down at the paddle soonest."""
    line, gravity = rules.paddle.rest - rules.RADIUS, rules.gravity
    soonest, first = 0.0, None
    if gravity > 0:
        for ball in rules.balls:
            if ball.y <= rules.paddle.top:
                vy = ball.vy
                seconds = (sqrt(max(vy * vy + 2 * gravity * (line - ball.y), 0)) - vy) / gravity
                if first is None or seconds < soonest:
                    soonest, first = seconds, ball
    if first is None:
        return None
    return Landing(soonest * TICKS_PER_SECOND, fold(rules, first.x + first.vx * soonest), first)


def fold(rules: Rules, x: float) -> float:
    """Where a ball that would be at `x` is, given the side walls."""
    span = rules.WIDTH - 2 * rules.RADIUS
    return rules.RADIUS + span - abs((x - rules.RADIUS) % (2 * span) - span)


def arc(
    rules: Rules, x: float, vx: float, vy: float, stride: float
) -> Iterator[tuple[float, float]]:
    """Points about `stride` apart on a flight from the paddle, until it is back down there."""
    y = line = rules.paddle.rest - rules.RADIUS
    gravity = abs(rules.gravity)
    while y <= line:
        seconds = stride / max(sqrt(vx * vx + vy * vy), 5 * stride)
        x, y = x + vx * seconds, y + (vy + gravity * seconds / 2) * seconds
        vy += gravity * seconds
        yield fold(rules, x), y
