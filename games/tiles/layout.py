"""Where the piano's parts go. The board stretches to suit the screen; the rules count in rows."""

from typing import NamedTuple

from pygame import Rect

from cabinet import theme
from cabinet.viewport import Viewport
from games.tiles.pace import HEIGHT, WIDTH

# CSS pixels.
SHORT_SCREEN = 480  # a phone on its side
THUMBS_REACH = 110  # on such a screen, the most that lies between its edge and the board
READOUTS_WIDTH = 200
READY_BUTTONS_WIDTH = 450
LID, FELT = 40, 6
SLIP, SHORT_SLIP = 42, 26


class Layout(NamedTuple):
    """Made of tuples, so that it can be the key of cached art."""

    screen: tuple[int, int]
    density: float
    left: int
    top: int
    cell: tuple[int, int]
    columns: int
    rows: int
    slip_height: int  # the rail below the keys, which bears their names
    title_y: int  # the middle of the melody's title, on the lid
    title_width: int
    crowded: bool  # the ready screen's buttons would cover the title

    @property
    def board(self) -> Rect:
        return Rect(self.left, self.top, self.cell[0] * self.columns, self.cell[1] * self.rows)

    @property
    def felt(self) -> Rect:
        return Rect(self.left, self.top - self.px(FELT), self.board.w, self.px(FELT))

    def px(self, css: float) -> int:
        return max(round(css * self.density), 1)


def lay_out(viewport: Viewport, columns: int, rows: int) -> Layout:
    px, safe = viewport.px, viewport.safe
    short = safe.h < px(SHORT_SCREEN)
    slip = px(SHORT_SLIP if short else SLIP)
    width = min(safe.h * WIDTH // HEIGHT, safe.w)
    if viewport.upright:
        lid = Rect(safe.left, viewport.play.top, safe.w, px(LID))
    else:  # Height is scarce, so the title shares the top bar.
        lid = viewport.top_bar.inflate(-2 * px(READOUTS_WIDTH), 0)
        width = max(width, safe.w - 2 * px(THUMBS_REACH)) if short else width
    crowded = not viewport.upright and safe.w < 2 * px(READY_BUTTONS_WIDTH)
    cell = -(-width // columns), (safe.bottom - slip - lid.bottom - px(FELT)) // rows
    left, top = safe.centerx - cell[0] * columns // 2, safe.bottom - slip - cell[1] * rows
    title = lid.centery, min(lid.w, width) - px(theme.MARGIN)
    size, density = viewport.size, viewport.density
    return Layout(size, density, left, top, cell, columns, rows, slip, *title, crowded)
