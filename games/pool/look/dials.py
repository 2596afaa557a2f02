"""The power gauge, the wheel for fine aim, and the spin ball."""

from functools import lru_cache
from math import cos, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from cabinet import art, theme
from cabinet.art import Canvas, Size
from games.pool.look import balls, cue
from games.pool.physics import MAX_OFFSET

WELL = (9, 6, 28, 225)
RIDGES = 17
SPIN_REACH = 0.78  # the share of the picker's radius that stands for the greatest spin
GAUGE_TRAVEL = 0.72  # the share of the gauge's length that the cue is pulled through

_HEAT = "".join(
    f'<stop offset="{at}" stop-color="{colour}"/>'
    for at, colour in ((0, theme.MINT), (0.45, theme.GOLD), (0.75, "#ff8a3c"), (1, "#ff3b57"))
)


@lru_cache(maxsize=6)
def well(size: Size) -> Surface:
    """The rounded hollow that a dial sits in."""
    radius, rim = min(size) // 3, max(min(size) // 28, 1)
    surface = art.panel(size, radius, theme.RAISED).copy()
    inside = art.panel((size[0] - 2 * rim, size[1] - 2 * rim), radius - rim, WELL[:3])
    surface.blit(inside, (rim, rim))
    return surface


@lru_cache(maxsize=2)
def _heat(size: Size) -> Surface:
    width, height = size
    body = (
        f'<linearGradient id="h" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        f'{_HEAT}</linearGradient><rect width="{width}" height="{height}" rx="{width / 4}" '
        'fill="url(#h)"/>'
    )
    return art.svg(body, size, size)


@lru_cache(maxsize=1)
def _gauge(size: Size) -> Surface:
    surface = well(size).copy()
    track = _track(surface.get_rect())
    surface.blit(art.faded(_heat(track.size), 0.15), track)
    notch = art.panel((track.w, max(size[0] // 40, 1)), 0, (255, 255, 255, 50))
    surface.fblits((notch, (track.x, track.y + track.h * n // 8)) for n in range(1, 8))
    return surface


def _track(rect: Rect) -> Rect:
    return rect.inflate(-rect.w // 4, -rect.w // 4)


def draw_gauge(screen: Canvas, rect: Rect, power: float, with_cue: bool) -> None:
    """Pulling the cue down uncovers the colours of power behind it."""
    screen.blit(_gauge(rect.size), rect)
    track = _track(rect)
    lit = round(track.h * power)
    screen.blit(_heat(track.size), track, (0, 0, track.w, lit))
    if with_cue:
        screen.set_clip(track)
        tip = Vector2(track.centerx, track.y + track.w * 0.3 + lit * 0.88)
        cue.draw(screen, tip, Vector2(0, -1), track.h * 0.96, track.w * 0.5)
        screen.set_clip(None)


def draw_meter(screen: Canvas, at: Vector2, size: Size, power: float) -> None:
    """Classic's small meter, beside the cue ball."""
    rect = Rect((0, 0), size).move_to(center=at)
    screen.blit(well(size), rect)
    track = _track(rect)
    screen.blit(_heat(track.size), track, (0, 0, track.w, round(track.h * power)))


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
    for ridge in range(RIDGES):
        angle = (ridge * pi / RIDGES + travel / radius) % pi - pi / 2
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
