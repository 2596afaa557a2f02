"""The layers behind and before the pipes. The farther a layer, the slower it slides past."""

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
# Units a second. The train runs a little faster than the bird flies.
TRAIN_SPEED, BOAT_SPEED = 185, 14
TRAIN_GAP = 900  # units
BOAT_BELOW_GROUND = 84


class Layer(NamedTuple):
    tile: Surface
    y: int
    period: int  # pixels from one copy to the next
    pace: float  # 1 keeps up with the pipes
    wind: float = 0  # units a second, even while the bird waits
    start: int = 0  # pixels


class Scenery(NamedTuple):
    sky: Canvas
    skyline: int  # below it, opaque layers hide the sky
    behind: list[Layer]
    before: list[Layer]
    bridge_top: int


def draw_layers(screen: Canvas, layers: list[Layer], flown: float, blown: float) -> None:
    """`flown` is in pixels, and `blown` is seconds times pixels a unit."""
    for tile, y, period, pace, wind, start in layers:
        first = -(round(flown * pace + blown * wind + start) % period)
        screen.fblits([(tile, (x, y)) for x in range(first, screen.width, period)])


@lru_cache(maxsize=3)
def paint_scenery(camera: Camera, light: Daylight) -> Scenery:
    peaks, woods = landscape.peaks(light), landscape.woods(light)
    sky = art.gradient(
        (max(camera.size[0], camera.px(peaks.size[0])), camera.y(GROUND)), *light.sky
    )
    far = _backed(_layer(camera, peaks, GROUND - peaks.size[1], 0.08), sky)
    near = _layer(camera, woods, GROUND - woods.size[1] + 1, 0.35)
    _light_sky(sky, camera, light, far.y)

    ground = _layer(camera, landscape.land(light), GROUND, 1)
    art.opaque(ground.tile)
    sea = _sea(camera, light, ground.y + ground.tile.height)
    train, truss, girder = _bridge(camera, light)
    behind = [far, *_clouds(camera, light), near]
    return Scenery(sky, far.y, behind, [train, truss, girder, ground, *sea], truss.y)


def _paint(camera: Camera, drawing: Drawing, zoom: float = 1.0) -> Surface:
    size = camera.px(drawing.size[0] * zoom), camera.px(drawing.size[1] * zoom)
    return art.svg(drawing.body, drawing.size, size)


def _layer(camera: Camera, drawing: Drawing, top: float, pace: float) -> Layer:
    tile = _paint(camera, drawing)
    return Layer(tile, camera.y(top), tile.width, pace)


def _backed(layer: Layer, sky: Canvas) -> Layer:
    """With the sky painted in: copying an opaque tile is many times faster than blending."""
    tile = Canvas(layer.tile.size)
    tile.blit(sky, (0, -layer.y))
    tile.blit(layer.tile)
    return layer._replace(tile=tile)


def _bridge(camera: Camera, light: Daylight) -> tuple[Layer, Layer, Layer]:
    def standing_on(y: int, drawing: Drawing) -> Layer:
        tile = _paint(camera, drawing)
        return Layer(tile, y - tile.height, tile.width, pace=1)

    girder = standing_on(camera.top, landscape.girder(light))
    art.opaque(girder.tile)
    train = standing_on(girder.y, landscape.train(light))
    period = camera.size[0] + camera.px(TRAIN_GAP)
    truss = standing_on(girder.y, landscape.truss(light))
    return train._replace(period=period, wind=-TRAIN_SPEED), truss, girder


def _light_sky(sky: Canvas, camera: Camera, light: Daylight, skyline: int) -> None:
    dice = Dice(5)
    for _ in range(STARS if light.starry else 0):
        star = art.disc(max(camera.px(dice.choice((1.6, 2.2, 3.4))), 2), "#dcdcff")
        sky.blit(star, (dice.below(sky.width), dice.below(skyline)))
    x, y = camera.size[0] * 0.82, skyline * (0.3 if camera.top > skyline / 2 else 0.55)
    art.centre(sky, art.glow(camera.px(190), f"{light.orb}90"), x, y)
    art.centre(sky, _paint(camera, landscape.orb(light)), x, y)


def _clouds(camera: Camera, light: Daylight) -> list[Layer]:
    tiles = {zoom: _paint(camera, landscape.cloud(light), zoom) for zoom in (0.7, 1.0)}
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
    above = light.floodlit(landscape.SHORE)
    while y < camera.size[1]:
        depth = min(len(layers) / WAVES_TO_THE_DEEP, 1)
        water = light.lit(art.mix(SHALLOWS, DEEPS, depth))
        tile = art.opaque(_paint(camera, landscape.wave(above, water), 1 + depth))
        wind = 8 if len(layers) % 2 else -8
        layers.append(Layer(tile, y, tile.width, 0.5 + 0.4 * depth, wind, y))
        above, y = water, y + tile.height
    boat = _layer(camera, landscape.boat(light), GROUND + BOAT_BELOW_GROUND, 0.6)
    if boat.y + boat.tile.height < camera.size[1]:
        width = camera.size[0]
        layers.append(boat._replace(period=3 * width, wind=BOAT_SPEED, start=-width * 4 // 5))
    return layers
