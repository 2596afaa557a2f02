"""What a game's rules and bot must provide. Neither imports pygame."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self, final

from cabinet.game import Setup

TICKS_PER_SECOND = 60
TICK_SECONDS = 1 / TICKS_PER_SECOND

type Action = tuple[int, ...]  # a kind, then its arguments


class Event(NamedTuple):
    """Something that happened in a tick, for the view to show. `x` and `y` are the rules' units."""

    name: str
    x: float = 0
    y: float = 0
    value: Any = None


@dataclass(kw_only=True)
class BaseRules(ABC):
    """A run's whole state, as a tree of plain data, so that it can be saved at any tick.

    Fields hold numbers, strings, None, lists, tuples, dicts, enums, named tuples and
    dataclasses, with no mutable object in two places.
    """

    # For each kind of action, the range of each argument. A replay outside these is refused;
    # `step` must take anything inside them at any time, and ignore what makes no sense then.
    ACTIONS: ClassVar[dict[int, tuple[range, ...]]]

    tick: int = 0
    score: int = 0
    over: bool = False
    won: bool = False

    @classmethod
    @abstractmethod
    def start(cls, setup: Setup) -> Self: ...

    @abstractmethod
    def step(self, actions: Sequence[Action]) -> list[Event]:
        """Play one tick. Never called once `over` is set."""

    @final
    def advance(self, actions: Sequence[Action] = ()) -> list[Event]:
        self.tick += 1
        return self.step(actions)

    @property
    def resting(self) -> bool:
        """Whether nothing can happen until the player acts, so that the device may nap."""
        return False

    def result(self) -> int | None:
        """What the finished run is ranked by, in its mode's unit; None if it earns no rank."""
        return self.score

    def stars(self) -> int:
        """From 0 to 3, for a level. One star unlocks the next."""
        return 3 if self.won else 0


class BaseBot[R: BaseRules](ABC):
    """Plays through the same actions as a person.

    It may take over at any tick, never changes the rules, and bounds its work by counts
    rather than by a clock, so that the same seed gives the same run.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @abstractmethod
    def act(self, rules: R) -> Sequence[Action]:
        """The actions for the next tick."""
