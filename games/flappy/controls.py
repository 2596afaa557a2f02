"""Any press flaps."""

from typing import override

from cabinet.controls import BaseControls, Pointer
from games.flappy.rules import FLAP, Rules
from games.flappy.view import View


class Controls(BaseControls[Rules, View]):
    @override
    def pointer_down(self, pointer: Pointer) -> None:
        self.send(FLAP)

    @override
    def key_down(self, key: str) -> None:
        self.send(FLAP)
