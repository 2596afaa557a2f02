import pytest

from games.breakout.rules import AIM, PRESS, RELEASE, aim_at
from tests.games.breakout.scenes import SPARE, numbered, peak, run, stage, throw, until

MIDDLE = 182  # of the field, and of column 6
LINE = 522  # where a ball's middle is when it lies on the paddle


def bounce(rules, early, offset=0):
    """Let go so many ticks before a ball lands, or after it if negative, or not at all."""
    throw(rules, 340, 400, vy=-200)
    run(rules, 25, (PRESS,))
    if early is not None and early > 0:
        run(rules, early, (RELEASE,))
    ball = throw(rules, rules.paddle.x + offset, rules.paddle.top - 6.1, vy=300)
    names = run(rules, 1)
    if early is not None and early < 0:
        names += run(rules, -early - 1) + run(rules, 1, (RELEASE,))
    return ball, [name for name in names if name != "released"][-1]


def shoot(rules, smash=0):
    """Straight up the middle."""
    ball = throw(rules, MIDDLE, rules.wall.bottom + 10, vy=-600)
    ball.smash = smash
    return ball


@pytest.mark.parametrize(
    ("early", "outcome"),
    [
        (None, "bounced"),
        (13, "bounced"),
        (12, "sprung"),
        (4, "sprung"),
        (3, "perfect"),
        (1, "perfect"),
        (-2, "perfect"),
        (-3, "sprung"),
        (-6, "sprung"),
        (-7, "unsprung"),
    ],
)
def test_timing_decides_the_spring(early, outcome):
    assert bounce(stage(SPARE), early)[1] == outcome


def test_drumming_is_never_perfect():
    rules = stage(SPARE)
    throw(rules, 340, 400, vy=-200)
    for _ in range(3):
        run(rules, 8, (PRESS,), (RELEASE,))
    throw(rules, MIDDLE, LINE - 0.1, vy=300)
    assert "sprung" in run(rules, 1, (PRESS,), (RELEASE,))


@pytest.mark.parametrize("gravity", [50, 100, 150])
def test_a_spring_climbs_past_the_top_row_under_any_gravity_and_a_hop_stays_low(gravity):
    rules = stage(SPARE, gravity=gravity)
    assert peak(rules, bounce(rules, 8)[0]) > rules.paddle.rest - rules.wall.top + 12
    assert peak(rules, bounce(rules, None)[0]) < 110


def test_the_first_stage_cannot_be_touched_without_the_spring():
    rules = numbered(1)
    ball = throw(rules, MIDDLE, 20 + rules.wall.bottom, vy=0)
    until(rules, "bounced")
    assert peak(rules, ball) < rules.paddle.rest - rules.wall.bottom - 100


def test_where_it_lands_on_the_paddle_aims_the_ball():
    left, middle, right = (bounce(stage(SPARE), 2, offset)[0].vx for offset in (-30, 0, 30))
    assert left < middle == 0 < right == -left


@pytest.mark.parametrize("way", [-1, 1])
def test_the_paddles_motion_steers_the_ball(way):
    rules = stage(SPARE)
    throw(rules, 340, 400)
    for tick in range(1, 9):
        run(rules, 1, (AIM, aim_at(MIDDLE + way * 6 * tick)))
    landing = (rules.paddle.x + rules.paddle.target) / 2
    ball = throw(rules, landing, LINE - 0.1, vy=300)
    rules.advance()
    assert ball.vx * way > 40


def test_the_ball_waits_on_the_paddle_until_it_is_let_go():
    rules = stage(SPARE)
    assert "served" not in run(rules, 900, (PRESS,), (AIM, aim_at(100)))
    assert abs(rules.balls[0].x - 100) < 40
    assert "served" in run(rules, 1, (RELEASE,))


def test_three_lives():
    rules = stage(SPARE)
    for left in (2, 1, 0):
        assert not rules.over
        throw(rules, 20, 560)
        until(rules, "lost")
        assert rules.lives == left
    assert (rules.over, rules.won, rules.stars()) == (True, False, 0)


def test_a_release_that_came_too_late_does_not_launch_the_next_ball():
    rules = stage(SPARE)
    throw(rules, 20, 560)
    run(rules, 1, (PRESS,))
    until(rules, "life-lost")
    assert "served" not in run(rules, 40, (RELEASE,))
    assert "served" in run(rules, 1, (PRESS,), (RELEASE,))


def test_every_five_bricks_raise_the_multiplier_until_a_ball_goes_unsprung():
    rules = stage(SPARE, *["......1"] * 12)
    gains = []
    for _ in range(11):
        shoot(rules).vy = -900
        gains.append(until(rules, "broken").value[1])
    assert gains == [10] * 5 + [20] * 5 + [30]
    assert rules.score == sum(gains)
    rules.wall.rows[1].clear()
    bounce(rules, 2)
    assert rules.multiplier == 3
    bounce(rules, None)
    run(rules, 10)
    assert rules.multiplier == 1


@pytest.mark.parametrize(("cell", "hits"), [("1", 1), ("T", 2), ("A", 3)])
def test_hits_to_break_a_brick(cell, hits):
    rules, outcomes = stage(SPARE, f"......{cell}"), []
    for _ in range(hits):
        shoot(rules)
        outcomes.append(until(rules, "cracked", "broken").name)
    assert outcomes == ["cracked"] * (hits - 1) + ["broken"]
    assert rules.score == 10 * hits


def test_a_perfect_spring_goes_through_three_bricks_and_rebounds_from_the_fourth():
    rules = stage(SPARE, *["......1"] * 6)
    bounce(rules, 2)
    assert run(rules, 80).count("broken") == 4


def test_steel_never_breaks_and_need_not():
    rules = stage("1", "......=")
    ball = shoot(rules, smash=3)
    until(rules, "clang")
    assert (ball.vy > 0, len(list(rules.wall))) == (True, 2)
    throw(rules, 14, 80, vy=-400)
    until(rules, "won")


def test_a_blast_takes_its_eight_neighbours_and_lights_the_next():
    rules = stage(SPARE, "....1.1A1.1", ".....1*1=", "....1T*11")
    shoot(rules)
    assert run(rules, 20).count("blast") == 2
    left = {(brick.kind, brick.hits, int(brick.x // 28)) for brick in rules.wall if brick.y > 68}
    assert left == {("1", 1, 4), ("1", 1, 8), ("1", 1, 10), ("A", 1, 7), ("=", 0, 8)}


def test_moving_bricks_go_to_and_fro_together_between_their_neighbours():
    rules = stage("=.~~....=")
    _, first, second, _ = rules.wall
    places = []
    for _ in range(400):
        rules.advance([(PRESS,)])
        places.append(first.x)
        assert second.x - first.x == pytest.approx(28)
    assert (min(places), max(places)) == pytest.approx((42, 182), abs=1)


@pytest.mark.parametrize(("ramp", "way"), [("/", -1), ("\\", 1)])
def test_a_ramp_sheds_a_ball_downhill(ramp, way):
    rules = stage(SPARE, "", "", f"......{ramp}")
    ball = throw(rules, MIDDLE, 80)
    until(rules, "clang")
    assert ball.vx * way > 50


def test_a_bumper_gives_more_than_it_got():
    rules = stage(SPARE, "", "", "......O")
    ball = throw(rules, MIDDLE, 100)
    until(rules, "bumped")
    assert ball.vy < -300


def test_an_updraft_lifts_a_ball():
    rules = stage(SPARE, *["......^"] * 6)
    ball = throw(rules, MIDDLE, 180)
    run(rules, 20)
    assert ball.y < 140


def test_a_ball_caught_in_a_steel_cup_drops_out():
    rules = stage(SPARE, "", ".....=.=", ".....===")
    throw(rules, MIDDLE, 90)
    until(rules, "bounced", "lost", limit=5 * 60)


def test_the_last_bricks_fall_by_themselves():
    rules = stage("1" * 13, "111")
    for brick in list(rules.wall)[4:]:
        rules.wall.remove(brick)
    throw(rules, MIDDLE, 450)
    until(rules, "won", limit=10 * 60)


def test_a_dry_spell_brings_lightning_until_it_is_caught():
    rules = stage("1" * 13)
    throw(rules, MIDDLE, 450)
    run(rules, 8 * 60)
    assert [drop.power for drop in rules.drops] == ["lightning"]
    rules.drops.clear()
    until(rules, "struck", limit=4 * 60)


@pytest.mark.parametrize(
    ("seconds", "lost", "stars", "bonus"),
    [(10, 0, 3, 750 + 19 * 20), (40, 0, 2, 750), (10, 1, 2, 500 + 19 * 20), (40, 1, 1, 500)],
)
def test_stars_and_bonus_are_for_par_and_for_keeping_every_life(seconds, lost, stars, bonus):
    rules = stage("......1", par=30)
    run(rules, seconds * 60, (PRESS,))
    if lost:
        throw(rules, 20, 560)
        until(rules, "life-lost")
    shoot(rules)
    until(rules, "won")
    assert (rules.stars(), rules.score) == (stars, 10 + bonus)
