"""What happens. No pixels, no clock and no `random`, so that every run can be replayed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from cabinet.dice import Dice
from cabinet.game import Setup
from cabinet.rules import Action, BaseRules, Event

STOP = 0  # the only action
TRACK = 300  # the track's length, in the rules' own units
ZONE = 50
GRACE = 30  # a press this near the start is ignored, like the one that starts the run
FIRST_SPEED = 2  # units a tick; each point adds one


@dataclass
class Rules(BaseRules):
    ACTIONS: ClassVar[dict[int, tuple[range, ...]]] = {STOP: ()}

    dice: Dice
    runner: int = 0
    zone: int = TRACK // 2  # where the zone begins

    @classmethod
    def start(cls, setup: Setup) -> Self:
        return cls(Dice(setup.seed))

    def on_gold(self) -> bool:
        return self.zone <= self.runner <= self.zone + ZONE

    def step(self, actions: Sequence[Action]) -> list[Event]:
        stopped = (STOP,) in actions and self.runner > GRACE
        if stopped and self.on_gold():
            hit = Event("hit", self.runner)
            self.score += 1
            self.runner, self.zone = 0, self.dice.between(TRACK // 3, TRACK - ZONE)
            return [hit]
        if stopped or self.runner > self.zone + ZONE:
            self.over = True
            return [Event("missed", self.runner)]
        self.runner += FIRST_SPEED + self.score
        return []
