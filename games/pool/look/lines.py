"""What is drawn on the cloth while a player aims."""

from itertools import pairwise

import pygame
from pygame import Color, Vector2

from cabinet import art, theme
from cabinet.art import Canvas, Colour
from games.pool import actions, markings
from games.pool.aim import Aim
from games.pool.camera import Camera
from games.pool.look import balls, marks, table
from games.pool.match import Zone
from games.pool.physics import CUE, Point

CUE_BALL_AFTER = "#b5f0dc"
DOT_PITCH = 0.62  # in ball diameters
MOST_HALOS = 7  # more would only be clutter
ZONE_TINT = (255, 255, 255, 24)


def draw_zone(screen: Canvas, camera: Camera, zone: Zone) -> None:
    """Where the ball in hand may go."""
    bed = camera.table
    head = camera.to_screen(markings.head_spot(bed))
    if zone is Zone.D:
        paint = 'fill="#fff" opacity=".14"'
        art.centre(screen, table.the_d(camera.scale, camera.upright, paint), *head)
    elif zone is Zone.KITCHEN:
        corner = camera.to_screen((bed.width, 0))
        middle = (head + camera.to_screen((bed.width / 2, 0))) / 2
        across, down = (round(2 * abs(pixels)) for pixels in corner - middle)
        art.centre(screen, art.panel((across, down), 0, ZONE_TINT), *middle)


def draw_targets(screen: Canvas, camera: Camera, aim: Aim) -> None:
    """A halo under the balls that are on, and a flag on the called pocket."""
    match, on = aim.match, aim.on
    if not match.breaking and len(on) <= MOST_HALOS and aim.call != actions.PUSH_OUT:
        halo = marks.halo(round(camera.ball * 2))
        for ball in on:
            art.centre(screen, halo, *camera.to_screen(match.layout[ball]))
    if match.mode == "eight-ball" and aim.calls:
        pocket = match.table.pockets[aim.call - 1]
        flag = marks.flag(round(2.3 * pocket.radius * camera.scale))
        art.centre(screen, flag, *camera.to_screen(pocket.centre))


def draw_guide(screen: Canvas, camera: Camera, aim: Aim, weight: int) -> None:
    """The cue ball's way to the ghost ball, then where both balls set off."""
    guide, size = aim.guide, round(camera.ball * 1.1)
    ghost = camera.to_screen(guide.approach[-1])
    if aim.match.mode == "classic":
        _dots(screen, camera, guide.approach, 2 * weight)
    else:
        _line(screen, camera, guide.approach, theme.INK, weight)
    if aim.first_ball and aim.first_ball not in aim.on:
        art.centre(screen, marks.barred(size), *ghost)
        return
    if not aim.smashing:  # Off a tight rack, they would only puzzle.
        _line(screen, camera, guide.cue_after, CUE_BALL_AFTER, max(weight - 1, 1))
        _line(screen, camera, guide.object_after, theme.INK, weight)
    art.centre(screen, marks.ring(size), *ghost)


def draw_paths(screen: Canvas, camera: Camera, paths: dict[str, list[Point]], weight: int) -> None:
    """Practice: every ball's whole way, and a faint ball where it ends."""
    for ball, path in paths.items():
        colour = (
            CUE_BALL_AFTER if ball == CUE else Color(balls.PAINTS[ball]).lerp("white", 0.55).hex
        )
        _line(screen, camera, path, colour, weight)
        faint = art.faded(balls.upright(ball, camera.ball), 0.4)
        art.centre(screen, faint, *camera.to_screen(path[-1]))


def _line(screen: Canvas, camera: Camera, path: list[Point], colour: Colour, weight: int) -> None:
    for start, end in pairwise(map(camera.to_screen, path)):
        pygame.draw.aaline(screen, colour, start, end, weight)


def _dots(screen: Canvas, camera: Camera, path: list[Point], size: int) -> None:
    """Classic has no side spin, so its line is straight."""
    start, end = camera.to_screen(path[0]), camera.to_screen(path[-1])
    dot, pitch = art.disc(size, theme.INK), camera.ball * DOT_PITCH
    length = start.distance_to(end)
    start -= Vector2(size - 1, size - 1) / 2
    end -= Vector2(size - 1, size - 1) / 2
    count = int((length - camera.ball / 2) / pitch)
    screen.fblits((dot, start.lerp(end, n * pitch / length)) for n in range(1, count + 1))
