import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.levels import Level
from games.bubbles import GAME, flight
from games.bubbles.board import Board
from games.bubbles.bot import RIVALS, Bot
from games.bubbles.hexes import EVERYWHERE, ROW, WIDTH, around, cell_at, centre, depth, each
from games.bubbles.rules import RIVAL, RIVAL_SHOOT, SHOOT, SWAP, Rules

UP = 0


def start(mode="classic", seed=7):
    return Rules.start(GAME.setup(mode, seed))


def padded(rows):
    return tuple(row.ljust(11, ".") for row in rows)


def arranged(*rows, loaded="R", mode="classic"):
    rules = start(mode)
    rules.player.board, rules.player.loaded = Board.drawn(padded(rows)), loaded
    return rules


def puzzle(*rows, loaded="R", par=4, drop=8):
    level = Level("", {"par": par, "drop": drop}, padded(rows))
    rules = Rules.start(GAME.setup("puzzle", level=level))
    rules.player.loaded = loaded
    return rules


def shoot(rules, angle):
    events = rules.advance([(SHOOT, angle)])
    while rules.player.shot:
        events += rules.advance()
    return [event.name for event in events]


def shoot_at(rules, row, column):
    board, cell = rules.player.board, cell_at(row, column)
    angles = [angle for angle in flight.ANGLES if flight.landing(board, angle).cell == cell]
    return shoot(rules, min(angles, key=abs))


def picture(board):
    kinds = {cell: kind for kind, cells in board.layers.items() for cell in each(cells)}
    return [
        "".join(kinds.get(cell_at(row, column), ".") for column in range(11)).rstrip(".")
        for row in range(depth(board.taken))
    ]


def left(rules):
    return picture(rules.player.board)


def test_classic_starts_with_five_full_rows_of_five_colours():
    board = start().player.board
    assert board.taken == sum(ROW[:5])
    assert len(board.colours()) == 5
    corners = [centre(cell_at(*cell), board.shift) for cell in ((0, 0), (1, 0), (1, 10))]
    assert corners == [(16, 16), (32, 43), (WIDTH - 16, 43)]
    assert WIDTH == 368


def test_neighbours_are_exactly_the_bubbles_that_touch():
    for shift in (0, 1):
        spots = {cell: centre(cell, shift) for cell in each(EVERYWHERE)}
        for cell, spot in spots.items():
            touching = [other for other in spots if math.dist(spot, spots[other]) <= 32]
            assert list(each(around(1 << cell, shift))) == touching


def test_a_shot_flies_at_600_a_second_and_sticks_to_the_ceiling():
    rules = arranged("R")
    shoot(rules, UP)
    assert left(rules) == ["R....R"]
    assert rules.tick == math.ceil((flight.CANNON_Y - 16) / 600 * 60)


@pytest.mark.parametrize(("angle", "row"), [(180, "R.R"), (-180, "R.......R")])
def test_a_shot_bounces_off_a_wall(angle, row):
    rules = arranged("R")
    x, y = flight.position(angle, 436 * math.sqrt(2))
    assert (x, y) == pytest.approx((84 if angle > 0 else WIDTH - 84, 16))
    assert shoot(rules, angle).count("bounced") == 1
    assert left(rules) == [row]


def test_no_angle_points_downward():
    assert all(flight.heading(angle)[1] > 0.1 for angle in Rules.ACTIONS[SHOOT][0])


def test_two_of_a_colour_stay_and_three_pop():
    rules = arranged("B...R")
    shoot_at(rules, 0, 5)
    assert (left(rules), rules.score) == (["B...RR"], 0)
    rules.player.loaded = "R"
    shoot_at(rules, 0, 6)
    assert (left(rules), rules.score) == (["B"], 150)


def test_a_winding_group_pops_whole_and_score_accumulates():
    rules = arranged("RRRBRRRG", "RBRRBBR", "BBBBBBR")
    rules.score = 1000
    shoot_at(rules, 3, 6)
    assert left(rules) == ["...B...G"]
    assert rules.score == 1000 + 12 * 50 + 9 * 100


def test_a_shot_during_another_is_ignored():
    rules = arranged("R")
    rules.advance([(SHOOT, UP)])
    shoot(rules, 100)
    assert left(rules) == ["R....R"]


def test_the_next_bubble_moves_up_and_can_be_swapped():
    rules = arranged("RGB", loaded="R")
    rules.player.next = "G"
    rules.advance([(SWAP,)])
    shoot(rules, UP)
    assert (left(rules), rules.player.loaded) == (["RGB..G"], "R")


def test_a_colour_that_leaves_the_board_leaves_the_cannon():
    rules = arranged("B..RR")
    rules.player.next = "R"
    shoot_at(rules, 0, 5)
    assert (rules.player.loaded, rules.player.next) == ("B", "B")


def test_every_fifth_shot_brings_a_row_and_nothing_moves_sideways():
    rules = start()
    board = rules.player.board
    for number, angle in enumerate((-120, -60, 0, 60, 120) * 2, 1):
        top = set(board.bubbles(ROW[0]))
        names = shoot(rules, angle)
        assert ("lowered" in names) == (number % 5 == 0)
        if "lowered" in names:
            assert board.taken & ROW[0] == ROW[0]
            assert set(board.bubbles(ROW[1])) == {(kind, x, y + 27) for kind, x, y in top}


@pytest.mark.parametrize(("rows", "over"), [(13, False), (14, True)])
def test_the_fifteenth_row_is_over_the_line(rows, over):
    rules = arranged(*["....BBB"] * rows, "", loaded="R")
    shoot(rules, UP)
    assert (rules.over, rules.won) == (over, False)


def test_a_match_on_the_line_saves_the_game():
    rules = arranged(*["....BBB"] * 13, "....RR")
    shoot(rules, UP)
    assert not rules.over


def test_a_new_row_can_end_the_game():
    rules = arranged(*["B"] * 14)
    rules.player.shots = 4
    shoot(rules, UP)
    assert rules.over


def test_a_cleared_board_gives_1000_and_five_new_rows():
    rules = arranged("...RR")
    shoot_at(rules, 0, 5)
    assert (rules.score, rules.over, rules.player.board.taken) == (1150, False, sum(ROW[:5]))


def test_stones_never_match_but_fall():
    rules = puzzle("XX.RR....B", "X..X")
    shoot_at(rules, 0, 5)
    assert (left(rules), rules.score) == (["XX.......B", "X"], 250)


def test_a_bomb_takes_all_within_two_cells_and_lights_other_bombs():
    rules = puzzle("BGX*X*", "BBGYX")
    shoot_at(rules, 0, 6)
    assert left(rules) == ["B", "B"]


@pytest.mark.parametrize("colour", "RG")
def test_a_wild_joins_any_colour(colour):
    rules = puzzle(f"B..{colour}?", loaded=colour)
    shoot_at(rules, 0, 5)
    assert left(rules) == ["B"]


def test_a_puzzle_is_won_when_its_colours_are_gone():
    rules = puzzle("X?.RR")
    shoot_at(rules, 0, 5)
    assert (rules.over, rules.won, rules.result(), rules.stars()) == (True, True, 1, 3)


@pytest.mark.parametrize(("shots", "stars"), [(10, 3), (11, 2), (15, 2), (16, 1)])
def test_stars_against_par(shots, stars):
    rules = puzzle("...RR", par=10)
    rules.player.shots = shots - 1
    shoot_at(rules, 0, 5)
    assert rules.stars() == stars


def test_the_ceiling_comes_down_by_shots_and_not_by_the_clock():
    rules = puzzle("R", drop=3)
    for _ in range(5000):
        rules.advance()
    for column in (3, 5, 7):
        assert rules.player.board.ceiling == 0
        shoot_at(rules, 0, column)
    shoot_at(rules, 1, 9)
    assert left(rules) == ["", "R..R.R.R.R"]


def test_a_lost_puzzle_earns_nothing():
    rules = puzzle(*["X"] * 10, "R", drop=3)
    while not rules.over:
        rules.player.loaded = "RGB"[rules.player.shots % 3]
        shoot(rules, UP)
    assert (rules.won, rules.result(), rules.stars()) == (False, None, 0)


def test_a_puzzle_deals_the_same_whatever_the_seed():
    first, second = (Rules.start(GAME.setup("puzzle", seed, level=60)) for seed in (1, 2))
    assert first == second


def test_a_puzzle_deals_no_buried_colour():
    rules = puzzle("GBYPOWGBYPO", "R" * 11, "X" * 11)
    rules.player.board.remove(ROW[2] ^ 1 << cell_at(2, 5))
    for _ in range(4):
        rules.player.loaded = "W"
        shoot(rules, UP)
        assert rules.player.next in "RW"


def test_versus_starts_level():
    player, rival = start("versus").sides
    assert player == rival


def test_dropped_bubbles_reach_the_rival_after_two_seconds():
    rules = arranged("B..RR", "...G", "...Y", mode="versus")
    board = rules.sides[RIVAL].board
    before = board.taken
    shoot_at(rules, 0, 5)
    for _ in range(120):
        assert board.taken == before
        rules.advance()
    assert sorted(bubble.kind for bubble in board.bubbles(~before)) == ["G", "Y"]


def test_versus_rows_come_to_both_sides_by_the_clock():
    rules = start("versus")
    while rules.tick < 20 * 60:
        assert [depth(side.board.taken) for side in rules.sides] == [5, 5]
        rules.advance()
    assert [depth(side.board.taken) for side in rules.sides] == [6, 6]


def test_versus_is_won_by_clearing_or_by_outlasting():
    cleared, outlasted = arranged("...RR", mode="versus"), start("versus")
    shoot_at(cleared, 0, 5)
    while not outlasted.over:
        outlasted.advance([(RIVAL_SHOOT, UP)])
    assert (cleared.won, cleared.score) == (True, 150 + 1000 + 5000)
    assert (outlasted.won, outlasted.score) == (True, 5000)


@pytest.mark.parametrize("level", [0, 1])
def test_each_rival_loses_to_the_next(level):
    wins = 0
    for seed in range(3):
        setup = GAME.setup("versus", seed)
        rules = Rules.start(setup)
        stronger, weaker = Bot(setup, RIVALS[level + 1]), Bot(setup, RIVALS[level], RIVAL)
        while not rules.over:
            rules.advance([*stronger.act(rules), *weaker.act(rules)])
        wins += rules.won
    assert wins >= 2


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.sampled_from(["classic", "puzzle", "versus"]),
    st.integers(1, 100),
    st.lists(st.sampled_from(flight.ANGLES), min_size=10, max_size=30),
)
def test_any_shot_takes_the_nearest_free_cell_and_leaves_nothing_floating(mode, number, angles):
    rules = Rules.start(GAME.setup(mode, number, level=number))
    side = rules.player
    for angle in angles:
        board = side.board
        cell, distance = flight.landing(board, angle)
        end = flight.position(angle, distance)
        gaps = {free: math.dist(end, centre(free, board.shift)) for free in each(EVERYWHERE)}
        assert not board.taken >> cell & 1
        assert gaps[cell] == pytest.approx(min(gaps.values()))
        for flown in range(0, int(distance), 40):
            spot = flight.position(angle, flown)
            assert all(math.dist(spot, bubble[1:]) > 25.99 for bubble in board.bubbles())
        shoot(rules, angle)
        if rules.over:
            return
        assert not board.loose(board.taken)
        assert sum(map(int.bit_count, board.layers.values())) == board.taken.bit_count()
        assert {side.loaded, side.next} <= set(board.colours())
