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


_FINGER = (
    "M43 10a7 7 0 0 1 14 0V36q12-5 14 4q11-3 13 6q10-1 10 9V70q0 14-8 24H50L26 62q-4-10 7-10l10 9Z"
)
_CIRCLE = "M42 0A42 42 0 0 1-42 0A42 42 0 0 1 42 0Z"


@lru_cache(maxsize=16)
def ring(diameter: int) -> Surface:
    return _sign(_CIRCLE, theme.INK, 9, diameter)


@lru_cache(maxsize=12)
def halo(diameter: int) -> Surface:
    """Under a ball that is on."""
    stops = "".join(
        f'<stop offset="{at}" stop-color="#fff2b0" stop-opacity="{opacity}"/>'
        for at, opacity in ((0.54, 0), (0.66, 0.8), (0.8, 0.22), (1, 0))
    )
    body = (
        '<radialGradient id="h" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">'
        f'{stops}</radialGradient><circle r="50" fill="url(#h)"/>'
    )
    return art.svg(body, (-50, -50, 100, 100), (diameter, diameter))


@lru_cache(maxsize=1)
def trigger(diameter: int) -> Surface:
    """A gold button with a finger on it."""
    body = (
        f'<circle cy="2" r="46" fill="#a87a12"/><circle cy="-2" r="46" fill="{theme.GOLD}"/>'
        f'<path d="{_FINGER}" transform="translate(-37 -34) scale(.62)" fill="{theme.DARK_INK}"/>'
    )
    return art.svg(body, (-50, -50, 100, 100), (diameter, diameter))


@lru_cache(maxsize=4)
def face(size: int, computer: bool, colour: str) -> Surface:
    """Beside a player's name."""
    robot = (
        '<path fill-rule="evenodd" d="M7 2h2v3h3q3 0 3 3v4q0 3-3 3H4q-3 0-3-3V8q0-3 3-3h3Z'
        'M4 8.5v3h2.5v-3ZM9.5 8.5v3H12v-3Z"/><circle cx="8" cy="2" r="1.8"/>'
    )
    person = '<circle cx="8" cy="4.5" r="3.6"/><path d="M1.5 15q0-6 6.5-6t6.5 6Z"/>'
    return art.svg(
        f'<g fill="{colour}">{robot if computer else person}</g>', (16, 16), (size, size)
    )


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
        f'<rect x="{weight / 2}" y="{weight / 2}" width="{size[0] - weight}" '
        f'height="{size[1] - weight}" rx="{min(size) / 2.4}" fill="none" stroke="#fff" '
        f'stroke-width="{weight}"/>'
    )
    return art.svg(body, size, size)


@lru_cache(maxsize=1)
def finger(size: int) -> Surface:
    """Its tip is at the middle of the top edge."""
    body = f'<path d="{_FINGER}" fill="#fff" stroke="{theme.NIGHT}" stroke-width="4"/>'
    return art.svg(body, (100, 100), (size, size))
