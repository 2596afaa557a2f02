"""What both modes share: the actions, and the flight of balls between walls, bricks and paddle."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Self, cast, override

from cabinet.easing import clamp
from cabinet.game import Setup
from cabinet.rules import TICK_SECONDS, Action, BaseRules, Event
from games.breakout.ball import Ball
from games.breakout.paddle import THICKNESS, Paddle
from games.breakout.wall import OVERHANG, Brick, Contact, Wall

AIM, PRESS, RELEASE, EASE_OFF, ADD_BALL = range(5)
AIM_STEP = 2  # an aim is a whole number of these, which keeps records short
AIM_TICKS = 2  # and so does sending one no more often than this
AIMS = range(251)
CEILING_KEEPS = 0.7  # of a ball's speed
STRIDE = 4  # the furthest that a ball moves among bricks between two looks: under its radius


def aim_at(x: float) -> int:
    return int(clamp(round(x / AIM_STEP), AIMS[0], AIMS[-1]))


@dataclass(kw_only=True)
class Rules(BaseRules):
    """y runs down from the ceiling. Speeds are for each second."""

    ACTIONS: ClassVar[dict[int, tuple[range, ...]]] = {
        AIM: (AIMS,),
        PRESS: (),
        RELEASE: (),
        EASE_OFF: (),  # stop pressing, without a spring
        ADD_BALL: (),
    }
    WIDTH: ClassVar[int]
    HEIGHT: ClassVar[int]
    RADIUS: ClassVar[int]

    paddle: Paddle
    wall: Wall
    gravity: float
    balls: list[Ball] = field(default_factory=list)
    springs: int = 0  # balls sprung so far

    @classmethod
    @override
    def start(cls, setup: Setup) -> Self:
        if setup.level is None:
            from games.breakout.classic import Classic

            return cast("Self", Classic.rack(setup.seed))
        from games.breakout.campaign import Campaign

        return cast("Self", Campaign.stage(setup.level))

    @abstractmethod
    def meet_brick(self, ball: Ball, brick: Brick, contact: Contact, events: list[Event]) -> None:
        """A ball overlaps a brick."""

    @abstractmethod
    def meet_paddle(self, ball: Ball, events: list[Event]) -> None:
        """A falling ball is on the paddle."""

    def steer(self, actions: Sequence[Action], events: list[Event]) -> None:
        paddle = self.paddle
        for kind, *arguments in actions:
            if kind == AIM:
                paddle.target = arguments[0] * AIM_STEP
            elif kind == PRESS and not paddle.pressed:
                paddle.pressed = True
                events.append(Event("pressed", paddle.x, paddle.top))
            elif kind == RELEASE and paddle.pressed:
                paddle.release()
                events.append(Event("released", paddle.x, paddle.top))
            elif kind == EASE_OFF:
                paddle.pressed = False
        paddle.move(self.WIDTH)

    def fly(self, events: list[Event]) -> list[Ball]:
        """Move every ball, and return those that the floor took.

        This runs for 200 balls a tick, so a ball in open air costs no call at all.
        """
        radius, seconds, near = self.RADIUS, TICK_SECONDS, self.wall.near
        pull, right = self.gravity * seconds, self.WIDTH - radius
        open_air, paddle_line = self.wall.bottom + radius + OVERHANG, self.paddle.top - radius
        floor = self.HEIGHT + radius
        lost = []
        for ball in self.balls:
            ball.last_x = x = ball.x
            ball.last_y = y = ball.y
            ball.vy = vy = ball.vy + pull
            dx, dy = ball.vx * seconds, vy * seconds
            if y < open_air or y + dy < open_air:
                # A rebound can send it anywhere within a tick's travel.
                reach = abs(dx) + abs(dy)
                if bricks := near(x, y, radius + reach, radius + reach):
                    self._thread(ball, bricks, int(reach / STRIDE) + 1, events)
                    dx, dy = ball.x - x, ball.y - y
            ball.x = x = x + dx
            ball.y = y = y + dy
            if not radius <= x <= right:
                ball.x, ball.vx = (radius, abs(ball.vx)) if x < radius else (right, -abs(ball.vx))
                events.append(Event("wall", ball.x, y))
            if y >= paddle_line:
                if vy > 0 and self._on_paddle(ball):
                    ball.y = paddle_line
                    self.meet_paddle(ball, events)
                elif y > floor:
                    lost.append(ball)
            elif y < radius:
                ball.y, ball.vy = radius, abs(ball.vy) * CEILING_KEEPS
                events.append(Event("ceiling", x, 0, ball.vy))
        if lost:
            self.balls = [ball for ball in self.balls if ball.y <= floor]
        return lost

    def _on_paddle(self, ball: Ball) -> bool:
        """Judged from where the ball was, so that no speed takes it through."""
        paddle = self.paddle
        reach = paddle.width / 2 + self.RADIUS
        over = abs(ball.x - paddle.x) <= reach or abs(ball.last_x - paddle.x) <= reach
        return over and ball.last_y <= paddle.top + THICKNESS

    def _thread(self, ball: Ball, bricks: list[Brick], strides: int, events: list[Event]) -> None:
        """Move a ball among bricks, in strides too short to pass through one."""
        wall, radius, seconds = self.wall, self.RADIUS, TICK_SECONDS / strides
        across, down = wall.half_width + radius + OVERHANG, wall.half_height + radius + OVERHANG
        for _ in range(strides):
            ball.x = x = ball.x + ball.vx * seconds
            ball.y = y = ball.y + ball.vy * seconds
            touching = [
                (contact, brick)
                for brick in bricks
                if -down < y - brick.y < down
                and -across < x - brick.x < across
                and (contact := wall.contact(brick, x, y, radius))
            ]
            if touching:
                # The deepest alone, so that the seam between two bricks is as flat as they are.
                contact, brick = max(touching, key=lambda pair: pair[0][0])
                left = wall.left
                self.meet_brick(ball, brick, contact, events)
                if wall.left < left:
                    bricks.remove(brick)
