"""Hold to press the paddle down, move to steer it, and let go to spring it."""

from typing import override

from cabinet.controls import BaseControls, Button, Pointer
from cabinet.easing import clamp
from cabinet.language import _
from games.breakout.rules import (
    ADD_BALL,
    AIM,
    AIM_STEP,
    AIM_TICKS,
    EASE_OFF,
    PRESS,
    RELEASE,
    Rules,
    aim_at,
)
from games.breakout.view import View

TREMBLE = 1.5 * AIM_STEP  # a finger that moves less than this has not moved
KEY_SPEEDS = 3.0, 9.0  # for each tick: at first, for fine aim, and when held
KEY_ACCELERATION = 0.75
SIDE_GAIN = 1.3  # of a drag beside the field, where a thumb has less room
HOLD_KEYS = ("space", "down", "s")
TAP_KEYS = ("up", "w", "pad-b", "pad-l", "pad-r")
ADD_BALL_KEYS = ("b", "enter", "pad-x", "pad-y")


class Controls(BaseControls[Rules, View]):
    def __init__(self, rules: Rules, view: View) -> None:
        super().__init__(rules, view)
        self.finger: int | None = None  # the pointer that holds the paddle
        self.grip: tuple[float, float] | None = None  # where a drag beside the field began, and x
        self.wanted = self.sent = rules.paddle.target
        self.key_speed = KEY_SPEEDS[0]
        self.release()  # A resumed or resized run has no finger on it yet.

    @override
    def pointer_down(self, pointer: Pointer) -> None:
        if pointer.secondary:
            self._add_ball()
        elif self.finger is None:
            self._take(pointer)
            self._aim()
            self.send(PRESS)
        else:
            self._tap()

    @override
    def pointer_move(self, pointer: Pointer) -> None:
        if pointer.id == self.finger or (self.finger is None and not pointer.touch):
            field = self.view.layout.field
            if self.grip is None:
                self.wanted = field.to_rules(pointer.x, pointer.y)[0]
            else:
                start, x = self.grip
                self.wanted = self._on_field(x + (pointer.x - start) * SIDE_GAIN / field.scale)
                self.grip = pointer.x, self.wanted

    @override
    def pointer_up(self, pointer: Pointer) -> None:
        if pointer.id == self.finger and not pointer.secondary:
            self.finger = self.grip = None
            self.send(RELEASE)

    @override
    def key_down(self, key: str) -> None:
        if key in HOLD_KEYS:
            self.send(PRESS)
        elif key in TAP_KEYS:
            self._tap()
        elif key in ADD_BALL_KEYS:
            self._add_ball()

    @override
    def key_up(self, key: str) -> None:
        if key in HOLD_KEYS:
            self.send(RELEASE)

    @override
    def tick(self) -> None:
        if across := ("d" in self.held) - ("a" in self.held) or self.steering()[0]:
            self.wanted = self._on_field(self._on_field(self.wanted) + across * self.key_speed)
            self.key_speed = min(self.key_speed + KEY_ACCELERATION, KEY_SPEEDS[1])
        else:
            self.key_speed = KEY_SPEEDS[0]
        if self.rules.tick % AIM_TICKS == 0:
            self._aim()

    @override
    def release(self) -> None:
        self.finger = self.grip = None
        if self.rules.paddle.pressed or (PRESS,) in self.outbox:
            self.send(EASE_OFF)

    @override
    def buttons(self) -> list[Button]:
        place = self.view.layout.button
        return [Button(_("Add a ball"), place, self._add_ball)] if place else []

    def _take(self, pointer: Pointer) -> None:
        """Under the field the paddle goes to the finger. Beside it, the finger drags it."""
        field, self.finger = self.view.layout.field.rect, pointer.id
        beside = not (self.view.viewport.upright or field.left <= pointer.x <= field.right)
        if pointer.touch and beside:
            self.grip = pointer.x, self.rules.paddle.x
        self.pointer_move(pointer)

    def _on_field(self, x: float) -> float:
        half = self.rules.paddle.width / 2
        return clamp(x, half, self.rules.WIDTH - half)

    def _aim(self) -> None:
        wanted = clamp(self.wanted, 0, self.rules.WIDTH)
        if abs(wanted - self.sent) >= TREMBLE:
            self.sent = aim_at(wanted) * AIM_STEP
            self.send(AIM, aim_at(wanted))

    def _tap(self) -> None:
        """A spring at once, which leaves the paddle held or not, as it was."""
        held = self.finger is not None or not self.held.isdisjoint(HOLD_KEYS)
        for kind in (RELEASE, PRESS) if held else (PRESS, RELEASE):
            self.send(kind)

    def _add_ball(self) -> None:
        if self.view.layout.button:
            self.send(ADD_BALL)
