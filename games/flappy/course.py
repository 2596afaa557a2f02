"""Where the pipes and coins are. Lengths are the units of a 750 by 500 field, with y downward.

A course depends only on its seed, so a ghost flies the same one, and any screen can look as far
ahead as it likes.
"""

from functools import lru_cache
from math import ceil, sqrt, tau
from typing import NamedTuple

from cabinet import exact
from cabinet.dice import Dice

HEIGHT = 500
GROUND = HEIGHT - 112
SCROLL_SPEED = 2.5  # units a tick
BIRD_START_X = 120
BIRD_RADIUS = 15

FIRST_PIPE_X = 401
PIPE_PITCH = 200.5
PIPE_WIDTH = 52
GAP = 118
FIRST_SCREENFUL = 4  # pipes
FIRST_GAP_TOPS, LATER_GAP_TOPS = (54, 194), (74, 194)

# The gauntlet tightens evenly until this pipe, and stays that hard.
HARDEST_PIPE = 40
NARROWEST_GAP = 100
GAUNTLET_GAP_TOPS = (90, 190)
STILL_PIPES = 2
LEAST_SWAY, MOST_SWAY = 12, 26
SWAY_TICKS = 170
COIN_CHANCE = 0.6
COIN_RADIUS = 12
COIN_DETOUR = 42  # how far from the straight way a coin may lie


class Pipe(NamedTuple):
    """A pair of pipes, one hanging and one standing, and the gap between them."""

    left: float
    rest_top: float
    gap: float
    sway: float = 0
    phase: float = 0  # radians

    def top(self, tick: float) -> float:
        """The gap's top edge."""
        if not self.sway:
            return self.rest_top
        return self.rest_top + self.sway * exact.sin(self.phase + tau * tick / SWAY_TICKS)


def bird_x(tick: float) -> float:
    return BIRD_START_X + SCROLL_SPEED * tick


def next_pipe(x: float) -> int:
    """The number, from 0, of the first pipe that is not wholly left of `x`."""
    return max(0, ceil((x - FIRST_PIPE_X - PIPE_WIDTH) / PIPE_PITCH))


class Course(NamedTuple):
    seed: int
    gauntlet: bool

    def pipe(self, number: int) -> Pipe:
        return _lay(self, number)[0]

    def coin(self, number: int) -> tuple[float, float] | None:
        """The coin halfway from that pipe to the next, if there is one."""
        pipe, detour = _lay(self, number)
        if detour is None:
            return None
        middle = (pipe.rest_top + self.pipe(number + 1).rest_top + pipe.gap) / 2
        return pipe.left + (PIPE_WIDTH + PIPE_PITCH) / 2, middle + detour

    def corridor(self, tick: int) -> tuple[float, float]:
        """The least and greatest y at which the bird, a circle, touches nothing."""
        x = bird_x(tick)
        pipe = self.pipe(next_pipe(x - BIRD_RADIUS))
        apart = max(pipe.left - x, x - pipe.left - PIPE_WIDTH, 0)
        if apart >= BIRD_RADIUS:
            return BIRD_RADIUS, GROUND - BIRD_RADIUS
        # Only part of the circle is between the pipes as it rounds their corners.
        reach = sqrt(BIRD_RADIUS * BIRD_RADIUS - apart * apart)
        top = pipe.top(tick)
        return top + reach, top + pipe.gap - reach


@lru_cache(maxsize=64)
def _lay(course: Course, number: int) -> tuple[Pipe, float | None]:
    """A pipe, and its coin's detour. Each has dice of its own, so they come in any order."""
    dice = Dice(Dice(course.seed).below(1 << 32) + number)
    left = FIRST_PIPE_X + number * PIPE_PITCH
    if not course.gauntlet:
        tops = FIRST_GAP_TOPS if number < FIRST_SCREENFUL else LATER_GAP_TOPS
        return Pipe(left, dice.between(*tops), GAP), None
    hardness = min(number / HARDEST_PIPE, 1)
    gap = GAP + (NARROWEST_GAP - GAP) * hardness
    sway = LEAST_SWAY + (MOST_SWAY - LEAST_SWAY) * hardness if number >= STILL_PIPES else 0
    pipe = Pipe(left, dice.between(*GAUNTLET_GAP_TOPS), gap, sway, dice.uniform(0, tau))
    return pipe, dice.uniform(-COIN_DETOUR, COIN_DETOUR) if dice.uniform() < COIN_CHANCE else None
