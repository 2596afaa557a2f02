"""Turns a level's grid into a wall, and slides its moving bricks."""

from zlib import crc32

from cabinet.dice import Dice
from cabinet.levels import EMPTY, Level
from games.breakout.grid import CELL_HEIGHT, CELL_WIDTH, HITS, MOVING, MOVING_STEEL, UPDRAFT
from games.breakout.powers import HOLDS
from games.breakout.wall import Brick, Wall

HEADROOM = 48  # over the first row, for lobs
SLIDE_STEP = 0.8  # for each tick
MOVERS = MOVING + MOVING_STEEL


def build_wall(level: Level) -> Wall:
    # Gifts follow from the picture alone, so that par means the same on every attempt.
    dice = Dice(crc32("".join(level.rows).encode()))
    bags: dict[str, list[str]] = {kind: [] for kind in HOLDS}
    wall = Wall(HEADROOM, CELL_HEIGHT, CELL_WIDTH / 2, CELL_HEIGHT / 2, [[] for _ in level.rows])
    for row, cells in enumerate(level.rows):
        for column, kind in enumerate(cells):
            if kind in (EMPTY, UPDRAFT):
                continue
            brick = Brick(kind, *_cell_middle(row, column), HITS.get(kind, 0))
            if kind in HOLDS:
                if not bags[kind]:
                    bags[kind] = list(HOLDS[kind])
                    dice.shuffle(bags[kind])
                brick.gift = bags[kind].pop()
            elif kind in MOVERS:
                brick.home = brick.x
                brick.slack = _slack(cells[column::-1]), _slack(cells[column:])
            wall.add(brick)
    return wall


def updrafts(level: Level) -> list[Brick]:
    """For drawing: nothing collides with these."""
    return [
        Brick(UPDRAFT, *_cell_middle(row, column), hits=0)
        for row, cells in enumerate(level.rows)
        for column, kind in enumerate(cells)
        if kind == UPDRAFT
    ]


def _cell_middle(row: int, column: int) -> tuple[float, float]:
    return (column + 0.5) * CELL_WIDTH, HEADROOM + (row + 0.5) * CELL_HEIGHT


def _slack(ahead: str) -> float:
    """The room past the last of a train of movers, which is the same for each of them."""
    stretch = ahead[: len(ahead) - len(ahead.lstrip(EMPTY + UPDRAFT + MOVERS))]
    return (len(stretch) - len(stretch.rstrip(EMPTY + UPDRAFT))) * CELL_WIDTH


def slide(wall: Wall, tick: int) -> None:
    """Each train goes to and fro, starting towards the side where it has more room."""
    for row in wall.rows:
        for brick in row:
            if brick.slack and (span := sum(brick.slack)):
                left, right = brick.slack
                gone = tick * SLIDE_STEP if right >= left else -tick * SLIDE_STEP
                brick.x = brick.home + right - abs((left + gone) % (2 * span) - span)
