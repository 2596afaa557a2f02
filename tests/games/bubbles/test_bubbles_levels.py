from itertools import batched, pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cabinet.errors import BadInput
from cabinet.levels import Level, parse_level
from games.bubbles import GAME, GRID
from games.bubbles.board import Board
from games.bubbles.bot import EXPERT, Bot
from games.bubbles.captions import TIPS
from games.bubbles.hexes import COLUMNS, cell_at
from games.bubbles.rules import Rules
from tests.games.bubbles import solutions

FILES = dict(enumerate(GAME.level_files(), 1))
LEVELS = {number: GAME.setup("puzzle", level=number).level for number in FILES}


def test_there_are_100_different_levels():
    assert [path.name[:3] for path in FILES.values()] == [f"{n:03}" for n in range(1, 101)]
    assert len({level.rows for level in LEVELS.values()}) == 100
    assert len({level.name for level in LEVELS.values()}) == 100


@pytest.mark.parametrize("number", FILES)
def test_the_stored_run_wins_within_par(number):
    rules = solutions.replay(number, solutions.stored()[FILES[number].stem])
    assert (rules.won, rules.stars()) == (True, 3)


@pytest.mark.parametrize("kind", "X*?")
def test_a_special_bubble_first_comes_alone_and_with_its_tip(kind):
    number = min(number for number, level in LEVELS.items() if kind in "".join(level.rows))
    assert set("".join(LEVELS[number].rows)) & set("X*?") == {kind}
    assert TIPS[number][0] == kind


def test_each_twenty_levels_are_longer_and_tighter_than_the_last():
    for easier, harder in pairwise(batched(LEVELS.values(), 20, strict=True)):
        par, drop = (
            sum(level.settings[key] for level in harder)
            - sum(level.settings[key] for level in easier)
            for key in ("par", "drop")
        )
        assert par > 0 > drop


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("X*?........", "at least one coloured"),
        ("R..........\n....G......", "row 2, column 5 to the ceiling"),
        ("XRX........\nXX.........", "Stones seal in the bubble at row 1, column 2"),
    ],
)
def test_an_unplayable_level_names_its_fault(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_level(text, GRID)


def test_a_bomb_may_open_a_sealed_place():
    assert parse_level("XRX........\nXX.........\n.*.........", GRID).rows


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.text("RGB..X*?", min_size=11, max_size=11), min_size=1, max_size=10))
def test_any_accepted_drawing_plays_to_an_end(drawing):
    board = Board.drawn(["RRGGB.X*?.B", *drawing])
    loose = board.loose(board.taken)
    rows = tuple(
        "".join("." if loose >> cell_at(row, at) & 1 else kinds[at] for at in range(COLUMNS))
        for row, kinds in enumerate(["RRGGB.X*?.B", *drawing])
    )
    level = Level("", {"par": 1, "drop": 3}, rows)
    assume(not GRID.fault(level))
    setup = GAME.setup("puzzle", level=level)
    rules, bot = Rules.start(setup), Bot(setup, EXPERT)
    while not rules.over:
        rules.advance(bot.act(rules))
        assert rules.player.shots <= 3 * 15
