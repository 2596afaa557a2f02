"""What the referee says."""

from cabinet.language import N_, _
from games.pool import actions
from games.pool.aim import Aim
from games.pool.balls import COLOURS, REDS
from games.pool.match import Choice, Foul, Match, Verdict, Zone
from games.pool.referee.nine_ball import LOSING_FOULS
from games.pool.referee.snooker import points_left
from games.pool.rules import COMPUTER, Rules

COACHED_SHOTS = 3
LONG_SHOT_SECONDS = 2.5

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
        lines.append(_groups(rules, after.solids))
    if after.mode == "snooker" and after.hand is Zone.D and not after.choices:
        lines.append(_("Level scores: the black is respotted."))
    return " ".join(lines)


def _groups(rules: Rules, solids: int) -> str:
    if rules.level is None:
        return _("{player} has the solids.").format(player=player(rules, solids))
    return _("You have the stripes.") if solids == COMPUTER else _("You have the solids.")


def figures(rules: Rules) -> list[tuple[str, str]]:
    """Titles and values that say how the game stands."""
    if rules.match.mode == "snooker":
        return [(_("Break"), str(rules.run)), (_("Remaining"), str(points_left(rules.match)))]
    shots = sum(rules.shots) if rules.level is None else rules.shots[0]
    return [(_("Potted"), str(rules.score)), (_("Shots"), str(shots))]


def prompt(aim: Aim) -> str:
    """What the player at the table must know or do now."""
    match = aim.match
    if aim.focus and not match.choices:
        return aim.focus[0]
    if not aim.open:
        return _("Free ball.") if match.choices and match.free_ball else ""
    if aim.picker:
        return _("High for follow, low for draw, wide for side.")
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
    if match.mode == "eight-ball" and aim.calls:
        return _("Pot the 8 at the flag, or tap another pocket.")
    if match.hand is not Zone.NONE and aim.pull is None:
        return _("Ball in hand: M moves it.") if aim.keyed else _("Ball in hand: drag it.")
    return ""


def advice(aim: Aim) -> str:
    """For when there is nothing to announce. The controls are explained in the first shots."""
    rules, match = aim.rules, aim.match
    if rules.waiting and rules.computer_to_play:
        return _("The computer is thinking…")
    if aim.open and match.mode == "eight-ball" and match.solids is None and not match.breaking:
        return _("Open table: pot a solid or a stripe.")
    if aim.open and match.may_push and aim.pull is None:
        return _("The arrow button calls a push-out.")
    if rules.shots[0] >= COACHED_SHOTS:
        return ""
    if (shot := rules.simulation) and shot.time > LONG_SHOT_SECONDS and not rules.hurried:
        return _("Space speeds it up.") if aim.keyed else _("Tap to speed it up.")
    if not aim.open or aim.keyed:
        return ""
    if match.mode == "classic" and aim.pull is not None:
        return _("Let go to shoot, or slide to the cross.")
    if match.mode == "classic":
        return _("Or aim with the wheel, and hold the meter.")
    if aim.pull is not None:
        return _("Let go to shoot, or slide back to cancel.")
    if match.mode == "practice":
        return _("Drag any ball, even off the table.")
    return _("Turn the wheel for fine aim.")
