"""What power-ups do, and the help that keeps a stage from dragging on."""

from math import sqrt
from typing import TYPE_CHECKING

from cabinet.easing import clamp
from cabinet.rules import TICK_SECONDS, TICKS_PER_SECOND, Event
from games.breakout import damage, powers, spring
from games.breakout.ball import Ball
from games.breakout.paddle import THICKNESS
from games.breakout.powers import DROP_RADIUS, Drop

if TYPE_CHECKING:
    from games.breakout.campaign import Campaign

DROP_GRAVITY, DROP_SPEED, GEM_SPEED = 420, 170, 300  # the speeds are the fastest that they fall
GEM_POINTS = 50
MAX_BALLS, MAX_LIVES, MAX_NETS = 9, 5, 9
SPLIT_SPEED = 90  # sideways, between the balls of a multiball
WIDE_SHARE, NARROW_SHARE, WIDTH_STEP = 1.5, 0.7, 2
MOON_SHARE = 0.5  # of the stage's gravity
FLIP_SHARE = -0.9
FLIP_CEILING_KICK = 380  # or a ball would lie on the ceiling until gravity came back
MAGNET_PULL = 0.85  # of gravity: less than all of it, so that no ball hangs in the air
UPDRAFT_PULL = 2.6  # of gravity
MAX_SIDEWAYS_SPEED, MAX_SPEED = 330, 1300
BOLT_STEP = 12  # for each tick: less than a row, so that it skips none
BOLT_RADIUS, LASER_TICKS = 4, 50
LIGHTNING_BRICKS = 5
NET_HEIGHT = 260  # that a net throws a ball to
DROUGHT_TICKS = 8 * TICKS_PER_SECOND
RETRY_TICKS = 2 * TICKS_PER_SECOND  # between offers of lightning, until one is caught
HELP_HEIGHT = 130  # over the paddle, where its lightning appears
LAST_BRICKS, LAST_SHARE = 4, 4  # "the last bricks" are this many, or one in this many if fewer
LOOSEN_TICKS = 7 * TICKS_PER_SECOND


def run(rules: Campaign, events: list[Event]) -> None:
    """One tick of everything that is falling, flying or wearing off."""
    active = rules.active = {power: left - 1 for power, left in rules.active.items() if left > 1}
    settings, paddle = rules.level.settings, rules.paddle
    share = FLIP_SHARE if powers.FLIP in active else MOON_SHARE if powers.MOON in active else 1
    rules.gravity = spring.GRAVITY * settings["gravity"] / 100 * share
    share = WIDE_SHARE if powers.WIDE in active else NARROW_SHARE if powers.NARROW in active else 1
    paddle.width += clamp(settings["paddle"] * share - paddle.width, -WIDTH_STEP, WIDTH_STEP)
    _fall(rules, events)
    _shoot(rules, events)


def _fall(rules: Campaign, events: list[Event]) -> None:
    paddle, drops, rules.drops = rules.paddle, rules.drops, []
    for drop in drops:
        fastest = GEM_SPEED if drop.power == powers.GEM else DROP_SPEED
        drop.vy = min(drop.vy + DROP_GRAVITY * TICK_SECONDS, fastest)
        drop.y += drop.vy * TICK_SECONDS
        level = -DROP_RADIUS <= drop.y - paddle.top <= THICKNESS + DROP_RADIUS
        if level and abs(drop.x - paddle.x) <= paddle.width / 2 + DROP_RADIUS:
            events.append(Event("caught", drop.x, paddle.top, drop.power))
            grant(rules, drop.power, events)
        elif drop.y < rules.HEIGHT:
            rules.drops.append(drop)


def grant(rules: Campaign, power: str, events: list[Event]) -> None:
    match power:
        case powers.GEM:
            rules.score += GEM_POINTS * rules.multiplier
        case powers.LIFE:
            rules.lives = min(rules.lives + 1, MAX_LIVES)
        case powers.NET:
            rules.nets = min(rules.nets + 1, MAX_NETS)
        case powers.MULTIBALL:
            _add_balls(rules)
        case powers.LIGHTNING:
            for brick in rules.wall.breakable()[:LIGHTNING_BRICKS]:
                events.append(Event("struck", brick.x, brick.y))
                damage.hurt(rules, brick, damage.ALL_HITS, events)
        case _:
            if power in (powers.WIDE, powers.NARROW):
                rules.active.pop(powers.WIDE, None)
                rules.active.pop(powers.NARROW, None)
            rules.active[power] = powers.SECONDS[power] * TICKS_PER_SECOND


def _add_balls(rules: Campaign) -> None:
    paddle = rules.paddle
    if rules.serving:  # The waiting ball goes with them.
        rules.serving = False
        spring.launch(rules.balls[0], paddle, rules.gravity, perfect=False)
    for vx in (-SPLIT_SPEED, SPLIT_SPEED)[: MAX_BALLS - len(rules.balls)]:
        ball = Ball(paddle.x, paddle.rest - rules.RADIUS, vx, 0.0, born=rules.tick)
        spring.launch(ball, paddle, rules.gravity, perfect=True)
        rules.balls.append(ball)


def _shoot(rules: Campaign, events: list[Event]) -> None:
    paddle, wall, flying = rules.paddle, rules.wall, []
    if powers.LASER in rules.active and rules.active[powers.LASER] % LASER_TICKS == 0:
        reach = (paddle.width - THICKNESS) / 2
        rules.bolts += [(paddle.x - reach, paddle.top), (paddle.x + reach, paddle.top)]
        events.append(Event("fired", paddle.x, paddle.top))
    for x, y in rules.bolts:
        y -= BOLT_STEP
        met = [brick for brick in wall.near(x, y, 0, 0) if wall.contact(brick, x, y, BOLT_RADIUS)]
        if met and met[-1].hits:
            damage.hurt(rules, met[-1], 1, events)
        elif not met and y > 0:
            flying.append((x, y))
    rules.bolts = flying


def bend(rules: Campaign, ball: Ball) -> None:
    """The forces on a ball other than plain gravity."""
    pull = abs(rules.gravity) * TICK_SECONDS
    if not ball.phantom and rules.in_updraft(ball.x, ball.y):
        ball.vy -= UPDRAFT_PULL * pull
        ball.stranded = ball.stranded or rules.tick
    if powers.MAGNET in rules.active and (ball.vy < 0 or ball.y < rules.wall.bottom):
        ways = [(brick.x - ball.x, brick.y - ball.y) for brick in rules.wall.breakable()]
        dx, dy = min(ways, key=lambda way: way[0] * way[0] + way[1] * way[1])
        share = MAGNET_PULL * pull / max(sqrt(dx * dx + dy * dy), 1)
        ball.vx, ball.vy = ball.vx + dx * share, ball.vy + dy * share
    if rules.gravity < 0 and ball.y <= rules.RADIUS:
        ball.vy = max(ball.vy, FLIP_CEILING_KICK)
    ball.vx = clamp(ball.vx, -MAX_SIDEWAYS_SPEED, MAX_SIDEWAYS_SPEED)
    ball.vy = clamp(ball.vy, -MAX_SPEED, MAX_SPEED)


def catch_in_net(rules: Campaign, events: list[Event], lost: list[Ball]) -> None:
    """A net is kept for the last ball."""
    if lost and rules.nets and not rules.balls:
        ball = lost.pop()
        rules.nets -= 1
        rules.balls.append(ball)
        ball.y, ball.vy = rules.HEIGHT, -spring.climb_speed(NET_HEIGHT, rules.gravity)
        events.append(Event("netted", ball.x, ball.y))


def last_bricks(rules: Campaign) -> bool:
    return rules.wall.left <= min(LAST_BRICKS, rules.bricks // LAST_SHARE)


def hurry(rules: Campaign, events: list[Event]) -> None:
    """The last bricks shake loose and fall as gems. Before that, a dry spell brings lightning."""
    rules.drought += 1
    if last_bricks(rules):
        rules.loosening += 1
        if rules.loosening == LOOSEN_TICKS:
            for brick in rules.wall.breakable():
                rules.wall.remove(brick)
                rules.drops.append(Drop(powers.GEM, brick.x, brick.y))
                events.append(Event("loosened", brick.x, brick.y, brick))
    elif rules.drought >= DROUGHT_TICKS:
        rules.drought -= RETRY_TICKS
        rules.drops.append(Drop(powers.LIGHTNING, rules.paddle.x, rules.paddle.rest - HELP_HEIGHT))
