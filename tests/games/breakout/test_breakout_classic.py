from math import atan2, degrees

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.breakout.ball import Ball
from games.breakout.classic import Classic
from games.breakout.rules import ADD_BALL, AIM, EASE_OFF, PRESS, RELEASE, aim_at
from tests.games.breakout.scenes import classic, peak, run, throw, until

PULL = 588 / 60  # gained in a tick
quick = settings(max_examples=80, deadline=None, derandomize=True)


def land(rules, speed, offset=0):
    """A ball meets the paddle at this speed, on the next tick."""
    ball = throw(rules, rules.paddle.x + offset, rules.paddle.top - 5.1, vy=speed - PULL)
    rules.advance()
    return ball


def test_the_wall_is_13_by_6_bricks_of_30_by_10():
    rules = Classic.rack(1)
    wall = rules.wall
    assert (rules.WIDTH, rules.HEIGHT, rules.RADIUS) == (500, 300, 5)
    assert (wall.half_width, wall.half_height) == (15, 5)
    corners = [(brick.x - 15, brick.y - 5) for brick in wall]
    assert corners == [(20 + 35 * x, 20 + 15 * y) for y in range(6) for x in range(13)]


def test_each_row_has_one_colour_that_the_seed_picks():
    def colours(seed):
        return [{brick.kind for brick in row} for row in Classic.rack(seed).wall.rows]

    for (colour,) in colours(1):
        assert (colour[:3], colour[5:]) == ("#ff", "80")
    assert colours(1) == colours(1) != colours(2)


def test_gravity():
    rules = classic()
    ball = throw(rules, 50, 130)
    run(rules, 30)
    assert ball.vy == pytest.approx(588 / 2)


def test_the_paddle_goes_half_way_to_the_pointer_and_centres_on_it():
    rules = classic()
    throw(rules, 20, 200, vy=-200)
    assert (rules.paddle.width, rules.paddle.top) == (65, 275)
    run(rules, 1, (AIM, aim_at(410)))
    assert rules.paddle.x == 330
    run(rules, 1)
    assert rules.paddle.x == 370
    run(rules, 20)
    assert rules.paddle.x == pytest.approx(410)


@pytest.mark.parametrize(("pointer", "stop"), [(0, 32.5), (500, 467.5)])
def test_the_paddle_stays_on_the_field(pointer, stop):
    rules = classic()
    throw(rules, 250, 200, vy=-200)
    run(rules, 30, (AIM, aim_at(pointer)))
    assert rules.paddle.x == pytest.approx(stop)


def pressed():
    rules = classic()
    throw(rules, 20, 200, vy=-200)
    run(rules, 5, (PRESS,))
    return rules


def test_pressing_pushes_it_down_10_and_releasing_brings_it_back():
    rules = pressed()
    assert rules.paddle.top == 285
    run(rules, 2, (RELEASE,))
    assert rules.paddle.top == 275


@pytest.mark.parametrize(("ticks", "speed"), [(2, 630), (8, 630), (9, 280)])
def test_it_counts_as_rising_for_a_tenth_of_a_second_once_it_is_up(ticks, speed):
    rules = pressed()
    run(rules, ticks - 1, (RELEASE,))
    assert land(rules, 400).vy == pytest.approx(-speed)


def test_easing_off_is_no_spring():
    rules = pressed()
    run(rules, 2, (EASE_OFF,))
    assert land(rules, 400).vy == pytest.approx(-280)


@quick
@given(st.floats(10, 1500), st.floats(-37, 37))
def test_a_ball_always_leaves_upward_at_200_or_more(speed, offset):
    assert land(classic(), speed, offset).vy <= -200 + 1e-9


def test_only_a_sprung_ball_reaches_the_wall():
    rules = classic()
    assert peak(rules, land(rules, 200)) < 45
    rules = pressed()
    run(rules, 2, (RELEASE,))
    land(rules, 200)
    assert "broken" in run(rules, 40)


@pytest.mark.parametrize(("offset", "angle"), [(30, 60), (-30, 120), (20, 90)])
@pytest.mark.parametrize("speed", [50, 600])
def test_the_sloped_ends_send_it_outward_at_60_degrees(offset, angle, speed):
    ball = land(classic(), speed, offset)
    assert degrees(atan2(-ball.vy, ball.vx)) == pytest.approx(angle)


def test_the_ceiling_returns_seven_tenths():
    rules = classic()
    ball = throw(rules, 490, 6, vy=-300 - PULL)
    rules.advance()
    assert ball.vy == pytest.approx(210)


@pytest.mark.parametrize(("x", "vx"), [(6, -150), (494, 150)])
def test_the_walls_return_everything(x, vx):
    rules = classic()
    ball = throw(rules, x, 200, vx)
    rules.advance()
    assert ball.vx == -vx


def test_a_brick_turns_a_ball_by_the_side_that_was_hit():
    rules = classic()
    ball = throw(rules, 35, 115, 30, -300)
    until(rules, "broken")
    assert (ball.vx, ball.vy > 0) == (30, True)
    ball = throw(rules, 478, 55, -200, 20)
    until(rules, "broken")
    assert (ball.vx, ball.vy > 0) == (200, True)


@quick
@given(st.floats(25, 465), st.floats(450, 3000))
def test_no_speed_takes_a_ball_through_a_brick(x, speed):
    rules = classic()
    throw(rules, x, 160, vy=-speed)
    assert until(rules, "broken").y == 100


@quick
@given(st.floats(150, 269), st.floats(0, 5000))
def test_no_speed_takes_a_ball_through_the_paddle(y, speed):
    rules = classic()
    throw(rules, 250, y, vy=speed)
    assert until(rules, "bounced", "lost").name == "bounced"


def test_the_first_input_serves_one_ball_from_the_paddle():
    rules = Classic.rack(1)
    run(rules, 60)
    assert (rules.balls, rules.over) == ([], False)
    run(rules, 1, (AIM, aim_at(100)), (PRESS,))
    (ball,) = rules.balls
    assert (ball.vx, ball.vy - PULL) == pytest.approx((50, -200))
    assert abs(ball.x - 100) < 32.5


@pytest.mark.parametrize("aim", range(0, 251, 10))
def test_a_still_paddle_catches_the_serve_and_cannot_keep_it_for_ever(aim):
    rules = Classic.rack(1)
    names = run(rules, 600, (AIM, aim), (PRESS,))
    assert names.index("bounced") < names.index("lost")
    assert (rules.over, rules.won) == (True, False)


def test_at_most_200_balls_are_in_play():
    rules = Classic.rack(1)
    for _ in range(10):
        rules.advance([(ADD_BALL,)] * 30)
    assert len(rules.balls) == 200


@pytest.mark.parametrize(("balls", "points"), [(1, 10), (2, 5), (3, 3), (10, 1), (200, 1)])
def test_a_bricks_10_points_are_divided_among_the_balls(balls, points):
    rules = classic()
    throw(rules, 35, 115, vy=-300)
    rules.balls += [Ball(250, 200, 0, 0) for _ in range(balls - 1)]
    until(rules, "broken")
    assert rules.score == points


def test_only_the_last_ball_ends_the_game():
    rules = classic()
    throw(rules, 50, 290)
    rules.balls.append(Ball(50, 150, 0, 0))
    until(rules, "lost")
    assert (len(rules.balls), rules.over) == (1, False)
    until(rules, "lost")
    assert (rules.over, rules.won) == (True, False)


def test_clearing_the_wall_wins():
    rules = classic()
    for brick in list(rules.wall)[1:]:
        rules.wall.remove(brick)
    throw(rules, 35, 45, vy=-300)
    until(rules, "broken")
    assert (rules.over, rules.won) == (True, True)
