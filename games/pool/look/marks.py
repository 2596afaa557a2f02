"""Small signs on the table: rings, the ghost ball, the ball in hand, a pointing finger."""

from functools import lru_cache

from pygame import Surface

from cabinet import art, theme
from cabinet.art import Size

_STROKE = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'


def _sign(path: str, colour: str, weight: float, diameter: int) -> Surface:
    """A stroke in a circle of radius 50, with a dark edge so that it shows on anything."""
    body = (
        f'<path d="{path}" {_STROKE} stroke="#000" stroke-width="{weight + 5}" opacity=".3"/>'
        f'<path d="{path}" {_STROKE} stroke="{colour}" stroke-width="{weight}"/>'
    )
    return art.svg(body, (-50, -50, 100, 100), (diameter, diameter))


_CIRCLE = "M42 0A42 42 0 0 1-42 0A42 42 0 0 1 42 0Z"


@lru_cache(maxsize=16)
def ring(diameter: int, colour: str = theme.INK, weight: float = 9) -> Surface:
    return _sign(_CIRCLE, colour, weight, diameter)


@lru_cache(maxsize=2)
def barred(diameter: int) -> Surface:
    """The ghost ball, when the ball that it would hit is not on."""
    return _sign(f"{_CIRCLE}M-29-29 29 29", "#ff4059", 12, diameter)


@lru_cache(maxsize=2)
def cross(diameter: int) -> Surface:
    sign = art.disc(diameter, "#d92f4b").copy()
    sign.blit(_sign("M-17-17 17 17M17-17-17 17", theme.INK, 9, diameter))
    return sign


@lru_cache(maxsize=2)
def arrows(diameter: int) -> Surface:
    """Around a ball that can be moved."""
    path = "M-9-35 0-44 9-35M-9 35 0 44 9 35M-35-9-44 0-35 9M35-9 44 0 35 9"
    return _sign(path, theme.GOLD, 5.5, diameter)


@lru_cache(maxsize=2)
def flag(diameter: int) -> Surface:
    """On the called pocket."""
    return _sign(f"{_CIRCLE}M-10 22V-22L20-10-10 2", theme.GOLD, 7, diameter)


@lru_cache(maxsize=4)
def frame(size: Size, weight: int) -> Surface:
    """Around the button that the keys are on."""
    body = (
        f'<rect x="{weight / 2}" y="{weight / 2}" width="{size[0] - weight}" rx="{min(size) / 2.4}" '
        f'height="{size[1] - weight}" fill="none" stroke="#fff" stroke-width="{weight}"/>'
    )
    return art.svg(body, size, size)


@lru_cache(maxsize=1)
def finger(size: int) -> Surface:
    """Its tip is at the middle of the top edge."""
    body = (
        '<path d="M43 10a7 7 0 0 1 14 0V36q12-5 14 4q11-3 13 6q10-1 10 9V70q0 14-8 24H50'
        'L26 62q-4-10 7-10l10 9Z" fill="#fff" stroke="#1b1440" stroke-width="4" '
        'stroke-linejoin="round"/>'
    )
    return art.svg(body, (100, 100), (size, size))
