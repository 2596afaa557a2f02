"""A finger taps the cell it saw; a key plays its column."""

from typing import override

from cabinet.controls import BaseControls, Pointer
from games.tiles.keys import layouts
from games.tiles.rules import PRESS, TAP, Rules
from games.tiles.view import View


class Controls(BaseControls[Rules, View]):
    @override
    def pointer_down(self, pointer: Pointer) -> None:
        if cell := self.view.board.cell_at(pointer.x, pointer.y):
            self.send(TAP, *cell)

    @override
    def key_down(self, key: str) -> None:
        for layout in layouts(self.rules.columns):
            if key in layout:
                self.view.key_names = layout
                self.send(PRESS, layout.index(key))
