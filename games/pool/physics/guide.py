"""Lines to draw before a shot, taken from the simulation that will play it."""

from dataclasses import dataclass
from math import sqrt

from games.pool.physics.events import Event
from games.pool.physics.motion import NEVER, Motion
from games.pool.physics.simulation import Simulation
from games.pool.physics.stroke import Stroke, strike
from games.pool.physics.table import CUE, Layout, Point, Table, distance, moved

AFTER_CONTACT_M = 0.3
CURVE_ERROR_M = 0.0005  # how far a drawn chord may stray from the true curve


@dataclass(frozen=True, slots=True)
class Guide:
    approach: list[Point]  # ends where the cue ball first touches something, or stops
    contact: Event | None
    cue_after: list[Point]
    object_after: list[Point]  # empty unless a ball is hit


def sight(table: Table, layout: Layout, stroke: Stroke, after: float = AFTER_CONTACT_M) -> Guide:
    """The way to the first contact, then up to `after` metres of each ball's way from there.

    Those last lines end at a cushion or pocket, and take no notice of the other balls.
    """
    shot = strike(table, layout, stroke)
    shot.run_to_contact()
    approach = _path(shot, shot.names.index(CUE))
    if not shot.events:
        return Guide(approach, None, [], [])
    contact = shot.events[0]
    onward = [_alone(table, shot, name, after) for name in (CUE, contact.other)]
    return Guide(approach, contact, *onward)


def paths(shot: Simulation) -> dict[str, list[Point]]:
    """Where each ball that has moved went, as far as a traced shot has been run."""
    lines = {name: _path(shot, ball) for ball, name in enumerate(shot.names)}
    return {name: line for name, line in lines.items() if len(line) > 1}


def _alone(table: Table, shot: Simulation, name: str, length: float) -> list[Point]:
    if name not in shot.layout():
        return []
    state = shot.state(name, shot.time)
    alone = Simulation.begin(table, {name: state[:2]}, {name: state})
    alone.run_to_contact()
    return _shortened(_path(alone, 0), length)


def _path(shot: Simulation, ball: int) -> list[Point]:
    phases = [*shot.earlier[ball], shot.motions[ball]]
    ends = [phase.start for phase in phases[1:]] + [shot.time]
    line = [(phases[0].x, phases[0].y)]
    for phase, end in zip(phases, ends, strict=True):
        if phase.end != NEVER and end > phase.start:
            line += _chords(phase, end - phase.start)
    return line


def _chords(phase: Motion, duration: float) -> list[Point]:
    # A parabola strays from a chord by at most a·t²/8. A rolling ball goes straight.
    pull = sqrt(phase.ax * phase.ax + phase.ay * phase.ay) if phase.slip_x or phase.slip_y else 0.0
    count = 1 + int(duration * sqrt(pull / (8 * CURVE_ERROR_M)))
    return [phase.position(phase.start + duration * (i + 1) / count) for i in range(count)]


def _shortened(line: list[Point], length: float) -> list[Point]:
    for index in range(1, len(line)):
        start, end = line[index - 1], line[index]
        piece = distance(start, end)
        if piece > length:
            way = end[0] - start[0], end[1] - start[1]
            return [*line[:index], moved(start, way, length / piece)]
        length -= piece
    return line
