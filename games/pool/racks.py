"""The balls set up for a break."""

from collections.abc import Sequence
from math import sqrt

from cabinet.dice import Dice
from games.pool.balls import EIGHT, NINE, NUMBERED, REDS, SOLIDS, STRIPES
from games.pool.markings import colour_spots, foot_spot, with_cue_ball
from games.pool.physics import Layout, Point, Table

TRIANGLE = (1, 2, 3, 4, 5)
DIAMOND = (1, 2, 3, 2, 1)
# No real rack is perfect, and its small gaps are why breaks differ. In metres.
GAP = 0.00012
PLAY = 0.00003


def _rows(
    table: Table, apex: Point, rows: Sequence[int], balls: Sequence[str], dice: Dice
) -> Layout:
    pitch = 2 * table.radius + GAP
    places = (
        (
            apex[0] + (place - (count - 1) / 2) * pitch + dice.uniform(-PLAY, PLAY),
            apex[1] + row * pitch * sqrt(3) / 2 + dice.uniform(-PLAY, PLAY),
        )
        for row, count in enumerate(rows)
        for place in range(count)
    )
    return with_cue_ball(table, dict(zip(balls, places, strict=True)))


def eight_ball(table: Table, dice: Dice) -> Layout:
    """The 8 in the middle, and one of each group at the back corners."""
    corners = [dice.choice(SOLIDS), dice.choice(STRIPES)]
    rest = [ball for ball in SOLIDS + STRIPES if ball not in corners]
    dice.shuffle(corners)
    dice.shuffle(rest)
    order = [*rest[:4], EIGHT, *rest[4:9], corners[0], *rest[9:], corners[1]]
    return _rows(table, foot_spot(table), TRIANGLE, order, dice)


def nine_ball(table: Table, dice: Dice) -> Layout:
    """The 1 at the front, and the 9 in the middle."""
    rest = list(NUMBERED[1:8])
    dice.shuffle(rest)
    return _rows(table, foot_spot(table), DIAMOND, ["1", *rest[:3], NINE, *rest[3:]], dice)


def snooker(table: Table, dice: Dice) -> Layout:
    x, y = colour_spots(table)["pink"]
    apex = x, y + 2 * table.radius + 10 * GAP
    return _rows(table, apex, TRIANGLE, REDS, dice) | colour_spots(table)
