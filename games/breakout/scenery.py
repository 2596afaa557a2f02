"""The world behind the game: sky, planets, ridges, a glowing plain, and the glass of the field."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface
from pygame.draw import aaline
from pygame.transform import flip, scale

from cabinet import art
from cabinet.art import Canvas, Size
from cabinet.dice import Dice
from games.breakout import deck
from games.breakout.paint import box, dot, downward, placed, radial, shape, stroke

type Area = tuple[int, int, int, int]

STAGES_IN_A_WORLD = 10
STRIP = 128  # pixels
SKY_FOR_A_STAR = 2600  # square CSS pixels
GLASS_OPACITY = "88"
RIDGE_TILE = 420, 120
RIDGE_HEIGHT = 0.2  # of the field's
GRID_PITCH, GRID_SPREAD = 26, 0.028  # CSS pixels at the horizon, and its growth for each one nearer
GRID_FIRST_ROW, GRID_ROW_GROWTH = 5, 1.55


class World(NamedTuple):
    sky: tuple[str, str, str, str]  # from the top
    planet: str
    neon: str


WORLDS = (
    World(("#0d0a24", "#231657", "#6a2384", "#ff7a8a"), "#ffb36b", "#ff6ec7"),
    World(("#050f2b", "#0b2a5c", "#12609a", "#63e2e0"), "#9fd0ff", "#4cc9f0"),
    World(("#04161f", "#08343c", "#126b58", "#c4ee7a"), "#f3f0a0", "#3ddc97"),
    World(("#1c0716", "#48102c", "#a52a30", "#ffb347"), "#ff8a5c", "#ff9a3c"),
    World(("#08051c", "#1d1050", "#4426a8", "#b79bff"), "#ff9be0", "#b18cff"),
)


def world_of(level_number: int) -> World:
    return WORLDS[max(level_number - 1, 0) // STAGES_IN_A_WORLD % len(WORLDS)]


@lru_cache(maxsize=1)
def backdrop(
    size: Size, density: float, world: World, field: Area, frame: int, decks: tuple[Area, ...]
) -> Canvas:
    canvas, shaft = Canvas(size), Rect(field)
    horizon = shaft.bottom
    _bands(canvas, Rect(0, 0, size[0], horizon), *world.sky)
    _stars(canvas, density, horizon)
    _planets(canvas, density, world, shaft)
    height = round(shaft.h * RIDGE_HEIGHT)
    tile = _ridges((height * RIDGE_TILE[0] // RIDGE_TILE[1], height), world)
    canvas.fblits((tile, (x, horizon - height)) for x in range(0, size[0], tile.width))
    _plain(canvas, density, world, horizon)
    _shaft(canvas, shaft, frame, world)
    for place in decks:
        deck.paint(canvas, Rect(place), density, world.sky[0], world.neon)
    return canvas


def _bands(canvas: Canvas, area: Rect, *colours: str) -> None:
    """A gradient, copied across from a narrow strip."""
    strip = art.gradient((STRIP, area.h), *colours)
    canvas.fblits((strip, (x, area.y)) for x in range(0, area.w, STRIP))


def _plain(canvas: Canvas, density: float, world: World, horizon: int) -> None:
    """The ground, ruled in perspective."""
    width, height = canvas.size
    depth, ink = height - horizon, art.mix(world.sky[1], world.neon, 0.3)
    _bands(canvas, Rect(0, horizon, width, depth), world.sky[1], world.sky[0])
    thickness, pitch = max(round(density), 1), GRID_PITCH * density
    spread, lines = 1 + GRID_SPREAD * depth / density, int(width / 2 / pitch) + 1
    for line in range(-lines, lines + 1):
        start, end = width / 2 + line * pitch, width / 2 + line * pitch * spread
        aaline(canvas, ink, (start, horizon), (end, height), thickness)
    below = GRID_FIRST_ROW * density
    while below < depth:
        canvas.fill(ink, (0, horizon + below, width, thickness))
        below = below * GRID_ROW_GROWTH + GRID_FIRST_ROW * density
    canvas.fill(art.mix(ink, world.neon, 0.5), (0, horizon, width, thickness))


def _stars(canvas: Canvas, density: float, height: int) -> None:
    dice, width = Dice(7), canvas.width
    twinkle = shape("M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9", "#fff", 0.9)
    looks = [art.disc(round(size * density), "#ffffffa0") for size in (1.5, 1.5, 2, 2, 2, 3)] * 3
    looks.append(art.svg(twinkle, (-9, -9, 18, 18), (round(11 * density),) * 2))
    canvas.fblits(
        (dice.choice(looks), (dice.below(width), dice.uniform() * dice.uniform(0.5) * height))
        for _ in range(round(width * height / density**2 / SKY_FOR_A_STAR))
    )


def _planets(canvas: Canvas, density: float, world: World, shaft: Rect) -> None:
    """In the open sky if there is room, or else rising behind the glass."""
    width, colour = canvas.width, world.planet
    moon_at: tuple[float, float] | None
    if shaft.x > 120 * density:
        across, at = min(shaft.x * 0.75, 260 * density), (shaft.x * 0.5, shaft.bottom * 0.36)
        moon_at = width - shaft.x * 0.45, shaft.bottom * 0.3
    elif shaft.y > 200 * density:
        across, at = 170 * density, (width * 0.5, shaft.y / 2 + 6 * density)
        moon_at = width * 0.82, shaft.y * 0.62
    else:
        across = min(shaft.w, shaft.h) * 0.56
        at = shaft.x + shaft.w * 0.72, shaft.bottom - shaft.h * RIDGE_HEIGHT * 0.95
        moon_at = None  # It would be taken for a ball.
        colour = world.neon  # Any other turns to mud through tinted glass.
    light, dark = art.mix(colour, "white", 0.45), art.mix(colour, world.sky[1], 0.85)
    ring = art.mix(world.neon, "white", 0.5)
    planet = radial("p", -14, -16, 62, (0, light), (0.4, colour), (1, dark)) + placed(
        stroke("M-66 0A66 15 0 0 1 66 0", ring, 5, 0.45)
        + dot(0, 0, 38, "url(#p)")
        + shape("M-33-19Q0-10 33-19L36-12Q0-2-36-12Z", light, 0.3)
        + shape("M-38-2Q0 7 38-2L38 2Q0 12-38 2Z", dark, 0.25)
        + shape("M-33 19Q0 29 33 19L28 25Q0 34-28 25Z", dark, 0.3)
        + stroke("M-66 0A66 15 0 0 0 66 0", ring, 5, 0.85),
        *(0, 0, 1, -18),
    )
    moon = radial("m", -4, -4, 17, (0, "#f4efff"), (1, world.sky[2])) + dot(0, 0, 10, "url(#m)")
    moon += dot(-3, -3, 2.2, world.sky[2], 0.3) + dot(4, 2, 2.8, world.sky[2], 0.3)
    art.centre(canvas, art.svg(planet, (-70, -42, 140, 84), (int(across), int(across * 0.6))), *at)
    if moon_at:
        art.centre(canvas, art.svg(moon, (-10, -10, 20, 20), (int(across / 5),) * 2), *moon_at)


def _ridges(size: Size, world: World) -> Surface:
    far, near = art.mix(world.sky[2], world.sky[1], 0.6), art.mix(world.sky[1], world.sky[0], 0.4)
    lit = art.mix(far, world.sky[2], 0.6)
    body = (
        shape(
            "M0 62L38 30L70 52L122 6L176 58L214 36L250 60L312 18L368 56L394 44L420 62V120H0Z", far
        )
        + shape("M122 6L134 44L122 58L150 84L176 58ZM312 18L318 50L340 78L368 56Z", lit)
        + shape("M38 30L44 56L58 68L70 52ZM214 36L220 58L236 72L250 60Z", lit)
        + shape("M0 100Q60 70 120 96T250 98T350 92T420 100V120H0Z", near)
    )
    return art.svg(body, RIDGE_TILE, size)


def _shaft(canvas: Canvas, shaft: Rect, frame: int, world: World) -> None:
    """Neon walls and a ceiling, and no floor. Small pieces are repeated, which is quick."""
    pane, neon = art.sprite((shaft.w, 1)), world.neon
    pane.fill(art.mix(*world.sky[:2], 0.4) + GLASS_OPACITY)
    canvas.fblits((pane, (shaft.x, y)) for y in range(shaft.top, shaft.bottom))
    reach = 4 * frame  # from the corner of the field, of the glow around the tube
    tube = "M-.5 9V.5Q-.5-.5.5-.5H9"
    body = "".join(stroke(tube, neon, 1 + step * 0.7, 0.05) for step in range(1, 9))
    body += stroke(tube, neon, 1) + stroke(tube, "#fff", 0.36, 0.85)
    corner = art.svg(body, (-4, -4, 8, 8), (2 * reach, 2 * reach))
    side, top = (0, 2 * reach - 1, 2 * reach, 1), (2 * reach - 1, 0, 1, 2 * reach)
    for piece, x, outward in (
        (corner, shaft.left, -1),
        (flip(corner, True, False), shaft.right, 1),
    ):
        canvas.blit(piece, (x - reach, shaft.top - reach))
        wall = scale(piece.subsurface(side), (2 * reach, shaft.h - reach))
        canvas.blit(wall, (x - reach, shaft.top + reach))
        for foot in (art.glow(7 * frame, neon), art.disc(round(1.6 * frame), "white")):
            art.centre(canvas, foot, x + outward * frame / 2, shaft.bottom)
    span = shaft.w - 2 * reach, 2 * reach
    canvas.blit(scale(corner.subsurface(top), span), (shaft.left + reach, shaft.top - reach))
    light = downward("r", 0, 6, (0, neon, 0), (0.8, neon, 0.3), (0.85, "#fff", 0.5), (1, neon, 0.5))
    rail = art.svg(light + box(0, 0, 1, 6, 0, "url(#r)"), (1, 6), (1, 3 * frame))
    canvas.blit(scale(rail, (shaft.w, 3 * frame)), (shaft.x, shaft.bottom - 3 * frame))
