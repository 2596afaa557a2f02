"""What a game's view must provide, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from pygame import Surface

from cabinet.art import Canvas, Size
from cabinet.effects import Effects
from cabinet.game import Setup
from cabinet.language import _
from cabinet.rules import BaseRules, Event
from cabinet.sound import Sound
from cabinet.viewport import Viewport


@dataclass(frozen=True)
class Stage:
    """Where a view performs."""

    viewport: Viewport
    setup: Setup
    play: Callable[[Sound, float, float], None]
    calm: bool = False  # the player asked for reduced motion
    spectating: bool = False  # a bot or a replay is playing, so there are no controls
    by_keys: Callable[[], bool] = bool  # whether a keyboard or gamepad is likely to be used now


class BaseView[R: BaseRules](ABC):
    """Draws the rules' state and never changes it.

    A new view is made for each run and each change of viewport, at any tick. Make art in
    functions under `lru_cache`, so that playing again is instant. The cabinet empties those
    caches when the game or the screen's size changes.
    """

    SOUNDS: ClassVar[tuple[Sound, ...]] = ()  # made ahead of their first use
    OUTRO_SECONDS: ClassVar[float] = 0.9  # from the end of a run to its result screen
    HINT_HEIGHT = 0.3  # the ready hint's place, from 0 at the top to 1; a view may set its own

    def __init__(self, rules: R, stage: Stage) -> None:
        self.rules, self.stage, self.viewport = rules, stage, stage.viewport
        self.effects = Effects(stage.viewport.density, stage.calm)
        self.ghost: R | None = None  # a rival's run on the same seed, in modes that have one
        self.time = 0.0  # seconds on screen, pauses left out

    @abstractmethod
    def draw(self, screen: Canvas, blend: float) -> None:
        """Cover the whole screen. `blend` runs from 0, the previous tick, to 1, this one."""

    def remember(self) -> None:  # noqa: B027
        """Called before each tick: keep what `draw` blends from."""

    def react(self, event: Event) -> None:  # noqa: B027
        """Start the sounds and effects for an event of the rules."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Called before each frame, on the ready screen and in the outro too."""

    def still(self) -> bool:
        """Whether drawing would give the last picture again. Input and events always redraw."""
        return False

    def readouts(self) -> list[tuple[str, str]]:
        """Up to three pairs of title and value, for the top bar."""
        return [(_("Score"), f"{self.rules.score:,}")]

    def verdict(self) -> str:
        """The result screen's headline."""
        return _("You win!") if self.rules.won else _("Game over")

    def badge(self, size: Size) -> Surface | None:
        """A picture no larger than `size` for the result screen, such as a medal."""
        return None

    @staticmethod
    def cell(kind: str, size: Size) -> Surface:
        """A level's cell, for the editor and the list of levels. Only games with a grid need it."""
        raise NotImplementedError

    def play(self, sound: Sound, volume: float = 1.0, pitch: float = 1.0) -> None:
        """`pitch` multiplies every frequency."""
        self.stage.play(sound, volume, pitch)
