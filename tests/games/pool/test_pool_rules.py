"""Classic, practice, and what holds in every mode, in the real physics."""

from dataclasses import replace
from math import pi

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.rules import TICKS_PER_SECOND
from games.pool import GAME, actions, referee, words
from games.pool.aim import bearing
from games.pool.balls import EVERY_BALL
from games.pool.markings import head_spot
from games.pool.match import Foul, Verdict
from games.pool.physics import CUE, Contact, Stroke, is_free, strike
from tests.games.pool.scenes import ball_by_a_pocket, shoot, start

BREAK = Stroke(pi / 2, 9.0)
FAR_BALL = {"2": (0.8, 0.3)}


def test_classic_has_six_pockets_the_cue_ball_on_the_quarter_and_15_balls_at_the_far_end():
    match = start("classic").match
    table, balls = match.table, [at for ball, at in match.layout.items() if ball != CUE]
    assert len(table.pockets) == 6
    assert match.layout[CUE] == (table.width / 2, table.length / 4)
    assert len(balls) == 15
    assert all(y > table.length * 0.74 for _, y in balls)


def test_classic_counts_a_ball_as_it_drops():
    rules = start("classic")
    rules.advance([actions.shoot(replace(ball_by_a_pocket(rules, "8", FAR_BALL), height=0.2))])
    while not rules.score:
        rules.advance()
    assert rules.shot, "the cue ball is still rolling"
    assert rules.score == 1


def test_classic_returns_a_potted_cue_ball_after_half_a_second():
    rules = start("classic")
    cue = rules.match.layout[CUE]
    seen = shoot(rules, Stroke(bearing(cue, rules.match.table.pockets[0].mouth), 1.5))
    dropped = next(t for t, e in seen if e.name == "contact" and e.value.kind is Contact.POCKET)
    assert seen[-1][0] - dropped == TICKS_PER_SECOND / 2
    assert (rules.match.layout[CUE], rules.score, rules.shots[0]) == (cue, 0, 1)


def test_a_returning_cue_ball_never_lands_on_another():
    rules = start("classic")
    table = rules.match.table
    rules.match = rules.match._replace(layout={CUE: (0.2, 0.2), "1": head_spot(table)})
    shoot(rules, Stroke(bearing((0.2, 0.2), table.pockets[0].mouth), 1.0))
    assert is_free(table, rules.match.layout, rules.match.layout[CUE])


def test_classic_ends_when_the_table_is_clear_and_ranks_by_fewest_shots():
    rules = start("classic")
    shoot(rules, ball_by_a_pocket(rules, "8", FAR_BALL))
    shoot(rules, Stroke(0, 0.05))
    assert not rules.over
    shoot(rules, ball_by_a_pocket(rules, "2"))
    assert (rules.over, rules.won, rules.score, rules.result()) == (True, True, 2, 3)
    assert GAME.mode("classic").ranking == ("shots", True)


def test_hurrying_a_shot_changes_only_how_long_it_takes():
    patient, hurried = start("classic"), start("classic")
    shoot(patient, BREAK)
    hurried.advance([actions.shoot(BREAK)])
    while hurried.shot:
        hurried.advance([(actions.HURRY,)])
    assert hurried.match == patient.match
    assert hurried.tick < patient.tick / 3


@pytest.mark.parametrize(
    ("mode", "point", "allowed"),
    [
        ("classic", (0.3, 0.3), False),
        ("eight-ball", (0.3, 0.3), True),
        ("eight-ball", (0.3, 0.6), False),  # over the head string
        ("eight-ball", (0.01, 0.3), False),  # in the cushion
        ("snooker", (0.8, 0.6), True),
        ("snooker", (0.3, 0.6), False),  # outside the D
        ("snooker", (0.889, 0.72), False),  # on the brown
        ("practice", (0.3, 1.2), True),
    ],
)
def test_where_the_cue_ball_may_be_put(mode, point, allowed):
    rules = start(mode)
    rules.advance([actions.place(point)])
    assert (rules.match.layout[CUE] == pytest.approx(point)) is allowed


@pytest.mark.parametrize("mode", ["classic", "eight-ball", "nine-ball", "snooker"])
def test_only_practice_moves_removes_or_takes_back_other_balls(mode):
    rules = start(mode)
    shoot(rules, BREAK)
    before = rules.match
    ball = next(ball for ball in before.layout if ball != CUE)
    removal = actions.REMOVE, EVERY_BALL.index(ball)
    rules.advance([actions.place((0.3, 0.2), ball), removal, (actions.UNDO,), (actions.RERACK,)])
    assert rules.match == before


def test_practice_undoes_shots_moves_and_racks_one_at_a_time():
    rules = start("practice")
    states = [(rules.match, rules.score, rules.shots)]
    for action in actions.place((0.2, 0.8), "3"), (actions.REMOVE, 5), None, (actions.RERACK,):
        _ = rules.advance([action]) if action else shoot(rules, BREAK)
        assert rules.match != states[-1][0]
        states.append((rules.match, rules.score, rules.shots))
    for state in [*states[-2::-1], states[0]]:
        rules.advance([(actions.UNDO,)])
        assert (rules.match, rules.score, rules.shots) == state


def test_practice_goes_on_over_an_empty_table():
    rules = start("practice")
    shoot(rules, ball_by_a_pocket(rules, "8"))
    assert (list(rules.match.layout), rules.over) == ([CUE], False)
    rules.advance([actions.place((0.5, 1.0), "8")])
    assert "8" in rules.match.layout


@pytest.mark.parametrize("foul", Foul)
def test_every_foul_has_a_line_of_its_own(foul):
    rules = start("eight-ball")

    def line(foul):
        return words.explain(rules, rules.match, Verdict(rules.match, foul, ball="12"))

    assert line(foul) not in {"", *(line(other) for other in Foul if other is not foul)}
    assert "{" not in line(foul)


SHOTS = st.tuples(*(st.integers(span[0], span[-1]) for span in actions.RANGES[actions.SHOOT]))


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.sampled_from(["eight-ball", "nine-ball", "snooker"]),
    st.lists(SHOTS, min_size=6, max_size=12),
)
def test_whatever_is_played_the_referee_leaves_a_playable_table(mode, shots):
    match = referee.opening(mode, shots[0][0])
    for *numbers, call in shots:
        shot = strike(match.table, match.layout, actions.stroke_of((actions.SHOOT, *numbers, call)))
        shot.run()
        before, match = match, referee.judge(match, call, shot.events, shot.layout()).match
        assert all(new >= old for new, old in zip(match.scores, before.scores, strict=True))
        assert match.layout.keys() >= {CUE, *referee.targets(match)}
        if match.winner is not None:
            break
        if match.choices:
            match = referee.choose(match, match.choices[call % len(match.choices)])
        assert referee.targets(match)
        assert all(is_free(match.table, match.layout, at, b) for b, at in match.layout.items())
