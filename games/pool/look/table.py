"""The room and the table: cloth, cushions, wooden rails, diamonds and leather pockets."""

from collections.abc import Iterable
from functools import lru_cache
from math import atan2, degrees
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface, Vector2

from cabinet import art
from cabinet.art import Canvas, Size
from cabinet.dice import Dice, noise
from games.pool import markings
from games.pool.camera import BORDER_M, Camera
from games.pool.physics import TABLES, Pocket, Point, Table

MM = 1000  # the drawings are in millimetres
CORNER_MM = 95
SHADE_WIDTHS_MM = (8, 16, 25, 35, 46, 60)
SIDE_POCKET_DEPTH = 0.84
# From the outside of the rails: where the cloth begins, and where their shadows end.
CLOTH_FROM_M, FRAME_TO_M = 0.05, 0.17
NAP_TILE = 64  # pixels
DARK_CARPET = "#120d2e"
CHALK = (255, 255, 255, 70)


class Finish(NamedTuple):
    cloth: str
    cloth_edge: str
    wood: str


FINISHES = {
    "7ft": Finish("#22b573", "#0a6140", "#8a3f1c"),
    "9ft": Finish("#33a9e6", "#0f558f", "#4a2c26"),
    "snooker": Finish("#35a83f", "#12591f", "#74261a"),
}


@lru_cache(maxsize=1)
def room(size: Size, table_name: str, upright: bool, scale: float, x: float, y: float) -> Canvas:
    """The whole screen: a table on a carpet."""
    camera = Camera(TABLES[table_name], upright, scale, Vector2(x, y))
    canvas = _carpet(size)
    _cast_shadow(canvas, camera.rect, round(0.06 * scale))
    if canvas.get_rect().contains(camera.rect):  # In a tiny window, it is not.
        _paint(canvas, camera)
    return canvas


@lru_cache(maxsize=1)
def close_up(table_name: str, upright: bool, scale: float) -> Canvas:
    """The table alone, for the zoom."""
    camera = Camera(TABLES[table_name], upright, scale, Vector2())
    canvas = Canvas(camera.rect.size)
    canvas.blit(art.gradient((canvas.width // 2, canvas.height // 2), DARK_CARPET, DARK_CARPET))
    camera.centre = Vector2(canvas.get_rect().center)
    _paint(canvas, camera)
    return canvas


def _carpet(size: Size) -> Canvas:
    pitch = max(max(size) // 24, 8)
    strip = art.gradient((pitch, size[1]), "#150f36", "#2b1f63", "#261b58", DARK_CARPET)
    motif = art.svg(
        '<path d="M0 20 20 0 40 20 20 40Z" fill="none" stroke="#fff" opacity=".045"/>'
        '<path d="M15 20 20 15 25 20 20 25Z" fill="#fff" opacity=".04"/>',
        (40, 40),
        (pitch, pitch),
    )
    strip.fblits((motif, (0, y)) for y in range(0, size[1], pitch))
    canvas = Canvas(size)
    canvas.fblits((strip, (x, 0)) for x in range(0, size[0], pitch))
    return canvas


def _cast_shadow(canvas: Canvas, rect: Rect, spread: int) -> None:
    """A soft spot cut in four, with its middle drawn out along the sides."""
    reach = max(3 * spread, 1)
    spot = art.glow(2 * reach, (0, 0, 0, 255))
    box = rect.inflate(2 * spread, 2 * spread).move(0, spread // 3)
    lengths = reach, max(box.w - 2 * reach, 0), reach
    heights = reach, max(box.h - 2 * reach, 0), reach
    cuts = (0, reach), (reach, 1), (reach, reach)
    for column, (left, wide) in enumerate(cuts):
        for row, (top, high) in enumerate(cuts):
            if (column, row) != (1, 1):
                piece = spot.subsurface(left, top, wide, high)
                at = box.x + sum(lengths[:column]), box.y + sum(heights[:row])
                canvas.blit(pygame.transform.scale(piece, (lengths[column], heights[row])), at)


def _paint(canvas: Canvas, camera: Camera) -> None:
    """The lamp hangs over the middle, so one quarter is drawn, and mirrored."""
    rect, finish = camera.rect, FINISHES[camera.table.name]
    quarter = rect.move_to(size=(rect.w // 2, rect.h // 2))
    rim, band = (round(metres * camera.scale) for metres in (CLOTH_FROM_M, FRAME_TO_M))
    canvas.blit(_cloth((quarter.w - rim, quarter.h - rim), finish), quarter.move(rim, rim))
    turn = "" if camera.upright else "matrix(0 1 1 0 0 0)"
    frame = f'<g transform="{turn}">{_frame(camera.table, finish)}</g>'
    origin = Vector2(*map(abs, camera.to_screen((0, 0)) - camera.centre)) - quarter.size
    for strip in Rect(0, 0, quarter.w, band), Rect(0, band, band, quarter.h - band):
        box = [MM * pixels / camera.scale for pixels in (*(origin + strip.topleft), *strip.size)]
        canvas.blit(art.svg(frame, box, strip.size), strip.move(rect.topleft))
    half = quarter.move_to(w=rect.w)
    for part, across, to in (quarter, True, quarter.topright), (half, False, half.bottomleft):
        mirrored = pygame.transform.flip(canvas.subsurface(part), across, not across)
        canvas.blit(art.opaque(mirrored), to)
    _mark(canvas, camera)


def _cloth(size: Size, finish: Finish) -> Surface:
    """Brightest at the bottom right, which is the middle of the table."""
    steps, bright = 12, Color(finish.cloth)
    light = art.sprite((steps, steps))
    for x in range(steps):
        for y in range(steps):
            dim = ((1 - x / (steps - 1)) ** 2 + (1 - y / (steps - 1)) ** 2) * 0.6
            light.set_at((x, y), bright.lerp(finish.cloth_edge, min(dim, 1)))
    cloth = pygame.transform.smoothscale(light, size)
    tiles = [(x, y) for x in range(0, size[0], NAP_TILE) for y in range(0, size[1], NAP_TILE)]
    cloth.fblits([(_nap(), at) for at in tiles], pygame.BLEND_RGBA_ADD)
    return art.opaque(cloth)


@lru_cache(maxsize=1)
def _nap() -> Surface:
    count = NAP_TILE * NAP_TILE
    levels = bytearray(b"\xff" * 4 * count)
    levels[0::4] = levels[1::4] = levels[2::4] = noise(count).translate(bytes(range(8)) * 32)
    return pygame.image.frombytes(bytes(levels), (NAP_TILE, NAP_TILE), "RGBA")


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x * MM:.1f},{y * MM:.1f}" for x, y in points)


def _fade(name: str, start: float, end: float, *stops: tuple[float, str, float]) -> str:
    """A gradient across x."""
    colours = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for at, colour, opacity in stops
    )
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="{start}" y1="0" x2="{end}" y2="0">{colours}</linearGradient>'
    )


def _frame(table: Table, finish: Finish) -> str:
    """The quarter at the origin: half a side, half an end, and their pockets."""
    outer, inner = -BORDER_M * MM, -table.cushion_width * MM
    wood, cloth = finish.wood, finish.cloth
    grains = (
        (0, art.mix(wood, "black", 0.6), 1),
        (0.1, art.mix(wood, "#ffb070", 0.3), 1),
        (0.25, wood, 1),
        (0.7, art.mix(wood, "#ffb070", 0.14), 1),
        (0.92, art.mix(wood, "black", 0.2), 1),
        (1, art.mix(wood, "black", 0.6), 1),
    )
    rubber = (
        (0, art.mix(finish.cloth_edge, "black", 0.35), 1),
        (0.3, art.mix(finish.cloth_edge, cloth, 0.35), 1),
        (0.82, art.mix(finish.cloth_edge, cloth, 0.85), 1),
        (1, art.mix(cloth, "white", 0.18), 1),
    )
    metal = (0, "#6b4a17", 1), (0.15, "#ffe9a8", 1), (0.45, "#d9a441", 1), (1, "#8a5f1c", 1)
    side = table.cushions[0].outline
    end = [(y, x) for x, y in table.cushions[5].outline]
    holes = [_hole(pocket) for pocket in table.pockets[:2]]
    return "".join(
        (
            _fade("wood", outer, inner, *grains),
            _fade("rubber", inner, 0, *rubber),
            _fade("brass", outer, inner, *metal),
            _shade(side),
            _shade(table.cushions[5].outline),
            _rail(table, table.length, 8, 1),
            f'<g transform="matrix(0 1 1 0 0 0)">{_rail(table, table.width, 4, 2)}</g>',
            *holes,
            _cushion(side),
            f'<g transform="matrix(0 1 1 0 0 0)">{_cushion(end)}</g>',
        )
    )


def _cushion(outline: Iterable[Point]) -> str:
    """One that runs along y."""
    return (
        f'<polygon points="{_points(outline)}" fill="url(#rubber)" stroke="#000" '
        'stroke-opacity=".35" stroke-width="1.5"/>'
    )


def _shade(outline: Iterable[Point]) -> str:
    """The shadow under a cushion's nose and facings."""
    points = _points(outline)
    return "".join(
        f'<polyline points="{points}" fill="none" stroke="#000" stroke-opacity=".075" '
        f'stroke-width="{width}" stroke-linejoin="round"/>'
        for width in SHADE_WIDTHS_MM
    )


def _rail(table: Table, length: float, sights: int, seed: int) -> str:
    """Half of a rail that runs along y, with its half of the corner's brass cap."""
    outer, inner, end = -BORDER_M * MM, -table.cushion_width * MM, length * MM / 2
    dice, cap = Dice(seed), 120
    grain = "".join(
        f'<path d="M{dice.uniform(outer + 10, inner - 8):.0f} {dice.uniform(cap, end * 0.7):.0f}'
        f"q{dice.uniform(-5, 5):.0f} {end / 4:.0f} 0 {end / 2:.0f}"
        f'" fill="none" stroke="#1d0802" stroke-width="{dice.uniform(1, 4):.1f}" opacity=".17"/>'
        for _ in range(16)
    )
    diamonds = "".join(
        f'<path d="M{(outer + inner) / 2 - 9} {length * MM * n / sights}l9-13 9 13-9 13Z" '
        'fill="#fff6e0" stroke="#2a1005" stroke-opacity=".5" stroke-width="2"/>'
        for n in range(1, 4 * (table.name != "snooker"))
    )
    bend = outer + CORNER_MM * 0.293
    return (
        f'<path d="M{outer} {cap}V{end + 9}H{inner}V{cap}Z" fill="url(#wood)"/>{grain}{diamonds}'
        f'<path d="M{bend + 1} {bend - 1}A{CORNER_MM} {CORNER_MM} 0 0 0 {outer} '
        f'{outer + CORNER_MM}V{cap}H{inner}V{inner - 2}Z" fill="url(#brass)"/>'
        f'<path d="M{outer} {cap}H{inner}" stroke="#2a1005" stroke-width="3" opacity=".7"/>'
        f'<path d="M{outer} {end + 9}V{end - cap}H{inner}V{end + 9}Z" '
        f'fill="{"url(#brass)" if length == table.length else "none"}"/>'
    )


def _hole(pocket: Pocket) -> str:
    """Drawn with the table towards +x. The leather runs round the back."""
    x, y = pocket.centre
    r, name = pocket.radius * MM, f"well{pocket.corner}"
    turn = degrees(atan2(pocket.inward[1], pocket.inward[0]))
    lip = r + 1
    # A side pocket's back is drawn in, so that the rail stays whole. Its front edge is true.
    squeeze = 1 if pocket.corner else SIDE_POCKET_DEPTH
    dx, dy = lip * 0.26, lip * 0.966
    back = f'd="M{dx} {dy}A{lip} {lip} 0 1 1 {dx} {-dy}" fill="none"'
    return (
        f'<g transform="translate({x * MM} {y * MM}) rotate({turn}) '
        f'matrix({squeeze} 0 0 1 {r * (1 - squeeze)} 0)">'
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{r}">'
        '<stop offset=".45" stop-color="#000"/><stop offset="1" stop-color="#1c1512"/>'
        f'</radialGradient><circle r="{r + 4}" opacity=".3"/><circle r="{r}" fill="url(#{name})"/>'
        f'<path {back} stroke="#1f0f08" stroke-width="19" stroke-linecap="round"/>'
        f'<path {back} stroke="#5b3319" stroke-width="12" stroke-linecap="round"/>'
        f'<path {back} stroke="#c99a62" stroke-width="2" stroke-dasharray="7 5"/></g>'
    )


def _mark(canvas: Canvas, camera: Camera) -> None:
    table = camera.table
    thin = max(round(0.004 * camera.scale), 1)
    line = markings.head_line(table)
    start, end = camera.to_screen((0, line)), camera.to_screen((table.width, line))
    size = max(round(end.x - start.x), thin), max(round(end.y - start.y), thin)
    art.centre(canvas, art.panel(size, 0, CHALK), *(start + end) / 2)
    spots = [markings.head_spot(table), markings.foot_spot(table)]
    if table.name == "snooker":
        spots = list(markings.colour_spots(table).values())
        paint = f'fill="none" stroke="#fff" stroke-width="4" opacity="{CHALK[3] / 255}"'
        art.centre(canvas, the_d(camera.scale, camera.upright, paint), *(start + end) / 2)
    for spot in spots:
        art.centre(canvas, art.disc(4 * thin, CHALK), *camera.to_screen(spot))


@lru_cache(maxsize=2)
def the_d(scale: float, upright: bool, paint: str) -> Surface:
    """Snooker's D, centred on the brown's spot."""
    r, half = markings.D_RADIUS * MM, markings.D_RADIUS * MM + 8
    body = (
        f'<path d="M{r} 0A{r} {r} 0 0 1 {-r} 0" transform="rotate({90 - 90 * upright})" {paint}/>'
    )
    side = round(2 * half * scale / MM)
    return art.svg(body, (-half, -half, 2 * half, 2 * half), (side, side))
