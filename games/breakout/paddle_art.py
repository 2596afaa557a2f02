"""The paddle: a chrome trapezoid on two coils, which squash when it is pressed."""

from functools import lru_cache

from pygame import Surface

from cabinet import art, theme
from cabinet.art import Canvas
from games.breakout.layout import Shaft
from games.breakout.paddle import THICKNESS
from games.breakout.paint import box, downward, shape, stroke

HALO = 7
LONGEST = 170
CANNON = 20
COIL_WIDTH, COIL_TURNS, COIL_SPREAD = 18, 3, 0.24  # the last is a share of the paddle's width
RESTING, LOADED, FIRING = theme.SKY, "#ff9a3c", "#fff3b0"


def draw(
    screen: Canvas, field: Shaft, at: tuple[float, float], width: float, light: str, *, armed: bool
) -> None:
    """One long paddle is drawn, and shown from both ends inward, so any width is free."""
    middle, y = field.to_screen(*at)
    bottom = y + field.px((THICKNESS - 1) * field.stretch)
    coil = _coil(field.px(COIL_WIDTH), max(round((field.rect.bottom - bottom) / 2) * 2, 2), light)
    for side in (-1, 1):
        left = middle + side * width * COIL_SPREAD * field.scale - coil.width / 2
        screen.blit(coil, (left, field.rect.bottom - coil.height))
        if armed:
            muzzle = middle + side * field.px((width - THICKNESS) / 2)
            art.centre(screen, _cannon(field.px(CANNON)), muzzle, y)
    body, half = _body(field.scale, field.stretch, light), field.px(width / 2 + HALO)
    y -= field.px(HALO * field.stretch)
    screen.blit(body, (int(middle) - half, y), (0, 0, half, body.height))
    screen.blit(body, (int(middle), y), (body.width - half, 0, half, body.height))


@lru_cache(maxsize=6)
def _body(scale: float, stretch: float, light: str) -> Surface:
    end, deep = LONGEST, THICKNESS
    outline = f"M{deep} 1H{end - deep}L{end - 1.5} {deep - 1}H1.5Z"
    chrome = (0, "#ffffff"), (0.45, "#e3e9ff"), (1, "#8d9ad0")
    tips = f"M{deep} 0h3L6 {deep}H.5ZM{end - deep} 0h-3L{end - 6} {deep}h5.5Z"
    body = (
        "".join(stroke(outline, light, width, 0.1) for width in (15, 12, 9, 6.5, 4.5))
        + downward("c", 0, deep, *chrome)
        + stroke(outline, "url(#c)", 2)
        + shape(outline, "url(#c)")
        + shape(tips, light)
        + box(15, 3.4, end - 30, 4.4, 2.2, theme.NIGHT)
        + box(16, 4.3, end - 32, 2.6, 1.3, light)
    )
    area = -HALO, -HALO, end + 2 * HALO, deep + 2 * HALO
    return art.svg(body, area, (round(area[2] * scale), round(area[3] * scale * stretch)))


@lru_cache(maxsize=1)
def _cannon(size: int) -> Surface:
    body = box(-2, -9, 4, 14, 1, "#dfe7ff") + box(-3, -10, 6, 4, 1.5, theme.CORAL)
    return art.svg(body + box(-4, -1, 8, 8, 2, "#8d9ad0"), (-10, -10, 20, 20), (size, size))


@lru_cache(maxsize=96)
def _coil(width: int, height: int, light: str) -> Surface:
    wire = width / 5.5
    left, right, step = wire, width - wire, (height - wire) / COIL_TURNS
    tops = [turn * step for turn in range(COIL_TURNS)]
    back = "".join(f"M{right} {y + step / 2}L{left} {y + step}" for y in tops)
    front = "".join(f"M{left} {y}L{right} {y + step / 2}" for y in tops)
    body = (
        stroke(back, art.mix(light, theme.NIGHT, 0.45), wire)
        + stroke(front, art.mix(light, "white", 0.55), wire)
        + box(0, height - 1.3 * wire, width, 1.3 * wire, wire / 2, "#dfe7ff")
    )
    return art.svg(body, (width, height), (width, height))
