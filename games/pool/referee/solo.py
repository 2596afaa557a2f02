"""Classic and practice: any ball, any pocket, until the table is clear."""

from games.pool.markings import with_cue_ball
from games.pool.match import Foul, Match, Verdict
from games.pool.physics import CUE
from games.pool.referee.report import Report


def targets(match: Match) -> list[str]:
    return [ball for ball in match.layout if ball != CUE]


def judge(match: Match, _call: int, report: Report) -> Verdict:
    layout = with_cue_ball(match.table, report.layout)
    after = match._replace(layout=layout, breaking=False, winner=0 if len(layout) == 1 else None)
    return Verdict(after, Foul.SCRATCH if report.scratch else None, len(report.potted))
