"""How each power-up looks, and what it says when caught."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from cabinet import art, theme
from cabinet.language import N_
from games.breakout import powers
from games.breakout.paint import dot, downward, placed, radial, shape, stroke

HEART = "M0 8C-13-1-7-12 0-5C7-12 13-1 0 8Z"
PADDLE, BALL, WEAPON, GRAVITY = "#1f9bf0", "#17b877", "#ff7a1f", "#9557ff"  # by what it changes


class Look(NamedTuple):
    title: str
    effect: str
    colour: str
    icon: str  # white SVG shapes, within 9 of the origin


def _line(path: str) -> str:
    return stroke(path, "#fff", 2.2)


def _solid(path: str) -> str:
    return shape(path, "#fff")


LOOKS = {
    powers.WIDE: Look(
        N_("Wide"), N_("A wider paddle"), PADDLE, _line("M-8 0H8M-4-4L-8 0L-4 4M4-4L8 0L4 4")
    ),
    powers.NARROW: Look(
        N_("Narrow"),
        N_("A narrower paddle"),
        "#70748c",
        _line("M-9 0H-3M9 0H3M-6-4L-2 0L-6 4M6-4L2 0L6 4"),
    ),
    powers.COIL: Look(
        N_("Super spring"),
        N_("Every bounce is perfect"),
        PADDLE,
        _line("M-6-7H6L-5-3.5L5 0L-5 3.5L6 7H-6"),
    ),
    powers.NET: Look(
        N_("Safety net"),
        N_("Saves your last ball once"),
        PADDLE,
        _solid("M0-9L8-6V0Q8 6 0 9.5Q-8 6-8 0V-6Z") + stroke("M-3.5 0L-1 3L4-3", PADDLE, 2.2),
    ),
    powers.MULTIBALL: Look(
        N_("Multiball"),
        N_("Two more balls"),
        BALL,
        dot(0, -4.5, 3.4, "#fff") + dot(-4.6, 3.4, 3.4, "#fff") + dot(4.6, 3.4, 3.4, "#fff"),
    ),
    powers.LIFE: Look(N_("Extra life"), N_("One more life"), "#ff4470", _solid(HEART)),
    powers.DOUBLE: Look(
        N_("Double"),
        N_("Twice the points"),
        BALL,
        _line("M-8-2L-3 4M-3-2L-8 4M1-3C2-7 8-6 7-2C6 1 2 2 1 5H8"),
    ),
    powers.FIRE: Look(
        N_("Fireball"),
        N_("Burns through bricks"),
        WEAPON,
        _solid("M0-9C2-4 7-3 7 2A7 6.5 0 0 1-7 2C-7-1-5-3-4-4C-4-2-3-1-2-1C-3-4-2-7 0-9Z"),
    ),
    powers.BOMB: Look(
        N_("Bomb"),
        N_("Every hit explodes"),
        WEAPON,
        dot(-1.5, 2, 6, "#fff") + _line("M2-2L4-5Q6-7 8-5"),
    ),
    powers.LASER: Look(
        N_("Laser"), N_("The paddle fires"), WEAPON, _line("M-7 7H7M-4 2V-7M4 2V-7")
    ),
    powers.LIGHTNING: Look(
        N_("Lightning"),
        N_("Strikes the highest bricks"),
        WEAPON,
        _solid("M3-9L-6 2H-1L-3 9L6-2H1Z"),
    ),
    powers.MOON: Look(
        N_("Moon gravity"),
        N_("Everything floats"),
        GRAVITY,
        _solid("M1-8A8 8 0 1 0 8 3A7 7 0 0 1 1-8Z"),
    ),
    powers.FLIP: Look(
        N_("Gravity flip"),
        N_("The ball falls upward"),
        GRAVITY,
        _line("M-6-7H6M0 8V-3M-5 2L0-3L5 2"),
    ),
    powers.MAGNET: Look(
        N_("Magnet"),
        N_("Bricks pull the ball"),
        GRAVITY,
        _solid("M-7-3V1A7 7 0 0 0 7 1V-3H3V1A3 3 0 0 1-3 1V-3ZM-7-8H-3V-4.5H-7ZM3-8H7V-4.5H3Z"),
    ),
    powers.METEOR: Look(
        N_("Meteor"),
        N_("A falling ball smashes through"),
        GRAVITY,
        dot(-3, 3, 4.6, "#fff") + stroke("M2-2L7-7M-3-4L0-7M4 3L7 0", "#fff", 1.8),
    ),
}


@lru_cache(maxsize=40)
def token(power: str, diameter: int) -> Surface:
    """A glossy coin with its halo, which takes the outer quarter."""
    if power == powers.GEM:
        body = (
            radial("h", 0, 0, 18, (0.3, theme.GOLD, 0.6), (1, theme.GOLD, 0))
            + dot(0, 0, 18, "url(#h)")
            + shape("M-6-8H6L11-2L0 11L-11-2Z", "#ffb01f")
            + shape("M-6-8H6L4-2L0 11L-4-2Z", "#ffe27a")
            + shape("M-6-8H6L11-2H-11Z", "#fff", 0.45)
        )
    else:
        colour = LOOKS[power].colour
        light, dark = art.mix(colour, "white", 0.35), art.mix(colour, theme.NIGHT, 0.3)
        body = (
            radial("h", 0, 0, 18, (0.6, colour, 0.7), (1, colour, 0))
            + downward("c", -12, 12, (0, light), (0.45, colour), (1, dark))
            + dot(0, 0, 18, "url(#h)")
            + dot(0, 0, 13.5, "#fff")
            + dot(0, 0, 12.2, "url(#c)")
            + placed(LOOKS[power].icon, 0, 0, 0.95)
        )
    return art.svg(body, (-18, -18, 36, 36), (diameter, diameter))


@lru_cache(maxsize=4)
def heart(size: int) -> Surface:
    body = downward("h", -8, 8, (0, "#ff9db0"), (1, "#ff2d60")) + shape(HEART, "url(#h)")
    return art.svg(body + dot(-4, -3.5, 1.5, "#fff", 0.8), (-10, -10, 20, 20), (size, size))


@lru_cache(maxsize=2)
def lightning(height: int) -> Surface:
    fork = "M4 4L-5 22L5 28L-6 48L3 52L0 66"
    body = stroke(fork, theme.SKY, 8, 0.3) + stroke(fork, theme.SKY, 4.5) + stroke(fork, "#fff", 2)
    return art.svg(body, (-14, 0, 28, 70), (height * 2 // 5, height))


@lru_cache(maxsize=2)
def net(width: int) -> Surface:
    mesh = "".join(f"M{x} 1l7 7l7-7" for x in range(0, 364, 14))
    body = stroke(mesh, theme.MINT, 1.2, 0.8) + stroke("M0 1.5H364", "#c9ffe9", 2)
    return art.svg(body, (364, 9), (width, round(width * 9 / 364)))
