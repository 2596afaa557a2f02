"""Results that follow from mechanics alone."""

from math import atan2, degrees, dist, hypot, pi

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.pool_soak import rack
from cabinet.dice import Dice
from games.pool import racks
from games.pool.physics import (
    CUE,
    TABLES,
    Contact,
    Simulation,
    Stroke,
    angle_of,
    impacts,
    pack,
    strike,
)
from games.pool.physics.motion import SLIDING_M_S2

TABLE = TABLES["snooker"]
R = TABLE.radius
START = (0.9, 1.0)
UP = pi / 2


@pytest.fixture
def ideal_balls(monkeypatch):
    monkeypatch.setattr(impacts, "BALL_RESTITUTION", 1.0)
    monkeypatch.setattr(impacts, "ball_friction", lambda slip: 0.0)


def played(stroke, others=None):
    shot = strike(TABLE, {CUE: START} | (others or {}), stroke)
    shot.run()
    return shot


def cut(across, wx):
    """The cue ball meets a ball at once, off centre by `across`. Returns the ways they go."""
    ball = START[0] + across, START[1] + (4 * R * R - across * across) ** 0.5
    shot = Simulation.begin(TABLE, {CUE: START, "1": ball}, {CUE: (*START, 0, 0.4, wx, 0, 0)})
    shot.advance(0.2)
    return [degrees(atan2(*shot.velocity(name, 0.2))) for name in (CUE, "1")]


@pytest.mark.parametrize("speed", [0.1, 1.0, 2.5])
def test_a_ball_struck_at_its_centre_rolls_at_five_sevenths_of_its_speed(speed):
    shot = strike(TABLE, {CUE: START}, Stroke(UP, speed))
    slide = 2 * speed / (7 * SLIDING_M_S2)
    shot.advance(slide)
    assert hypot(*shot.velocity(CUE, slide)) == pytest.approx(speed * 5 / 7)
    assert shot.spin(CUE, slide)[0] * R == pytest.approx(-speed * 5 / 7)


@pytest.mark.usefixtures("ideal_balls")
@pytest.mark.parametrize("across", [0.3 * R, R, 1.7 * R])
def test_ideal_stun_shots_part_at_a_right_angle(across):
    cue, ball = cut(across, wx=0)
    assert ball - cue == pytest.approx(90, abs=1e-4)


@pytest.mark.usefixtures("ideal_balls")
def test_an_ideal_rolling_half_ball_hit_deflects_33_67_degrees():
    cue, ball = cut(R, wx=-0.4 / R)
    assert (cue, ball) == pytest.approx((-33.67, 30), abs=0.005)


def test_friction_throws_a_cut_ball_towards_the_line_of_the_shot():
    assert 25 < cut(R, wx=0)[1] < 29


def burst_from(layout, speed):
    """Each ball's velocity just after the cue ball, touching the first, is driven up the table."""
    shot = Simulation.begin(TABLE, layout, {CUE: (*layout[CUE], 0, speed, 0, 0, 0)})
    shot.run_to_contact()
    return {name: shot.velocity(name, shot.time) for name in layout}


def frozen_rack():
    balls = rack(TABLE, 0)
    return balls | {CUE: (balls["1"][0], balls["1"][1] - 2 * R)}


def test_a_square_break_is_symmetric_and_keeps_its_momentum():
    after = burst_from(frozen_rack(), 10)
    assert [sum(parts) for parts in zip(*after.values(), strict=True)] == pytest.approx(
        [0, 10], abs=1e-6
    )
    assert after["11"] == pytest.approx((-after["15"][0], after["15"][1]))
    assert after[CUE][1] < 0  # the rack is heavier, so the cue ball bounces back
    assert 0.7 < sum(hypot(*way) ** 2 for way in after.values()) / 100 < 0.9


def test_one_ball_between_two_touching_ones_bounces_back_at_a_fifth_of_its_speed(monkeypatch):
    monkeypatch.setattr(pack, "UNLOADING", 1.0)
    x, y = START
    after = burst_from({CUE: START, "a": (x - R, y + 3**0.5 * R), "b": (x + R, y + 3**0.5 * R)}, 5)
    assert after[CUE] == pytest.approx((0, -1), abs=0.03)
    assert hypot(*after["a"]) == pytest.approx(2 * 3**0.5, abs=0.03)


def test_a_full_break_spreads_the_balls_over_the_table():
    table, past_the_middle = TABLES["7ft"], 0
    for seed in range(10):
        shot = strike(table, racks.eight_ball(table, Dice(seed)), Stroke(UP, 10))
        shot.run()
        past_the_middle += sum(y < table.length / 2 for _, y in shot.layout().values())
    assert past_the_middle >= 50


def test_follow_runs_through_and_draw_comes_back():
    ball = {"1": (START[0], START[1] + 0.15)}
    ends = {}
    for height in (0.4, -0.4):
        shot = strike(TABLE, {CUE: START} | ball, Stroke(UP, 1.5, height=height))
        shot.advance(1.0)
        ends[height] = shot.layout()[CUE][1] - ball["1"][1]
    assert ends[0.4] > 0.2
    assert ends[-0.4] < -0.15


@pytest.mark.parametrize("right", [1, -1])
def test_side_swerves_its_own_way_and_throws_the_object_ball_the_other(right):
    stroke = Stroke(UP, 0.6, side=0.4 * right)
    assert right * (played(stroke).layout()[CUE][0] - START[0]) > 0.01
    thrown = played(stroke, {"1": (START[0], START[1] + 2 * R)}).layout()["1"]
    assert right * (thrown[0] - START[0]) < -0.01


def test_a_cushion_turns_side_into_angle_and_angle_into_side():
    shot = strike(TABLE, {CUE: (0.9, 0.1)}, Stroke(-UP, 1.0, side=0.4))
    spin = shot.spin(CUE, 0)[2]
    shot.run_to_contact()
    assert shot.velocity(CUE, shot.time)[0] < -0.2
    assert shot.spin(CUE, shot.time)[2] < spin / 2

    plain = strike(TABLE, {CUE: (0.9, 0.1)}, Stroke(-pi / 4, 1.0))
    plain.run_to_contact()
    assert plain.spin(CUE, plain.time)[2] < -5


def test_jaws_rattle_out_a_hard_shot_that_drops_when_played_softly():
    table, outcomes = TABLES["7ft"], []
    for speed in (1.0, 5.0):
        shot = strike(table, {CUE: (0.1, 0.6)}, Stroke(atan2(-0.6, -0.1 + 0.064), speed))
        shot.advance(1.5)
        outcomes.append([event.kind for event in shot.events])
    soft, hard = outcomes
    assert soft[-1] is Contact.POCKET
    assert hard.count(Contact.JAW) >= 2
    assert Contact.POCKET not in hard


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("pocket", range(6))
def test_every_pocket_takes_a_straight_shot(table, pocket):
    hole = table.pockets[pocket]
    start = hole.mouth[0] + 0.3 * hole.inward[0], hole.mouth[1] + 0.3 * hole.inward[1]
    shot = strike(table, {CUE: start}, Stroke(atan2(-hole.inward[1], -hole.inward[0]), 1.0))
    shot.run()
    assert [(event.kind, event.pocket) for event in shot.events] == [(Contact.POCKET, pocket)]
    assert shot.layout() == {}


def test_pocket_mouths_are_as_wide_as_stated():
    def tip(nose, facing):
        gap = (nose.x - facing.x) * nose.normal_x + (nose.y - facing.y) * nose.normal_y
        along = gap / (facing.along_x * nose.normal_x + facing.along_y * nose.normal_y)
        return facing.x + along * facing.along_x, facing.y + along * facing.along_y

    widths = [dist(tip(*p.walls[::2]), tip(*p.walls[1::2])) for p in TABLES["7ft"].pockets]
    assert widths == pytest.approx([0.118, 0.137, 0.118] * 2)


@pytest.mark.parametrize(("inside", "hits"), [(1e-7, True), (-1e-7, False)])
def test_the_thinnest_cut_is_not_tunnelled_at_full_speed(inside, hits):
    ball = {"1": (START[0] + 2 * R - inside, 3.0)}
    shot = strike(TABLE, {CUE: START} | ball, Stroke(UP, 10))
    shot.run_to_contact()
    assert (shot.events[0].kind is Contact.BALL) == hits


def test_a_ball_leaves_one_frozen_beside_it_undisturbed():
    ball = {"1": (START[0] + 2 * R, START[1])}
    assert played(Stroke(UP, 0.5), ball).events == []


@settings(derandomize=True)
@given(st.integers(-9999, 9999), st.integers(-9999, 9999))
def test_angle_of_is_atan2(x, y):
    assert angle_of(x / 7, y / 7) == pytest.approx(atan2(y, x), abs=1e-14)
