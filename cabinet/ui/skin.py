"""How buttons, panels and backgrounds look."""

from functools import lru_cache
from typing import Literal

from pygame import BLEND_ALPHA_SDL2, BLEND_RGBA_MULT, Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Size
from cabinet.ui import icons

type Kind = Literal["plain", "primary", "selected", "glass"]

LIP = 3  # CSS pixels of darker edge under a button, which make it look pressable
BUTTON_RADIUS = 14
ICON = 24
LABEL = 17
FACES: dict[Kind, tuple[str, str]] = {  # face, ink
    "plain": (theme.RAISED, theme.INK),
    "primary": (theme.GOLD, theme.DARK_INK),
    "selected": (theme.INK, theme.NIGHT),
    "glass": (theme.NIGHT, theme.INK),
}


@lru_cache(maxsize=1)
def backdrop(size: Size) -> Canvas:
    return art.gradient(size, theme.NIGHT, theme.DEEP_NIGHT)


def slab(size: Size, colour: str, density: float, radius: float = BUTTON_RADIUS) -> Surface:
    """A raised, rounded surface to draw on."""
    corner, lip = round(radius * density), round(LIP * density)
    face = art.gradient((size[0], size[1] - lip), art.mix(colour, "white", 0.12), colour)
    face.set_alpha(255)
    art.round_corners(face, min(corner, face.height // 2, face.width // 2))
    surface = art.sprite(size)
    base = art.panel(
        (size[0], min(2 * corner + lip, size[1])), corner, art.mix(colour, "black", 0.35)
    )
    surface.blit(base, (0, size[1] - base.height))
    surface.blit(face)
    return surface


def card(size: Size, density: float) -> Surface:
    """A dialog's, with a rim that parts it from whatever lies below."""
    corner, rim = round(26 * density), round(2 * density)
    surface = art.new_panel(size, corner, art.mix(theme.RAISED, "white", 0.1))
    inner = size[0] - 2 * rim, size[1] - 2 * rim
    face = art.new_panel(inner, corner - rim, theme.PANEL)
    surface.blit(face, (rim, rim), special_flags=BLEND_ALPHA_SDL2)  # Fast, and right where opaque.
    return surface


def glass(size: Size, radius: float, density: float) -> Surface:
    """A dark plate to draw on, with a rim that shows it against a dark game."""
    corner = min(radius * density, min(size) / 2 - density)
    body = (
        f'<rect x="{density}" y="{density}" width="{size[0] - 2 * density}" '
        f'height="{size[1] - 2 * density}" rx="{corner}" fill="{theme.NIGHT}" fill-opacity=".72" '
        f'stroke="#fff" stroke-opacity=".26" stroke-width="{1.5 * density}"/>'
    )
    return art.svg(body, size, size)


def button(size: Size, label: str, icon: str | None, kind: Kind, density: float) -> Surface:
    """An icon alone when there is no label."""
    colour, ink = FACES[kind]
    if kind == "glass":
        surface, middle = glass(size, theme.TARGET / 2, density), size[1] / 2
    else:
        surface, middle = slab(size, colour, density), (size[1] - LIP * density) / 2
    gap = round(6 * density)
    parts = [icons.icon(icon, round(ICON * density), ink)] if icon else []
    if label:
        room = size[0] - 3 * gap - sum(part.width + gap for part in parts)
        parts.append(text.render(label, round(LABEL * density), ink, fit=room))
    x = (size[0] - sum(part.width + gap for part in parts) + gap) / 2
    for part in parts:
        surface.blit(part, (x, middle - part.height / 2))
        x += part.width + gap
    return surface


def captioned(size: Size, label: str, icon: str, density: float) -> Surface:
    """A narrow button: an icon over a small word."""
    surface = slab(size, theme.RAISED, density)
    middle = size[0] / 2
    art.centre(surface, icons.icon(icon, round(ICON * density), theme.INK), middle, 19 * density)
    caption = text.render(label, round(12 * density), fit=size[0] - round(6 * density))
    art.centre(surface, caption, middle, 41 * density)
    return surface


def stars(earned: int, size: int) -> Surface:
    """Three stars: those not earned are hollow."""
    row = art.sprite((3 * size, size))
    for index in range(3):
        colours = (theme.GOLD, theme.GOLD) if index < earned else (theme.MUTED, "none")
        row.blit(icons.icon(icons.STAR, size, *colours), (index * size, 0))
    return row


def shaded(surface: Surface, level: int) -> Surface:
    """Darker, for what is being pressed or cannot be."""
    copy = surface.copy()
    copy.fill((level, level, level, 255), special_flags=BLEND_RGBA_MULT)
    return copy


@lru_cache(maxsize=4)
def focus_ring(size: Size, density: float) -> Surface:
    width = 3 * density
    body = (
        f'<rect x="{width / 2}" y="{width / 2}" width="{size[0] - width}" '
        f'height="{size[1] - width}" rx="{(theme.RADIUS - 2) * density}" fill="none" '
        f'stroke="{theme.SKY}" stroke-width="{width}"/>'
    )
    return art.svg(body, size, size)


def dim(screen: Canvas) -> None:
    """Push a game into the background."""
    band = art.panel((screen.width, 64), 0, (13, 10, 36, 170))
    screen.fblits((band, (0, y)) for y in range(0, screen.height, band.height))
