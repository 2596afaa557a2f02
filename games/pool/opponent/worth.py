"""What a shot's outcome is worth to the striker. Potting a ball and staying at the table is 1."""

from games.pool.balls import BLACK, COLOURS, REDS
from games.pool.match import Match, Verdict, Zone
from games.pool.opponent.levels import MEDIUM
from games.pool.opponent.pots import in_sight, open_lines, pots
from games.pool.referee import targets
from games.pool.referee.snooker import points_left

WIN = 4.0
FOUL = -1.4
REPEATED_FOUL = -0.6  # more for each foul already in a row: the third loses at nine-ball
MISS = -0.6  # what an attempted pot leaves, on average
HIDDEN = 0.35  # the player at the table can see no ball that is on
TIED_UP = 0.15  # each of the striker's eight-ball group that has no way into a pocket
SECOND_OPTION = 0.2  # of an outlook: another ball to pot, if position on the first goes astray
SNOOKER_POINT = 0.06
MOST_POINTS_FROM_SNOOKERS = 8  # further behind than that, it does not drag the frame out
EVEN_OUTLOOK = 0.4  # taking such a shot is as good as handing it back
PUSH_OUT = -0.3  # at best: the rival picks the better side of it
# A leave is judged for a middling arm, so that an easy shot still counts for more than a fair one.
JUDGE = MEDIUM

OUTLOOK_WORK = 25
OUTLOOK_WORK_PER_BALL = 14


def playable(match: Match) -> list[str]:
    """The balls that may be hit first, counting those that could be named as a free ball."""
    on = [ball for ball in targets(match) if ball in match.layout]
    if match.free_ball:
        on += [colour for colour in COLOURS if colour in match.layout and colour not in on]
    return on


def outlook(match: Match) -> float:
    """For the player at the table: 1 with a sure pot, 0 with none, less with no ball in sight."""
    if match.hand is not Zone.NONE:
        return 1.0 if match.hand is Zone.TABLE else EVEN_OUTLOOK
    table, layout, balls = match.table, match.layout, playable(match)
    easiest = pots(table, layout, balls, JUDGE.wobble(table))
    best = next(easiest, None)
    if best is None:
        return 0.0 if any(in_sight(table, layout, ball) for ball in balls) else -HIDDEN
    if len(balls) == 1:
        return best.chance
    second = next((pot.chance for pot in easiest if pot.line.ball != best.line.ball), 0.0)
    return best.chance + SECOND_OPTION * (second - best.chance)


def foul_worth(before: Match) -> float:
    return FOUL + REPEATED_FOUL * before.fouls[before.turn]


def _shortfall(match: Match) -> int:
    """Snooker: how far behind the striker would still be after clearing the table."""
    return match.scores[match.rival] - match.scores[match.turn] - points_left(match)


def _needs_snookers(match: Match) -> bool:
    on = targets(match)
    last_colours = on != [BLACK] and on[0] not in REDS and not match.on_colour
    return last_colours and 0 < _shortfall(match) <= MOST_POINTS_FROM_SNOOKERS


def worth(before: Match, verdict: Verdict, foresight: float) -> tuple[float, int]:
    """The worth, and the work that it took to find."""
    after, seat = verdict.match, before.turn
    snooker = before.mode == "snooker"
    if after.winner is not None:
        lost_anyway = snooker and not verdict.foul and _shortfall(before) > 0
        return (WIN if after.winner == seat or lost_anyway else -WIN), 0
    if verdict.foul:
        return foul_worth(before) - snooker * SNOOKER_POINT * verdict.points, 0

    gain = 0.0
    if verdict.points:
        each_extra = SNOOKER_POINT if snooker else 1.0 if before.mode == "classic" else 0.1
        gain = 1 + each_extra * (verdict.points - 1)
    if not foresight:
        return (PUSH_OUT if after.choices else gain), 0
    if gain and snooker and _needs_snookers(before):
        return MISS, 0
    ahead = outlook(after)
    work = OUTLOOK_WORK + OUTLOOK_WORK_PER_BALL * len(playable(after))
    if after.choices:
        return PUSH_OUT - abs(ahead - EVEN_OUTLOOK) / 2, work
    if after.turn != seat:
        return -foresight * ahead, work
    if before.mode == "eight-ball":
        own = targets(after)
        ahead -= TIED_UP * sum(not any(open_lines(after.table, after.layout, b)) for b in own)
        work *= 2
    return gain + foresight * ahead, work
