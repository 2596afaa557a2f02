"""What the referee says."""

from cabinet.language import N_, _
from games.pool import actions
from games.pool.aim import Aim
from games.pool.balls import COLOURS, REDS
from games.pool.match import Choice, Foul, Match, Verdict, Zone
from games.pool.referee.nine_ball import LOSING_FOULS
from games.pool.rules import COMPUTER, Rules

CHOICES = {
    Choice.PLAY: N_("Play from here"),
    Choice.PASS_BACK: N_("Pass the shot back"),
    Choice.REBREAK: N_("Rack again and break"),
    Choice.THEY_REBREAK: N_("Make them break again"),
}
_CHOSEN = {
    Choice.PLAY: "",
    Choice.PASS_BACK: N_("The shot is passed back."),
    Choice.REBREAK: N_("The balls are racked again."),
    Choice.THEY_REBREAK: N_("The balls are racked again."),
}
FOULS = {
    Foul.SCRATCH: N_("Foul: the cue ball went in."),
    Foul.NO_HIT: N_("Foul: no ball was hit."),
    Foul.WRONG_FIRST: N_("Foul: {ball} was hit first."),
    Foul.NO_RAIL: N_("Foul: no ball reached a cushion after the hit."),
    Foul.WEAK_BREAK: N_("Foul: a break must pot a ball or send four to a cushion."),
    Foul.KITCHEN: N_("Foul: the cue ball must cross the line first."),
    Foul.WRONG_POT: N_("Foul: {ball} went in out of turn."),
    Foul.EARLY_EIGHT: N_("The 8 went in too early."),
    Foul.WRONG_POCKET: N_("The 8 went in a pocket that was not called."),
    Foul.BEHIND_FREE_BALL: N_("Foul: a snooker behind the free ball."),
}
_COLOURS = (
    N_("the yellow"),
    N_("the green"),
    N_("the brown"),
    N_("the blue"),
    N_("the pink"),
    N_("the black"),
)


def ball(name: str) -> str:
    if name in COLOURS:
        return _(_COLOURS[COLOURS.index(name)])
    return _("a red") if name in REDS else _("the {number}").format(number=name)


def player(rules: Rules, seat: int) -> str:
    if rules.level is None:
        return _("Player {number}").format(number=seat + 1)
    return _("Computer") if seat == COMPUTER else _("You")


def standing(match: Match, seat: int) -> str:
    """A note for a player's card."""
    if match.fouls[seat]:
        return _("Fouls: {count}").format(count=match.fouls[seat])
    if match.solids is None:
        return ""
    return _("Solids") if match.solids == seat else _("Stripes")


def chosen(choice: Choice) -> str:
    return _CHOSEN[choice] and _(_CHOSEN[choice])


def explain(rules: Rules, before: Match, verdict: Verdict) -> str:
    """The line about a shot, if it needs one."""
    after, foul = verdict.match, verdict.foul
    if rules.solo:
        return _("The cue ball went in.") if foul else ""
    lines = [_(FOULS[foul]).format(ball=ball(verdict.ball))] if foul else []
    if foul and after.mode == "snooker":
        lines.append(_("{points} points away.").format(points=verdict.points))
    if LOSING_FOULS in after.fouls:
        lines.append(_("That is three in a row."))
    if verdict.spotted:
        lines.append(_("The {number} is spotted.").format(number=verdict.spotted))
    if after.mode == "nine-ball" and after.choices:
        lines.append(_("That was a push-out."))
    if before.solids is None and after.solids is not None:
        took = _("{player}: solids.") if after.solids == before.turn else _("{player}: stripes.")
        lines.append(took.format(player=player(rules, before.turn)))
    if after.mode == "snooker" and after.hand is Zone.D and not after.choices:
        lines.append(_("Level scores: the black is respotted."))
    return " ".join(lines)


def prompt(aim: Aim) -> str:
    """What the player at the table should know or do now."""
    match = aim.match
    if aim.focus:
        return aim.focus[0]
    if not aim.open:
        return _("Free ball.") if match.choices and match.free_ball else ""
    if aim.picking_spin:
        return _("Choose where the cue meets the ball.")
    if aim.carried and aim.keyed:
        return _("Arrows move the ball. Space puts it down.")
    if aim.call == actions.PUSH_OUT:
        return _("Push-out: hit anything, or nothing.")
    if match.fouls[match.turn] == LOSING_FOULS - 1:
        return _("One more foul loses the game.")
    if match.mode == "snooker" and aim.call:
        line = _("Free ball: {ball}.") if match.free_ball else _("You are on {ball}.")
        return line.format(ball=ball(aim.on[0]))
    if match.free_ball:
        return _("Free ball: aim at any colour.")
    if match.hand is not Zone.NONE:
        return _("Ball in hand: M moves it.") if aim.keyed else _("Ball in hand: drag it.")
    if match.may_push:
        return _("You may push out.")
    if aim.calls:
        return _("Pot the 8 at the flag. Tap a pocket to move the flag.")
    return _("Drag any ball, even off the table.") if match.mode == "practice" else ""
