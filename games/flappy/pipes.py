"""Draws the pipes, and the main overhead that they hang from, which shows where the sky ends."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface, transform

from cabinet import art
from cabinet.art import Canvas
from games.flappy.camera import Camera
from games.flappy.course import GROUND, PIPE_WIDTH, Pipe
from games.flappy.daylight import Daylight

STILL_COLOUR, MOVING_COLOUR = "#46c93a", "#ff7a3d"
COLLAR_HEIGHT = 22
COLLAR_LIP = 2  # wider than the pipe on each side, and harmless
MAIN_THICKNESS = 16
JOINT_LIP = 6


class Parts(NamedTuple):
    shaft: Surface
    collar: Surface
    main: Surface
    joint: Surface


def _gloss(colour: str, width: float) -> str:
    """A gradient across a tube."""
    stops = (
        (0, "#06202a", 0.7), (0.04, "#06202a", 0.6), (0.06, "white", 0.1), (0.2, "#f4ffc8", 0.7),
        (0.3, "#f4ffc8", 0.25), (0.55, "white", 0), (0.86, "#06202a", 0.42),
        (0.94, "#06202a", 0.28), (0.96, "#06202a", 0.65), (1, "#06202a", 0.72),
    )  # fmt: skip
    body = "".join(
        f'<stop offset="{at}" stop-color="{art.mix(colour, tint, amount)}"/>'
        for at, tint, amount in stops
    )
    return f"""<linearGradient id="g" gradientUnits="userSpaceOnUse"
      x1="0" y1="0" x2="{width}" y2="0">{body}</linearGradient>"""


def _tube(colour: str, across: int, length: int) -> Surface:
    body = f'{_gloss(colour, 100)}<rect y="-9" width="100" height="20" fill="url(#g)"/>'
    return art.opaque(transform.scale(art.svg(body, (100, 1), (across, 1)), (across, length)))


def _ring(camera: Camera, colour: str, width: float, height: float, mark: str = "") -> Surface:
    edge = art.mix(colour, "#06202a", 0.7)
    body = f"""{_gloss(colour, width)}<rect x=".8" y=".8" width="{width - 1.6}" rx="3.5"
      height="{height - 1.6}" fill="url(#g)" stroke="{edge}" stroke-width="1.6"/>
    <path d="M4 3H{width - 4}" stroke="#fff" stroke-width="1.4" opacity=".4"/>
    <path d="{mark}" fill="{edge}"/>"""
    return art.svg(body, (width, height), (camera.px(width), camera.px(height)))


def _lie_flat(surface: Surface) -> Surface:
    return transform.rotate(surface, -90)


@lru_cache(maxsize=6)
def _parts(camera: Camera, light: Daylight, moving: bool) -> Parts:
    # Half the usual shade, so that the pipes stand out at night.
    colour = MOVING_COLOUR if moving else STILL_COLOUR
    colour = art.mix(colour, light.lit(colour), 0.5)
    width = PIPE_WIDTH + 2 * COLLAR_LIP
    arrows = "M23 10l5-5 5 5zM23 12l5 5 5-5z" if moving else ""
    return Parts(
        _tube(colour, camera.px(PIPE_WIDTH), camera.px(GROUND)),
        _ring(camera, colour, width, COLLAR_HEIGHT, arrows),
        art.opaque(_lie_flat(_tube(colour, camera.px(MAIN_THICKNESS), camera.size[0]))),
        _lie_flat(_ring(camera, colour, MAIN_THICKNESS + JOINT_LIP, PIPE_WIDTH + 2 * JOINT_LIP)),
    )


def draw_main(screen: Canvas, camera: Camera, light: Daylight) -> None:
    main = _parts(camera, light, False).main
    screen.blit(main, (0, camera.top - main.height))


def draw_pipe(
    screen: Canvas, camera: Camera, light: Daylight, pipe: Pipe, x: int, tick: float
) -> None:
    shaft, collar, _, joint = _parts(camera, light, bool(pipe.sway))
    gap_top = pipe.top(tick)
    top, bottom = camera.y(gap_top), camera.y(gap_top + pipe.gap)
    # The shafts stop short, so that the collars' round corners show.
    inset = collar.height // 2
    screen.blit(shaft, (x, camera.top), (0, 0, shaft.width, top - inset - camera.top))
    screen.blit(shaft, (x, bottom + inset), (0, 0, shaft.width, camera.y(GROUND) - bottom - inset))
    middle = x + shaft.width // 2
    left = middle - collar.width // 2
    screen.fblits([(collar, (left, top - collar.height)), (collar, (left, bottom))])
    art.centre(screen, joint, middle, camera.y(-MAIN_THICKNESS / 2))
