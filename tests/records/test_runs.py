import json
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.errors import BadInput
from cabinet.records import (
    Playback,
    Replay,
    Run,
    bot_run,
    daily_setup,
    day_text,
    envelope,
    resume,
    snapshot,
    tape,
)
from tests.records.kit import DAY, FIXTURES, GAME, TOYS, finished, quick, running
from tests.records.toys.counter.rules import ADD, MOVE, STOP

action = st.one_of(
    st.tuples(st.just(ADD), st.integers(0, 999)),
    st.tuples(st.just(MOVE), st.sampled_from(range(-300, 301, 3)), st.integers(0, (1 << 20) - 1)),
)


def with_snapshot(run, change):
    record, line = run.suspend().split("\n")
    state = json.loads(line[8:])
    change(state)
    return f"{record}\n{envelope.checksum(json.dumps(state))}{json.dumps(state)}"


@quick
@given(st.lists(st.lists(action, max_size=4), max_size=30), st.integers(0, 30), st.integers(1, 9))
def test_actions_come_back_exactly_wherever_blocks_and_suspensions_fall(ticks, stop, block):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tape, "BLOCK_ACTIONS", block)
        straight, stopped = Run(GAME, GAME.setup()), Run(GAME, GAME.setup())
        for tick, actions in enumerate(ticks):
            if tick == stop:
                stopped = resume(stopped.suspend(), TOYS).run
            straight.step(actions)
            stopped.step(actions)
    assert list(Playback(straight.record())) == ticks
    assert stopped.record() == straight.record()
    assert repr(stopped.rules) == repr(straight.rules)


@pytest.mark.parametrize("bad", [(), (1,), (ADD,), (ADD, 1000), (ADD, 1.0), (MOVE, 1, 0)])
def test_an_action_outside_the_rules_is_a_bug_and_changes_nothing(bad):
    run = running()
    with pytest.raises(ValueError, match="outside"):
        run.step([(ADD, 1), bad])
    assert run.record() == running().record()


def test_a_flood_of_actions_is_trimmed_alike_for_rules_and_record():
    run = running(0)
    run.step([(ADD, 1)] * 100)
    replay = Replay(run.record())
    replay.skip()
    assert run.rules.score == replay.run.rules.score == 32


def test_a_finished_run_stays_as_it_ended():
    run = finished(3)
    run.step([(ADD, 1), (STOP,)])
    assert run.record() == finished(3).record()


def test_an_opponent_plays_live_and_is_not_asked_again_in_a_replay():
    run = bot_run(GAME, GAME.setup("duel"), 10)
    replay = Replay(run.record())
    replay.skip()
    assert run.rules.score == replay.run.rules.score == 1010


def test_a_replay_goes_in_slices():
    replay = Replay(running(50).record())
    replay.skip(30)
    assert (replay.done, replay.run.rules.tick) == (False, 30)
    replay.skip(30)
    assert (replay.done, replay.run.rules.tick, replay.step()) == (True, 50, [])


def test_skipping_stops_when_the_frame_is_used_up(monkeypatch):
    monkeypatch.setattr("cabinet.records.replay.perf_counter", count(step=0.005).__next__)
    replay = Replay(running(50).record())
    replay.skip_for_a_frame()
    assert replay.run.rules.tick == 3


def test_resuming_replays_nothing(monkeypatch):
    run = running(5000)
    monkeypatch.setattr(type(run.rules), "step", None)
    replay = resume(run.suspend(), TOYS)
    assert replay.done
    assert replay.run.rules == run.rules


@pytest.mark.parametrize(
    "spoil",
    [
        lambda run: run.suspend()[:-9],
        lambda run: run.suspend().split("\n")[0],
        lambda run: run.suspend().replace('"list"', '"dict"'),
        lambda run: run.suspend().split("\n")[0] + "\n" + running(9).suspend().split("\n")[1],
        lambda run: with_snapshot(run, lambda state: state.__setitem__(0, 1)),
        lambda run: with_snapshot(run, lambda state: state[3].pop()),
        lambda run: with_snapshot(run, lambda state: state.__setitem__(3, ["list"])),
    ],
)
def test_a_foreign_or_damaged_snapshot_falls_back_to_the_actions(spoil):
    run = running()
    replay = resume(spoil(run), TOYS)
    assert not replay.done
    replay.skip()
    assert (replay.run.rules, replay.run.record()) == (run.rules, run.record())


@pytest.mark.parametrize(
    "tag",
    [
        "pathlib:Path",
        "this:s",
        "cabinet.game:Game",
        f"{GAME.package}.rules:BaseRules",
        f"{GAME.package}.rules:dataclass",
        f"{GAME.package}.rules:Rules.step",
    ],
)
def test_a_snapshot_can_name_only_the_games_own_data(tag):
    with pytest.raises((TypeError, KeyError)):
        snapshot.rebuild([tag], GAME.package)


def test_state_that_is_not_plain_data_is_named():
    with pytest.raises(TypeError, match="builtins:set"):
        snapshot.flatten([{1}])


def test_a_damaged_record_or_changed_rules_cannot_be_resumed():
    with pytest.raises(BadInput, match="damaged"):
        resume(running().suspend().replace("A", "B", 1), TOYS)
    with pytest.raises(BadInput, match="earlier rules"):
        resume(envelope.seal(replace(running().record(), revision=1).pack()), TOYS)


def test_the_version_1_fixture_still_resumes():
    replay = resume((FIXTURES / "suspended-1.txt").read_text("utf-8").strip(), TOYS)
    replay.skip()
    assert replay.run.rules == running().rules


def test_the_daily_seed_is_the_crc_of_game_and_date():
    assert (day_text(0), day_text(DAY)) == ("1970-01-01", "2027-01-05")
    assert daily_setup(GAME, DAY) == GAME.setup(
        seed=int(envelope.checksum("counter 2027-01-05"), 16)
    )
    assert len({daily_setup(GAME, DAY + later).seed for later in range(1000)}) == 1000
