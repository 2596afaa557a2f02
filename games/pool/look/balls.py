"""Balls as true spheres: spots, stripes and numbers are projected for any way up."""

from functools import lru_cache
from math import atan2, cos, degrees, hypot, radians, sin

from pygame import Surface, Vector3

from cabinet import art
from games.pool.balls import COLOURS, REDS, STRIPES, value
from games.pool.physics import CUE

IVORY = "#fdf8ea"
_POOL = ("#ffc21a", "#1d4fe0", "#ee2b2b", "#7d34c9", "#ff7a14", "#0b8a3c", "#93202c", "#1b1b22")
_SNOOKER = ("#ffd21f", "#067a45", "#96521f", "#1f5fe8", "#ff8fb0", "#1b1b22")
PAINTS = (
    {CUE: IVORY}
    | {str(number + 1): _POOL[number % 8] for number in range(15)}
    | dict.fromkeys(REDS, "#e01824")
    | dict(zip(COLOURS, _SNOOKER, strict=True))
)

PALE = ("yellow", "pink")

# How far each round patch reaches from its middle, in radians.
NUMBER_PATCH = radians(31)
STRIPE_END = radians(51)
CUE_DOT = radians(11)
LEGIBLE = 0.4  # a number that faces the viewer less than this is left out
BOX = (-100, -100, 200, 200)

# Strokes in a box from (-3, -5) to (3, 5).
_DIGITS = (
    "M0-5C4-5 4 5 0 5C-4 5-4-5 0-5",
    "M-1.8-3 .6-5V5",
    "M-3-2.5C-3-5.8 3-5.8 3-2.3C3 0-1 2.5-3 5H3",
    "M-2.8-3.4C-1.5-6 2.8-5.4 2.8-2.6Q2.8-.2-.4-.2Q3-.2 3 2.4C3 5.6-2 5.8-3 3.2",
    "M1.6 5V-5L-3.2 2.2H3.4",
    "M2.6-5H-2L-2.6-.4C-1-1.6 3-1.6 3 1.8C3 5.6-1.8 5.6-3 3.4",
    "M1.6-5Q-3-3-3 2C-3 6 3 6 3 2C3-1.6-2-1.8-3 1.4",
    "M-3-5H3L-1 5",
    "M0-.3C-3.4-.6-3.4-5 0-5S3.4-.6 0-.3C-4 0-4 5 0 5S4 0 0-.3",
    "M-1.6 5Q3 3 3-2C3-6-3-6-3-2C-3 1.6 2 1.8 3-1.4",
)


def patterned(ball: str) -> bool:
    return ball == CUE or ball.isdigit()


def paint(ball: str, diameter: int, face: Vector3, foot: Vector3) -> Surface:
    """`face` points from the centre through a number, and `foot` down that number.

    Both are unit vectors, with x to the right, y down the screen and z towards the viewer.
    """
    body = f'<circle r="100" fill="{PAINTS[ball]}"/>'
    if ball == CUE:
        dots = "".join(_patch(_near(axis), CUE_DOT) for axis in (face, foot, face.cross(foot)))
        body += f'<g fill="#e5484d">{dots}</g>'
    elif patterned(ball):
        ends = _patch(foot, STRIPE_END) + _patch(-foot, STRIPE_END) if ball in STRIPES else ""
        near = _near(face)
        spots = _patch(near, NUMBER_PATCH) + _patch(-near, NUMBER_PATCH)
        body += f'<g fill="{IVORY}">{ends}{spots}</g>{_number(ball, near, foot)}'
    elif ball in COLOURS:  # Its value tells it from the others without the help of colour.
        ink = "#3a2a00" if ball in PALE else IVORY
        body += (
            f'<path d="{_DIGITS[value(ball)]}" transform="translate(6 8) scale(9)" fill="none" '
            f'stroke="{ink}" stroke-width="2.2" stroke-linejoin="bevel"/>'
        )
    sprite = art.svg(body, BOX, (diameter, diameter))
    sprite.blit(_light(diameter))
    return sprite


def upright(ball: str, diameter: int) -> Surface:
    """With its number to the front."""
    return _upright(REDS[0] if value(ball) == 1 and not patterned(ball) else ball, diameter)


@lru_cache(maxsize=128)
def _upright(ball: str, diameter: int) -> Surface:
    return paint(ball, diameter, Vector3(0, 0, 1), Vector3(0, 1, 0))


def shadow(diameter: int) -> Surface:
    return art.glow(round(diameter * 1.6), (0, 8, 4, 215))


@lru_cache(maxsize=4)
def plain(diameter: int) -> Surface:
    """A cue ball with no marks, for choosing spin."""
    sprite = art.disc(diameter, IVORY).copy()
    sprite.blit(_light(diameter))
    return sprite


def _near(axis: Vector3) -> Vector3:
    return axis if axis.z >= 0 else -axis


def _patch(axis: Vector3, reach: float) -> str:
    """What can be seen of a round patch: an ellipse, cut off where it goes over the horizon."""
    lean, depth, radius = hypot(axis.x, axis.y), cos(reach), 100 * sin(reach)
    if lean <= depth and axis.z < 0:
        return ""
    turn = f'transform="rotate({degrees(atan2(axis.y, axis.x)):.1f})"'
    narrow = max(radius * abs(axis.z), 0.1)
    if lean <= depth + 0.002:
        return (
            f'<ellipse cx="{100 * depth * lean:.1f}" rx="{narrow:.1f}" ry="{radius:.1f}" {turn}/>'
            * (axis.z > 0)
        )
    x = 100 * depth / lean
    y, front = (10_000 - x * x) ** 0.5, int(axis.z > 0)
    return (
        f'<path d="M{x:.2f} {-y:.2f}A100 100 0 0 1 {x:.2f} {y:.2f}'
        f'A{narrow:.2f} {radius:.2f} 0 {front} {front} {x:.2f} {-y:.2f}Z" {turn}/>'
    )


def _number(ball: str, face: Vector3, foot: Vector3) -> str:
    if face.z < LEGIBLE:
        return ""
    size = 6.2 if len(ball) == 1 else 5
    right, down, middle = foot.cross(face) * size, foot * size, face * 94
    places = (0,) if len(ball) == 1 else (-4.4, 3)
    digits = "".join(
        f'<path d="{_DIGITS[int(digit)]}" transform="translate({x})"/>'
        for digit, x in zip(ball, places, strict=True)
    )
    if ball in {"6", "9"}:  # which look alike upside down
        digits += '<path d="M-2.6 7.6H2.6" stroke-width="1.3"/>'
        middle -= down
    matrix = " ".join(f"{each:.2f}" for axis in (right, down, middle) for each in axis.xy)
    return (
        f'<g transform="matrix({matrix})" fill="none" stroke="#14141c" stroke-width="2.3" '
        f'stroke-linejoin="bevel">{digits}</g>'
    )


@lru_cache(maxsize=16)
def _light(diameter: int) -> Surface:
    """Shade and gloss, which stay put while the ball turns under them."""
    body = (
        '<radialGradient id="s" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="135" '
        'gradientTransform="translate(-22 -28)">'
        '<stop offset=".4" stop-color="#060818" stop-opacity="0"/>'
        '<stop offset=".72" stop-color="#060818" stop-opacity=".24"/>'
        '<stop offset="1" stop-color="#060818" stop-opacity=".68"/></radialGradient>'
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="46">'
        '<stop offset=".2" stop-color="#fff" stop-opacity=".5"/>'
        '<stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>'
        '<circle r="100" fill="url(#s)"/>'
        '<path d="M86 26A90 90 0 0 1 10 89A130 130 0 0 0 86 26" fill="#cfe" opacity=".28"/>'
        '<g transform="translate(-36 -42) rotate(-40)"><circle r="44" fill="url(#g)"/>'
        '<ellipse cy="-4" rx="19" ry="11" fill="#fff" opacity=".92"/></g>'
    )
    return art.svg(body, BOX, (diameter, diameter))
