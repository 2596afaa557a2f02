import re
from dataclasses import replace

import pytest

from cabinet.errors import BadInput
from cabinet.records import Replay, daily_setup, read_replay
from cabinet.saves import Saves, Settings
from tests.records.kit import DAY, GAME, OWN_LEVEL, PUZZLE, TOYS, Memory, finished, running


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def saves(storage):
    return Saves(storage, TOYS)


def results(saves, setup=None):
    return [entry.result for entry in saves.board(GAME, setup or GAME.setup()).entries()]


def test_a_board_keeps_the_best_ten_and_only_their_replays(saves, storage):
    ranks = [saves.finish(finished(score), DAY).rank for score in [*range(10, 22), 1, 15]]
    assert ranks == [1] * 12 + [None, 7]
    board = Saves(storage, TOYS).board(GAME, GAME.setup())
    assert [entry.result for entry in board.entries()] == list(range(21, 11, -1))
    assert [read_replay(board.link(it), TOYS).score for it in board.entries()] == results(saves)
    assert sum(key.startswith("replay.") for key in storage.items) == 10


def test_no_points_earn_no_rank(saves):
    assert (saves.finish(finished(0), DAY).rank, results(saves)) == (None, [])


def test_a_tie_goes_to_the_earlier_run(saves):
    saves.finish(finished(5), DAY)
    assert saves.finish(finished(5, moves=2), DAY).rank == 2


def test_each_mode_option_and_level_has_its_own_board(saves, storage):
    setups = [
        GAME.setup(),
        GAME.setup(options={"size": -1}),
        GAME.setup("Race 1.5"),
        GAME.setup("puzzle", level=1),
        GAME.setup("puzzle", level=2),
        GAME.setup("puzzle", level=OWN_LEVEL),
    ]
    for score, setup in enumerate(setups, 1):
        saves.finish(finished(score, setup), DAY)
    assert [results(saves, setup) for setup in setups] == [[score] for score in range(1, 7)]
    assert all(re.fullmatch(r"[a-z0-9._~-]+", key) for key in storage.items)


def test_lowest_can_win_and_a_mode_can_go_unranked(saves):
    race = GAME.setup("Race 1.5")
    for score in (5, 3, 9):
        saves.finish(finished(score, race), DAY)
    assert results(saves, race) == [3, 5, 9]
    assert saves.finish(finished(5, GAME.setup("duel")), DAY).entry is None


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  小明\n<i>x</i> ", "小明 <i>x</i>"),
        ("a\u202eb\x00\ud800", "ab"),
        ("👩‍👩‍👧", "👩‍👩‍👧"),
        ("x" * 99, "x" * 20),
    ],
)
def test_a_name_is_set_afterwards_and_offered_next_time(saves, storage, typed, kept):
    board = saves.board(GAME, GAME.setup())
    board.rename(saves.finish(finished(1), DAY).entry, typed)
    assert board.best().name == saves.finish(finished(2), DAY).entry.name == kept
    assert all(value.isascii() for value in storage.items.values())


def test_an_entry_from_earlier_rules_keeps_its_rank_and_is_marked(saves):
    entry = saves.finish(finished(1), DAY).entry
    revised = replace(GAME, modes=(replace(GAME.modes[0], revision=3),))
    assert not saves.board(GAME, GAME.setup()).is_earlier(entry)
    assert saves.board(revised, GAME.setup()).best() == entry
    assert saves.board(revised, GAME.setup()).is_earlier(entry)


def test_stars_only_rise_and_unlock_the_next_level(saves):
    unlocked = []
    for level, stars in [(1, 0), (1, 2), (1, 1), (OWN_LEVEL, 3), (2, 3), (3, 1)]:
        assert saves.finish(finished(stars, GAME.setup("puzzle", level=level)), DAY).stars == stars
        unlocked.append(saves.unlocked(GAME, PUZZLE))
    assert unlocked == [1, 2, 2, 2, 3, 3]
    assert saves.stars(GAME, PUZZLE) == {1: 2, 2: 3, 3: 1}


def test_the_streak_counts_days_in_a_row(saves):
    for day, score in [(DAY - 4, 1), (DAY - 2, 1), (DAY - 1, 8), (DAY - 1, 3)]:
        assert saves.finish(finished(score, daily_setup(GAME, day)), day).daily
    assert not saves.finish(finished(9), DAY).daily
    assert (saves.daily(GAME, DAY - 1), saves.daily(GAME, DAY)) == (8, None)
    assert (saves.streak(DAY), saves.streak(DAY + 1)) == (2, 0)
    saves.finish(finished(0, daily_setup(GAME, DAY)), DAY + 1)  # played through midnight
    assert (saves.daily(GAME, DAY), saves.streak(DAY + 1)) == (0, 3)


def test_settings_and_the_last_choice(saves, storage):
    assert (saves.settings(), saves.last_choice(GAME)) == (Settings(), GAME.setup())
    saves.change_settings(sound=False)
    Saves(storage, TOYS).change_settings(language="ja")
    assert saves.settings() == Settings(sound=False, language="ja")
    saves.remember_choice(GAME.setup("puzzle", level=2))
    assert saves.last_choice(GAME, 5) == GAME.setup("puzzle", 5, level=2)
    assert saves.last_choice(replace(GAME, modes=GAME.modes[:1])) == GAME.setup()


def test_points_count_when_the_player_ends_a_run_and_a_time_does_not(saves):
    for setup, rank in [(GAME.setup(), 1), (GAME.setup("Race 1.5"), None)]:
        assert saves.finish(running(setup=setup), DAY).rank == rank
    assert saves.finish(running(0), DAY).rank is None
    board = saves.board(GAME, GAME.setup())
    replay = Replay(read_replay(board.link(board.best()), TOYS))
    replay.skip()
    assert results(saves) == [replay.run.rules.score] == [147]


def test_an_ended_run_earns_no_stars(saves):
    assert saves.finish(running(setup=GAME.setup("puzzle")), DAY).stars == 0


def test_own_levels_and_the_draft(saves):
    edited, namesake = replace(OWN_LEVEL, rows=("XXX",)), replace(OWN_LEVEL, rows=("111",))
    for level in (OWN_LEVEL, namesake, namesake):
        saves.keep_level(GAME, PUZZLE, level)
    assert saves.own_levels(GAME, PUZZLE) == [OWN_LEVEL, namesake]
    saves.keep_level(GAME, PUZZLE, edited, replacing=OWN_LEVEL)
    assert saves.own_levels(GAME, PUZZLE) == [namesake, edited]
    saves.forget_level(GAME, PUZZLE, edited)
    assert saves.own_levels(GAME, PUZZLE) == [namesake]
    unplayable = replace(OWN_LEVEL, rows=())
    for draft in (unplayable, None):
        saves.keep_draft(GAME, PUZZLE, draft)
        assert saves.draft(GAME, PUZZLE) == draft


def test_own_levels_are_limited_rather_than_dropped(saves, monkeypatch):
    monkeypatch.setattr("cabinet.saves.saves.MAX_OWN_LEVELS", 1)
    saves.keep_level(GAME, PUZZLE, OWN_LEVEL)
    with pytest.raises(BadInput, match="at most"):
        saves.keep_level(GAME, PUZZLE, replace(OWN_LEVEL, name="Another"))
    assert saves.own_levels(GAME, PUZZLE) == [OWN_LEVEL]
