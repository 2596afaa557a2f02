"""The sea that fills the screen around the fields."""

from functools import lru_cache

from pygame import BLEND_RGB_MULT, Rect, Surface, transform

from cabinet import art
from cabinet.art import Canvas, Size
from cabinet.dice import Dice
from games.bubbles import sprites
from games.bubbles.paint import BRASS_EDGE, dot, linear, mirrored, placed, shape, stroke
from games.bubbles.props import drawn

WATER = ("#1d9ad6", "#1268b8", "#153f94", "#1d2a78")
SAND = ("#f2cf94", "#c98f6b", "#7d5570")
LIGHT_SHRINK = 8  # Light is soft, so it can be drawn small and scaled up.
DUNE_WIDTH, DUNE_HEIGHT = 200, 24
GLASS = (96, 92, 138)  # what a field's glass lets through, out of 255


def _water(size: Size) -> Canvas:
    rays = "".join(
        shape(f"M{x}-5h{wide}L{x + 2.6 * wide - 26} 100H{x - 30}Z", "url(#ray)")
        for x, wide in ((6, 5), (24, 9), (47, 4), (62, 10), (88, 6), (106, 8))
    )
    body = (
        linear("sea", (0, 0, 0, 100), *WATER)
        + linear("ray", (0, 0, 0, 85), "#c8ffff38", "#c8ffff00")
        + shape("M-1-1H101V101H-1Z", "url(#sea)")
        + rays
    )
    width, height = size
    small = art.svg(body, (100, 100), (width // LIGHT_SHRINK, height // LIGHT_SHRINK))
    half = transform.smoothscale(small, (width // 2, height // 2))
    canvas = Canvas(size)
    transform.scale(half, size, canvas)
    return canvas


def _kelp(scale: float, colour: str) -> Surface:
    blade = shape("M-4 0C-16-30 8-50-4-82S4-128 3-150C18-120 2-108 10-80S-2-32 6 0Z", colour)
    body = placed(blade, 0, 78) + placed(blade, -8, 78, 0.66, -13) + placed(blade, 8, 78, 0.8, 11)
    return drawn(body, 76, 150, scale)


def _coral(scale: float, colour: str) -> Surface:
    arms = (
        "M0 34V-24M0 16Q-20 14-20-12M0 6Q18 4 19-18M-18 2Q-30 0-30-8M8 24Q30 22 30 2M0-8Q-9-12-9-20"
    )
    body = (
        stroke(arms, art.mix(colour, "#3a1060", 0.45), 10)
        + placed(stroke(arms, colour, 7), -0.6, -0.8)
        + placed(stroke(arms, "#fff", 1.6, 0.35), -2, -1.6)
    )
    return drawn(body, 74, 64, scale)


def _fish(scale: float) -> Surface:
    body = shape("M-16 0Q-2-13 10-2L18-8Q15 0 18 8L10 2Q-2 13-16 0Z", "#9fe6ff", opacity=0.3)
    return drawn(body + dot(-9, -1, 1.3, WATER[2], 0.6), 40, 20, scale)


def _starfish(scale: float) -> Surface:
    spots = "".join(placed(dot(0, -12, 1.8, "#ffe9d0"), 0, 0, 1, 72 * n) for n in range(5))
    star = shape(sprites.STAR, "#b8433f", "#b8433f", 9) + shape(
        sprites.STAR, "#ff8266", "#ff8266", 5
    )
    return drawn(placed(star + spots, 0, 0, 0.45, 14), 28, 28, scale)


def _pebbles(scale: float) -> Surface:
    pebble = shape("M-9 3Q-9-6 0-6T9 3Q0 7-9 3Z", "#8a6a86") + stroke(
        "M-5-2Q-2-4 2-4", "#d9bcc4", 1.4
    )
    ripple = mirrored(stroke("M0 10Q8 6 20 10", "#fff", 1.4, 0.18))
    return drawn(placed(pebble, -5, -3) + placed(pebble, 8, 0, 0.6) + ripple, 44, 26, scale)


def _chest(scale: float) -> Surface:
    coins = "".join(
        dot(x, y, 5.4, "#a8650f") + dot(x, y - 0.4, 4.4, "#ffd84a")
        for x, y in ((-4, -14), (6, -13), (-13, -10), (15, -9), (1, -8), (-21, -6), (22, -5))
    )
    band = shape("M-24-5H-18V25H-24Z", "#f5b638", BRASS_EDGE, 1)
    body = (
        linear("wood", (0, -6, 0, 26), "#b9703a", "#6b3519")
        + '<ellipse cy="26" rx="42" ry="6" fill="#3a1d3f" opacity=".3"/>'
        + shape("M-30-5L-33-24Q-32-33-22-33H22Q32-33 33-24L30-5Z", "#f5b638", BRASS_EDGE, 1.5)
        + shape("M-26-5L-28-23Q-27-28-21-28H21Q27-28 28-23L26-5Z", "#4d2411")
        + coins
        + dot(-9, -6, 4, "#f8304f")
        + dot(11, -5, 3.6, "#4cc9f0")
        + shape("M-31-5H31L29 25H-29Z", "url(#wood)", BRASS_EDGE, 1.5)
        + stroke("M-29 6H29M-29 16H29", BRASS_EDGE, 1, 0.5)
        + mirrored(band)
        + shape("M-32-6H32V0H6V8Q0 13-6 8V0H-32Z", "#ffd35c", BRASS_EDGE, 1.2)
        + dot(0, 4, 1.8, BRASS_EDGE)
    )
    return drawn(placed(body, 0, 0, 1, -5), 90, 76, scale)


def _ripples(scale: float) -> Surface:
    lines = "M-44-8Q-30-14-14-8T18-8M-20 2Q-6-4 10 2T42 2M-34 12Q-22 7-10 12"
    shade = placed(stroke(lines, "#7d4a3c", 2, 0.14), 0, 1.6)
    return drawn(shade + stroke(lines, "#fff", 1.6, 0.22), 92, 34, scale)


def _rocks(scale: float) -> Surface:
    """Far away, so nearly the colour of the water."""
    outline = (
        "M-110 110Q-104 40-80 30Q-78-40-56-52Q-52-104-26-104T2-60Q20-50 20-8"
        "Q44-34 64-20T84 40Q104 52 110 110Z"
    )
    lights = "M-50-60Q-46-94-28-95M-73 20Q-72-26-56-40M28-6Q44-22 58-14"
    body = shape(outline, "#16307f", opacity=0.55) + stroke(lights, "#5fb4f0", 3, 0.16)
    return drawn(body, 224, 220, scale)


def _ridge(canvas: Canvas, y: int, scale: float, colour: str) -> None:
    """A wavy edge that ends at `y`, right across the screen."""
    wave = shape("M-110 14V4H-100C-80 4-72-8-50-8S-20 3 4 3 36-4 54-4 82 4 100 4H110V14Z", colour)
    tile = drawn(wave, DUNE_WIDTH, DUNE_HEIGHT, scale)
    canvas.fblits((tile, (x, y - tile.height)) for x in range(0, canvas.width, tile.width))


def sea(size: Size, floor: int, scale: float) -> Canvas:
    """Water down to `floor`, then sand."""
    canvas, dice = _water(size), Dice(7)
    width, height = size
    if width > height:  # Upright, the field would hide them.
        rocks = _rocks(1.1 * scale)
        for across, sunk in ((0.06, 1), (0.22, 0.6), (0.8, 0.72), (0.97, 0.95)):
            canvas.blit(rocks, (across * width - rocks.width / 2, floor - sunk * rocks.height))
    fish, air = _fish(scale), [sprites.air(round(n * scale)) for n in (7, 12)]
    for left in range(0, width, round(130 * scale)):
        x, y = left + dice.uniform(0, 40) * scale, dice.uniform(0.1, 0.7) * floor
        canvas.fblits(
            (fish, (x + a * scale, y + b * scale)) for a, b in ((0, 0), (34, 14), (44, -12))
        )
        x, y = dice.below(width), dice.uniform(0.1, 0.8) * floor
        canvas.fblits((air[n % 2], (x + n % 3 * 7 * scale, y - n * 22 * scale)) for n in range(3))
    for plant, apart in ((_kelp(1.5 * scale, "#1a4a9c"), 150), (_kelp(scale, "#169a9c"), 190)):
        for x in range(-plant.width // 3, width, round(apart * scale)):
            canvas.blit(plant, (x, floor - plant.height * dice.uniform(0.6, 1)))
    return canvas


def glass(canvas: Canvas, rect: Rect) -> None:
    """Darken the water behind a field, so that bubbles stand out."""
    canvas.fill(GLASS, rect, BLEND_RGB_MULT)


@lru_cache(maxsize=2)
def _corals(scale: float) -> list[Surface]:
    return [
        _coral(scale * size, colour)
        for size, colour in ((1, "#ff6f9c"), (0.75, "#ffa24a"), (0.9, "#a97bff"))
    ]


def seabed(canvas: Canvas, floor: int, scale: float, clear: list[Rect]) -> None:
    """Sand from `floor` down. Nothing tall grows across the rectangles of `clear`."""
    dice, (width, height) = Dice(3), canvas.size
    _ridge(canvas, floor - round(7 * scale), 1.4 * scale, "#b58a80")
    canvas.fill("#b58a80", (0, floor - round(7 * scale), width, round(7 * scale)))
    _ridge(canvas, floor, scale, SAND[0])
    deep = max(height - floor, round(150 * scale))
    canvas.blit(art.gradient((width, deep), *SAND), (0, floor))
    litter = _pebbles(scale), _starfish(scale), _pebbles(0.7 * scale)
    corals = _corals(scale)
    for n, x in enumerate(range(round(24 * scale), width, round(82 * scale))):
        coral = corals[n % 3]
        spot = coral.get_rect(midbottom=(x, floor + dice.uniform(0, 14) * scale))
        if spot.collidelist(clear) < 0:
            canvas.blit(coral, spot)
        y = floor + dice.uniform(44 * scale, max(height - floor - 30 * scale, 60 * scale))
        art.centre(canvas, litter[n % 3], x + 20 * scale, y)
    if height - floor > 90 * scale:
        ripples = _ripples(scale)
        for across, down in ((0.16, 0.36), (0.86, 0.3), (0.5, 0.52), (0.42, 0.88)):
            art.centre(canvas, ripples, across * width, floor + down * (height - floor))
        if height - floor > 140 * scale:
            art.centre(canvas, _chest(scale), width - 124 * scale, height - 42 * scale)
        for inset, coral in ((14, corals[0]), (62, corals[1]), (-20, corals[2]), (-66, corals[1])):
            canvas.blit(coral, coral.get_rect(midbottom=(inset * scale % width, height + 2)))
