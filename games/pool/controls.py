"""Hands each press to a gesture, and plays the same game by keys or gamepad."""

from typing import override

from pygame import Vector2

from cabinet.controls import BaseControls, Button, Pointer
from cabinet.easing import clamp, lerp
from cabinet.rules import TICK_SECONDS
from games.pool import actions, gestures, hand, sounds, tools
from games.pool.gestures import FINGERTIP, Gesture
from games.pool.look.scoreboard import tray_slots
from games.pool.physics import CUE
from games.pool.rules import Rules
from games.pool.view import View

ALIASES = {"pad-l": "q", "pad-r": "e", "pad-x": "s", "pad-y": "enter", "pad-b": "backspace"}
# A held arrow starts slowly, so that a tap on it is fine aim.
RAMP_SECONDS = 1.3
FASTEST_TURN = 1.6  # radians a second
SLOWEST_TURN = 1.0  # ball radii a second, at the ghost ball
POWER_RATE = 0.6  # gauges a second
SPIN_RATE = 0.8  # ball radii a second
CARRY_SPEEDS = (0.08, 1.4)  # m/s
GRACE_SECONDS = 0.3  # a press meant to start or hurry the game plays no shot and takes no choice
CUE_BALL_REACH = 34  # CSS pixels


class Controls(BaseControls[Rules, View]):
    def __init__(self, rules: Rules, view: View) -> None:
        super().__init__(rules, view)
        self.aim = view.aim
        self._gesture: Gesture | None = None
        self._owner: int | str = ""  # the pointer, or the key, that the gesture follows
        self._steered_seconds = 0.0
        self._waited_seconds = 0.0  # since the table came to rest

    @override
    def buttons(self) -> list[Button]:
        if self.aim.picker or self.aim.pull is not None:
            return []
        return [tool.button for tool in self._tools() if tool.shown]

    @override
    def release(self) -> None:
        self._gesture = self.aim.pull = self.aim.carried = None
        self.aim.steered = False

    @override
    def pointer_down(self, pointer: Pointer) -> None:
        aim = self.aim
        if aim.pull is not None or pointer.secondary:  # A second finger calls the shot off.
            self.release()
        elif self._gesture and aim.carried:
            return
        elif aim.open:  # The newest finger leads, so the other may rest where it is.
            aim.keyed, aim.focus, aim.carried = False, None, None
            self.view.desk.teach(0)
            self._gesture = self._gesture_at(Vector2(pointer.x, pointer.y), pointer.touch)
            self._owner = pointer.id
        else:
            self._hurry()

    @override
    def pointer_move(self, pointer: Pointer) -> None:
        if self._gesture and pointer.id == self._owner:
            self._gesture.move(Vector2(pointer.x, pointer.y))

    @override
    def pointer_up(self, pointer: Pointer) -> None:
        self._finish(pointer.id)

    @override
    def key_down(self, key: str) -> None:
        aim, key = self.aim, ALIASES.get(key, key)
        if self._gesture:
            if key == "backspace":
                self.release()
            return
        aim.keyed = True
        if not (available := self._tools()) and not aim.open:
            if key == "space":
                self._hurry()
        elif aim.picker:
            self._key_on_picker(key)
        elif aim.carried:
            self._key_with_ball(key, aim.carried[0])
        elif tool := next((tool for tool in available if tool.key == key), None):
            self._use(tool.button)
        elif aim.focus or aim.match.choices or key == "enter":
            self._key_on_buttons(key, [tool.button for tool in available])
        elif key in {"q", "e"}:
            aim.next_target(1 if key == "q" else -1)
        elif key == "space" and aim.match.mode == "classic":
            self._gesture, self._owner = gestures.Swing(self.view, Vector2(), False), key
        elif key == "space" and self._waited_seconds > GRACE_SECONDS:
            self.outbox += gestures.fire(aim)

    @override
    def key_up(self, key: str) -> None:
        self._finish(key)

    @override
    def tick(self) -> None:
        aim, way = self.aim, Vector2(self.steering())
        self._waited_seconds = (self._waited_seconds + TICK_SECONDS) * self.rules.waiting
        if self._gesture:
            self._gesture.tick()
        aim.steered = bool(way) and aim.open and not aim.focus
        self._steered_seconds = (self._steered_seconds + TICK_SECONDS) * aim.steered
        if aim.steered:
            aim.keyed |= self._gesture is None
            ramp = 0 if "shift" in self.held else clamp(self._steered_seconds / RAMP_SECONDS) ** 3
            self._steer(way * TICK_SECONDS, ramp)

    def _steer(self, step: Vector2, ramp: float) -> None:
        aim = self.aim
        if aim.picker:
            gestures.set_spin(aim, Vector2(aim.side, aim.height) + step.reflect((0, 1)) * SPIN_RATE)
        elif aim.carried:
            x, y = aim.carried[1]
            across, along = self.view.camera.turn(*step * lerp(*CARRY_SPEEDS, ramp ** (1 / 3)))
            hand.carry(aim, (x + across, y + along))
        elif abs(step.x) >= abs(step.y):  # A stick is never pushed quite straight.
            aim.angle -= step.x * lerp(SLOWEST_TURN * gestures.fine_step(aim), FASTEST_TURN, ramp)
        else:
            aim.power = clamp(aim.power + step.y * POWER_RATE)

    def _tools(self) -> list[tools.Tool]:
        if self.aim.match.choices and self._waited_seconds <= GRACE_SECONDS:
            return []
        return tools.available(self.view, self.send)

    def _hurry(self) -> None:
        if self.rules.simulation and not self.rules.hurried:
            self.send(actions.HURRY)

    def _finish(self, owner: int | str) -> None:
        if self._gesture and owner == self._owner:
            if self.aim.open:
                self.outbox += self._gesture.end()
            self._gesture = None
            if not any(self.rules.shots):
                self.view.desk.teach()

    def _gesture_at(self, at: Vector2, touch: bool) -> Gesture | None:
        view, aim, plan = self.view, self.aim, self.view.plan
        classic, margin = aim.match.mode == "classic", plan.px(FINGERTIP / 2)
        if aim.picker and at.distance_to(aim.picker.center) < aim.picker.w / 2 + margin:
            return gestures.Spin(view, at, touch)
        if aim.picker or (plan.spin.collidepoint(at) and not classic):
            view.desk.toggle_picker(view.camera)
            view.play(sounds.TICK)
            return None
        if plan.wheel.inflate(margin, margin).collidepoint(at):
            return gestures.Wheel(view, at, touch)
        if plan.gauge.inflate(margin, margin).collidepoint(at):
            return (gestures.Swing if classic else gestures.Pull)(view, at, touch)
        if classic:
            return gestures.PointAndSwing(view, at, touch)
        if ball := self._ball_at(at, touch):
            return gestures.Carry(view, at, touch, ball)
        return (gestures.Grip if gestures.Grip.holds(view, at) else gestures.Turn)(view, at, touch)

    def _ball_at(self, at: Vector2, touch: bool) -> str | None:
        """A ball that may be moved, on the table or in the tray."""
        aim, camera, plan = self.aim, self.view.camera, self.view.plan
        gaps = {}
        for ball in aim.movable:
            if ball in aim.layout:
                gaps[ball] = at.distance_to(camera.to_screen(aim.layout[ball]))
            elif tray_slots(self.rules, plan.board)[ball].collidepoint(at):
                return ball
        nearest = min(gaps, key=gaps.__getitem__, default=CUE)
        reach = plan.px(CUE_BALL_REACH if nearest == CUE else FINGERTIP * 0.7) * (0.6, 1)[touch]
        return nearest if gaps and gaps[nearest] < max(reach, camera.ball / 2) else None

    def _use(self, button: Button) -> None:
        button.press()
        self.view.play(sounds.TICK)
        if self.aim.picker or self.aim.carried:
            self.aim.focus = None

    def _key_on_buttons(self, key: str, buttons: list[Button]) -> None:
        """Enter and the arrows go through the buttons, and Space presses one."""
        aim, labels = self.aim, [button.label for button in buttons]
        place = labels.index(aim.focus[0]) if aim.focus and aim.focus[0] in labels else -1
        if aim.match.choices:
            place, key = max(place, 0), "space" if key == "enter" else key
        if key == "backspace" or not buttons or (key == "enter" and place == len(buttons) - 1):
            aim.focus = None
        elif key == "space":
            self._use(buttons[place])
        elif step := {"enter": 1, "right": 1, "down": 1, "left": -1, "up": -1}.get(key):
            button = buttons[(place + step) % len(buttons)]
            aim.focus = button.label, button.rect

    def _key_on_picker(self, key: str) -> None:
        if key == "backspace":
            gestures.set_spin(self.aim, Vector2())
        if key in {"s", "space", "enter", "backspace"}:
            self.aim.picker = None

    def _key_with_ball(self, key: str, ball: str) -> None:
        aim = self.aim
        if key in {"m", "space", "enter", "backspace"}:
            self.outbox += hand.put_down(aim, discard=key == "backspace")
        elif key in {"q", "e"}:
            place = aim.movable.index(ball) + (1 if key == "e" else -1)
            hand.pick_up(aim, aim.movable[place % len(aim.movable)])
