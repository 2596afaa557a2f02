"""What a game's controls must provide: they turn pointers, keys and gamepads into actions."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import Rect

from cabinet.rules import Action, BaseRules
from cabinet.view import BaseView


class Pointer(NamedTuple):
    """A finger or the mouse, in screen pixels."""

    id: int
    x: float
    y: float
    touch: bool = True
    secondary: bool = False  # the right mouse button


class Button(NamedTuple):
    """Drawn, pressed and read aloud by the cabinet. Its pointers never reach the controls."""

    label: str
    rect: Rect  # at least `theme.TARGET` each way
    press: Callable[[], object]
    icon: str | None = None  # SVG path data, stroked in a box of 24; shown instead of the label
    primary: bool = False


class BaseControls[R: BaseRules, V: BaseView[Any]]:
    """Made anew with each view. What is being aimed but not yet played belongs on the view.

    Keys are `left`, `right`, `up`, `down`, `space`, `enter`, `shift`, `backspace`, and letters
    and digits by their place on a US keyboard. Escape and P are the cabinet's. A gamepad sends
    the arrows, `space` for its bottom button, `pad-b`, `pad-x`, `pad-y`, and `pad-l` and
    `pad-r` for its shoulders. The press that starts a run is passed on like any other.
    """

    def __init__(self, rules: R, view: V) -> None:
        self.rules, self.view = rules, view
        self.held: set[str] = set()  # the keys that are down
        self.stick = (0.0, 0.0)  # a gamepad's left stick, from -1 to 1, with y downward
        self.outbox: list[Action] = []

    def send(self, *action: int) -> None:
        """Play an action on the next tick."""
        self.outbox.append(action)

    def steering(self) -> tuple[float, float]:
        """The arrows and the stick as one direction."""
        held = self.held
        across, down = ("right" in held) - ("left" in held), ("down" in held) - ("up" in held)
        return across or self.stick[0], down or self.stick[1]

    def pointer_down(self, pointer: Pointer) -> None: ...

    def pointer_move(self, pointer: Pointer) -> None:
        """Also called for a mouse with no button down."""

    def pointer_up(self, pointer: Pointer) -> None: ...

    def key_down(self, key: str) -> None:
        """Called once a press: keys do not repeat."""

    def key_up(self, key: str) -> None: ...

    def tick(self) -> None:
        """Called before each tick, for input that lasts."""

    def release(self) -> None:
        """A cancelled touch, a pause or lost focus: let go of everything without firing it."""

    def buttons(self) -> list[Button]:
        """What can be pressed now. Asked on every frame."""
        return []
