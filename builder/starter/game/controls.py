"""Turns fingers, the mouse, keys and gamepads into actions."""

from cabinet.controls import BaseControls, Pointer

from .rules import STOP, Rules
from .view import View


class Controls(BaseControls[Rules, View]):
    def pointer_down(self, pointer: Pointer) -> None:
        self.send(STOP)

    def key_down(self, key: str) -> None:
        if key == "space":
            self.send(STOP)
