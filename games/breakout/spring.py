"""The campaign's spring: how timing sets a ball's height, and the paddle its direction."""

from math import sqrt

from cabinet.easing import clamp
from games.breakout.ball import Ball
from games.breakout.paddle import Paddle

GRAVITY = 760  # at 100%
RISE_TICKS = 13  # a release this early still springs the ball
PERFECT_TICKS = 4
# Touch screens and eyes both lag, so a release just after the bounce counts too.
LATE_TICKS, PERFECT_LATE_TICKS = 6, 2
RECOVERY_TICKS = 20  # between releases, for a perfect one: drumming is not timing
# Heights rather than speeds, so that every stage can be climbed under any gravity.
HOP_HEIGHT, SPRUNG_HEIGHT, PERFECT_HEIGHT = 95, 515, 610
HOP_KEEPS = 0.66  # of an unsprung ball's speed
PERFECT_SMASH = 3  # hits dealt without rebounding
EDGE_SPEED = 175  # sideways, off the paddle's very end, at 100% gravity
DRIFT_KEEPS = 0.2  # of the sideways speed that it came with
MOTION_SPEED = 14  # sideways, for each unit a tick that the paddle is moving
MAX_MOTION_SPEED = 110


def climb_speed(height: float, gravity: float) -> float:
    return sqrt(2 * abs(gravity) * max(height, 0))


def sideways_speed(offset: float, gravity: float) -> float:
    """`offset` is where the ball meets the paddle, from -1 at its left end to 1 at its right."""
    return offset * EDGE_SPEED * sqrt(abs(gravity) / GRAVITY)


def deflection(ball: Ball, paddle: Paddle, gravity: float) -> float:
    """The sideways speed at which a ball leaves the paddle."""
    offset = (ball.x - paddle.x) / (paddle.width / 2)
    push = clamp(paddle.motion * MOTION_SPEED, -MAX_MOTION_SPEED, MAX_MOTION_SPEED)
    return sideways_speed(offset, gravity) + ball.vx * DRIFT_KEEPS + push


def hop(ball: Ball, gravity: float) -> None:
    ball.vy = -max(ball.vy * HOP_KEEPS, climb_speed(HOP_HEIGHT, gravity))
    ball.smash = 0


def launch(ball: Ball, paddle: Paddle, gravity: float, *, perfect: bool) -> None:
    risen = paddle.rest - ball.y
    ball.vy = -climb_speed((PERFECT_HEIGHT if perfect else SPRUNG_HEIGHT) - risen, gravity)
    ball.smash, ball.landed = PERFECT_SMASH * perfect, 0
