"""Eight-ball, after the WPA's rules. Only the 8 is called."""

from games.pool.balls import EIGHT, NUMBERED, SOLIDS, STRIPES
from games.pool.markings import spotted, with_cue_ball
from games.pool.match import Choice, Foul, Match, Verdict, Zone
from games.pool.referee.report import Report, standard_foul


def group(match: Match, seat: int) -> tuple[str, ...]:
    """A player's seven balls; none while the table is open."""
    return () if match.solids is None else SOLIDS if match.solids == seat else STRIPES


def targets(match: Match) -> list[str]:
    layout = match.layout
    if EIGHT not in layout:  # The game is over.
        return []
    if match.breaking:
        return list(NUMBERED)
    if match.solids is not None:
        return [ball for ball in group(match, match.turn) if ball in layout] or [EIGHT]
    solids = [ball for ball in SOLIDS if ball in layout]
    stripes = [ball for ball in STRIPES if ball in layout]
    # On an open table, a group that is already down may be claimed to shoot the 8.
    return solids + stripes + ([] if solids and stripes else [EIGHT])


def judge(match: Match, call: int, report: Report) -> Verdict:
    on = targets(match)
    foul = standard_foul(match, report, on)
    if match.breaking:
        return _judge_break(match, report, foul)
    after = match._replace(layout=with_cue_ball(match.table, report.layout), hand=Zone.NONE)
    if EIGHT in report.potted:
        if EIGHT not in on:
            foul = Foul.EARLY_EIGHT
        elif not foul and report.potted[EIGHT] != call - 1:
            foul = Foul.WRONG_POCKET
        winner = match.rival if foul else match.turn
        return Verdict(after._replace(winner=winner), foul, 0 if foul else 1, report.first)
    if foul:
        return Verdict(after._replace(turn=match.rival, hand=Zone.TABLE), foul, 0, report.first)
    if match.solids is None and report.potted:
        took_solids = next(iter(report.potted)) in SOLIDS
        after = after._replace(solids=match.turn if took_solids else match.rival)
    own = sum(ball in group(after, match.turn) for ball in report.potted)
    return Verdict(after if own else after._replace(turn=match.rival), None, own)


def _judge_break(match: Match, report: Report, foul: Foul | None) -> Verdict:
    layout, eight_down = report.layout, EIGHT in report.potted
    if eight_down:
        layout = spotted(match.table, layout, EIGHT)
    choices: tuple[Choice, ...] = ()

    if report.weak_break:
        foul, choices = Foul.WEAK_BREAK, (Choice.PLAY, Choice.REBREAK, Choice.THEY_REBREAK)
    elif eight_down:
        choices = (Choice.PLAY, Choice.REBREAK)
    after = match._replace(
        layout=with_cue_ball(match.table, layout),
        turn=match.turn if report.potted and not foul else match.rival,
        hand=Zone.KITCHEN if report.scratch else Zone.NONE,
        breaking=False,
        choices=choices,
    )
    points = 0 if foul else len(report.potted) - eight_down
    return Verdict(after, foul, points, spotted=EIGHT if eight_down else "")
