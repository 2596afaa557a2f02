"""The cue. Turning so long a sprite would cost a frame, so it is drawn as smooth-edged strips."""

from functools import cache

import pygame
from pygame import Color, Vector2

from cabinet import art
from cabinet.art import Canvas

TIP_WIDTH = 0.36  # as a share of the butt's
# Where each part ends, from 0 at the tip to 1 at the butt.
PARTS = (
    (0.008, "#3f8fe0"),  # chalk
    (0.03, "#fbf7ea"),  # ferrule
    (0.52, "#efc98c"),  # maple shaft
    (0.535, "#d9dde6"),  # joint
    (0.72, "#a3281e"),  # forearm
    (0.728, "#ffc93c"),
    (0.91, "#262338"),  # grip
    (0.918, "#ffc93c"),
    (0.988, "#a3281e"),
    (1.0, "#15131f"),  # bumper
)
INLAY = (0.56, 0.69, 0.715)  # the point, widest place and foot of the forearm's ivory spear
SHADOW_SPOTS = 36


@cache
def _shades(colour: str) -> tuple[Color, Color, Color]:
    return Color(colour).lerp("black", 0.45), Color(colour), Color(colour).lerp("white", 0.45)


def draw(screen: Canvas, tip: Vector2, heading: Vector2, length: float, width: float) -> None:
    """`heading` is the way that it points; `width` is the butt's."""
    back, across = -heading * length, heading.rotate(90) * width / 2
    if across.x + across.y > 0:
        across = -across  # towards the light
    start, near, near_half = 0.0, tip, across * TIP_WIDTH
    for end, colour in PARTS:
        far, far_half = tip + back * end, across * (TIP_WIDTH + (1 - TIP_WIDTH) * end)
        dark, plain, lit = _shades(colour)
        _strip(screen, dark, near - near_half, far - far_half, far + far_half, near + near_half)
        _strip(
            screen,
            plain,
            near - near_half * 0.4,
            far - far_half * 0.4,
            far + far_half * 0.7,
            near + near_half * 0.7,
        )
        if end - start > 0.02:
            pygame.draw.aaline(screen, lit, near + near_half * 0.3, far + far_half * 0.3)
        start, near, near_half = end, far, far_half
    point, wide, foot = (tip + back * share for share in INLAY)
    _strip(
        screen, Color("#ffeec2"), point, wide - across * 0.4, foot, wide + across * 0.4, ends=True
    )


def draw_shadow(
    screen: Canvas, tip: Vector2, heading: Vector2, length: float, width: float
) -> None:
    """The butt is raised, so the shadow parts from the cue, and fades."""
    spot = art.glow(round(width * 2.4), (0, 0, 0, 46))
    start = tip + Vector2(0.3, 0.4) * width - Vector2(spot.size) / 2
    step = (Vector2(0.8, 1.1) * width - heading * length * 0.6).normalize() * width * 0.6
    spots = min(round(length / width), SHADOW_SPOTS * 2)
    screen.fblits((spot, start + step * n) for n in range(1, spots))


def _strip(screen: Canvas, colour: Color, *corners: Vector2, ends: bool = False) -> None:
    """Its long sides run from the first corner to the second, and the third to the fourth."""
    a, b, c, d = corners
    pygame.draw.aalines(screen, colour, True, corners)
    pygame.draw.polygon(screen, colour, [a + HALF, b + HALF, c + HALF, d + HALF])


HALF = Vector2(0.5, 0.5)
