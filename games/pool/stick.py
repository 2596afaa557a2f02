"""The cue as it is seen: lining up, drawing back, striking and following through."""

from math import remainder, sqrt, tau

from cabinet.art import Canvas
from cabinet.easing import approach, ease_out, lerp
from games.pool import actions
from games.pool.aim import Aim
from games.pool.camera import Camera
from games.pool.look import cue
from games.pool.physics import Point, Stroke
from games.pool.rules import ADDRESS_TICKS, STROKE_TICKS

CUE_LENGTH_M, CUE_WIDTH_M = 1.15, 0.036
THINNEST = 8  # CSS pixels across the butt
LONGEST_PULL_M = 0.26
RESTING_GAP, FOLLOW_THROUGH = 0.7, -2.0  # from the tip to the ball, in ball radii
FOLLOW_THROUGH_SECONDS = 0.3
TURN_HALF_LIFE_SECONDS = 0.04
LINED_UP = 0.002  # radians


class Stick:
    def __init__(self, aim: Aim, density: float) -> None:
        self._aim, self._rules, self._density = aim, aim.rules, density
        self._struck: tuple[Point, float] = (0, 0), 0  # where, and at what angle
        self._since_strike = FOLLOW_THROUGH_SECONDS

    def strike(self, at: Point, stroke: Stroke) -> None:
        self._struck, self._since_strike = (at, stroke.angle), 0

    def update(self, seconds: float) -> None:
        """A shot that was not lined up on this screen swings the cue round to it."""
        aim, rules = self._aim, self._rules
        self._since_strike += seconds
        if rules.shot and not rules.simulation:
            stroke = actions.stroke_of(rules.shot)
            off = remainder(aim.angle - stroke.angle, tau)
            aim.take_up(stroke)
            if abs(off) > LINED_UP:
                aim.angle += approach(off, 0, seconds, TURN_HALF_LIFE_SECONDS)

    def draw(self, screen: Canvas, camera: Camera, ball: Point | None, blend: float) -> None:
        aim, rules, radius = self._aim, self._rules, camera.table.radius
        angle, gap = aim.angle, RESTING_GAP * radius
        if rules.simulation:
            progress = self._since_strike / FOLLOW_THROUGH_SECONDS
            ball, angle = self._struck if progress < 1 else (None, 0)
            gap = FOLLOW_THROUGH * radius * ease_out(2 * progress)
        elif rules.shot:
            gap = _stroke_gap(gap, gap + LONGEST_PULL_M * aim.power, max(rules.wait - blend, 0))
        elif rules.over or rules.match.choices or aim.carried:
            return
        else:
            gap += LONGEST_PULL_M * (aim.pull or 0)
        if ball:
            heading = camera.heading(angle)
            tip = camera.to_screen(ball) - heading * (radius + gap) * camera.scale
            width = max(CUE_WIDTH_M * camera.scale, THINNEST * self._density)
            butt = tip - heading * CUE_LENGTH_M * camera.scale
            cue.draw(screen, tip, butt, round(width), rules.match.turn)


def _stroke_gap(resting: float, drawn_back: float, ticks_left: float) -> float:
    if ticks_left <= STROKE_TICKS:
        return drawn_back * sqrt(ticks_left / STROKE_TICKS)
    address = 1 - (ticks_left - STROKE_TICKS) / ADDRESS_TICKS
    return lerp(resting, drawn_back, ease_out(2.2 * address - 0.7))
