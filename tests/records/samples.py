"""Saves that hold one of everything, and ways to spoil them."""

from hypothesis import strategies as st

from cabinet.records import daily_setup, day_text, read_replay
from cabinet.saves import Saves, Settings
from tests.records.kit import DAY, GAME, OWN_LEVEL, PUZZLE, TOYS, finished, running

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


@st.composite
def spoiled(draw, value):
    """The same JSON, with one part somewhere replaced."""
    if not (isinstance(value, dict | list) and value and draw(st.integers(0, 9))):
        return draw(any_json)
    place = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[place] = draw(spoiled(value[place]))
    return changed


def sample(storage):
    saves = Saves(storage, TOYS)
    saves.change_settings(vibration=False, language="zh-Hant", name='小明 "[{')
    saves.remember_choice(GAME.setup("puzzle", level=2))
    saves.finish(finished(42, daily_setup(GAME, DAY)), DAY)
    saves.finish(finished(2, GAME.setup("puzzle")), DAY)
    saves.finish(finished(7, GAME.setup("Race 1.5")), DAY)
    saves.keep_level(GAME, PUZZLE, OWN_LEVEL)
    saves.keep_draft(GAME, PUZZLE, OWN_LEVEL)
    saves.unfinished.keep(running(), same_seed=True, rival=finished(9).record())
    return saves


def check_sample(saves):
    board = saves.board(GAME, GAME.setup())
    best = board.best()
    assert saves.settings() == Settings(True, False, "zh-Hant", '小明 "[{')
    assert saves.last_choice(GAME) == GAME.setup("puzzle", level=2)
    assert (best.result, best.day, best.name) == (42, DAY, '小明 "[{')
    assert read_replay(board.link(best), TOYS).score == 42
    assert saves.board(GAME, GAME.setup("Race 1.5")).best().result == 7
    assert (saves.stars(GAME, PUZZLE), saves.daily(GAME, DAY), saves.streak(DAY)) == ({1: 2}, 42, 1)
    assert [*saves.own_levels(GAME, PUZZLE), saves.draft(GAME, PUZZLE)] == [OWN_LEVEL] * 2


def look_at_everything(saves):
    for mode in GAME.modes:
        board = saves.board(GAME, GAME.setup(mode.name))
        for entry in board.entries():
            board.link(entry), board.is_earlier(entry), day_text(entry.day)
    saves.settings(), saves.last_choice(GAME), saves.unlocked(GAME, PUZZLE), saves.streak(DAY)
    saves.own_levels(GAME, PUZZLE), saves.draft(GAME, PUZZLE), saves.export()
    saves.unfinished.left_open(), list(saves.unfinished.of(GAME))
