"""The classic game: one wall, one life, and as many balls as you dare."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import ClassVar, Self, override

from cabinet.dice import Dice
from cabinet.rules import Action, Event
from games.breakout.ball import Ball
from games.breakout.paddle import THICKNESS, TRAVEL_TICKS, Paddle
from games.breakout.rules import ADD_BALL, Rules
from games.breakout.wall import Brick, Contact, Wall

GRAVITY = 588
COLUMNS, ROWS = 13, 6
BRICK_WIDTH, BRICK_HEIGHT, GAP, MARGIN = 30, 10, 5, 20
PADDLE_WIDTH, PADDLE_ABOVE_FLOOR = 65, 25
RISE_TICKS = TRAVEL_TICKS + 6  # its way up, and 0.1 s more
SPRING_SPEED = 500
PADDLE_KEEPS = 0.7
LEAST_RISE = 200
SLOPE_COS, SLOPE_SIN = 0.5, sqrt(3) / 2  # of 60°
SERVE = 50, -200
SERVE_OFFSET = -22  # from the paddle's middle, so that the ball comes down on its flat top
MAX_BALLS = 200
BRICK_POINTS = 10


@dataclass(kw_only=True)
class Classic(Rules):
    WIDTH: ClassVar[int] = 500
    HEIGHT: ClassVar[int] = 300
    RADIUS: ClassVar[int] = 5

    served: bool = False

    @classmethod
    def rack(cls, seed: int) -> Self:
        """A brick's kind is its colour."""
        dice, pitch = Dice(seed), BRICK_HEIGHT + GAP
        wall = Wall(MARGIN, pitch, BRICK_WIDTH / 2, BRICK_HEIGHT / 2, [[] for _ in range(ROWS)])
        for row in range(ROWS):
            colour, y = f"#ff{dice.below(256):02x}80", MARGIN + row * pitch + BRICK_HEIGHT / 2
            for column in range(COLUMNS):
                wall.add(Brick(colour, MARGIN + column * (BRICK_WIDTH + GAP) + BRICK_WIDTH / 2, y))
        middle, top = cls.WIDTH / 2, cls.HEIGHT - PADDLE_ABOVE_FLOOR
        paddle = Paddle(middle, top, PADDLE_WIDTH, RISE_TICKS, target=middle)
        return cls(paddle=paddle, wall=wall, gravity=GRAVITY)

    @override
    def step(self, actions: Sequence[Action]) -> list[Event]:
        events: list[Event] = []
        self.steer(actions, events)
        wanted = sum(action[0] == ADD_BALL for action in actions)
        if actions and not self.served:
            # Serve from under the finger: the paddle would leave a ball served on its way there.
            self.served, self.paddle.x, wanted = True, self.paddle.goal(self.WIDTH), wanted or 1
        for _ in range(min(wanted, MAX_BALLS - len(self.balls))):
            x, y = self.paddle.x + SERVE_OFFSET, self.paddle.rest - self.RADIUS
            self.balls.append(Ball(x, y, *SERVE, born=self.tick))
            events.append(Event("served", x, y))
        events += [Event("lost", ball.x, self.HEIGHT) for ball in self.fly(events)]
        self.won = not self.wall.left
        self.over = self.won or (self.served and not self.balls)
        if self.over:
            events.append(Event("won" if self.won else "failed"))
        return events

    @override
    def meet_brick(self, ball: Ball, brick: Brick, contact: Contact, events: list[Event]) -> None:
        nx, ny = ball.face(contact[1], contact[2])
        if ball.vx * nx + ball.vy * ny < 0:
            ball.rebound(nx, ny, 1)
        points = max(BRICK_POINTS // len(self.balls), 1)
        self.score += points
        self.wall.remove(brick)
        events.append(Event("broken", brick.x, brick.y, (brick, points)))

    @override
    def meet_paddle(self, ball: Ball, events: list[Event]) -> None:
        paddle = self.paddle
        sprung, offset = paddle.rising, ball.x - paddle.x
        speed = PADDLE_KEEPS * (ball.vy + SPRING_SPEED * sprung)
        if abs(offset) > PADDLE_WIDTH / 2 - THICKNESS:
            speed = max(speed, LEAST_RISE / SLOPE_SIN)
            ball.vx = speed * (SLOPE_COS if offset > 0 else -SLOPE_COS)
            speed *= SLOPE_SIN
        ball.vy = -max(speed, LEAST_RISE)
        self.springs += sprung
        events.append(Event("sprung" if sprung else "bounced", ball.x, paddle.top))
