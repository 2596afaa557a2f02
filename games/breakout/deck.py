"""The deck, where a thumb steers: a track, and a knob that mirrors the paddle."""

from functools import lru_cache

from pygame import Rect, Surface

from cabinet import art, theme
from cabinet.art import Canvas
from games.breakout.paint import dot, downward, radial, stroke

# In CSS pixels.
KNOB = 56  # with its halo
CORNER = 22
ARROW = 20
GLASS_OPACITY = "b4"


def paint(canvas: Canvas, deck: Rect, density: float, glass: str, neon: str) -> None:
    """The part that never moves."""
    corner, rim, arrow = round(CORNER * density), round(1.5 * density), round(ARROW * density)
    canvas.blit(art.panel(deck.size, corner, f"{neon}50"), deck)
    inner = deck.inflate(-2 * rim, -2 * rim)
    canvas.blit(art.panel(inner.size, corner - rim, glass + GLASS_OPACITY), inner)
    track = art.panel((max(deck.w - 4 * arrow, 1), 4 * rim), 2 * rim, f"{neon}48")
    art.centre(canvas, track, *deck.center)
    for x, path in ((deck.left + arrow, "M3-7L-4 0L3 7"), (deck.right - arrow, "M-3-7L4 0L-3 7")):
        sign = art.svg(stroke(path, neon, 3), (-10, -10, 20, 20), (arrow, arrow))
        art.centre(canvas, sign, x, deck.centery)


def knob_place(deck: Rect, share: float) -> tuple[float, float]:
    """`share` is how far across the field the paddle is."""
    return deck.x + deck.w * share, deck.centery


@lru_cache(maxsize=6)
def knob(density: float, light: str, *, pressed: bool) -> Surface:
    radius = 15 if pressed else 18
    body = (
        radial("h", 0, 0, 28, (0.5, light, 0.6), (1, light, 0))
        + downward("k", -radius, radius, (0, "#fff"), (1, "#9aa6dc"))
        + dot(0, 0, 28, "url(#h)")
        + dot(0, 0, radius + 2, light)
        + dot(0, 0, radius, "url(#k)")
        + stroke("M-5-5V5M0-6V6M5-5V5", theme.RAISED, 2.2, 0.6)
    )
    return art.svg(body, (-28, -28, 56, 56), (round(KNOB * density),) * 2)
