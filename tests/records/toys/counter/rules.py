from dataclasses import dataclass, field
from enum import Enum
from typing import ClassVar, NamedTuple

from cabinet.dice import Dice
from cabinet.rules import BaseRules

ADD, MOVE, STOP = 0, 5, 9


class Mood(Enum):
    CALM = "calm"
    MOVED = (1, 2)


class Spot(NamedTuple):
    x: int
    y: float


@dataclass(kw_only=True)
class Rules(BaseRules):
    ACTIONS: ClassVar = {
        STOP: (),
        ADD: (range(1000),),
        MOVE: (range(-300, 301, 3), range(1 << 20)),
    }

    dice: Dice
    mood: Mood = Mood.CALM
    spots: dict = field(default_factory=dict)

    @classmethod
    def start(cls, setup):
        return cls(dice=Dice(setup.seed))

    def step(self, actions):
        for kind, *arguments in actions:
            if kind == ADD:
                self.score += arguments[0]
            elif kind == MOVE:
                self.mood = Mood.MOVED
                self.spots[self.tick % 3, None] = [Spot(arguments[0], self.dice.uniform())]
            else:
                self.over = self.won = True
        return []

    def stars(self):
        return min(self.score, 3)
