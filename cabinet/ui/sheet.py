"""A level's grid on screen: where its cells lie, and its picture."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pygame import Surface

from cabinet import art, theme
from cabinet.art import Canvas, Size
from cabinet.game import Game
from cabinet.levels import EMPTY, Grid

HEX_PITCH = 0.866  # from one row to the next, in cell heights
MARGIN = 0.3  # around the cells, in cell widths

type Cell = tuple[int, int]  # row, column


class Sheet:
    """As large as fits in `room`, in pixels."""

    def __init__(self, game: Game, grid: Grid, room: Size, rows: int | None = None) -> None:
        self._game, self._grid, self._rows = game, grid, rows or grid.rows
        tallness = grid.cell_shape[1] / grid.cell_shape[0]
        pitch = tallness * (HEX_PITCH if grid.hexagonal else 1)
        across = grid.columns + grid.hexagonal / 2 + 2 * MARGIN
        down = (self._rows - 1) * pitch + tallness + 2 * MARGIN
        self._width = min(room[0] / across, room[1] / down)
        self._pitch = pitch * self._width
        self.cell_size = max(round(self._width), 2), max(round(tallness * self._width), 2)
        self.size = round(across * self._width), round(down * self._width)

    def corner(self, cell: Cell) -> tuple[float, float]:
        row, column = cell
        shift = row % 2 * self._grid.hexagonal / 2
        return (MARGIN + column + shift) * self._width, MARGIN * self._width + row * self._pitch

    def cell_at(self, x: float, y: float) -> Cell | None:
        top = MARGIN * self._width + (self.cell_size[1] - self._pitch) / 2
        row = int((y - top) // self._pitch)
        column = int((x - self.corner((row, 0))[0]) // self._width)
        return (row, column) if 0 <= row < self._rows and 0 <= column < self._grid.columns else None

    def draw(self, target: Surface, rows: Sequence[str], x: float = 0, y: float = 0) -> None:
        look: Callable[[str, Size], Surface] = self._game.part("view", "View").cell
        sprites = {kind: look(kind, self.cell_size) for kind in set("".join(rows)) - {EMPTY}}
        for row, kinds in enumerate(rows):
            for column, kind in enumerate(kinds):
                if kind != EMPTY:
                    left, top = self.corner((row, column))
                    target.blit(sprites[kind], (x + left, y + top))

    @cached_property
    def blank(self) -> Canvas:
        """With a faint mark in each cell."""
        paper = art.gradient(self.size, theme.PANEL, art.mix(theme.PANEL, theme.NIGHT, 0.5))
        width, height = (round(length * 0.86) for length in self.cell_size)
        mark = art.panel(
            (width, height), width if self._grid.hexagonal else width // 7, "#ffffff14"
        )
        for row in range(self._rows):
            for column in range(self._grid.columns):
                left, top = self.corner((row, column))
                art.centre(paper, mark, left + self.cell_size[0] / 2, top + self.cell_size[1] / 2)
        return paper


def thumbnail(game: Game, grid: Grid, rows: Sequence[str], size: Size) -> Canvas:
    picture = art.gradient(size, theme.DEEP_NIGHT, theme.NIGHT)
    sheet = Sheet(game, grid, size, len(rows))
    sheet.draw(picture, rows, (size[0] - sheet.size[0]) / 2, (size[1] - sheet.size[1]) / 2)
    return picture
