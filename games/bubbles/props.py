"""The brass cannon and its surroundings. Each is drawn in the rules' units, times `scale`."""

from functools import lru_cache

from pygame import Surface
from pygame.transform import rotozoom

from cabinet import art, theme
from games.bubbles.hexes import ROW_PITCH, WIDTH
from games.bubbles.paint import (
    BRASS,
    BRASS_EDGE,
    arc,
    dot,
    linear,
    mirrored,
    placed,
    radial,
    shape,
    stroke,
)
from games.bubbles.sprites import STAR

FRAME = 10  # the thickness of a wall
BEAM = 20  # the height of the top beam
BARREL_REACH = 34  # from the pivot to the middle of the barrel


def drawn(body: str, width: float, height: float, scale: float) -> Surface:
    """SVG around the origin."""
    size = round(width * scale), round(height * scale)
    return art.svg(body, (-width / 2, -height / 2, width, height), size)


def _rivet(x: float, y: float) -> str:
    return dot(x, y + 0.5, 2.2, BRASS_EDGE, 0.7) + dot(x, y - 0.2, 1.6, "#fff3c4")


@lru_cache(maxsize=4)
def _upright_barrel(scale: float) -> Surface:
    body = (
        linear("tube", (-19, 0, 19, 0), "#7d1234", "#ff8d96", "#f23b5a", "#c01f48", "#6d0f30")
        + linear("brass", (-21, 0, 21, 0), *BRASS)
        + shape("M-20 22L-16-14H16L20 22Z", "url(#tube)", "#3d0a1e", 1.5)
        + shape("M-18-2H18L18.6 3H-18.6Z", "url(#brass)", BRASS_EDGE, 1)
        + shape(
            "M-17-22H17Q21-22 21-17T17-12H-17Q-21-12-21-17T-17-22Z", "url(#brass)", BRASS_EDGE, 1.5
        )
    )
    return drawn(body, 46, 50, scale)


@lru_cache(maxsize=48)
def barrel(scale: float, degrees: int) -> Surface:
    upright = _upright_barrel(scale)
    return rotozoom(upright, -degrees, 1) if degrees else upright


@lru_cache(maxsize=4)
def porthole(scale: float) -> Surface:
    """The ring at the pivot, which holds the loaded bubble."""
    body = (
        linear("brass", (-14, -26, 14, 26), *BRASS[1:])
        + dot(0, 0, 27, BRASS_EDGE)
        + dot(0, 0, 25.6, "url(#brass)")
        + dot(0, 0, 18.6, BRASS_EDGE)
        + dot(0, 0, 17.4, "#101a45")
        + "".join(placed(_rivet(0, 22), 0, 0, 1, 45 * n + 22) for n in range(8))
    )
    return drawn(body, 56, 56, scale)


def carriage(scale: float) -> Surface:
    body = (
        linear("wood", (0, 0, 0, 40), "#b9703a", "#6b3519")
        + linear("brass", (0, 32, 0, 42), *BRASS[1:])
        + '<ellipse cy="42" rx="54" ry="6" fill="#3a1d3f" opacity=".35"/>'
        + shape("M-24 0H24Q27 24 40 35H-40Q-27 24-24 0Z", "url(#wood)", BRASS_EDGE, 1.5)
        + shape("M-41 33H41Q46 33 46 42H-46Q-46 33-41 33Z", "url(#brass)", BRASS_EDGE, 1.5)
        + mirrored(_rivet(36, 37.5) + _rivet(13, 37.5))
    )
    return drawn(body, 112, 100, scale)


def clam(scale: float) -> Surface:
    """It holds the next bubble, under arrows that say it can be swapped."""
    fan = "M0 20L-25 6Q-34-4-24-11Q-24-23-11-22Q0-32 11-22Q24-23 24-11Q34-4 25 6Z"
    arrow = "M-9-3Q0-11 9-3M9-9V-3H3"
    arrows = stroke(arrow, "#fff", 2.6) + placed(stroke(arrow, "#fff", 2.6), 0, 0, 1, 180)
    body = (
        radial("shell", (0, 10, 40), "#8e3f9e", "#f38fc4", "#ffe0ee")
        + linear("lip", (0, 10, 0, 26), "#ffd3e8", "#d260a8")
        + '<ellipse cy="25" rx="31" ry="5" fill="#3a1d3f" opacity=".35"/>'
        + shape(fan, "url(#shell)", "#742a78", 1.5)
        + mirrored(stroke("M0 18L-23-10M0 18L-11-21", "#a8489c", 1.2, 0.6))
        + shape("M-28 11Q0 17 28 11Q25 26 0 26T-28 11Z", "url(#lip)", "#742a78", 1.5)
        + dot(27, -22, 12.5, "#fff")
        + dot(27, -22, 11, "#1f6fd6")
        + placed(arrows, 27, -22, 0.68)
    )
    return drawn(body, 84, 72, scale)


@lru_cache(maxsize=8)
def gauge(scale: float, left: int, full: int) -> Surface:
    """A dial that empties as a new row comes nearer. Its number goes on top."""
    gap = 0.2 / full
    lit, spent = (
        "".join(arc(17, n / full + gap, (n + 1) / full - gap) for n in notches)
        for notches in (range(left), range(left, full))
    )
    colour = theme.CORAL if left == 1 else theme.MINT
    body = (
        linear("brass", (-14, -24, 14, 24), *BRASS[1:])
        + dot(0, 0, 25.5, BRASS_EDGE)
        + dot(0, 0, 24, "url(#brass)")
        + dot(0, 0, 20.5, "#101a45")
        + stroke(spent, "#34407c", 3)
        + stroke(lit, colour, 3)
        + stroke("M-4 8.5L0 12 4 8.5", colour, 2.2)
    )
    return drawn(body, 54, 54, scale)


def beam(scale: float) -> Surface:
    half, high = WIDTH / 2 + FRAME - 1, BEAM / 2 - 0.7
    outline = f"M{-half} {high}V0q0 {-high} 9 {-high}H{half - 9}q9 0 9 {high}V{high}Z"
    body = (
        linear("brass", (0, -high - 3, 0, high + 2), *BRASS)
        + shape(outline, "url(#brass)", BRASS_EDGE, 1.4)
        + mirrored("".join(_rivet(x, 0) for x in range(20, 190, 40)))
    )
    return drawn(body, WIDTH + 2 * FRAME, BEAM, scale)


def wall(scale: float) -> Surface:
    """A length of pipe, to be stacked."""
    body = (
        linear("brass", (-5, 0, 5, 0), *BRASS)
        + shape("M-4.2-40H4.2V40H-4.2Z", "url(#brass)", BRASS_EDGE, 1)
        + shape("M-5 22H5V28H-5Z", "url(#brass)", BRASS_EDGE, 1)
    )
    return drawn(body, FRAME, 64, scale)


@lru_cache(maxsize=2)
def plank(scale: float) -> Surface:
    """One row of a ceiling that has come down."""
    body = linear("wood", (0, -14, 0, 14), "#c98445", "#9a5628", "#6b3519") + mirrored(
        shape("M-1-15H190V15H-1Z", "url(#wood)")
        + stroke("M14-5H70M100 3H150M40 6H62M128-6H160", "#5a2a12", 1.2, 0.4)
        + stroke("M0 13H190M88-14V13", "#3d1c0b", 1.6)
        + "".join(_rivet(x, 0) for x in (80, 96, 174))
    )
    return drawn(body, WIDTH, ROW_PITCH + 1, scale)


@lru_cache(maxsize=4)
def star(size: int, lit: bool) -> Surface:
    fill, edge = (theme.GOLD, "#fff3c4") if lit else ("#34407c", "#34407c")
    return art.svg(shape(STAR, fill, edge, 3), (-27, -28, 54, 54), (size, size))


@lru_cache(maxsize=4)
def down_arrow(scale: float) -> Surface:
    path = "M-4-10H4V-1H10L0 10-10-1H-4Z"
    return drawn(shape(path, "#fff", "#fff", 4.5) + shape(path, "#f8304f"), 26, 26, scale)


@lru_cache(maxsize=8)
def line(scale: float, colour: str) -> Surface:
    dashes = "".join(f"M{x} 0h9" for x in range(6 - WIDTH // 2, WIDTH // 2 - 9, 18))
    return drawn(stroke(dashes, colour, 7, 0.2) + stroke(dashes, colour, 2.6), WIDTH, 8, scale)
