"""The editor's board: a sketch that is painted with a finger, the mouse or the keys."""

from collections.abc import Callable
from math import ceil, dist

from pygame import Rect, Surface

from cabinet import art, theme
from cabinet.game import Game
from cabinet.inputs import Key, Touch
from cabinet.language import _
from cabinet.levels import EMPTY
from cabinet.sketch import Sketch
from cabinet.ui import skin
from cabinet.ui.mirror import Node
from cabinet.ui.page import DIRECTIONS
from cabinet.ui.sheet import Cell, Sheet
from cabinet.ui.widgets import Layout

STROKE_SAMPLES_A_CELL = 3


class Easel:
    """A stroke that starts on a cell of the brush's own kind erases."""

    def __init__(self, game: Game, sketch: Sketch, changed: Callable[[], object]) -> None:
        self._game, self._sketch, self._changed = game, sketch, changed
        self.brush = next(iter(sketch.grid.cells))
        self.height = 0.0  # CSS pixels that the board may take
        self._cursor: Cell | None = None
        self._ink, self._pen = EMPTY, (0.0, 0.0)
        self._room = (0, 0)
        self._sheet: Sheet
        self._node: Node

    def place(self, layout: Layout, x: int, y: int, width: int) -> int:
        if (room := (width, layout.px(self.height))) != self._room:
            self._room, self._sheet = room, Sheet(self._game, self._sketch.grid, room)
        rect = Rect((x + (width - self._sheet.size[0]) // 2, y), self._sheet.size)
        self._node = Node(
            "board", self._label(), rect, lambda: self._paint(layout.density), steer=self._steer
        )
        layout.nodes.append(self._node)
        return rect.h

    def _label(self) -> str:
        if self._cursor is None:
            return _("Board. Arrows move, Space draws.")
        row, column = self._cursor
        kind = self._sketch.grid.cells.get(self._sketch.at(row, column))
        words = _("Row {row}, column {column}: {cell}")
        return words.format(row=row + 1, column=column + 1, cell=_(kind) if kind else _("Empty"))

    def _paint(self, density: float) -> Surface:
        sheet = self._sheet
        picture = art.Canvas(sheet.size)
        picture.blit(sheet.blank)
        sheet.draw(picture, self._sketch.level.rows)
        if self._cursor:
            picture.blit(
                skin.focus_ring(sheet.cell_size, density / 1.5), sheet.corner(self._cursor)
            )
        picture.set_alpha(255)
        art.round_corners(picture, round(theme.RADIUS * density / 2))
        return picture

    def _steer(self, event: Touch | Key) -> bool:
        return self._touch(event) if isinstance(event, Touch) else self._key(event.name)

    def _dip(self, cell: Cell | None, *, erase: bool = False) -> None:
        same = cell is not None and self._sketch.at(*cell) == self.brush
        self._ink = EMPTY if erase or same else self.brush

    def _touch(self, touch: Touch) -> bool:
        phase, pointer = touch
        end = pointer.x, pointer.y
        if phase == "down":
            self._cursor, self._pen = None, end
            self._dip(self._sheet.cell_at(*end), erase=pointer.secondary)
        if phase in {"down", "move"}:
            self._stroke(self._pen, end)
            self._pen, self._node.sprite = end, None
        else:
            self._finish()
        return True

    def _stroke(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        steps = ceil(dist(start, end) * STROKE_SAMPLES_A_CELL / self._sheet.cell_size[1]) or 1
        for step in range(steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            if cell := self._sheet.cell_at(x, y):
                self._sketch.put(*cell, self._ink)

    def _key(self, name: str) -> bool:
        grid, cursor = self._sketch.grid, self._cursor
        if name not in {*DIRECTIONS, "space", "enter", "backspace", "pad-x"}:
            return False
        if cursor is None:
            self._cursor = (0, 0)
        elif name in DIRECTIONS:
            row, column = cursor[0] + DIRECTIONS[name][1], cursor[1] + DIRECTIONS[name][0]
            if not (0 <= row < grid.rows and 0 <= column < grid.columns):
                return False  # The focus moves on to the next control.
            self._cursor = row, column
        else:
            self._dip(cursor, erase=name in {"backspace", "pad-x"})
            self._sketch.put(*cursor, self._ink)
        self._finish()
        return True

    def _finish(self) -> None:
        self._sketch.settle()
        self._changed()
