"""Balls, their trails, and rings."""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache

from pygame import Color, Surface

from cabinet import art
from cabinet.art import Canvas
from cabinet.viewport import Field
from games.breakout.ball import Ball
from games.breakout.paint import dot, radial

type Point = tuple[float, float]

HUES = [Color.from_hsva(hue, 62, 100, 100).hex[:7] for hue in range(0, 360, 15)]
TICKS_FOR_A_HUE = 30  # half a degree a tick
HALO = 2.2  # times the ball's size
CROWD = 12  # more balls than this go without halos and trails
TRAIL_TICKS, TRAIL_SPOTS = 7, 3  # the spots are for each tick


@lru_cache(maxsize=64)
def ball(diameter: int, colour: str, *, halo: bool) -> Surface:
    light, dark = art.mix(colour, "white", 0.55), art.mix(colour, "black", 0.15)
    reach = 10 * HALO if halo else 10
    body = (
        radial("h", 0, 0, reach, (0.35, colour, 0.75), (0.65, colour, 0.2), (1, colour, 0))
        + radial("b", -3, -4, 15, (0, "#fff"), (0.45, light), (1, dark))
        + dot(0, 0, reach, "url(#h)") * halo
        + dot(0, 0, 10, "url(#b)")
    )
    size = round(diameter * reach / 10)
    return art.svg(body, (-reach, -reach, 2 * reach, 2 * reach), (size, size))


@lru_cache(maxsize=1)
def crowd(diameter: int) -> list[Surface]:
    return [ball(diameter, hue, halo=False) for hue in HUES]


@lru_cache(maxsize=96)
def ring(diameter: int, width: int, colour: str, opacity: float = 1) -> Surface:
    half = diameter / 2
    body = (
        f'<circle r="{half - width / 2}" fill="none" stroke="{colour}" '
        f'stroke-width="{width}" opacity="{opacity}"/>'
    )
    return art.svg(body, (-half, -half, diameter, diameter), (diameter, diameter))


@lru_cache(maxsize=16)
def _comet(diameter: int, colour: str) -> list[Surface]:
    """The spots of a trail, from its head. Each is used for one tick's stretch."""
    shares = [1 - tick / TRAIL_TICKS for tick in range(TRAIL_TICKS)]
    return [
        art.glow(round(diameter * (0.7 + share)), f"{colour}{round(30 + 130 * share):02x}")
        for share in shares
    ]


def draw_trail(screen: Canvas, path: list[Point], diameter: int, colour: str) -> None:
    """`path` goes back from the ball, a tick at a time."""
    spots = []
    for spot, (x, y), (older_x, older_y) in zip(
        _comet(diameter, colour), path, path[1:], strict=False
    ):
        half = spot.width / 2
        dx, dy = (older_x - x) / TRAIL_SPOTS, (older_y - y) / TRAIL_SPOTS
        spots += [(spot, (x + dx * n - half, y + dy * n - half)) for n in range(TRAIL_SPOTS)]
    screen.fblits(spots)


class Trails:
    """Where each ball has been."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.paths: dict[int, deque[Point]] = {}

    def remember(self, balls: list[Ball]) -> None:
        paths, self.paths = self.paths, {}
        if len(balls) <= CROWD:
            for each in balls:
                path = self.paths[id(each)] = paths.get(id(each)) or deque(maxlen=TRAIL_TICKS)
                path.appendleft(self.field.to_screen(each.x, each.y))

    def behind(self, of: Ball) -> Iterable[Point]:
        return self.paths.get(id(of), ())
