"""The power gauge, the wheel for fine aim, and the spin ball."""

from functools import lru_cache
from math import cos, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from cabinet import art, text, theme
from cabinet.art import Canvas, Size
from games.pool.look import balls, cue, marks
from games.pool.physics import MAX_OFFSET

WELL = "#09061c"
RIDGE_PITCH = 0.3  # at the middle of the wheel, as a share of its thickness
SPIN_REACH = 0.78  # the share of the picker's radius that stands for the greatest spin

_HEAT = "".join(
    f'<stop offset="{at}" stop-color="{colour}"/>'
    for at, colour in ((0, theme.MINT), (0.45, theme.GOLD), (0.75, "#ff8a3c"), (1, "#ff3b57"))
)


@lru_cache(maxsize=6)
def well(size: Size) -> Surface:
    """The rounded hollow that a dial sits in."""
    radius, rim = min(size) // 3, max(min(size) // 28, 1)
    surface = art.panel(size, radius, theme.RAISED).copy()
    inside = art.panel((size[0] - 2 * rim, size[1] - 2 * rim), radius - rim, WELL)
    surface.blit(inside, (rim, rim))
    return surface


@lru_cache(maxsize=3)
def _heat(size: Size, rising: bool) -> Surface:
    width, height = size
    cool, hot = (height, 0) if rising else (0, height)
    body = (
        f'<linearGradient id="h" gradientUnits="userSpaceOnUse" x1="0" y1="{cool}" x2="0" '
        f'y2="{hot}">{_HEAT}</linearGradient>'
        f'<rect width="{width}" height="{height}" rx="{width / 4}" fill="url(#h)"/>'
    )
    return art.svg(body, size, size)


@lru_cache(maxsize=3)
def _gauge(size: Size, rising: bool) -> Surface:
    surface = well(size).copy()
    track = _track(surface.get_rect())
    surface.blit(art.faded(_heat(track.size, rising), 0.25), track)
    notch = art.panel((track.w, max(size[0] // 40, 1)), 0, (255, 255, 255, 50))
    surface.fblits((notch, (track.x, track.y + track.h * n // 8)) for n in range(1, 8))
    return surface


def _track(rect: Rect) -> Rect:
    return rect.inflate(-rect.w // 4, -rect.w // 4)


@lru_cache(maxsize=2)
def _gauge_cue(size: Size, seat: int) -> Surface:
    return cue.standing((size[0] // 2, size[1] * 15 // 16), seat)


def draw_gauge(
    screen: Canvas, rect: Rect, power: float, seat: int, mark: float | None, live: bool
) -> None:
    """Pulling the cue down uncovers the colours of power behind it, unless it is only a lesson.

    `mark` notes one power.
    """
    screen.blit(_gauge(rect.size, rising=False), rect)
    track = _track(rect)
    lit = round(track.h * power)
    screen.blit(_heat(track.size, rising=False), track, (0, 0, track.w, lit * live))
    if mark is not None:
        bar = art.panel((track.w, max(track.w // 9, 1)), track.w // 18, theme.INK)
        art.centre(screen, bar, track.centerx, track.y + track.h * mark)
    stick, tip = _gauge_cue(track.size, seat), track.h // 32 + round(lit * 0.88)
    at = track.centerx - stick.width // 2, track.y + tip
    screen.blit(stick, at, (0, 0, stick.width, track.h - tip))
    if power and live:
        figure = text.render(f"{power:.0%}", round(rect.w * 0.3), outline=theme.DEEP_NIGHT)
        art.centre(screen, figure, rect.centerx, track.y + figure.height * 0.6)


def draw_meter(screen: Canvas, rect: Rect, power: float, with_button: bool) -> None:
    """Classic's meter, which fills from the bottom. The button shows that it can be held."""
    screen.blit(_gauge(rect.size, rising=True), rect)
    track = _track(rect)
    dark = track.h - round(track.h * power)
    screen.blit(_heat(track.size, rising=True), track.move(0, dark), (0, dark, *track.size))
    if with_button:
        art.centre(screen, marks.trigger(rect.w * 7 // 8), rect.centerx, rect.bottom - rect.w / 2)


@lru_cache(maxsize=1)
def _drum(size: Size) -> Surface:
    """A knurled wheel seen edge on, with an arrow at each end."""
    long, short = max(size), min(size)
    inset, mid = short * 0.5, short / 2
    arrow = f"l{-short * 0.14} {short * 0.14} {short * 0.14} {short * 0.14}"
    body = (
        f'<linearGradient id="d" gradientUnits="userSpaceOnUse" x1="{inset}" y1="0" '
        f'x2="{long - inset}" y2="0"><stop offset="0" stop-color="#17123a"/>'
        '<stop offset=".5" stop-color="#a79fe0"/><stop offset="1" stop-color="#17123a"/>'
        f'</linearGradient><rect x="{inset}" y="{short * 0.16}" width="{long - 2 * inset}" '
        f'height="{short * 0.68}" rx="{short * 0.1}" fill="url(#d)"/>'
        f'<g fill="none" stroke="{theme.MUTED}" stroke-width="{short * 0.06}" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="M{short * 0.35} {mid - short * 0.14}{arrow}"/>'
        f'<path d="M{short * 0.35} {mid - short * 0.14}{arrow}" '
        f'transform="matrix(-1 0 0 1 {long} 0)"/></g>'
    )
    drum = art.svg(body, (long, short), (long, short))
    surface = well(size).copy()
    surface.blit(drum if size[0] >= size[1] else pygame.transform.rotate(drum, 90))
    return surface


def draw_wheel(screen: Canvas, rect: Rect, travel: float) -> None:
    """`travel` is how far its rim has been dragged, in pixels."""
    screen.blit(_drum(rect.size), rect)
    short, flat = min(rect.size), rect.w >= rect.h
    radius = max((max(rect.size) - short) / 2, 1)
    ridges = round(pi * radius / (short * RIDGE_PITCH)) + 1
    for ridge in range(ridges):
        angle = (ridge * pi / ridges + travel / radius) % pi - pi / 2
        size = max(round(short * 0.07 * cos(angle)), 1), round(short * 0.68)
        offset = Vector2(1, 0) if flat else Vector2(0, 1)
        groove = art.panel(size if flat else (size[1], size[0]), 0, (13, 10, 36, 190))
        art.centre(screen, groove, *rect.center + offset * radius * sin(angle))


def draw_spin(screen: Canvas, rect: Rect, side: float, height: float) -> None:
    """A cue ball from behind, with a dot where the tip will meet it."""
    screen.blit(_spin_face(rect.w), rect)
    dot = rect.center + Vector2(side, -height) * (rect.w / 2 * SPIN_REACH / MAX_OFFSET)
    art.centre(screen, art.disc(round(rect.w * 0.2), "#7a1020"), *dot)
    art.centre(screen, art.disc(round(rect.w * 0.2) - 2 * max(rect.w // 90, 1), "#ff3b57"), *dot)


def spin_at(rect: Rect, at: Vector2) -> Vector2:
    """The side and height that a point on the picker stands for."""
    offset = (at - rect.center) * (MAX_OFFSET / SPIN_REACH / (rect.w / 2))
    return Vector2(offset.x, -offset.y)


@lru_cache(maxsize=2)
def _spin_face(diameter: int) -> Surface:
    face = balls.plain(diameter).copy()
    lines = (
        '<g fill="none" stroke="#2a2160" opacity=".25" stroke-width="1.2">'
        f'<circle r="{100 * SPIN_REACH}"/><circle r="{50 * SPIN_REACH}"/>'
        '<path d="M-92 0H92M0-92V92"/></g>'
    )
    face.blit(art.svg(lines, balls.BOX, face.size))
    return face
