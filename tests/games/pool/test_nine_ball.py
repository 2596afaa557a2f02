import pytest

from games.pool import referee
from games.pool.actions import PUSH_OUT
from games.pool.markings import foot_spot
from games.pool.match import Choice, Foul, Zone
from games.pool.physics import CUE, Stroke, distance, moved
from tests.games.pool.scenes import ball_by_a_pocket, hit, play, position, pot, rail, shoot, start

BREAK = referee.opening("nine-ball", 1)
MIDGAME = position("nine-ball", ["3", "5", "9"])
AFTER_BREAK = play(BREAK, hit("1"), pot("4")).match._replace(layout=MIDGAME.layout)


@pytest.mark.parametrize("seed", range(10))
def test_the_rack_is_a_diamond_with_the_1_in_front_and_the_9_in_the_middle(seed):
    balls = dict(referee.opening("nine-ball", seed).layout)
    del balls[CUE]
    middle = tuple(sum(axis) / 9 for axis in zip(*balls.values(), strict=True))
    assert min(balls, key=lambda ball: balls[ball][1]) == "1"
    assert distance(balls["9"], middle) < 0.001


def test_the_lowest_ball_must_be_hit_first():
    verdict = play(MIDGAME, hit("5"), hit("3", by="5"), pot("3"))
    assert (verdict.foul, verdict.ball, verdict.match.hand) == (Foul.WRONG_FIRST, "5", Zone.TABLE)
    assert "3" not in verdict.match.layout


def test_the_lowest_ball_must_be_hit_first_on_the_break_too():
    assert play(BREAK, hit("2"), pot("5")).foul is Foul.WRONG_FIRST
    assert play(BREAK, hit("1"), pot("5")).foul is None


def test_a_soft_break_is_a_foul_with_ball_in_hand():
    verdict = play(BREAK, hit("1"), rail("1"), rail("2"), rail("3"))
    assert (verdict.foul, verdict.match.hand) == (Foul.WEAK_BREAK, Zone.TABLE)


def test_any_pot_after_a_legal_hit_keeps_the_turn():
    assert play(MIDGAME, hit("3"), pot("5")).match.turn == 0
    assert play(MIDGAME, hit("3"), rail("3")).match.turn == 1


def test_the_9_on_the_break_wins():
    assert play(BREAK, hit("1"), pot("9")).match.winner == 0


def test_a_real_combination_on_the_9_wins():
    rules = start("nine-ball")
    stroke = ball_by_a_pocket(rules, "9")
    nine, inward = rules.match.layout["9"], rules.match.table.pockets[2].inward
    rules.match.layout["3"] = moved(nine, inward, 0.12)
    shoot(rules, stroke)
    assert (rules.over, rules.won) == (True, True)
    assert "3" in rules.match.layout


@pytest.mark.parametrize("events", [[hit("9"), pot("9")], [hit("3"), pot("9"), pot(CUE)]])
def test_the_9_is_spotted_after_a_foul(events):
    after = play(MIDGAME, *events).match
    assert (after.winner, after.turn, after.layout["9"]) == (None, 1, foot_spot(after.table))


def test_the_9_goes_behind_a_ball_that_is_on_its_spot():
    x, y = foot_spot(MIDGAME.table)
    after = play(MIDGAME, hit("9"), pot("9"), rest={"5": (x, y)}).match
    assert after.layout["9"] == pytest.approx((x, y + 2 * after.table.radius), abs=0.001)


@pytest.mark.parametrize("events", [[], [hit("5")], [hit("5"), pot("5")]])
def test_a_push_out_need_not_hit_the_lowest_ball_or_a_cushion(events):
    verdict = play(AFTER_BREAK, *events, call=PUSH_OUT)
    assert (verdict.foul, verdict.match.turn) == (None, 1)
    assert verdict.match.choices == (Choice.PLAY, Choice.PASS_BACK)


@pytest.mark.parametrize(("choice", "turn"), [(Choice.PLAY, 1), (Choice.PASS_BACK, 0)])
def test_the_other_player_takes_or_returns_a_push_out_and_nobody_pushes_again(choice, turn):
    after = referee.choose(play(AFTER_BREAK, call=PUSH_OUT).match, choice)
    assert after.turn == turn
    assert play(after, call=PUSH_OUT).foul is Foul.NO_HIT


def test_the_9_is_spotted_after_a_push_out():
    after = play(AFTER_BREAK, hit("3"), pot("9"), call=PUSH_OUT).match
    assert (after.winner, after.layout["9"]) == (None, foot_spot(after.table))


def test_a_scratch_on_a_push_out_is_still_a_foul():
    verdict = play(AFTER_BREAK, pot(CUE), call=PUSH_OUT)
    assert (verdict.foul, verdict.match.choices) == (Foul.SCRATCH, ())


def test_only_the_shot_after_a_legal_break_may_be_a_push_out():
    dry = play(BREAK, hit("1"), *map(rail, "1234")).match
    assert (dry.turn, play(dry, call=PUSH_OUT).foul) == (1, None)
    for match in BREAK, MIDGAME, play(BREAK, hit("1"), pot("2"), pot(CUE)).match:
        assert play(match, call=PUSH_OUT).foul is Foul.NO_HIT


def _foul_and_reply(match):
    return play(play(match).match, hit("3"), rail("3")).match


def test_three_fouls_in_a_row_lose():
    on_two = _foul_and_reply(_foul_and_reply(MIDGAME))
    assert (on_two.fouls, on_two.winner) == ((2, 0), None)
    assert play(on_two).match.winner == 1


def test_a_legal_shot_wipes_the_fouls():
    on_two = _foul_and_reply(_foul_and_reply(MIDGAME))
    wiped = play(on_two, hit("3"), pot("5")).match
    assert play(wiped).match.winner is None


def test_two_players_who_only_foul_end_with_the_second_winning():
    rules = start("nine-ball", opponent=3)
    for _ in range(5):
        shoot(rules, Stroke(0, 0.05))
    assert (rules.over, rules.match.winner, rules.result()) == (True, 1, None)
