import pytest

from games.pool import referee
from games.pool.balls import COLOURS, REDS, value
from games.pool.markings import colour_spots, in_zone
from games.pool.match import Choice, Foul, Zone
from games.pool.physics import CUE, TABLES
from games.pool.referee.snooker import points_left
from tests.games.pool.scenes import hit, play, position, pot

TABLE = TABLES["snooker"]
SPOTS = colour_spots(TABLE)
TWO_REDS = {"red1": (0.3, 3.0), "red2": (1.5, 3.0)}
ON_RED = position("snooker", SPOTS | TWO_REDS)
ON_COLOUR = ON_RED._replace(on_colour=True)
# One red, with the pink square between it and the cue ball.
HIDDEN = {CUE: (0.3, 1.0), "pink": (0.3, 1.5), "red1": (0.3, 3.0)}
FREE_BALL = play(position("snooker", SPOTS | HIDDEN, turn=1)).match._replace(choices=())


def colours_from(first, **state):
    left = COLOURS[COLOURS.index(first) :]
    return position("snooker", {colour: SPOTS[colour] for colour in left}, **state)


def test_a_maximum_break_is_147():
    match = referee.opening("snooker", 1)
    assert points_left(match) == 147
    for ball in [*(ball for red in REDS for ball in (red, "black")), *COLOURS]:
        assert match.winner is None
        match = play(match, hit(ball), pot(ball), call=value(ball) * match.on_colour).match
        assert match.scores[0] + points_left(match) == 147
    assert (match.scores, match.winner) == ((147, 0), 0)


def test_two_reds_in_one_shot_score_two():
    after = play(ON_RED, hit("red1"), pot("red1"), pot("red2")).match
    assert (after.scores, referee.targets(after)) == ((2, 0), list(COLOURS))


def test_no_cushion_is_needed_and_a_missed_colour_leaves_the_other_player_on_a_red():
    verdict = play(ON_COLOUR, hit("blue"), call=5)
    assert (verdict.foul, verdict.match.turn) == (None, 1)
    assert referee.targets(verdict.match) == ["red1", "red2"]


@pytest.mark.parametrize(
    ("match", "call", "events", "foul", "points"),
    [
        (ON_RED, 0, [], Foul.NO_HIT, 4),
        (ON_RED, 0, [hit("red1"), pot("red1"), pot(CUE)], Foul.SCRATCH, 4),
        (ON_RED, 0, [hit("yellow")], Foul.WRONG_FIRST, 4),
        (ON_RED, 0, [hit("blue")], Foul.WRONG_FIRST, 5),
        (ON_RED, 0, [hit("red1"), pot("red1"), pot("pink")], Foul.WRONG_POT, 6),
        (ON_RED, 0, [hit("blue"), pot("black"), pot(CUE)], Foul.WRONG_POT, 7),
        (ON_COLOUR, 2, [], Foul.NO_HIT, 4),
        (ON_COLOUR, 6, [hit("red1")], Foul.WRONG_FIRST, 6),
        (ON_COLOUR, 7, [hit("black"), pot("black"), pot(CUE)], Foul.SCRATCH, 7),
        (ON_COLOUR, 3, [hit("blue"), pot("blue")], Foul.WRONG_FIRST, 5),
        (ON_COLOUR, 5, [hit("blue"), pot("blue"), pot("red1")], Foul.WRONG_POT, 5),
        (ON_COLOUR, 0, [hit("red1")], Foul.WRONG_FIRST, 7),
        (colours_from("blue"), 0, [], Foul.NO_HIT, 5),
        (colours_from("green"), 0, [hit("pink")], Foul.WRONG_FIRST, 6),
    ],
)
def test_a_foul_costs_the_dearest_ball_concerned_and_at_least_four(
    match, call, events, foul, points
):
    verdict = play(match, *events, call=call)
    assert (verdict.foul, verdict.match.scores, verdict.match.turn) == (foul, (0, points), 1)


def test_after_a_foul_reds_stay_down_and_colours_come_back():
    after = play(ON_RED, hit("red1"), pot("red1"), pot("pink"), pot(CUE)).match
    assert "red1" not in after.layout
    assert after.layout["pink"] == SPOTS["pink"]
    assert after.hand is Zone.D
    assert in_zone(TABLE, Zone.D, after.layout[CUE])


def test_the_offender_can_be_made_to_play_again_and_gets_no_free_ball():
    offered = play(position("snooker", SPOTS | HIDDEN)).match
    assert (offered.free_ball, Choice.PASS_BACK in offered.choices) == (True, True)
    after = referee.choose(offered, Choice.PASS_BACK)
    assert (after.turn, after.free_ball, after.scores) == (0, False, (0, 4))


def test_a_colour_whose_spot_is_taken_goes_on_the_highest_free_spot():
    moved = {"red1": SPOTS["blue"], "pink": (0.2, 2.0), "green": (0.2, 2.3)}
    after = play(ON_COLOUR, hit("blue"), pot("blue"), call=5, rest=moved).match
    assert after.layout["blue"] == SPOTS["pink"]


def test_of_two_colours_without_spots_the_higher_is_placed_first():
    moved = {"red1": SPOTS["blue"], "red2": SPOTS["green"], "pink": (0.2, 2), "black": (0.2, 2.3)}
    after = play(ON_RED, hit("red1"), pot("green"), pot("blue"), rest=moved).match
    assert (after.layout["blue"], after.layout["green"]) == (SPOTS["black"], SPOTS["pink"])


def test_with_every_spot_taken_a_colour_goes_just_above_its_own():
    after = play(ON_COLOUR, hit("blue"), pot("blue"), call=5, rest={"red1": SPOTS["blue"]}).match
    x, y = SPOTS["blue"]
    assert after.layout["blue"] == pytest.approx((x, y + 2 * TABLE.radius), abs=0.001)


def test_a_black_with_no_room_above_its_spot_goes_below_it():
    x, y = SPOTS["black"]
    line = {red: (x, y + 0.07 * n) for n, red in enumerate(REDS[:5])}
    after = play(ON_COLOUR, hit("black"), pot("black"), call=7, rest=line).match
    assert after.layout["black"] == pytest.approx((x, y - 2 * TABLE.radius), abs=0.001)


def test_the_colour_after_the_last_red_comes_back_and_then_they_stay_down_in_order():
    match = play(colours_from("yellow", on_colour=True), hit("yellow"), pot("yellow"), call=2).match
    for colour in COLOURS:
        assert referee.targets(match) == [colour]
        match = play(match, hit(colour), pot(colour)).match
        assert colour not in match.layout
    assert match.scores == (29, 0)


def test_a_final_colour_potted_with_a_foul_comes_back():
    after = play(colours_from("blue"), hit("blue"), pot("blue"), pot(CUE)).match
    assert (referee.targets(after), after.layout["blue"]) == (["blue"], SPOTS["blue"])


@pytest.mark.parametrize(
    ("balls", "free"),
    [
        (HIDDEN, True),
        (HIDDEN | {"pink": (0.355, 1.5)}, True),  # only one edge of the red is hidden
        (HIDDEN | {"pink": (0.39, 1.5)}, False),
        (HIDDEN | {"pink": (0.3, 3.2)}, False),  # behind the red
        (HIDDEN | {"red2": (0.1, 1.0)}, False),  # another red is in the open
        (HIDDEN | {"pink": SPOTS["pink"], "red2": (0.3, 1.5)}, False),  # a red snookers no red
    ],
)
def test_a_foul_gives_a_free_ball_unless_both_edges_of_a_ball_on_can_be_hit(balls, free):
    assert play(position("snooker", SPOTS | balls)).match.free_ball is free


def test_a_snooker_without_a_foul_gives_no_free_ball():
    assert not play(position("snooker", SPOTS | HIDDEN), hit("red1")).match.free_ball


def test_in_hand_a_free_ball_needs_a_snooker_from_all_over_the_d():
    behind_black = {"red1": (SPOTS["black"][0], SPOTS["black"][1] + 0.06)}
    assert play(position("snooker", SPOTS | behind_black), pot(CUE)).match.free_ball
    behind_blue = {"red1": (SPOTS["blue"][0] + 0.2, 2.6)}
    assert not play(position("snooker", SPOTS | behind_blue), pot(CUE)).match.free_ball


def test_a_free_ball_counts_as_a_red_and_is_spotted():
    after = play(FREE_BALL, hit("black"), pot("black"), call=7).match
    assert (after.scores, after.on_colour) == ((4 + 1, 0), True)
    assert after.layout["black"] == SPOTS["black"]
    assert play(FREE_BALL, hit("black"), pot("black"), pot("red1"), call=7).points == 2


def test_a_foul_with_a_free_ball_costs_only_the_ball_on():
    assert play(FREE_BALL, hit("black"), pot("black"), pot(CUE), call=7).points == 4


def test_the_nominated_free_ball_must_be_hit_first():
    assert play(FREE_BALL, hit("red1"), call=7).foul is Foul.WRONG_FIRST


def test_on_the_colours_a_free_ball_scores_the_ball_on_once():
    match = colours_from("green", free_ball=True)
    alone = play(match, hit("black"), pot("black"), call=7)
    both = play(match, hit("black"), pot("black"), pot("green"), call=7)
    assert (alone.points, referee.targets(alone.match)) == (3, ["green"])
    assert (both.points, referee.targets(both.match)) == (3, ["brown"])
    assert "black" in both.match.layout


def test_a_snooker_behind_the_free_ball_is_a_foul_until_only_pink_and_black_are_left():
    assert play(FREE_BALL, hit("pink"), call=6).foul is Foul.BEHIND_FREE_BALL
    last_two = {CUE: (0.3, 1.0), "black": (0.3, 1.5), "pink": (0.3, 3.0)}
    assert play(position("snooker", last_two, free_ball=True), hit("black"), call=7).foul is None


@pytest.mark.parametrize(
    ("scores", "events", "winner"),
    [
        ((40, 46), [hit("black"), pot("black")], 0),
        ((40, 48), [hit("black"), pot("black")], 1),
        ((46, 40), [hit("black"), pot(CUE)], 1),
        ((60, 40), [], 0),
        ((60, 40), [hit("black")], None),
    ],
)
def test_the_first_score_or_foul_on_the_last_black_ends_the_frame(scores, events, winner):
    assert play(colours_from("black", scores=scores), *events).match.winner == winner


@pytest.mark.parametrize(
    ("scores", "events"), [((40, 47), [hit("black"), pot("black")]), ((47, 40), [])]
)
def test_level_scores_respot_the_black(scores, events):
    match = position("snooker", {"black": (0.3, 3.0)}, scores=scores)
    after = play(match, *events).match
    assert (after.winner, after.scores, after.hand) == (None, (47, 47), Zone.D)
    assert (after.layout["black"], after.choices) == (SPOTS["black"], ())
    assert play(after, hit("black"), pot("black")).match.winner == after.turn
    assert play(after).match.winner == after.rival


def test_lots_decide_who_plays_the_respotted_black():
    matches = (colours_from("black", scores=(47, 40), seed=seed) for seed in range(10))
    assert {play(match).match.turn for match in matches} == {0, 1}
