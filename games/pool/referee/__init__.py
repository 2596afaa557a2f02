"""The referee: pure functions from a match and a shot's events to the next match."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cabinet.dice import Dice
from games.pool import racks
from games.pool.actions import NO_CALL
from games.pool.balls import COLOURS, EIGHT, value
from games.pool.match import Choice, Match, Verdict, Zone
from games.pool.physics import TABLES, Event, Layout, Table
from games.pool.referee import eight_ball, nine_ball, snooker, solo
from games.pool.referee.report import Report, read


class Code(NamedTuple):
    """The laws of one game."""

    table_name: str
    rack: Callable[[Table, Dice], Layout]
    hand: Zone  # for the break
    targets: Callable[[Match], list[str]]
    judge: Callable[[Match, int, Report], Verdict]


CODES = {
    "classic": Code("7ft", racks.eight_ball, Zone.NONE, solo.targets, solo.judge),
    "practice": Code("7ft", racks.eight_ball, Zone.NONE, solo.targets, solo.judge),
    "eight-ball": Code("7ft", racks.eight_ball, Zone.KITCHEN, eight_ball.targets, eight_ball.judge),
    "nine-ball": Code("9ft", racks.nine_ball, Zone.KITCHEN, nine_ball.targets, nine_ball.judge),
    "snooker": Code("snooker", racks.snooker, Zone.D, snooker.targets, snooker.judge),
}


def opening(mode: str, seed: int, rack: str | None = None) -> Match:
    """A match before its break. `rack` borrows another mode's table and balls."""
    code = CODES[rack or mode]
    layout = code.rack(TABLES[code.table_name], Dice(seed))
    return Match(mode, code.table_name, seed, layout, hand=CODES[mode].hand)


def targets(match: Match) -> list[str]:
    """The balls that may be hit first, leaving aside a free ball."""
    return CODES[match.mode].targets(match)


def judge(match: Match, call: int, events: Sequence[Event], layout: Layout) -> Verdict:
    """Rule on a shot that left the balls at `layout`."""
    return CODES[match.mode].judge(match, call, read(events, layout))


def call_for(match: Match, first_ball: str, pocket: int) -> int:
    """The call that goes with hitting a ball first and potting in a pocket."""
    if match.mode == "eight-ball" and EIGHT in targets(match) and not match.breaking:
        return pocket + 1
    if first_ball in COLOURS and (match.on_colour or match.free_ball):
        return value(first_ball)
    return NO_CALL


def choose(match: Match, choice: Choice) -> Match:
    """Take one of `match.choices`."""
    match = match._replace(choices=())
    match choice:
        case Choice.PLAY:
            return match
        case Choice.PASS_BACK:
            return match._replace(turn=match.rival, free_ball=False)
        case Choice.REBREAK | Choice.THEY_REBREAK:
            breaker = match.turn if choice is Choice.REBREAK else match.rival
            return opening(match.mode, match.seed + 1)._replace(turn=breaker)
