"""What happens when something in the campaign meets a brick, or steel."""

from typing import TYPE_CHECKING

from cabinet.rules import Event
from games.breakout import powers
from games.breakout.ball import Ball
from games.breakout.grid import BUMPER, CELL_HEIGHT, CELL_WIDTH, EXPLOSIVE, HITS
from games.breakout.wall import Brick, Contact

if TYPE_CHECKING:
    from games.breakout.campaign import Campaign

HIT_POINTS = 10  # for each hit that a brick takes to break
ALL_HITS = max(HITS.values())
BRICK_KEEPS = 0.85  # of a ball's speed
UNDERSIDE_KEEPS = 0.45  # so that a low brick does not fire the ball straight back
LEAST_HOP = 210  # off the top of a brick, so that a ball up there goes on working
STEEL_KEEPS, STEEL_SIDE_KEEPS = 0.45, 0.9
ROLL_SPEED = 110  # the least along a flat roof, so that no ball comes to rest
FLAT = 0.98  # the upward part of a normal
BUMPER_KEEPS, BUMPER_KICK = 0.8, 330
CLANG_SPEED = 70  # anything gentler is rolling
FUSE_TICKS = 5
BLAST_HITS = 2


def strike(
    rules: Campaign, ball: Ball, brick: Brick, contact: Contact, events: list[Event]
) -> None:
    depth, nx, ny = contact
    active, hits = rules.active, 1
    if powers.FIRE in active or (powers.METEOR in active and ball.vy > 0):
        hits = ALL_HITS
    elif ball.smash >= brick.hits:
        hits, ball.smash = brick.hits, ball.smash - brick.hits
    else:
        ball.x, ball.y = ball.x + nx * depth, ball.y + ny * depth
        nx, ny = ball.face(nx, ny)
        if ball.vx * nx + ball.vy * ny >= 0:
            return
        ball.rebound(nx, ny, UNDERSIDE_KEEPS if ny > 0 else BRICK_KEEPS, LEAST_HOP * (ny < 0))
        hits, ball.smash = max(ball.smash, 1), 0
    ball.stranded = 0
    if powers.BOMB in active and brick.kind != EXPLOSIVE:
        rules.fuses.append((rules.tick, brick.x, brick.y))
    hurt(rules, brick, hits, events)


def glance(ball: Ball, brick: Brick, contact: Contact, events: list[Event]) -> None:
    """Off steel, a ramp or a bumper."""
    depth, nx, ny = contact
    ball.x, ball.y = ball.x + nx * depth, ball.y + ny * depth
    if ball.vx * nx + ball.vy * ny >= 0:
        return
    if brick.kind == BUMPER:
        ball.rebound(nx, ny, BUMPER_KEEPS, BUMPER_KICK)
        events.append(Event("bumped", brick.x, brick.y))
        return
    closing = ball.rebound(nx, ny, STEEL_SIDE_KEEPS if abs(nx) > FLAT else STEEL_KEEPS)
    if -ny > FLAT and abs(ball.vx) < ROLL_SPEED:
        ball.vx = ROLL_SPEED if ball.vx >= 0 else -ROLL_SPEED
    if closing > CLANG_SPEED:
        events.append(Event("clang", ball.x, ball.y, closing))


def hurt(rules: Campaign, brick: Brick, hits: int, events: list[Event]) -> None:
    rules.drought = 0
    if brick.hits > hits:
        brick.hits -= hits
        events.append(Event("cracked", brick.x, brick.y, brick))
        return
    multiplier = rules.multiplier
    points = HIT_POINTS * HITS[brick.kind] * multiplier
    rules.score += points
    rules.combo += 1
    rules.wall.remove(brick)
    events.append(Event("broken", brick.x, brick.y, (brick, points)))
    if rules.multiplier > multiplier:
        events.append(Event("combo", brick.x, brick.y, rules.multiplier))
    if brick.kind == EXPLOSIVE:
        rules.fuses.append((rules.tick + FUSE_TICKS, brick.x, brick.y))
    if brick.gift:
        rules.drops.append(powers.Drop(brick.gift, brick.x, brick.y))


def burn_fuses(rules: Campaign, events: list[Event]) -> None:
    """A blast reaches the eight cells around it, and lights any explosive there."""
    due = [fuse for fuse in rules.fuses if fuse[0] <= rules.tick]
    for fuse in due:
        rules.fuses.remove(fuse)
        _, x, y = fuse
        events.append(Event("blast", x, y))
        for brick in rules.wall.near(x, y, CELL_WIDTH, CELL_HEIGHT):
            if brick.hits:
                hurt(rules, brick, BLAST_HITS, events)
