"""Where the piano's parts go. The board stretches to suit the screen; the rules count in rows."""

from typing import NamedTuple

from pygame import Rect

from cabinet.viewport import Viewport
from games.tiles.pace import HEIGHT, WIDTH

# CSS pixels.
THUMBS_WIDTH = 430  # the board is at least this wide where there is room
READOUTS_WIDTH = 200
SHORT_SCREEN = 480
LID, SHORT_LID = 44, 30
SLIP, SHORT_SLIP = 38, 28


class Layout(NamedTuple):
    """Made of tuples, so that it can be the key of cached art."""

    screen: tuple[int, int]
    density: float
    left: int
    lid_top: int  # the lid bears the melody's title
    top: int
    cell: tuple[int, int]
    columns: int
    rows: int
    slip_height: int  # the rail below the keys, which bears their names

    @property
    def board(self) -> Rect:
        return Rect(self.left, self.top, self.cell[0] * self.columns, self.cell[1] * self.rows)

    def px(self, css: float) -> int:
        return max(round(css * self.density), 1)


def lay_out(viewport: Viewport, columns: int, rows: int) -> Layout:
    px, safe = viewport.px, viewport.safe
    short = safe.h < px(SHORT_SCREEN)
    lid, slip = (px(SHORT_LID), px(SHORT_SLIP)) if short else (px(LID), px(SLIP))
    width = min(max(safe.h * WIDTH // HEIGHT, px(THUMBS_WIDTH)), safe.w)
    between_readouts = safe.w - 2 * px(READOUTS_WIDTH)
    if short and between_readouts >= safe.h * WIDTH // HEIGHT:
        width = min(width, between_readouts)
    area = safe if width <= between_readouts else viewport.play
    cell = -(-width // columns), (area.h - lid - slip) // rows
    left, top = area.centerx - cell[0] * columns // 2, area.bottom - slip - cell[1] * rows
    return Layout(viewport.size, viewport.density, left, area.top, top, cell, columns, rows, slip)
