"""Positions and scripted shots for the referee, and real ones for the rules."""

from games.pool import GAME, actions, referee
from games.pool.aim import bearing
from games.pool.match import Zone
from games.pool.physics import CUE, Contact, Event, Stroke, direction, moved
from games.pool.rules import Rules

MIDDLE = (0.5, 1.0)
SOLO_POCKET = 2  # where `ball_by_a_pocket` lines a ball up


def position(mode, balls=None, **state):
    """A match after its break. Names alone are strewn over the foot end; the cue ball is added."""
    match = referee.opening(mode, 1)
    if balls is None:
        balls = [ball for ball in match.layout if ball != CUE]
    if not isinstance(balls, dict):
        balls = {ball: (0.1 + n % 5 * 0.09, 1.1 + n // 5 * 0.09) for n, ball in enumerate(balls)}
    state = {"hand": Zone.NONE, "breaking": False} | state
    return match._replace(layout={CUE: (0.7, 0.3)} | balls, **state)


def hit(ball, by=CUE, at=MIDDLE):
    return Event(0, Contact.BALL, by, ball, -1, 1, at)


def rail(ball, at=MIDDLE):
    return Event(0, Contact.CUSHION, ball, "", -1, 1, at)


def pot(ball, pocket=0):
    return Event(0, Contact.POCKET, ball, "", pocket, 1, MIDDLE)


def play(match, *events, call=actions.NO_CALL, rest=None):
    """The verdict on these events. Balls stay where they were, unless `rest` moves them."""
    down = {event.ball for event in events if event.kind is Contact.POCKET}
    layout = {ball: at for ball, at in match.layout.items() if ball not in down}
    return referee.judge(match, call, events, layout | (rest or {}))


def start(mode, seed=1, **options):
    return Rules.start(GAME.setup(mode, seed, options))


def ball_by_a_pocket(rules, ball, others=None, **state):
    """Set up a straight pot, and return the stroke that makes it and stops the cue ball."""
    pocket = rules.match.table.pockets[SOLO_POCKET]
    at, cue = (moved(pocket.mouth, pocket.inward, length) for length in (0.2, 0.5))
    state = {"hand": Zone.NONE, "breaking": False} | state
    rules.match = rules.match._replace(layout={CUE: cue, ball: at} | (others or {}), **state)
    return Stroke(bearing(cue, at), 2.0, height=-0.25)


def ghost_ball(table, ball, pocket):
    """Where the cue ball must be to send a ball at a pocket."""
    return moved(ball, direction(pocket.mouth, ball), 2 * table.radius)


def shoot(rules, stroke, call=actions.NO_CALL):
    """Play a stroke out in the real physics. Returns each event with its tick."""
    pending, seen = [actions.shoot(stroke, call), (actions.HURRY,)], []
    while pending or rules.shot:
        seen += [(rules.tick, event) for event in rules.advance(pending)]
        pending = []
    return seen
