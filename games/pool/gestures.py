"""What one finger, or the mouse, does from its press to its release."""

from math import copysign
from typing import override

from pygame import Vector2

from cabinet.easing import clamp
from cabinet.rules import TICK_SECONDS, Action
from games.pool import actions, hand, sounds
from games.pool.aim import Aim
from games.pool.look import dials
from games.pool.physics import CUE, MAX_OFFSET, distance
from games.pool.stick import CUE_LENGTH_M
from games.pool.view import View

# In CSS pixels.
TAP_SLOP = 7
FINGERTIP = 22  # half of one
SHORTEST_LEVER = 70  # a drag closer than this to the cue ball turns the cue no faster
WHEEL_TRAVEL_PER_RADIUS = 110  # moves the ghost ball by a ball's radius
WHEEL_NOTCH = 14
WHEEL_NUDGE = 3  # what a tap on one of its ends is worth
SCREEN_EDGE = 16
FULL_PULL = 170
LIFT = 46  # a dragged ball rides this far above the finger

GAUGE_TRAVEL = 0.72  # the share of its length that the cue is pulled through
LEAST_PULL = 0.04  # letting go before this plays no shot
ALONG_THE_CUE = 0.9  # the cosine within which a drag on the cue is a pull
SWING_SECONDS = 1.1  # classic's meter, from empty to full
SHORTEST_HOLD_SECONDS = 0.15  # in classic, anything shorter only aims


def fire(aim: Aim) -> list[Action]:
    """The player has already lined up, so the rules need not."""
    return [aim.shot(), (actions.HURRY,)]


def fine_step(aim: Aim) -> float:
    """The turn, in radians, that moves the ghost ball by a ball's radius."""
    way = aim.guide.approach
    return aim.match.table.radius / clamp(distance(way[0], way[-1]), 0.5, 3)


def set_spin(aim: Aim, offset: Vector2) -> None:
    aim.side, aim.height = offset.clamp_magnitude(MAX_OFFSET) if offset else offset


class Gesture:
    def __init__(self, view: View, at: Vector2, touch: bool) -> None:
        self.view, self.aim, self.px = view, view.aim, view.viewport.px
        self.start = self.last = at
        self.touch = touch
        self.dragged = False
        self.begin()

    def move(self, at: Vector2) -> None:
        self.dragged |= at.distance_to(self.start) > self.px(TAP_SLOP)
        self.drag(at)
        self.last = at

    def begin(self) -> None: ...

    def drag(self, at: Vector2) -> None: ...

    def tick(self) -> None: ...

    def end(self) -> list[Action]:
        return []


class Turn(Gesture):
    """A tap aims at a point. A drag from anywhere swings the cue, so the line stays in sight."""

    @override
    def drag(self, at: Vector2) -> None:
        if not self.dragged:
            return
        camera = self.view.camera
        if not self.touch and not self.aim.zoomed and not self._behind():
            self.aim.point_at(camera.to_table(at))
            return
        lever = at - camera.to_screen(self.aim.layout[CUE])
        reach = max(lever.length(), self.px(SHORTEST_LEVER), 1)
        self.aim.angle -= lever.cross(at - self.last) / reach**2

    def _behind(self) -> bool:
        """Whether the press was on the cue itself."""
        return False

    @override
    def end(self) -> list[Action]:
        if not self.dragged:
            self._tap()
        return []

    def _tap(self) -> None:
        aim, camera = self.aim, self.view.camera
        point, reach = camera.to_table(self.start), self.px(FINGERTIP) / camera.scale
        self.view.play(sounds.TICK)
        if aim.match.mode == "eight-ball" and aim.calls:
            for index, pocket in enumerate(camera.table.pockets):
                if distance(point, pocket.centre) < max(reach, pocket.radius):
                    aim.chosen_call = index + 1
                    return
        nearest = min(aim.layout.values(), key=lambda ball: distance(ball, point))
        on_ball = self.touch and distance(nearest, point) < max(reach / 2, camera.table.radius)
        if distance(point, aim.layout[CUE]) > reach / 2:
            aim.point_at(nearest if on_ball and nearest != aim.layout[CUE] else point)


class Pull(Gesture):
    """Down the gauge. Sliding back to the top calls the shot off."""

    @override
    def drag(self, at: Vector2) -> None:
        # Full power stays within reach of a finger that starts low.
        full = self.view.plan.gauge.h * GAUGE_TRAVEL
        room = self.view.viewport.full.bottom - self.px(SCREEN_EDGE) - self.start.y
        pull = (at.y - self.start.y) / clamp(room, full / 2, full)
        self.aim.pull = clamp(pull) if self.dragged else None

    @override
    def end(self) -> list[Action]:
        gauge = self.view.plan.gauge
        if not self.dragged and self.aim.match.mode == "practice":
            self.aim.power = clamp((self.start.y - gauge.y) / gauge.h)
        elif not self.dragged:
            self.view.desk.teach(1)
        return _let_go(self.aim)


class Grip(Turn):
    """On the cue itself: back along it is a pull, and across it is a turn."""

    _pulling: bool | None = None

    @staticmethod
    def holds(view: View, at: Vector2) -> bool:
        camera, reach = view.camera, view.viewport.px(FINGERTIP)
        back, heading = camera.to_screen(view.aim.layout[CUE]) - at, camera.heading(view.aim.angle)
        return (
            0 < back.dot(heading) < CUE_LENGTH_M * camera.scale and abs(back.cross(heading)) < reach
        )

    @override
    def drag(self, at: Vector2) -> None:
        back = (self.start - at).dot(self.view.camera.heading(self.aim.angle))
        if self._pulling is None and self.dragged:
            self._pulling = back > ALONG_THE_CUE * at.distance_to(self.start)
        if self._pulling:
            self.aim.pull = clamp((back - self.px(TAP_SLOP)) / self.px(FULL_PULL))
        else:
            super().drag(at)

    @override
    def _behind(self) -> bool:
        return True

    @override
    def end(self) -> list[Action]:
        return _let_go(self.aim) if self._pulling else super().end()


def _let_go(aim: Aim) -> list[Action]:
    if (aim.pull or 0) >= LEAST_PULL:
        return fire(aim)
    aim.pull = None
    return []


class Swing(Gesture):
    """Classic: the meter swings for as long as the press lasts. Here, the aim stays as it is."""

    _seconds = 0.0

    @override
    def begin(self) -> None:
        self.aim.pull = 0.0

    @override
    def tick(self) -> None:
        self._seconds += TICK_SECONDS
        self.aim.pull = 1 - abs(self._seconds / SWING_SECONDS % 2 - 1)

    @override
    def end(self) -> list[Action]:
        called_off = self.dragged and self.view.plan.spin.collidepoint(self.last)
        if called_off or self._seconds < SHORTEST_HOLD_SECONDS:
            self.aim.pull = None
            return []
        return fire(self.aim)


class PointAndSwing(Swing):
    """Classic, on the table: the line follows the press."""

    @override
    def begin(self) -> None:
        super().begin()
        self.drag(self.start)

    @override
    def drag(self, at: Vector2) -> None:
        self.aim.point_at(self.view.camera.to_table(at))


class Wheel(Gesture):
    @override
    def begin(self) -> None:
        self._axis = int(self.view.plan.wheel.h > self.view.plan.wheel.w)
        self._step = fine_step(self.aim) / self.px(WHEEL_TRAVEL_PER_RADIUS)
        self.aim.zoomed |= self.view.plan.zooms

    @override
    def drag(self, at: Vector2) -> None:
        self._turn((at - self.last)[self._axis])

    @override
    def end(self) -> list[Action]:
        if self.last == self.start:
            off_centre = (self.start - self.view.plan.wheel.center)[self._axis]
            if abs(off_centre) > self.px(FINGERTIP):
                self._turn(copysign(self.px(WHEEL_NUDGE), off_centre))
        return []

    def _turn(self, travel: float) -> None:
        desk, notch = self.view.desk, self.px(WHEEL_NOTCH)
        self.aim.angle -= travel * self._step
        if (desk.wheel_travel + travel) // notch != desk.wheel_travel // notch:
            self.view.play(sounds.TICK)
        desk.wheel_travel += travel


class Spin(Gesture):
    """On the big ball. Letting go puts it away."""

    @override
    def begin(self) -> None:
        self.drag(self.start)

    @override
    def drag(self, at: Vector2) -> None:
        if self.aim.picker:
            offset = dials.spin_at(self.aim.picker, at)
            set_spin(self.aim, offset if offset.length() > MAX_OFFSET / 10 else Vector2())

    @override
    def end(self) -> list[Action]:
        self.aim.picker = None
        self.view.play(sounds.TICK)
        return []


class Carry(Turn):
    """Drags a ball. A mere tap still aims."""

    def __init__(self, view: View, at: Vector2, touch: bool, ball: str) -> None:
        super().__init__(view, at, touch)
        self._ball = ball
        lying = self.aim.layout.get(ball)
        self._offset = view.camera.to_screen(lying) - at if lying else Vector2()
        if ball == CUE or not lying:
            hand.pick_up(self.aim, ball)

    @override
    def drag(self, at: Vector2) -> None:
        if not self.dragged:
            return
        if self.aim.carried is None:
            hand.pick_up(self.aim, self._ball)
        lift = min(at.distance_to(self.start) / 2, self.px(LIFT)) * self.touch
        hand.carry(self.aim, self.view.camera.to_table(at + self._offset - (0, lift)))

    @override
    def end(self) -> list[Action]:
        return hand.put_down(self.aim) if self.aim.carried else super().end()
