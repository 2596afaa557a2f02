"""The hexagonal grid, in the rules' units.

A cell is a number, and a set of cells is an integer with those bits set, so a flood fill grows
by a whole ring at a time. `shift` is 0 when the odd rows are moved right, and 1 for the even.
"""

from collections.abc import Iterator

type Cells = int

RADIUS = 16
ROW_PITCH = 27
COLUMNS = 11
ROWS = 15  # the last is over the line
WIDTH = (2 * COLUMNS + 1) * RADIUS
LINE_Y = 2 * RADIUS + (ROWS - 2) * ROW_PITCH + 3
STRIDE = COLUMNS + 1  # a spare bit keeps a row's end from touching the next row's start

ROW = tuple(((1 << COLUMNS) - 1) << STRIDE * row for row in range(ROWS))
EVERYWHERE = sum(ROW)
FIRST_COLUMN = sum(1 << STRIDE * row for row in range(ROWS))
_MOVED_RIGHT = sum(ROW[1::2]), sum(ROW[::2])


def cell_at(row: int, column: int) -> int:
    return row * STRIDE + column


def centre(cell: int, shift: int) -> tuple[int, int]:
    row, column = divmod(cell, STRIDE)
    return RADIUS * (1 + 2 * column + (row + shift) % 2), RADIUS + row * ROW_PITCH


def nearest(x: float, y: float, shift: int) -> int:
    """The cell whose centre is closest to a point."""
    above = min(max(int((y - RADIUS) // ROW_PITCH), 0), ROWS - 2)
    candidates = []
    for row in (above, above + 1):
        column = int((x - (row + shift) % 2 * RADIUS) // (2 * RADIUS))
        cell = cell_at(row, min(max(column, 0), COLUMNS - 1))
        cell_x, cell_y = centre(cell, shift)
        candidates.append(((x - cell_x) * (x - cell_x) + (y - cell_y) * (y - cell_y), cell))
    return min(candidates)[1]


def each(cells: Cells) -> Iterator[int]:
    """From the top left."""
    while cells:
        first = cells & -cells
        yield first.bit_length() - 1
        cells ^= first


def depth(cells: Cells) -> int:
    """How many rows from the top it takes to hold them."""
    return (cells.bit_length() + STRIDE - 1) // STRIDE


def around(cells: Cells, shift: int) -> Cells:
    """The cells and all that touch them."""
    right = cells & _MOVED_RIGHT[shift]
    leaning = cells | right << 1 | (cells ^ right) >> 1
    return (cells | cells << 1 | cells >> 1 | leaning << STRIDE | leaning >> STRIDE) & EVERYWHERE


def flood(start: Cells, within: Cells, shift: int) -> Cells:
    """All of `within` that is joined to `start`."""
    found = start & within
    while (grown := around(found, shift) & within) != found:
        found = grown
    return found
