"""No unfinished run is lost: not to another run, another tab, a new build or full storage."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.errors import BadInput
from cabinet.records import Playback, daily_setup, snapshot
from cabinet.saves import Saves
from cabinet.saves.unfinished import MAX_UNFINISHED
from tests.records.kit import DAY, GAME, TOYS, Memory, finished, quick, running
from tests.records.toys import counter
from tests.records.toys.counter.rules import ADD, STOP


@pytest.fixture
def storage():
    return Memory()


def tab(storage):
    return Saves(storage, TOYS)


def ticks(saves):
    return [found.record.ticks for found in saves.unfinished.of(GAME)]


def resume_latest(saves):
    return saves.unfinished.resume(next(saves.unfinished.of(GAME)), DAY).run


def play_on(saves, run, count):
    for _ in range(count):
        run.step([(ADD, 1)])
    saves.unfinished.keep(run)


def revise(monkeypatch, revision):
    modes = (replace(GAME.modes[0], revision=revision), *GAME.modes[1:])
    monkeypatch.setattr(counter, "GAME", replace(GAME, modes=modes))


def test_a_run_comes_back_with_its_terms(storage):
    run, rival = running(), finished(9).record()
    tab(storage).unfinished.keep(run, same_seed=True, rival=rival)
    later = tab(storage).unfinished
    found = later.left_open()
    assert (found.same_seed, found.rival) == (True, rival)
    assert later.resume(found, DAY).run.rules == run.rules
    later.close()
    assert (later.left_open(), list(later.of(GAME))) == (None, [found])


def test_another_mode_the_daily_challenge_and_a_friends_seed_leave_it_alone(storage):
    saves = tab(storage)
    setups = [GAME.setup(), GAME.setup("puzzle"), daily_setup(GAME, DAY), GAME.setup(seed=3)]
    for setup in setups:
        saves.unfinished.keep(running(setup=setup))
    saves.finish(finished(1, GAME.setup()), DAY)
    assert [found.setup for found in tab(storage).unfinished.of(GAME)] == setups[::-1]


@pytest.mark.parametrize("saved_again", [True, False])
def test_finishing_a_resumed_run_leaves_nothing_to_continue(storage, saved_again):
    tab(storage).unfinished.keep(running())
    saves = tab(storage)
    run = resume_latest(saves)
    if saved_again:
        play_on(saves, run, 1)
        play_on(saves, run, 1)
        assert ticks(saves) == [52]
    run.step([(STOP,)])
    saves.finish(run, DAY)
    assert (ticks(saves), saves.unfinished.left_open()) == ([], None)


@pytest.mark.parametrize(("gives_up", "left"), [(True, [950]), (False, [51, 950])])
def test_a_forgotten_tab_does_not_undo_what_was_played_in_another(storage, gives_up, left):
    playing, forgotten, run = tab(storage), tab(storage), running()
    playing.unfinished.keep(run)
    stale = resume_latest(forgotten)
    play_on(playing, run, 900)
    if gives_up:
        forgotten.unfinished.drop(stale)
    else:
        play_on(forgotten, stale, 1)
    assert ticks(tab(storage)) == left


@quick
@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["new", "resume", "play"]))))
def test_whatever_three_tabs_do_no_saved_moment_is_lost(deeds):
    """Each is still there, or a run that was played on from it is."""
    storage = Memory()
    tabs, runs, moments = [tab(storage) for _ in range(3)], {}, []
    for number, (which, deed) in enumerate(deeds[:MAX_UNFINISHED]):
        saves = tabs[which]
        if deed == "resume" and ticks(saves):
            runs[which] = resume_latest(saves)
            continue
        if deed == "new" or which not in runs:
            runs[which] = running(0)
        runs[which].step([(ADD, number)])
        saves.unfinished.keep(runs[which])
        moments.append(list(Playback(runs[which].record())))
    kept = [list(Playback(found.record)) for found in tabs[0].unfinished.of(GAME)]
    for moment in moments:
        assert any(actions[: len(moment)] == moment for actions in kept)


def test_past_the_limit_the_oldest_goes_and_the_player_is_told(storage):
    saves = tab(storage)
    for count in range(1, MAX_UNFINISHED + 1):
        saves.unfinished.keep(running(count))
    play_on(saves, resume_latest(saves), 0)
    assert (ticks(saves)[-1], saves.take_notices()) == (1, [])
    saves.unfinished.keep(running(99))
    assert ticks(saves) == [99, *range(MAX_UNFINISHED, 1, -1)]
    assert "oldest was removed" in saves.take_notices()[0]


def test_with_no_room_for_two_copies_a_resumed_run_is_still_saved(storage):
    tab(storage).unfinished.keep(running())
    storage.quota = storage.used() + 100
    saves = tab(storage)
    play_on(saves, resume_latest(saves), 1)
    assert ticks(saves) == ticks(tab(storage)) == [51]


def test_with_storage_blocked_runs_last_for_the_visit(storage):
    storage.refused = {"get", "set", "remove", "keys"}
    saves = tab(storage)
    saves.unfinished.keep(running())
    play_on(saves, resume_latest(saves), 1)
    assert ticks(saves) == [51]
    saves.unfinished.drop(resume_latest(saves))
    assert ticks(saves) == []


def test_a_new_build_plays_the_actions_again(storage, monkeypatch):
    run = running()
    tab(storage).unfinished.keep(run)
    monkeypatch.setattr(snapshot, "build_checksum", lambda package: 1)
    saves = tab(storage)
    replay = saves.unfinished.resume(saves.unfinished.left_open(), DAY)
    assert not replay.done
    replay.skip()
    assert replay.run.rules == run.rules
    play_on(saves, replay.run, 1)
    assert ticks(saves) == [51]


def test_new_rules_rank_the_points_so_far_and_keep_the_run_aside(storage, monkeypatch):
    tab(storage).unfinished.keep(running())
    text = next(text for key, text in storage.items.items() if key.startswith("run."))
    revise(monkeypatch, 3)
    saves = tab(storage)
    with pytest.raises(BadInput, match="rules have changed"):
        resume_latest(saves)
    board = saves.board(counter.GAME, GAME.setup())
    assert (board.best().result, board.is_earlier(board.best()), ticks(saves)) == (147, True, [])
    assert text in storage.items.values()


def test_a_tab_of_the_old_build_leaves_a_newer_run_where_it_is(storage, monkeypatch):
    tab(storage).unfinished.keep(running())
    with monkeypatch.context() as patch:
        revise(patch, 1)
        old = tab(storage)
        assert (ticks(old), old.unfinished.left_open()) == ([], None)
        old.unfinished.keep(running(7, GAME.setup("puzzle")))
    assert ticks(tab(storage)) == [7, 50]


def test_a_damaged_run_is_kept_aside_and_the_others_load(storage):
    saves = tab(storage)
    saves.unfinished.keep(running(10))
    saves.unfinished.keep(running(20))
    key = json.loads(storage.items["open"])["data"]
    storage.items[key] = damaged = storage.items[key].replace("B2Nv", "B3Nv")
    assert ticks(saves) == [10]
    assert "damaged" in saves.take_notices()[0]
    assert (key in storage.items, damaged in storage.items.values()) == (False, True)


def test_a_run_that_fails_to_catch_up_is_kept_aside(storage):
    saves = tab(storage)
    saves.unfinished.keep(running())
    saves.unfinished.keep_aside(resume_latest(saves))
    assert ticks(saves) == []
    assert sum(key.startswith("aside.run.") for key in storage.items) == 1
