"""Surfaces in the canvas's byte order, and smooth shapes to draw once and keep."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, override

import pygame
from pygame import BLEND_ALPHA_SDL2, SRCALPHA, Color, Rect, Surface

type Colour = str | tuple[int, int, int] | tuple[int, int, int, int]
type Size = tuple[int, int]

CANVAS_ORDER = (0xFF, 0xFF00, 0xFF0000, 0xFF000000)
FADE_STEPS = 8


class Canvas(Surface):
    """An opaque picture: the screen, or a backdrop.

    Blits onto it use SDL's blender, which is several times faster than pygame's in WebAssembly
    but only right on an opaque target. Blitting it anywhere is a plain copy.
    """

    def __init__(self, size: Size) -> None:
        super().__init__(size, SRCALPHA, 32, CANVAS_ORDER)
        self.set_alpha(None)

    @override
    def blit(
        self, source: Surface, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        return Surface.blit(self, source, dest, area, special_flags or BLEND_ALPHA_SDL2)

    @override
    def fblits(self, blit_sequence: Iterable[Any], special_flags: int = 0, /) -> None:
        Surface.fblits(self, blit_sequence, special_flags or BLEND_ALPHA_SDL2)

    def blit_around(self, backdrop: Surface, hole: Rect) -> None:
        """Copy a backdrop, except where something opaque is about to cover it."""
        (left, top), (right, bottom), (width, height) = hole.topleft, hole.bottomright, self.size
        strips = (
            (0, 0, width, top),
            (0, bottom, width, height - bottom),
            (0, top, left, hole.h),
            (right, top, width - right, hole.h),
        )
        self.blits([(backdrop, strip, strip, BLEND_ALPHA_SDL2) for strip in strips], False)


def sprite(size: Size) -> Surface:
    """A transparent surface to compose on."""
    return Surface(size, SRCALPHA, 32, CANVAS_ORDER)


def adopt(surface: Surface) -> Surface:
    """A copy in the canvas's byte order, which the fast blit needs."""
    copy = sprite(surface.size)
    copy.blit(surface)
    return copy


def svg(body: str, box: Sequence[float], size: Size) -> Surface:
    """Draw SVG elements. `box`, as (width, height) or (x, y, width, height), fills `size`.

    Paths, shapes, strokes, transforms, opacity and gradients work; text, filters, masks, clips
    and `<use>` do not. Give gradients `gradientUnits="userSpaceOnUse"`.
    """
    x, y, width, height = (0, 0, *box)[-4:]
    across, down = max(size[0], 1), max(size[1], 1)
    document = (
        f'<svg width="{across}" height="{down}"><g transform="scale({across / width} '
        f'{down / height}) translate({-x} {-y})">{body}</g></svg>'
    )
    return pygame.image.load(BytesIO(document.encode()), ".svg")


def load(path: Path, size: Size) -> Surface:
    """A PNG, JPEG or SVG file, scaled smoothly to fit in `size`."""
    if path.suffix.lower() == ".svg":
        return pygame.image.load_sized_svg(path, size)
    image = adopt(pygame.image.load(path))
    return pygame.transform.smoothscale(image, image.get_rect().fit((0, 0), size).size)


def gradient(size: Size, *colours: Colour) -> Canvas:
    """An opaque backdrop through evenly spaced colours, top to bottom."""
    stops = sprite((1, len(colours)))
    for index, colour in enumerate(colours):
        stops.set_at((0, index), colour)
    canvas = Canvas(size)
    canvas.blit(opaque(pygame.transform.smoothscale(stops, (1, size[1]))))
    filled = 1
    while filled < size[0]:  # Doubling by copies beats scaling every pixel.
        canvas.blit(canvas, (filled, 0), (0, 0, filled, size[1]))
        filled *= 2
    return canvas


def opaque(surface: Surface) -> Surface:
    """Mark a surface with no transparent pixel, so that blitting it is a plain copy."""
    surface.set_alpha(None)
    return surface


def mix(first: Colour, second: Colour, amount: float) -> str:
    """A colour between two, as `#rrggbb`."""
    return Color(first).lerp(second, amount).hex[:7]


@lru_cache(maxsize=64)
def disc(diameter: int, colour: Colour) -> Surface:
    tint = Color(colour)
    body = f'<circle r="1" fill="{tint.hex[:7]}" opacity="{tint.a / 255}"/>'
    return svg(body, (-1, -1, 2, 2), (diameter, diameter))


@lru_cache(maxsize=64)
def glow(diameter: int, colour: Colour) -> Surface:
    """A soft spot, for light or shadow."""
    tint = Color(colour)
    stops = "".join(
        f'<stop offset="{at}" stop-color="{tint.hex[:7]}" stop-opacity="{left * tint.a / 255}"/>'
        for at, left in ((0, 1), (0.3, 0.72), (0.6, 0.26), (0.8, 0.07), (1, 0))
    )
    body = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">'
        f'{stops}</radialGradient><circle r="50" fill="url(#g)"/>'
    )
    return svg(body, (-50, -50, 100, 100), (diameter, diameter))


def new_panel(size: Size, radius: int, colour: Colour) -> Surface:
    """A rectangle with smooth round corners, to draw on."""
    radius = min(radius, size[0] // 2, size[1] // 2)
    surface = sprite(size)
    surface.fill(colour)
    round_corners(surface, radius)
    return surface


panel = lru_cache(maxsize=64)(new_panel)  # for small ones that are only blitted


def round_corners(surface: Surface, radius: int) -> None:
    corner = sprite((2 * radius, 2 * radius))
    corner.fill((255, 255, 255, 0))
    corner.blit(disc(2 * radius, "white"), special_flags=pygame.BLEND_RGBA_MAX)
    for right in (0, 1):
        for low in (0, 1):
            at = (right * (surface.width - radius), low * (surface.height - radius))
            quarter = (right * radius, low * radius, radius, radius)
            surface.blit(corner, at, quarter, pygame.BLEND_RGBA_MULT)


def faded(surface: Surface, opacity: float) -> Surface:
    """A small sprite at part opacity. `set_alpha` would take SDL's slowest path on every blit."""
    step = round(opacity * FADE_STEPS)
    return surface if step >= FADE_STEPS else _faded(surface, max(step, 0))


@lru_cache(maxsize=512)
def _faded(surface: Surface, step: int) -> Surface:
    copy = surface.copy()
    copy.fill((255, 255, 255, 255 * step // FADE_STEPS), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def narrowed(surface: Surface, widest: int) -> Surface:
    """Scaled down if it is wider."""
    scale = max(widest, 1) / surface.width
    return pygame.transform.smoothscale_by(surface, scale) if scale < 1 else surface


def centre(target: Surface, surface: Surface, x: float, y: float) -> Rect:
    """Blit around a point."""
    return target.blit(surface, (x - surface.width / 2, y - surface.height / 2))
