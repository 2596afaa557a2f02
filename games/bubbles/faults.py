"""Why a drawn level cannot be played."""

from cabinet.language import _
from cabinet.levels import Level
from games.bubbles.board import Board
from games.bubbles.hexes import EVERYWHERE, ROW, STRIDE, Cells, each, flood
from games.bubbles.kinds import COLOURS, STONE


def fault(level: Level) -> str | None:
    board = Board.drawn(level.rows)
    if not board.colours():
        return _("Add at least one coloured bubble.")
    if loose := board.loose(board.taken):
        return _at(loose, _("Nothing joins row {row}, column {column} to the ceiling."))
    if sealed := _sealed(board):
        return _at(sealed, _("Stones seal in the bubble at row {row}, column {column}."))
    return None


def _at(cells: Cells, message: str) -> str:
    row, column = divmod(next(each(cells)), STRIDE)
    return message.format(row=row + 1, column=column + 1)


def _sealed(board: Board) -> Cells:
    """The colours that are left when all that stones do not wall off has been cleared."""
    while True:
        reached = flood(ROW[-1], EVERYWHERE & ~board.of(STONE), board.shift) & board.taken
        if not reached:
            return sum(board.of(colour) for colour in COLOURS)
        board.remove(reached | board.blast(reached))
        board.remove(board.loose(board.taken))
