"""How a game describes itself.

A game is a package whose `__init__.py` sets `GAME`. Its parts are found by name, and imported
only when needed: `rules.Rules`, `controls.Controls`, `view.View`, `bot.Bot` and, for modes
with a computer player, `bot.Opponent`.
"""

from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cabinet.errors import BadInput
from cabinet.language import _
from cabinet.levels import Grid, Level, read_level

SEEDS = range(1 << 32)  # too many for `len` in WebAssembly


class Ranking(NamedTuple):
    """What `Rules.result` counts, and which way is better."""

    unit: Literal["points", "ticks", "shots"]
    lowest_wins: bool


MOST_POINTS = Ranking("points", lowest_wins=False)
LEAST_TIME = Ranking("ticks", lowest_wins=True)
FEWEST_SHOTS = Ranking("shots", lowest_wins=True)


class Option(NamedTuple):
    """A choice made before a run. Each combination of choices has its own ranking."""

    name: str
    title: str
    choices: dict[int, str]  # value: label
    default: int


@dataclass(frozen=True)
class Mode:
    """One way to play. Titles and hints are English, marked with `N_`."""

    name: str
    title: str
    goal: str  # one short line, shown in the list of modes
    touch_hint: str  # how to play, on the ready screen; also shown for a mouse
    key_hint: str
    ranking: Ranking | None = MOST_POINTS
    revision: int = 1  # raised by any change to how recorded actions play out
    options: tuple[Option, ...] = ()
    grid: Grid | None = None  # the mode is played on the levels in `assets/GAME/levels/`
    opponent: bool = False  # `bot.Opponent` acts on every tick, beside the player
    ghost: bool = False  # the view can show a rival's run beside the player's


@dataclass(frozen=True)
class Setup:
    """Everything that a run starts from."""

    game: str
    mode: str
    seed: int
    options: dict[str, int] = field(default_factory=dict)
    level: Level | None = None
    level_number: int = 0  # from 1; 0 for a player's own level, or none


@dataclass(frozen=True)
class Game:
    package: str  # the game's `__name__`
    title: str
    colour: str  # its accent in menus
    modes: tuple[Mode, ...]  # the first is the default, and the daily challenge

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def assets(self) -> Path:
        """`assets/GAME/`, beside the `games` folder that holds this game."""
        return Path(str(import_module(self.package).__file__)).parents[2] / "assets" / self.name

    def part(self, module: str, name: str) -> Any:  # noqa: ANN401
        return getattr(import_module(f"{self.package}.{module}"), name)

    def mode(self, name: str) -> Mode:
        for mode in self.modes:
            if mode.name == name:
                return mode
        raise BadInput(_("There is no mode called “{name}”.").format(name=name[:40]))

    def level_files(self) -> list[Path]:
        return sorted((self.assets / "levels").glob("*.txt"))

    def setup(
        self,
        mode_name: str | None = None,
        seed: int = 0,
        options: dict[str, int] | None = None,
        level: Level | int = 1,
    ) -> Setup:
        """A checked setup, with defaults for what is left out."""
        mode = self.mode(mode_name) if mode_name else self.modes[0]
        if seed not in SEEDS:
            raise BadInput(_("A seed is a whole number from 0 to {last}.").format(last=SEEDS[-1]))
        allowed = {option.name: option.choices for option in mode.options}
        chosen = {option.name: option.default for option in mode.options} | (options or {})
        for name, value in chosen.items():
            if value not in allowed.get(name, ()):
                message = _("This mode cannot be played with {name} = {value}.")
                raise BadInput(message.format(name=name[:40], value=value))
        if mode.grid is None:
            return Setup(self.name, mode.name, seed, chosen)
        if isinstance(level, Level):
            return Setup(self.name, mode.name, seed, chosen, level)
        files = self.level_files()
        if not 1 <= level <= len(files):
            raise BadInput(_("There is no level {number}.").format(number=level))
        return Setup(
            self.name, mode.name, seed, chosen, read_level(files[level - 1], mode.grid), level
        )
