"""The state of a match between shots, and what a referee says about a shot."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from games.pool.physics import TABLES, Layout, Table


class Zone(Enum):
    """Where the cue ball may be put."""

    NONE = auto()
    KITCHEN = auto()  # behind the head string
    D = auto()
    TABLE = auto()


class Choice(IntEnum):
    PLAY = 0
    PASS_BACK = 1
    REBREAK = 2
    THEY_REBREAK = 3


class Foul(Enum):
    SCRATCH = auto()
    NO_HIT = auto()
    WRONG_FIRST = auto()
    NO_RAIL = auto()
    WEAK_BREAK = auto()
    KITCHEN = auto()
    WRONG_POT = auto()
    EARLY_EIGHT = auto()
    WRONG_POCKET = auto()
    BEHIND_FREE_BALL = auto()


class Match(NamedTuple):
    """Never changed in place, so that the computer can try shots on it. Seats are 0 and 1."""

    mode: str
    table_name: str
    seed: int  # for racks and lots
    layout: Layout  # always holds the cue ball
    turn: int = 0
    hand: Zone = Zone.NONE
    breaking: bool = True
    choices: tuple[Choice, ...] = ()  # one must be taken before the next shot
    winner: int | None = None
    scores: tuple[int, int] = (0, 0)  # snooker
    on_colour: bool = False  # snooker: the last shot potted a red
    free_ball: bool = False  # snooker
    solids: int | None = None  # eight-ball: whose they are, once the table is no longer open
    fouls: tuple[int, int] = (0, 0)  # nine-ball: in a row
    may_push: bool = False  # nine-ball

    @property
    def table(self) -> Table:
        return TABLES[self.table_name]

    @property
    def rival(self) -> int:
        return 1 - self.turn


class Verdict(NamedTuple):
    match: Match
    foul: Foul | None = None
    points: int = 0  # what the striker scored or, with a foul in snooker, gave away
    ball: str = ""  # the ball that a foul is about
    spotted: str = ""  # the 8 or the 9, if it went in and came back


def with_seat(pair: tuple[int, int], seat: int, amount: int) -> tuple[int, int]:
    return (pair[0], amount) if seat else (amount, pair[1])
