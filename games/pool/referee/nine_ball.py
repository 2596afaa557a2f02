"""Nine-ball, after the WPA's rules."""

from games.pool.actions import PUSH_OUT
from games.pool.balls import NINE, NUMBERED
from games.pool.markings import spotted, with_cue_ball
from games.pool.match import Choice, Foul, Match, Verdict, Zone, with_seat
from games.pool.referee.report import Report, standard_foul

LOSING_FOULS = 3


def targets(match: Match) -> list[str]:
    return [ball for ball in NUMBERED if ball in match.layout][:1]


def judge(match: Match, call: int, report: Report) -> Verdict:
    pushed = match.may_push and call == PUSH_OUT
    if pushed:
        foul = Foul.SCRATCH if report.scratch else None
    else:
        foul = standard_foul(match, report, targets(match))
    layout, winner, back = report.layout, None, ""
    if NINE in report.potted:
        if foul or pushed:
            layout, back = spotted(match.table, layout, NINE), NINE
        else:
            winner = match.turn
    in_a_row = match.fouls[match.turn] + 1 if foul else 0
    points = 0 if foul or pushed else len(report.potted)
    after = match._replace(
        layout=with_cue_ball(match.table, layout),
        turn=match.turn if points else match.rival,
        hand=Zone.TABLE if foul else Zone.NONE,
        breaking=False,
        choices=(Choice.PLAY, Choice.PASS_BACK) if pushed and not foul else (),
        winner=match.rival if in_a_row == LOSING_FOULS else winner,
        fouls=with_seat(match.fouls, match.turn, in_a_row),
        may_push=match.breaking and not foul,
    )
    return Verdict(after, foul, points, report.first, back)
