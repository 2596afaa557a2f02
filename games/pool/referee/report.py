"""What a referee sees of a shot, and the fouls that eight-ball and nine-ball share."""

from collections.abc import Sequence
from typing import NamedTuple

from games.pool.markings import head_line
from games.pool.match import Foul, Match, Zone
from games.pool.physics import CUE, Contact, Event, Layout

BREAK_RAILS = 4  # object balls that a break without a pot must drive to a rail


class Report(NamedTuple):
    layout: Layout
    first: str  # the ball that the cue ball hit first, if any
    reach: float  # the greatest y at which the cue ball touched anything, up to that hit
    potted: dict[str, int]  # object ball: pocket, in the order that they fell
    railed: set[str]  # balls that met a rail after the first hit

    @property
    def scratch(self) -> bool:
        return CUE not in self.layout

    @property
    def weak_break(self) -> bool:
        return not self.potted and len(self.railed - {CUE}) < BREAK_RAILS


def read(events: Sequence[Event], layout: Layout) -> Report:
    first, reach = "", 0.0
    potted: dict[str, int] = {}
    railed: set[str] = set()
    for event in events:
        if not first:
            reach, first = max(reach, event.at[1]), event.other
        elif event.kind is Contact.POCKET:
            if event.ball != CUE:
                potted[event.ball] = event.pocket
        elif event.kind is not Contact.BALL:
            railed.add(event.ball)
    return Report(layout, first, reach, potted, railed)


def standard_foul(match: Match, report: Report, targets: list[str]) -> Foul | None:
    if report.scratch:
        return Foul.SCRATCH
    if not report.first:
        return Foul.NO_HIT
    if report.first not in targets:
        return Foul.WRONG_FIRST
    line = head_line(match.table)
    if match.hand is Zone.KITCHEN and report.reach <= line and match.layout[report.first][1] < line:
        return Foul.KITCHEN
    if match.breaking and report.weak_break:
        return Foul.WEAK_BREAK
    return None if report.potted or report.railed else Foul.NO_RAIL
