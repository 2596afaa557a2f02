"""Aim by pointing, by sliding a thumb under the cannon, or with keys; let go to shoot."""

import math
from dataclasses import dataclass
from typing import override

from cabinet.controls import BaseControls, Pointer
from cabinet.easing import clamp
from games.bubbles.flight import CANNON_X, CANNON_Y, MAX_ANGLE, RADIANS_PER_STEP
from games.bubbles.layout import NEXT_AT
from games.bubbles.rules import SHOOT, SWAP, Rules
from games.bubbles.view import View

SHOOT_KEYS = ("space", "up", "enter")
SWAP_KEYS = ("down", "shift", "pad-b", "pad-x", "pad-l", "pad-r")
SWAP_REACH = 38  # from the middle of either bubble, in the rules' units
TAP_SLOP = 10  # CSS pixels that a tap may wander
SLIDE_STEPS = 2.0  # of angle, for each CSS pixel that a thumb slides
# A held key starts slowly, for fine aim. Steps of angle a tick:
FIRST_TURN, TURN_GAIN, FULL_TURN = 1.0, 0.3, 7.0


@dataclass
class _Press:
    start: Pointer
    angle: int  # where the cannon pointed then
    sliding: bool  # it began below the cannon, where there is nothing to point at
    on_bubble: bool
    moved: bool = False


class Controls(BaseControls[Rules, View]):
    def __init__(self, rules: Rules, view: View) -> None:
        super().__init__(rules, view)
        self._press: _Press | None = None
        self._waiting: int | None = None  # a shot asked for while the last was in the air
        self._turn_ticks = 0

    @override
    def pointer_down(self, pointer: Pointer) -> None:
        if pointer.secondary or self._press:
            self.send(SWAP)
            return
        place = self.view.place
        on_bubble = any(
            math.dist((pointer.x, pointer.y), place.at(*spot)) < place.px(SWAP_REACH)
            for spot in (NEXT_AT, (CANNON_X, CANNON_Y))
        )
        sliding = not on_bubble and self._angle_to(pointer) is None
        self._press = _Press(pointer, self.view.cannon.angle, sliding, on_bubble)
        self.pointer_move(pointer)

    @override
    def pointer_move(self, pointer: Pointer) -> None:
        press, density = self._press, self.view.viewport.density
        if not press:
            if not pointer.touch:
                self._aim(self._angle_to(pointer))
            return
        start = press.start
        if pointer.id != start.id:
            return
        press.moved |= math.dist((pointer.x, pointer.y), (start.x, start.y)) > TAP_SLOP * density
        if press.sliding:
            self._aim(press.angle + (pointer.x - start.x) / density * SLIDE_STEPS)
        elif press.on_bubble and not press.moved:
            self._aim(None)
        else:
            self._aim(self._angle_to(pointer))

    @override
    def pointer_up(self, pointer: Pointer) -> None:
        press, cannon = self._press, self.view.cannon
        if not press or pointer.id != press.start.id or pointer.secondary:
            return
        self.pointer_move(pointer)
        if press.on_bubble and not press.moved:
            self.send(SWAP)
        elif cannon.guiding and (press.moved or not press.sliding):
            self._shoot()
        self._press = None
        cannon.guiding &= not pointer.touch

    @override
    def key_down(self, key: str) -> None:
        if key in SWAP_KEYS:
            self.send(SWAP)
        elif key in SHOOT_KEYS:
            self.view.cannon.guiding = True
            if self.rules.tick:  # The key that starts a run should not waste a shot.
                self._shoot()
        elif key in ("left", "right"):  # A press shorter than a tick still turns.
            self._aim(self.view.cannon.angle + (1 if key == "right" else -1))

    @override
    def tick(self) -> None:
        if self._waiting is not None and not self.rules.player.shot:
            self.send(SHOOT, self._waiting)
            self._waiting = None
        across = self.steering()[0]
        self._turn_ticks = self._turn_ticks + 1 if across else 0
        if across:
            speed = min(FIRST_TURN + TURN_GAIN * self._turn_ticks, FULL_TURN)
            self._aim(self.view.cannon.angle + across * speed)

    @override
    def release(self) -> None:
        self._press, self._waiting, self.view.cannon.guiding = None, None, False

    def _angle_to(self, pointer: Pointer) -> float | None:
        """None at or below the cannon's level."""
        x, y = self.view.place.at(CANNON_X, CANNON_Y)
        if pointer.y >= y:
            return None
        return math.atan2(pointer.x - x, y - pointer.y) / RADIANS_PER_STEP

    def _aim(self, angle: float | None) -> None:
        self.view.cannon.guiding = angle is not None
        if angle is not None:
            self.view.cannon.angle = round(clamp(angle, -MAX_ANGLE, MAX_ANGLE))

    def _shoot(self) -> None:
        self._waiting = self.view.cannon.angle
