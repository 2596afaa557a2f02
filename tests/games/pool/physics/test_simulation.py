import json
from contextlib import redirect_stdout
from io import StringIO
from math import dist
from pathlib import Path

import pytest

from bench import pool_soak
from bench.pool_soak import SCENES, faults, full_break, scattered, seeded_shot, touching_line
from builder.payload.headless import arcade_files, run_in_runtime
from cabinet.dice import Dice
from cabinet.records.snapshot import flatten, rebuild
from games.pool.physics import (
    CUE,
    TABLES,
    TICK_WORK,
    Contact,
    Stroke,
    events,
    impacts,
    paths,
    sight,
    simulation,
    strike,
)

TABLE = TABLES["7ft"]
PRESSED_TOGETHER_FOR_LONG = 8823  # once crept into an overlap, a little with each bounce


def finished(shot):
    shot.run()
    return shot.layout(), shot.events


@pytest.mark.parametrize("seed", range(0, 300, 50))
def test_awkward_shots_have_no_faults(seed):
    for each in range(seed, seed + 50):
        assert not set(faults(seeded_shot(each)[1])), each


def test_balls_pressed_together_never_creep_into_each_other():
    assert not set(faults(seeded_shot(PRESSED_TOGETHER_FOR_LONG, touching_line)[1]))


def wedge():
    layout = {
        CUE: (0.597563871039116, 0.9720331062525227),
        "13": (0.06385572115994739, 1.9129320026851733),
        "8": (0.009195660401214945, 1.931419768058509),
        "11": (0.04553463184061666, 1.9755287803371642),
    }
    return strike(TABLE, layout, Stroke(2.102656228094621, 2.211))


def test_two_balls_driven_into_a_corner_together_jam_there():
    shot = wedge()
    assert not set(faults(shot))
    assert len(shot.events) < 100
    assert {"8", "11"} <= shot.layout().keys()


def test_a_rattle_that_goes_unnoticed_still_ends(monkeypatch):
    monkeypatch.setattr(events, "RATTLE_S", -1)
    monkeypatch.setattr(events, "MOST_EVENTS", 500)
    shot = wedge()
    assert shot.run(100 * TICK_WORK)
    assert 500 < len(shot.events) < 520


def test_webassembly_gives_the_same_bits():
    script = """
from bench.pool_soak import seeded_shot
for seed in range(200):
    shot = seeded_shot(seed)[1]
    shot.run()
    print(shot.layout(), shot.time, len(shot.events), shot.events[-1:])
"""
    with redirect_stdout(StringIO()) as native:
        exec(script, {})
    soak = {"bench/pool_soak.py": Path(pool_soak.__file__).read_bytes()}
    lines = run_in_runtime(script, arcade_files() | soak).splitlines()
    assert len(lines) == 200
    assert lines == native.getvalue().splitlines()


@pytest.mark.parametrize(
    ("module", "name", "broken", "fault"),
    [
        (simulation, "meeting_time", lambda *_: simulation.NEVER, "overlap"),
        (simulation, "next_obstacle", lambda *a: (a[-1], simulation.SLOW, 0, 0), "escape"),
        (impacts, "BALL_RESTITUTION", 1.5, "energy"),
    ],
)
def test_the_soak_sees_broken_physics(monkeypatch, module, name, broken, fault):
    monkeypatch.setattr(module, name, broken)
    assert fault in faults(strike(TABLE, *full_break(TABLE, Dice(1))))


@pytest.mark.parametrize("seed", range(2 * len(SCENES)))
def test_ticks_slices_and_snapshots_change_no_bit(seed):
    expected = finished(seeded_shot(seed)[1])
    _, sliced = seeded_shot(seed)
    while not sliced.run(37):
        pass
    _, ticked = seeded_shot(seed)
    for tick in range(10_000):
        if tick in (1, 5, 40):
            saved = json.dumps(flatten(ticked), allow_nan=False)
            ticked = rebuild(json.loads(saved), "games.pool")
        ticked.advance(1 / 60)
        if ticked.done:
            break
    assert (sliced.layout(), sliced.events) == (ticked.layout(), ticked.events) == expected


def test_the_order_of_a_layout_does_not_matter():
    layout, stroke = full_break(TABLE, Dice(3))
    backwards = dict(reversed(layout.items()))
    assert finished(strike(TABLE, layout, stroke)) == finished(strike(TABLE, backwards, stroke))


def test_a_break_is_spread_over_a_few_ticks():
    shot = strike(TABLE, *full_break(TABLE, Dice(3)))
    ticks = 0
    while shot.time < 1:
        before = shot.work
        shot.advance(1 / 60)
        ticks += 1
        assert shot.work - before < 1.5 * TICK_WORK
    assert 60 <= ticks < 70


def test_positions_can_be_read_anywhere_inside_the_last_tick():
    layout, stroke = full_break(TABLE, Dice(3))
    whole, shot = strike(TABLE, layout, stroke, traced=True), strike(TABLE, layout, stroke)
    whole.run()
    for _ in range(40):
        shot.advance(1 / 60)
        for time in (shot.previous_time, (shot.previous_time + shot.time) / 2):
            assert all(shot.position(name, time) == whole.position(name, time) for name in layout)


@pytest.mark.parametrize("seed", range(20))
def test_the_guide_and_the_paths_show_what_will_happen(seed):
    layout, stroke = scattered(TABLE, Dice(seed))
    shot = strike(TABLE, layout, stroke, traced=True)
    rest, contacts = finished(shot)
    guide = sight(TABLE, layout, stroke)
    assert guide.contact == (contacts[0] if contacts else None)
    assert guide.approach[0] == layout[CUE]
    assert dist(guide.approach[-1], contacts[0].at if contacts else rest[CUE]) < 1e-12
    assert bool(guide.object_after) == (bool(contacts) and contacts[0].kind is Contact.BALL)

    ends = rest | {event.ball: event.at for event in contacts if event.kind is Contact.POCKET}
    lines = paths(shot)
    assert lines.keys() == {name for name in layout if ends[name] != layout[name]}
    assert all(dist(line[-1], ends[name]) < 1e-12 for name, line in lines.items())


def test_the_guide_goes_a_set_way_past_the_contact():
    guide = sight(TABLE, {CUE: (0.2, 1.0), "1": (0.4, 1.0)}, Stroke(0, 2), after=0.25)
    assert guide.object_after[-1] == pytest.approx((0.65, 1.0))
