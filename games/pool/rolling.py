"""The balls as they are seen: where each is, which way up, and those falling into pockets."""

from dataclasses import dataclass, field
from math import acos, sqrt

import pygame
from pygame import Surface, Vector2, Vector3

from cabinet import art
from cabinet.art import Canvas
from cabinet.dice import Dice
from cabinet.easing import approach, ease_out, lerp
from games.pool.camera import Camera
from games.pool.look import balls
from games.pool.physics import CUE, Layout, Point, Simulation, distance
from games.pool.physics.motion import ROLLING_M_S2

REPAINTS_PER_FRAME = 4  # in a break the balls take turns; otherwise few move at once
# In radians.
UNSEEN_TURN = 0.05
LAST_ROLL = 9.0
LEGIBLE_LEAN = 0.45

MOST_TWIST = 0.4  # as a share of the true turn
DROP_SECONDS = 0.32
SLIDE_HALF_LIFE_SECONDS = 0.04
SETTLED_M = 0.0005
SHADOW_OFFSET = (0.13, 0.17)  # in diameters


@dataclass(slots=True)
class _Ball:
    at: Point
    face: Vector3  # in the table's axes
    foot: Vector3
    sprite: Surface | None = None
    turned: float = 0.0  # radians, since it was painted
    blits: list[tuple[Surface, Vector2]] = field(default_factory=list)  # shadow, then ball


@dataclass(slots=True)
class _Drop:
    sprite: Surface
    start: Point
    end: Point
    age: float = 0.0


def _show_number_at_rest(ball: _Ball, spin: Vector3, seconds: float, radius: float) -> None:
    """Twist a ball a little in its last turn or two, so that it stops with a number in sight."""
    axis = Vector3(spin.x, spin.y, 0)
    rate = axis.length()
    left = rate * rate * radius / (2 * ROLLING_M_S2)  # radians, until it stops
    if not 0 < left < LAST_ROLL:
        return
    top = Vector3(0, 0, 1).rotate_rad(-left, axis)  # the point that will end uppermost
    number = ball.face if ball.face.dot(top) > 0 else -ball.face
    excess = acos(min(number.dot(top), 1)) - LEGIBLE_LEAN
    if excess > 0:
        twist, about = min(excess, rate * seconds * MOST_TWIST), number.cross(top)
        ball.face.rotate_rad_ip(twist, about)
        ball.foot.rotate_rad_ip(twist, about)


class Rolling:
    def __init__(self, layout: Layout, camera: Camera) -> None:
        self._camera = camera
        self._dice = Dice(9)
        self._balls = {name: self._new(at) for name, at in layout.items()}
        self._drops: list[_Drop] = []
        self._shot: Simulation | None = None
        self._time = 0.0  # in the shot being shown
        self._seen_from = 0.0, 0.0, 0.0
        self._sliding = False

    @property
    def busy(self) -> bool:
        """Between shots, whether the picture has yet to catch up."""
        stale = any(ball.turned > UNSEEN_TURN for ball in self._balls.values())
        return self._sliding or stale or bool(self._drops)

    def at(self, name: str) -> Point | None:
        return self._balls[name].at if name in self._balls else None

    def follow(self, shot: Simulation, blend: float) -> None:
        """Show a shot between its last two ticks."""
        if shot is not self._shot:  # A replay may have skipped here from anywhere.
            self._shot = shot
            self.settle(shot.layout(), seconds=1)
        time = max(lerp(shot.previous_time, shot.time, blend), self._time)
        seconds, self._time = time - self._time, time
        for name, ball in self._balls.items():
            at = shot.position(name, time)
            if at == ball.at:
                continue
            ball.at, ball.blits = at, []
            if balls.patterned(name):
                spin = Vector3(shot.spin(name, time))
                if (turn := spin.length() * seconds) > 1e-4:
                    ball.face.rotate_rad_ip(turn, spin)
                    ball.foot.rotate_rad_ip(turn, spin)
                    ball.turned += turn
                    if name != CUE:
                        _show_number_at_rest(ball, spin, seconds, self._camera.table.radius)

    def settle(self, layout: Layout, seconds: float, carried: str = "") -> None:
        """Between shots, slide the balls to where the rules have them."""
        self._time, self._sliding = 0.0, False
        self._balls = {name: self._balls.get(name) or self._new(at) for name, at in layout.items()}
        for name, ball in self._balls.items():
            if ball.at == (goal := layout[name]):
                continue
            if name != carried and distance(ball.at, goal) > SETTLED_M:
                left = approach(1, 0, seconds, SLIDE_HALF_LIFE_SECONDS)
                goal = lerp(goal[0], ball.at[0], left), lerp(goal[1], ball.at[1], left)
            ball.at, ball.blits, self._sliding = goal, [], True

    def drop(self, name: str, at: Point, pocket: Point) -> None:
        ball = self._balls.pop(name, None)
        if ball and ball.sprite:
            self._drops.append(_Drop(ball.sprite, at, pocket))

    def update(self, seconds: float) -> None:
        for drop in self._drops:
            drop.age += seconds
        self._drops = [drop for drop in self._drops if drop.age < DROP_SECONDS]

    def draw(self, screen: Canvas, camera: Camera) -> None:
        self._look_through(camera)
        stale = [each for each in self._balls.items() if each[1].turned > UNSEEN_TURN]
        stale.sort(key=lambda each: -each[1].turned)
        for _, ball in stale[:REPAINTS_PER_FRAME]:
            ball.sprite, ball.turned, ball.blits = None, 0, []
        for drop in self._drops:
            self._draw_drop(screen, drop)
        layers = [ball.blits or self._place(name, ball) for name, ball in self._balls.items()]
        screen.fblits([layer[0] for layer in layers] + [layer[1] for layer in layers])

    def _new(self, at: Point) -> _Ball:
        """Nearly face up, as a tidy referee leaves it."""
        face, foot = Vector3(0, 0, 1), Vector3(*self._camera.turn(0, 1), 0)
        axis = Vector3(self._dice.uniform(-1), self._dice.uniform(-1), 1)
        turn = self._dice.uniform(-0.6, 0.6)
        return _Ball(at, face.rotate_rad(turn, axis), foot.rotate_rad(turn, axis))

    def _look_through(self, camera: Camera) -> None:
        seen_from = camera.scale, camera.centre.x, camera.centre.y
        if seen_from != self._seen_from:
            for ball in self._balls.values():
                ball.blits = []
                if camera.scale != self._seen_from[0]:
                    ball.sprite = None
        self._camera, self._seen_from = camera, seen_from

    def _place(self, name: str, ball: _Ball) -> list[tuple[Surface, Vector2]]:
        camera = self._camera
        size = camera.ball
        if ball.sprite is None and balls.patterned(name):
            face, foot = (Vector3(*camera.turn(v.x, v.y), v.z) for v in (ball.face, ball.foot))
            ball.sprite = balls.paint(name, size, face, foot)
        elif ball.sprite is None:
            ball.sprite = balls.upright(name, size)
        shadow, middle = balls.shadow(size), camera.to_screen(ball.at)
        under, over = (shadow.width - 1) / 2, (size - 1) / 2
        ball.blits = [
            (shadow, middle + Vector2(SHADOW_OFFSET) * size - (under, under)),
            (ball.sprite, middle - (over, over)),
        ]
        return ball.blits

    def _draw_drop(self, screen: Canvas, drop: _Drop) -> None:
        """It rolls to the middle of the hole, getting smaller and darker."""
        progress, camera = drop.age / DROP_SECONDS, self._camera
        at = camera.to_screen(drop.start).lerp(camera.to_screen(drop.end), ease_out(progress))
        size = max(round(camera.ball * (1 - 0.35 * progress)), 1)
        sprite = pygame.transform.smoothscale(drop.sprite, (size, size))
        light = round(255 * sqrt(1 - progress))
        sprite.fill((light, light, light, light), special_flags=pygame.BLEND_RGBA_MULT)
        art.centre(screen, sprite, *at)
