"""Small arrangements of the rules, for tests to start from."""

from cabinet.levels import parse_level
from games.breakout import GAME
from games.breakout.ball import Ball
from games.breakout.campaign import Campaign
from games.breakout.classic import Classic
from games.breakout.grid import COLUMNS, GRID

# Out of the way at the top left, so that a scene neither ends nor has its last bricks come loose.
SPARE = "11111"


def level(*rows, **settings):
    lines = [f"{key}: {value}" for key, value in settings.items()]
    return parse_level("\n".join(lines + [row.ljust(COLUMNS, ".") for row in rows]), GRID)


def stage(*rows, **settings):
    return Campaign.stage(level(*rows, **settings))


def numbered(number):
    return Campaign.stage(GAME.setup("campaign", level=number).level)


def classic():
    rules = Classic.rack(7)
    rules.served = True
    return rules


def throw(rules, x, y, vx=0, vy=0):
    """Make this the only ball in play."""
    if isinstance(rules, Campaign):
        rules.serving = False
    rules.balls = [Ball(x, y, vx, vy)]
    return rules.balls[0]


def run(rules, ticks, *actions):
    """The names of the events, with these actions on the first tick."""
    names = []
    for tick in range(ticks):
        if not rules.over:
            names += [event.name for event in rules.advance(() if tick else actions)]
    return names


def until(rules, *names, limit=600):
    for _ in range(limit):
        assert not rules.over, f"the run ended before {names}"
        for event in rules.advance():
            if event.name in names:
                return event
    raise AssertionError(f"no {names} in {limit} ticks")


def peak(rules, ball):
    """How far over the paddle a rising ball gets."""
    while ball.vy < 0:
        rules.advance()
    return rules.paddle.rest - ball.y
