import pytest

from games.breakout import GAME, powers
from games.breakout.power_art import LOOKS
from tests.games.breakout.scenes import SPARE, numbered, run, stage, throw, until

MIDDLE = 182
COLUMN = ["......A"] * 5


def powered(power, *rows):
    """The paddle has just caught it."""
    rules = stage(SPARE, *rows)
    throw(rules, MIDDLE, 480)
    rules.drops.append(powers.Drop(power, MIDDLE, rules.paddle.top))
    assert until(rules, "caught").value == power
    return rules


def test_the_stages_hold_all_fifteen():
    stages = map(numbered, range(1, len(GAME.level_files()) + 1))
    held = {brick.gift for rules in stages for brick in rules.wall} - {""}
    assert held == LOOKS.keys()
    assert len(held) == 15


@pytest.mark.parametrize(("paddle", "lives"), [(MIDDLE, 4), (50, 3)])
def test_a_gift_falls_from_its_brick_and_must_be_caught(paddle, lives):
    rules = stage(SPARE, "......+")
    throw(rules, MIDDLE, 100, vy=-400)
    until(rules, "broken")
    rules.paddle.target = paddle
    throw(rules, paddle, 400)
    rules.paddle.x = paddle
    run(rules, 240)
    assert (rules.lives, rules.drops) == (lives, [])


@pytest.mark.parametrize(("power", "width"), [(powers.WIDE, 120), (powers.NARROW, 56)])
def test_a_paddle_changes_width_for_a_while(power, width):
    rules = powered(power, "1" * 13, "1" * 13)
    run(rules, 30)
    assert rules.paddle.width == pytest.approx(width)
    run(rules, powers.SECONDS[power] * 60)
    assert (rules.paddle.width, rules.lives) == (80, 3)


def test_multiball_and_losing_all_but_one_costs_nothing():
    rules = powered(powers.MULTIBALL)
    assert len(rules.balls) == 3
    for ball in rules.balls[1:]:
        ball.y, ball.vy = 570, 0
    rules.advance()
    assert (len(rules.balls), rules.lives) == (1, 3)


def test_a_net_saves_the_last_ball_once():
    rules = powered(powers.NET)
    throw(rules, 20, 500)
    assert until(rules, "netted", "lost").name == "netted"
    assert until(rules, "netted", "lost").name == "lost"


def test_losing_a_life_ends_every_power():
    rules = powered(powers.FIRE)
    throw(rules, 20, 560)
    until(rules, "life-lost")
    assert rules.active == {}


def test_fire_burns_through_armour():
    rules = powered(powers.FIRE, *COLUMN)
    throw(rules, MIDDLE, 190, vy=-600)
    assert run(rules, 15).count("broken") == 5


@pytest.mark.parametrize(("y", "vy", "broken"), [(55, 400, 5), (190, -600, 0)])
def test_a_meteor_smashes_only_on_its_way_down(y, vy, broken):
    rules = powered(powers.METEOR, *COLUMN)
    throw(rules, MIDDLE, y, vy=vy)
    assert run(rules, 20).count("broken") == broken


def test_a_bomb_blasts_around_every_hit():
    rules = powered(powers.BOMB, ".....111", ".....111")
    throw(rules, MIDDLE, 130, vy=-500)
    assert run(rules, 10).count("broken") == 6


def test_lasers_break_bricks_but_stop_at_steel():
    rules = powered(powers.LASER, ".....1.1", ".....=")
    run(rules, 200)
    assert [brick.x for brick in rules.wall.rows[1]] == [154]


def test_lightning_takes_the_five_highest():
    rules = powered(powers.LIGHTNING, *COLUMN)
    assert {brick.kind for brick in rules.wall} == {"A"}


def test_the_super_spring_needs_no_timing():
    assert until(powered(powers.COIL), "perfect", "bounced").name == "perfect"


def test_double_points():
    rules = powered(powers.DOUBLE, "......1")
    throw(rules, MIDDLE, 110, vy=-500)
    until(rules, "broken")
    assert rules.score == 20


@pytest.mark.parametrize(
    ("power", "speed"), [(powers.DOUBLE, 380), (powers.MOON, 190), (powers.FLIP, -342)]
)
def test_gravity_powers(power, speed):
    rules = powered(power)
    ball = throw(rules, 300, 300)
    run(rules, 30)
    assert ball.vy == pytest.approx(speed)


def test_a_flipped_ball_keeps_bouncing_under_the_ceiling():
    rules = powered(powers.FLIP)
    ball, depths = throw(rules, 300, 10), []
    for _ in range(120):
        rules.advance()
        depths.append(ball.y)
    assert max(depths) > 80


def test_the_magnet_bends_a_rising_ball_towards_the_bricks():
    rules = powered(powers.MAGNET)
    ball = throw(rules, 300, 300, vy=-500)
    run(rules, 20)
    assert ball.x < 285
