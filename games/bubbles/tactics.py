"""Which shots a board offers, and what each is worth."""

from collections.abc import Generator
from typing import NamedTuple

from games.bubbles import flight
from games.bubbles.board import Board
from games.bubbles.hexes import ROWS, around, depth

SWEEP = range(-300, 301, 6)  # the angles that are looked along
SAFE_ROWS = 8  # a deeper stack is a worry
FATAL = -1000


class Opening(NamedTuple):
    """A cell that a fan of angles leads to."""

    cell: int
    angle: int  # the middle of the fan
    width: int  # in steps of the sweep
    bounces: int


def openings(board: Board) -> Generator[None, None, list[Opening]]:
    """The widest way to each cell in reach. It yields after each small piece of work."""
    widest: dict[int, Opening] = {}
    cell, width = -1, 0
    for angle in SWEEP:
        landing = flight.landing(board, angle)
        cell, width = landing.cell, width + 1 if landing.cell == cell else 1
        if cell not in widest or width > widest[cell].width:
            middle = angle - (width - 1) * SWEEP.step // 2
            widest[cell] = Opening(cell, middle, width, flight.bounces(angle, landing.distance))
        yield
    return list(widest.values())


def worth(board: Board, cell: int, colour: str) -> float:
    """About one for each bubble removed, less what is buried and how low the stack ends."""
    popped, fallen, _bombs = board.outcome(cell, colour)
    left = (board.taken | 1 << cell) & ~(popped | fallen)
    rows = depth(left)
    if rows == ROWS:
        return FATAL
    if not left:
        return -FATAL
    worry = max(rows - SAFE_ROWS, 0)
    value = popped.bit_count() + 1.5 * fallen.bit_count() - 0.4 * worry * worry
    if popped:
        value += 1.5  # Even the least pop beats making a pair.
    else:
        buried = around(1 << cell, board.shift) & board.taken & ~board.of(colour)
        paired = board.group(cell, colour).bit_count() > 1
        value += 2.5 * paired - 0.2 * buried.bit_count() - 0.1 * depth(1 << cell)
    return value
