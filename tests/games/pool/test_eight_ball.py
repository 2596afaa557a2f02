import pytest

from games.pool import referee
from games.pool.balls import SOLIDS, STRIPES
from games.pool.markings import foot_spot, head_line
from games.pool.match import Choice, Foul, Zone
from games.pool.physics import CUE, distance, is_free
from games.pool.referee.eight_ball import group
from tests.games.pool.scenes import (
    SOLO_POCKET,
    ball_by_a_pocket,
    hit,
    play,
    position,
    pot,
    rail,
    shoot,
    start,
)

BREAK = referee.opening("eight-ball", 1)
OPEN = position("eight-ball")
ON_SOLIDS = position("eight-ball", solids=0)
ON_THE_EIGHT = position("eight-ball", ["8", "9", "10"], solids=0)
FOUR_RAILS = [rail(ball) for ball in "1234"]


@pytest.mark.parametrize("seed", range(20))
def test_the_rack_has_the_8_in_the_middle_and_one_of_each_group_at_the_back(seed):
    match = referee.opening("eight-ball", seed)
    balls = {ball: at for ball, at in match.layout.items() if ball != CUE}
    rows = sorted(balls, key=lambda ball: (round(balls[ball][1], 2), balls[ball][0]))
    assert distance(balls[rows[0]], foot_spot(match.table)) < 0.001
    assert rows[4] == "8"
    assert (rows[10] in SOLIDS) != (rows[14] in SOLIDS)
    assert all(is_free(match.table, match.layout, at, ball) for ball, at in balls.items())


def test_the_table_stays_open_after_a_pot_on_the_break():
    after = play(BREAK, hit("1"), pot("3"), pot("5")).match
    assert (after.turn, after.solids) == (0, None)
    assert set(referee.targets(after)) == set(SOLIDS + STRIPES) - {"3", "5"}


def test_four_balls_to_a_cushion_make_a_legal_break():
    verdict = play(BREAK, hit("1"), *FOUR_RAILS)
    assert (verdict.foul, verdict.match.turn, verdict.match.hand) == (None, 1, Zone.NONE)


def test_neither_the_cue_ball_nor_a_second_cushion_counts_towards_the_four():
    verdict = play(BREAK, hit("1"), *FOUR_RAILS[:3], rail("1"), rail(CUE))
    assert verdict.foul is Foul.WEAK_BREAK


@pytest.mark.parametrize(
    ("choice", "turn", "racked"),
    [(Choice.PLAY, 1, False), (Choice.REBREAK, 1, True), (Choice.THEY_REBREAK, 0, True)],
)
def test_the_incoming_player_has_three_choices_after_an_illegal_break(choice, turn, racked):
    offered = play(BREAK, hit("1")).match
    assert offered.turn == 1
    assert choice in offered.choices
    after = referee.choose(offered, choice)
    assert (after.turn, after.breaking, after.choices) == (turn, racked, ())


def test_the_8_on_the_break_is_spotted_and_the_breaker_may_go_on_or_break_again():
    cleared = {ball: at for ball, at in OPEN.layout.items() if ball != "8"}
    verdict = play(BREAK, hit("1"), pot("8"), rest=cleared)
    after = verdict.match
    assert (verdict.foul, after.winner, after.turn) == (None, None, 0)
    assert after.layout["8"] == foot_spot(after.table)
    assert after.choices == (Choice.PLAY, Choice.REBREAK)


def test_the_8_and_the_cue_ball_on_the_break_lose_only_the_turn():
    after = play(BREAK, hit("1"), pot("8"), pot(CUE)).match
    assert (after.winner, after.turn, after.hand) == (None, 1, Zone.KITCHEN)
    assert is_free(after.table, after.layout, after.layout["8"], "8")


def test_after_a_scratch_on_the_break_the_cue_ball_must_cross_the_head_string():
    line = head_line(BREAK.table)
    match = play(BREAK, hit("1"), pot("2"), pot(CUE), rest={"3": (0.2, line - 0.2)}).match
    assert match.hand is Zone.KITCHEN
    direct = hit("3", at=(0.2, line - 0.25)), rail("3")
    assert play(match, *direct).foul is Foul.KITCHEN
    assert play(match, rail(CUE, at=(0.5, 1.95)), *direct).foul is None


@pytest.mark.parametrize(("ball", "mine"), [("3", SOLIDS), ("11", STRIPES)])
def test_the_first_ball_legally_potted_decides_the_groups(ball, mine):
    after = play(OPEN, hit("1"), pot(ball), pot("5"), pot("15")).match
    assert (group(after, 0), after.turn) == (mine, 0)
    assert set(group(after, 1)) == set(SOLIDS + STRIPES) - set(mine)


def test_a_foul_leaves_the_table_open():
    assert play(OPEN, hit("1"), pot("1"), pot(CUE)).match.solids is None


def test_the_8_may_not_be_hit_first_on_an_open_table():
    assert play(OPEN, hit("8"), rail("8")).foul is Foul.WRONG_FIRST


def test_a_group_that_is_already_down_may_be_claimed_to_pot_the_8():
    assert play(position("eight-ball", ["8", "9"]), hit("8"), pot("8", 3), call=4).match.winner == 0


@pytest.mark.parametrize(
    ("events", "foul"),
    [
        ([], Foul.NO_HIT),
        ([hit("1")], Foul.NO_RAIL),
        ([rail(CUE), hit("1")], Foul.NO_RAIL),
        ([hit("9"), hit("1", by="9"), pot("1")], Foul.WRONG_FIRST),
        ([hit("8"), rail("8")], Foul.WRONG_FIRST),
        ([hit("1"), pot("1"), pot(CUE)], Foul.SCRATCH),
        ([pot(CUE)], Foul.SCRATCH),
    ],
)
def test_a_foul_gives_ball_in_hand_anywhere(events, foul):
    verdict = play(ON_SOLIDS, *events)
    assert (verdict.foul, verdict.match.turn, verdict.match.hand) == (foul, 1, Zone.TABLE)
    assert CUE in verdict.match.layout


@pytest.mark.parametrize("ball", [CUE, "1", "12"])
def test_any_ball_to_a_cushion_after_the_hit_is_enough(ball):
    verdict = play(ON_SOLIDS, hit("1"), rail(ball))
    assert (verdict.foul, verdict.match.turn, verdict.match.hand) == (None, 1, Zone.NONE)


def test_potting_an_opponents_ball_after_a_legal_hit_is_no_foul():
    verdict = play(ON_SOLIDS, hit("1"), pot("12"))
    assert (verdict.foul, verdict.match.turn, verdict.match.hand) == (None, 1, Zone.NONE)
    assert "12" not in verdict.match.layout
    assert play(ON_SOLIDS, hit("1"), pot("12"), pot("2")).match.turn == 0


@pytest.mark.parametrize("events", [[], [hit("8"), pot(CUE)], [hit("9"), rail("9")], [hit("8")]])
def test_a_foul_while_on_the_8_does_not_lose_if_the_8_stays_up(events):
    verdict = play(ON_THE_EIGHT, *events, call=1)
    assert verdict.foul
    assert (verdict.match.winner, verdict.match.hand) == (None, Zone.TABLE)


@pytest.mark.parametrize("events", [[hit("8"), pot("8"), pot(CUE)], [hit("9"), pot("8")]])
def test_a_foul_that_pots_the_8_loses(events):
    assert play(ON_THE_EIGHT, *events, call=1).match.winner == 1


@pytest.mark.parametrize(("call", "winner"), [(4, 0), (5, 1), (0, 1)])
def test_the_8_must_go_in_the_called_pocket(call, winner):
    verdict = play(ON_THE_EIGHT, hit("8"), pot("8", pocket=3), call=call)
    assert (verdict.match.winner, verdict.foul) == (winner, Foul.WRONG_POCKET if winner else None)


def test_the_8_loses_on_the_same_shot_as_the_last_of_the_group():
    match = position("eight-ball", ["1", "8", "9"], solids=0)
    verdict = play(match, hit("1"), pot("1"), pot("8"), call=1)
    assert (verdict.foul, verdict.match.winner) == (Foul.EARLY_EIGHT, 1)


@pytest.mark.parametrize(("call", "won"), [(SOLO_POCKET + 1, True), (SOLO_POCKET, False)])
def test_a_real_shot_on_the_8_ends_the_game(call, won):
    rules = start("eight-ball")
    shoot(rules, ball_by_a_pocket(rules, "8", {"9": (0.8, 0.3)}, solids=0), call)
    assert (rules.over, rules.won, rules.result()) == (True, won, 1 if won else None)
