"""The bird: it falls, flaps, scores and crashes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Self, override

from cabinet.game import Setup
from cabinet.rules import Action, BaseRules, Event
from games.flappy import GAUNTLET
from games.flappy.course import BIRD_RADIUS, COIN_RADIUS, Course, bird_x, next_pipe

FLAP = 0  # the only action

START_Y = 200.0
# Units a tick. A flap lifts the bird by about a third of a gap, and it is back in 0.6 s.
FLAP_SPEED = -4.5
GRAVITY = 0.25
FASTEST_FALL = 8.0

COIN_POINTS = 2
COIN_REACH = BIRD_RADIUS + COIN_RADIUS
MEDAL_SCORES = (10, 20, 30, 40)  # bronze, silver, gold, platinum


def next_speed(speed: float, flapping: bool) -> float:
    return FLAP_SPEED if flapping else min(speed + GRAVITY, FASTEST_FALL)


@dataclass(kw_only=True)
class Rules(BaseRules):
    ACTIONS: ClassVar = {FLAP: ()}

    course: Course
    y: float = START_Y
    speed: float = 0.0
    pipes: int = 0  # passed
    coins: list[int] = field(default_factory=list)  # the numbers of those taken

    @classmethod
    @override
    def start(cls, setup: Setup) -> Self:
        return cls(course=Course(setup.seed, gauntlet=setup.mode == GAUNTLET.name))

    @property
    def x(self) -> float:
        return bird_x(self.tick)

    @property
    def medal(self) -> int:
        """From 0 for none to 4 for platinum."""
        return sum(self.score >= needed for needed in MEDAL_SCORES)

    @override
    def step(self, actions: Sequence[Action]) -> list[Event]:
        flapping = (FLAP,) in actions
        self.speed = next_speed(self.speed, flapping)
        self.y += self.speed
        events = [Event("flapped", self.x, self.y)] if flapping else []

        highest, lowest = self.course.corridor(self.tick)
        if not highest <= self.y <= lowest:
            self.over = True
            return [*events, Event("crashed", self.x, self.y)]

        medal = self.medal
        events += self._pass_pipe() + self._take_coin()
        if self.medal > medal:
            events.append(Event("medal", self.x, self.y))
        return events

    def _pass_pipe(self) -> list[Event]:
        if next_pipe(self.x) == self.pipes:
            return []
        self.pipes += 1
        self.score += 1
        return [Event("passed", self.x, self.y)]

    def _take_coin(self) -> list[Event]:
        number = self.pipes - 1
        if number < 0 or number in self.coins or not (coin := self.course.coin(number)):
            return []
        across, down = coin[0] - self.x, coin[1] - self.y
        if across * across + down * down > COIN_REACH * COIN_REACH:
            return []
        self.coins.append(number)
        self.score += COIN_POINTS
        return [Event("coin", *coin)]
