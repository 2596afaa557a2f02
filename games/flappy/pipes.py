"""Draws a pair of pipes."""

from functools import lru_cache

from pygame import Surface, transform

from cabinet import art
from cabinet.art import Canvas
from games.flappy.camera import Camera
from games.flappy.course import GROUND, PIPE_WIDTH, Pipe
from games.flappy.daylight import Daylight

STILL_COLOUR, MOVING_COLOUR = "#46c93a", "#ff8530"
COLLAR_HEIGHT = 22
COLLAR_LIP = 2  # wider than the pipe on each side, and harmless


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


@lru_cache(maxsize=6)
def _shaft_and_collar(camera: Camera, light: Daylight, moving: bool) -> tuple[Surface, Surface]:
    colour = light.floodlit(MOVING_COLOUR if moving else STILL_COLOUR)
    across = camera.px(PIPE_WIDTH)
    body = f'{_gloss(colour, 100)}<rect y="-9" width="100" height="20" fill="url(#g)"/>'
    shaft = transform.scale(art.svg(body, (100, 1), (across, 1)), (across, camera.px(GROUND)))

    width, height = PIPE_WIDTH + 2 * COLLAR_LIP, COLLAR_HEIGHT
    edge = art.mix(colour, "#06202a", 0.7)
    body = f"""{_gloss(colour, width)}<rect x=".8" y=".8" width="{width - 1.6}" rx="3.5"
      height="{height - 1.6}" fill="url(#g)" stroke="{edge}" stroke-width="1.6"/>
    <path d="M4 3H{width - 4}" stroke="#fff" stroke-width="1.4" opacity=".4"/>"""
    if moving:
        body += f'<path d="M22 10l6-6 6 6zM22 12l6 6 6-6z" fill="{edge}"/>'
    return art.opaque(shaft), art.svg(body, (width, height), (camera.px(width), camera.px(height)))


def draw_pipe(
    screen: Canvas, camera: Camera, light: Daylight, pipe: Pipe, x: int, tick: float
) -> None:
    shaft, collar = _shaft_and_collar(camera, light, bool(pipe.sway))
    gap_top = pipe.top(tick)
    top, bottom = camera.y(gap_top), camera.y(gap_top + pipe.gap)
    # The shafts stop short, so that the collars' round corners show.
    inset = collar.height // 2
    screen.blit(shaft, (x, camera.top), (0, 0, shaft.width, top - inset - camera.top))
    screen.blit(shaft, (x, bottom + inset), (0, 0, shaft.width, camera.y(GROUND) - bottom - inset))
    left = x + (shaft.width - collar.width) // 2
    screen.fblits([(collar, (left, top - collar.height)), (collar, (left, bottom))])
