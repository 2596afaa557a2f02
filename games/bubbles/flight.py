"""Where a shot goes. An angle is in quarter degrees, clockwise from straight up."""

from functools import lru_cache
from math import pi, sqrt
from typing import NamedTuple

from cabinet import exact
from games.bubbles.board import Board
from games.bubbles.hexes import COLUMNS, RADIUS, ROW_PITCH, ROWS, WIDTH, cell_at, centre, nearest

STEPS_PER_DEGREE = 4
MAX_ANGLE = 80 * STEPS_PER_DEGREE
ANGLES = range(-MAX_ANGLE, MAX_ANGLE + 1)
RADIANS_PER_STEP = pi / 180 / STEPS_PER_DEGREE
CANNON_X, CANNON_Y = WIDTH // 2, 452
SPAN = WIDTH - 2 * RADIUS  # how far a bubble's centre can go from wall to wall
# Less than two radii between centres, so that a shot fits through a gap of one bubble.
TOUCH_DISTANCE = 26


class Landing(NamedTuple):
    cell: int
    distance: float  # along the path


@lru_cache(maxsize=len(ANGLES))
def heading(angle: int) -> tuple[float, float]:
    """Rightward and upward, for each unit flown."""
    return exact.sin(angle * RADIANS_PER_STEP), exact.cos(angle * RADIANS_PER_STEP)


def position(angle: int, distance: float) -> tuple[float, float]:
    across, up = heading(angle)
    folded = (SPAN / 2 + across * distance) % (2 * SPAN)
    return RADIUS + min(folded, 2 * SPAN - folded), CANNON_Y - up * distance


def bounces(angle: int, distance: float) -> int:
    return int(abs(heading(angle)[0]) * distance / SPAN + 0.5)


def landing(board: Board, angle: int) -> Landing:
    """The nearest cell to where the shot first touches anything.

    That cell is free, since a bubble in it would have been touched sooner.
    """
    taken = board.taken
    distance = (CANNON_Y - RADIUS - board.ceiling * ROW_PITCH) / heading(angle)[1]
    for reached, cell in _passed(angle, board.shift):
        if taken >> cell & 1:
            distance = min(distance, reached)
            break
    return Landing(nearest(*position(angle, distance), board.shift), distance)


@lru_cache(maxsize=256)
def _passed(angle: int, shift: int) -> list[tuple[float, int]]:
    """Each cell that the path comes within touch of, and after what distance, in order.

    The path is taken as straight, through mirror images of the field beyond each wall.
    """
    across, up = heading(angle)
    sideways = TOUCH_DISTANCE / up  # how far along a row the path's touch reaches
    passed = []
    for row in range(ROWS - 1):
        first_x, y = centre(cell_at(row, 0), shift)
        rise = CANNON_Y - y
        crossing = SPAN / 2 + rise * across / up
        for image in range(
            int((crossing - sideways) // SPAN), int((crossing + sideways) // SPAN) + 1
        ):
            for column in range(COLUMNS):
                from_middle = first_x + 2 * RADIUS * column - CANNON_X
                run = image * SPAN + (-from_middle if image % 2 else from_middle)
                miss = run * up - rise * across
                if -TOUCH_DISTANCE < miss < TOUCH_DISTANCE:
                    early = sqrt(TOUCH_DISTANCE * TOUCH_DISTANCE - miss * miss)
                    passed.append((run * across + rise * up - early, cell_at(row, column)))
    return sorted(passed)
