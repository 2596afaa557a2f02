"""Snooker, after the WPBSA's rules. A miss is never called."""

from cabinet.dice import Dice
from games.pool.balls import BLACK, COLOURS, REDS, value
from games.pool.markings import colour_spots, respotted, with_cue_ball
from games.pool.match import Choice, Foul, Match, Verdict, Zone, with_seat
from games.pool.physics import CUE
from games.pool.referee.report import Report
from games.pool.referee.snookered import snookered, snookered_behind

LEAST_PENALTY = 4
_BY_VALUE = {value(colour): colour for colour in COLOURS}


def targets(match: Match) -> list[str]:
    colours = [colour for colour in COLOURS if colour in match.layout]
    if match.on_colour:
        return colours
    return [red for red in REDS if red in match.layout] or colours[:1]


def points_left(match: Match) -> int:
    """The most that the player at the table can still score, fouls aside."""
    reds = sum(red in match.layout for red in REDS)
    colours = sum(value(colour) for colour in COLOURS if colour in match.layout)
    return reds + (reds + match.on_colour) * value(BLACK) + colours


def judge(match: Match, call: int, report: Report) -> Verdict:
    on, named, free = targets(match), _BY_VALUE.get(call, ""), ""
    if match.on_colour:
        on = [named] if named else [report.first] if report.first in on else []
    elif match.free_ball and named in match.layout and named not in on:
        free = named
    worth = value(on[0] if on else BLACK)  # A foul before any colour is nominated costs seven.

    foul, ball, penalty = _foul(report, on, free)
    # Only the final colours, potted in their turn, stay down.
    kept_down = [] if foul or match.on_colour else on
    back = [each for each in report.potted if each in COLOURS and each not in kept_down]
    layout = with_cue_ball(match.table, respotted(match.table, report.layout, back))
    after = match._replace(
        layout=layout, hand=Zone.NONE, breaking=False, on_colour=False, free_ball=False
    )
    if free and not foul and not report.potted and _hides_behind(after, free):
        foul, ball = Foul.BEHIND_FREE_BALL, free

    if foul:
        points = max(LEAST_PENALTY, worth, penalty)
        hand = Zone.D if report.scratch else Zone.NONE
        after = after._replace(turn=match.rival, hand=hand, choices=(Choice.PLAY, Choice.PASS_BACK))
        after = after._replace(free_ball=snookered(after, targets(after)))
    elif report.potted:
        points = len(report.potted) if worth == 1 else worth
        after = after._replace(on_colour=worth == 1)
    else:
        return Verdict(after._replace(turn=match.rival))
    total = after.scores[after.turn] + points
    after = after._replace(scores=with_seat(after.scores, after.turn, total))
    if targets(match) == [BLACK]:
        after = _after_last_black(after)
    return Verdict(after, foul, points, ball)


def _foul(report: Report, on: list[str], free: str) -> tuple[Foul | None, str, int]:
    """The dearest foul, the ball that it is about, and that ball's value."""
    fouls = [(Foul.SCRATCH, CUE)] if report.scratch else []
    if not report.first:
        fouls.append((Foul.NO_HIT, CUE))
    elif report.first not in ([free] if free else on):
        fouls.append((Foul.WRONG_FIRST, report.first))
    fouls += [(Foul.WRONG_POT, ball) for ball in report.potted if ball not in on and ball != free]
    if not fouls:
        return None, "", 0
    foul, ball = max(fouls, key=lambda each: max(value(each[1]), LEAST_PENALTY))
    return foul, ball, value(ball)


def _hides_behind(after: Match, free: str) -> bool:
    only_pink_and_black = after.layout.keys() == {CUE, *COLOURS[-2:]}
    return not only_pink_and_black and snookered_behind(after, targets(after), free)


def _after_last_black(match: Match) -> Match:
    """The first score or foul on the last ball ends the frame, unless it levels the scores."""
    first, second = match.scores
    match = match._replace(choices=(), free_ball=False)
    if first != second:
        return match._replace(winner=int(second > first))
    layout = with_cue_ball(match.table, {BLACK: colour_spots(match.table)[BLACK]})
    return match._replace(layout=layout, hand=Zone.D, turn=Dice(match.seed).below(2))
