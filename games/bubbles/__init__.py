"""The bubble shooter."""

from cabinet.game import FEWEST_SHOTS, Game, Mode, Option
from cabinet.language import N_
from cabinet.levels import Grid, Level, Setting
from games.bubbles.hexes import COLUMNS
from games.bubbles.kinds import BOMB, STONE, WILD


def _fault(level: Level) -> str | None:
    from games.bubbles.faults import fault  # The launcher has no need of the board's code.

    return fault(level)


GRID = Grid(
    columns=COLUMNS,
    rows=11,
    cells={
        "R": N_("Red"),
        "O": N_("Orange"),
        "Y": N_("Yellow"),
        "G": N_("Green"),
        "B": N_("Blue"),
        "P": N_("Purple"),
        "W": N_("White"),
        STONE: N_("Stone"),
        BOMB: N_("Bomb"),
        WILD: N_("Wild"),
    },
    settings={
        "par": Setting(N_("Par"), range(1, 100), 20),
        "drop": Setting(N_("Shots per drop"), range(3, 16), 8),
    },
    fault=_fault,
    hexagonal=True,
)
RIVAL_LEVEL = Option("level", N_("Rival"), {0: N_("Easy"), 1: N_("Medium"), 2: N_("Hard")}, 0)
_TOUCH = N_("Drag to aim, let go to shoot.\nMatch three to pop them!")
_KEYS = N_("Left and Right aim, Space shoots, Down swaps.")

GAME = Game(
    __name__,
    N_("Bubbles"),
    "#38c6f4",
    (
        Mode("classic", N_("Classic"), N_("Pop bubbles while new rows press in."), _TOUCH, _KEYS),
        Mode(
            "puzzle",
            N_("Puzzle"),
            N_("Clear 100 pictures in as few shots as you can."),
            _TOUCH,
            _KEYS,
            ranking=FEWEST_SHOTS,
            grid=GRID,
        ),
        Mode(
            "versus",
            N_("Versus"),
            N_("The bubbles you drop land on your rival."),
            _TOUCH,
            _KEYS,
            options=(RIVAL_LEVEL,),
            opponent=True,
        ),
    ),
)
