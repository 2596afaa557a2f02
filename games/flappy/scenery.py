"""The layers behind and below the pipes. The farther a layer, the slower it slides past."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from cabinet import art
from cabinet.art import Canvas
from cabinet.dice import Dice
from games.flappy import landscape
from games.flappy.camera import Camera
from games.flappy.course import GROUND
from games.flappy.daylight import Daylight
from games.flappy.landscape import Drawing

STARS = 70
CLOUD_SPACING = 105  # units, from one cloud's height to the next
CLOUD_GAP = 130  # units of clear sky beyond the screen before a cloud comes round again
LOWEST_CLOUD = 130
SHALLOWS, DEEPS = "#5fd4ee", "#1546a8"
WAVES_TO_THE_DEEP = 6


class Layer(NamedTuple):
    tile: Surface
    y: int
    period: int  # pixels from one copy to the next
    pace: float  # 1 keeps up with the pipes
    wind: float = 0  # units a second, even while the bird waits
    start: int = 0  # pixels


class Scenery(NamedTuple):
    sky: Canvas
    behind: list[Layer]
    before: list[Layer]


def draw_layers(screen: Canvas, layers: list[Layer], flown: float, blown: float) -> None:
    """`flown` is in pixels, and `blown` is seconds times pixels a unit."""
    for tile, y, period, pace, wind, start in layers:
        first = -(round(flown * pace + blown * wind + start) % period)
        screen.fblits([(tile, (x, y)) for x in range(first, screen.width, period)])


@lru_cache(maxsize=3)
def paint_scenery(camera: Camera, light: Daylight) -> Scenery:
    def layer(drawing: Drawing, top: float, pace: float, backing: Canvas | None = None) -> Layer:
        tile = art.svg(drawing.body, drawing.size, _pixels(camera, drawing))
        if backing:  # Copying an opaque tile is many times faster than blending a clear one.
            under = Canvas(tile.size)
            under.blit(backing, (0, -camera.y(top)))
            under.blit(tile)
            tile = under
        return Layer(tile, camera.y(top), tile.width, pace)

    peaks, woods, land = landscape.peaks(light), landscape.woods(light), landscape.land(light)
    width = max(camera.size[0], camera.px(peaks.size[0]))
    sky = art.gradient((width, camera.y(GROUND)), *light.sky)
    far = layer(peaks, GROUND - peaks.size[1], 0.08, sky)
    near = layer(woods, GROUND - woods.size[1] + 1, 0.35)
    ground = layer(land, GROUND, 1)
    art.opaque(ground.tile)
    _light_sky(sky, camera, light, far.y)
    sea = _sea(camera, light, ground.y + ground.tile.height)
    return Scenery(sky, [far, *_clouds(camera, light), near], [ground, *sea])


def _pixels(camera: Camera, drawing: Drawing, zoom: float = 1.0) -> tuple[int, int]:
    return camera.px(drawing.size[0] * zoom), camera.px(drawing.size[1] * zoom)


def _light_sky(sky: Canvas, camera: Camera, light: Daylight, skyline: int) -> None:
    dice = Dice(5)
    for _ in range(STARS if light.starry else 0):
        star = art.disc(max(camera.px(dice.choice((1.6, 2.2, 3.4))), 2), "#dcdcff")
        sky.blit(star, (dice.below(sky.width), dice.below(skyline)))
    x, y = camera.size[0] * 0.8, skyline * 0.4
    art.centre(sky, art.glow(camera.px(190), f"{light.orb}90"), x, y)
    orb = landscape.orb(light)
    art.centre(sky, art.svg(orb.body, orb.size, _pixels(camera, orb)), x, y)


def _clouds(camera: Camera, light: Daylight) -> list[Layer]:
    drawing = landscape.cloud(light)
    tiles = {
        zoom: art.svg(drawing.body, drawing.size, _pixels(camera, drawing, zoom))
        for zoom in (0.7, 1.0)
    }
    period = camera.size[0] + camera.px(CLOUD_GAP)
    heights = range(camera.y(LOWEST_CLOUD), 0, -camera.px(CLOUD_SPACING))
    layers = []
    for index, y in enumerate(heights):
        zoom = 1.0 if index % 2 else 0.7
        start = round(period * (0.45 + 0.38 * index))
        layers.append(Layer(tiles[zoom], y, period, 0.14 * zoom, 7 * zoom, start))
    return layers


def _sea(camera: Camera, light: Daylight, y: int) -> list[Layer]:
    """Rows of waves down to the screen's edge, each larger, darker and faster than the last."""
    layers: list[Layer] = []
    above = light.lit(landscape.SHORE)
    while y < camera.size[1]:
        depth = min(len(layers) / WAVES_TO_THE_DEEP, 1)
        water = light.lit(art.mix(SHALLOWS, DEEPS, depth))
        drawing = landscape.wave(above, water)
        size = _pixels(camera, drawing, 1 + depth)
        tile = art.opaque(art.svg(drawing.body, drawing.size, size))
        wind = 8 if len(layers) % 2 else -8
        layers.append(Layer(tile, y, tile.width, 0.5 + 0.4 * depth, wind, y))
        above, y = water, y + tile.height
    return layers
