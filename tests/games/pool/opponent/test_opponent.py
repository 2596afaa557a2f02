from copy import deepcopy

import pytest

from bench.pool_tournament import PLAYERS, play
from cabinet.dice import Dice
from games.pool import GAME
from games.pool.actions import (
    CHOOSE,
    HURRY,
    PLACE,
    PUSH_OUT,
    RANGES,
    RERACK,
    call_of,
    point_of,
    stroke_of,
)
from games.pool.bot import Bot, Opponent
from games.pool.markings import can_place, colour_spots
from games.pool.match import Choice, Foul, Zone
from games.pool.opponent import LEVELS, Search
from games.pool.opponent.levels import HARD, MEDIUM
from games.pool.opponent.worth import outlook
from games.pool.physics import CUE, TICK_WORK, strike
from games.pool.referee import judge, opening
from games.pool.rules import Rules

MOST_THINKING_TICKS = 180


def position(mode, layout, **state):
    return opening(mode, 0)._replace(layout=layout, breaking=False, **{"hand": Zone.NONE} | state)


def decided(match, level=HARD, seed=1):
    search = Search(match, level, Dice(seed))
    while not search.think():
        assert search.spent < (search.ticks + 1) * TICK_WORK
    return search.actions()


def verdict_of(match, level=HARD, seed=1):
    *placing, action = decided(match, level, seed)
    for each in placing:
        assert can_place(match, point_of(each))
        match = match._replace(layout=match.layout | {CUE: point_of(each)})
    shot = strike(match.table, match.layout, stroke_of(action))
    shot.run()
    return judge(match, call_of(action), shot.events, shot.layout())


def test_it_calls_the_pocket_that_the_eight_goes_in():
    match = position("eight-ball", {CUE: (0.5, 1.0), "8": (0.8, 1.7), "9": (0.2, 0.3)}, solids=0)
    assert verdict_of(match).match.winner == 0


def test_it_plays_for_position_on_the_next_ball():
    match = position("nine-ball", {CUE: (0.6, 1.8), "1": (1.0, 2.3), "9": (0.4, 0.3)})

    def left(level):
        verdicts = [verdict_of(match, level, seed) for seed in range(4)]
        assert all(verdict.points == 1 for verdict in verdicts)
        return sum(outlook(verdict.match) for verdict in verdicts) / len(verdicts)

    assert left(HARD) > 2 * left(HARD._replace(foresight=0))


def test_with_no_pot_on_it_leaves_none():
    match = opening("snooker", 1)
    verdict = verdict_of(match)
    assert verdict.foul is None
    assert outlook(verdict.match) < 0.1


HOOKED = {CUE: (0.6, 0.6), "5": (0.6, 0.68), "6": (0.54, 0.67), "1": (0.6, 1.9), "9": (1.0, 1.2)}


def test_it_kicks_off_a_cushion_when_hooked():
    assert verdict_of(position("nine-ball", HOOKED)).foul is None


def test_it_pushes_out_when_walled_in():
    walls = {"2": (0.09, 0.5), "3": (0.035, 0.56), "4": (0.035, 0.44)}
    layout = {CUE: (0.03, 0.5), "1": (1.0, 2.0), "9": (0.7, 1.5)} | walls
    assert call_of(decided(position("nine-ball", layout, may_push=True))[-1]) == PUSH_OUT


def test_it_takes_a_good_shot_and_passes_back_a_bad_one():
    choices = (Choice.PLAY, Choice.PASS_BACK)
    easy = {CUE: (0.4, 0.4), "1": (0.15, 0.15), "9": (1.0, 1.2)}
    assert decided(position("nine-ball", easy, choices=choices)) == [(CHOOSE, Choice.PLAY)]
    assert decided(position("nine-ball", HOOKED, choices=choices)) == [(CHOOSE, Choice.PASS_BACK)]


@pytest.mark.parametrize("hand", [Zone.TABLE, Zone.KITCHEN])
def test_it_uses_ball_in_hand(hand):
    layout = {CUE: (0.1, 0.1), "1": (0.8, 1.7), "2": (0.2, 0.2), "8": (0.5, 1.0), "9": (0.15, 0.2)}
    verdict = verdict_of(position("eight-ball", layout, solids=0, hand=hand))
    assert (verdict.foul, verdict.points) == (None, 1)


def test_it_names_and_pots_a_free_ball():
    spots = colour_spots(opening("snooker", 0).table)
    layout = spots | {CUE: (0.5, 0.5), "yellow": (0.2, 0.2), "red1": (0.889, 3.4)}
    verdict = verdict_of(position("snooker", layout, free_ball=True))
    assert (verdict.foul, verdict.points) == (None, 1)


LAST_THREE = {CUE: (0.5, 0.5), "blue": (0.2, 0.2), "pink": (0.889, 2.68), "black": (0.889, 3.2)}


@pytest.mark.parametrize(("behind", "points"), [(18, 5), (21, 0), (40, 5)])
def test_it_plays_for_a_snooker_only_when_that_could_save_the_frame(behind, points):
    verdict = verdict_of(position("snooker", LAST_THREE, scores=(0, behind)))
    assert (verdict.foul, verdict.points) == (None, points)


@pytest.mark.parametrize("level", [MEDIUM, HARD])
def test_it_pots_the_last_black_of_a_lost_frame(level):
    match = position("snooker", {CUE: (0.5, 0.5), "black": (0.2, 0.2)}, scores=(0, 30))
    verdict = verdict_of(match, level)
    assert (verdict.foul, verdict.points, verdict.match.winner) == (None, 7, 1)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("mode", ["eight-ball", "nine-ball"])
def test_its_break_is_a_proper_one(mode, level):
    fouls = {verdict_of(opening(mode, seed), level, seed).foul for seed in range(10)}
    assert fouls <= {None, Foul.SCRATCH}


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_gives_the_same_shot(level):
    match = position("nine-ball", HOOKED, hand=Zone.TABLE)
    assert decided(match, level)[0][0] == PLACE
    assert decided(match, level) == decided(match, level) != decided(match, level, seed=2)


@pytest.mark.parametrize(
    ("mode", "level", "most_shots"),
    [("classic", None, 20), ("eight-ball", 0, 40), ("nine-ball", 1, 40), ("snooker", 2, 120)],
)
def test_bots_finish_a_game_and_never_keep_it_waiting(mode, level, most_shots):
    setup = GAME.setup(mode, 3, None if level is None else {"opponent": level})
    rules, bots = Rules.start(setup), (Bot(setup), Opponent(setup))
    waited = 0
    while not rules.over:
        before = deepcopy(rules) if waited == 20 else rules
        actions = [action for bot in bots for action in bot.act(rules)]
        assert rules == before
        for kind, *numbers in actions:
            assert all(n in allowed for n, allowed in zip(numbers, RANGES[kind], strict=True))
        rules.advance(actions if rules.waiting else [(HURRY,)])
        waited = waited + 1 if rules.waiting and not rules.match.choices else 0
        assert waited <= MOST_THINKING_TICKS
        assert sum(rules.shots) <= most_shots


def test_in_practice_it_racks_again_when_the_table_is_clear():
    setup = GAME.setup("practice")
    rules, bot = Rules.start(setup), Bot(setup)
    rules.match = rules.match._replace(layout={CUE: (0.5, 0.5)})
    assert [action for _ in range(40) for action in bot.act(rules)] == [(RERACK,)]


def test_hard_beats_easy():
    players = PLAYERS["hard"], PLAYERS["easy"]
    assert [play("eight-ball", seed, players)[0] for seed in range(2)] == [0, 0]
