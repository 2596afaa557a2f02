"""Simulates each shot in a JSON Lines file, and prints where the balls stop.

A line is {"table": "7ft", "balls": {"cue": {"pos": [x, y], "vel": [x, y], "spin": [x, y, z]}}},
in metres, m/s and rad/s. The origin is a corner, and y runs along the table's length.
"""

import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path
from time import perf_counter
from typing import Any

from cabinet.errors import BadInput
from games.pool.physics import TABLES, Contact, Event, Layout, Simulation, distance
from games.pool.physics.motion import State

MAX_BALLS = 64
MAX_LINE_CHARACTERS = 100_000
QUOTED_CHARACTERS = 40
# Size of each part, then the largest magnitude that any of its numbers may have.
PARTS = {"pos": (2, 100.0), "vel": (2, 50.0), "spin": (3, 5000.0)}
ROUNDING_M = 1e-4  # frozen balls, written with few decimals, overlap by up to this


def read_shot(line: str) -> Simulation:
    if len(line) > MAX_LINE_CHARACTERS:
        raise BadInput(f"a line may have at most {MAX_LINE_CHARACTERS:,} characters")
    try:
        shot = json.loads(line.rstrip(), object_pairs_hook=_without_repeats, parse_int=float)
    except json.JSONDecodeError as error:
        cause = f"not JSON at column {error.colno} of {_brief(line)} ({error.msg})"
        raise BadInput(f"{cause}; each line must be one whole shot, and nothing else") from None
    except RecursionError:
        raise BadInput("nested too deeply") from None
    if isinstance(shot, dict):
        shot = shot.get("shot", shot)  # a whole line of reference results will do as well
    if not isinstance(shot, dict) or not isinstance(shot.get("balls"), dict):
        raise BadInput('expected one object a line, with "table" and "balls": {name: {"pos": …}}')
    table = TABLES.get(str(shot.get("table")).strip().lower())
    if table is None:
        given = _brief(json.dumps(shot.get("table")))
        raise BadInput(f'"table" must be one of {", ".join(TABLES)}, not {given}')
    if not 0 < len(shot["balls"]) <= MAX_BALLS:
        raise BadInput(f"a shot needs from 1 to {MAX_BALLS} balls")
    states = {name: _read_ball(name, ball) for name, ball in shot["balls"].items()}
    layout = {name: state[:2] for name, state in states.items()}
    for name, point in layout.items():
        if not table.holds(point, ROUNDING_M):
            size = f"{table.width} × {table.length} m"
            raise BadInput(f"ball {name!r} at {list(point)} is not on the cloth, which is {size}")
    for a, b in combinations(layout, 2):
        if distance(layout[a], layout[b]) < 2 * table.radius - ROUNDING_M:
            raise BadInput(f"balls {a!r} and {b!r} overlap")
    return Simulation.begin(table, layout, states)


def _brief(text: str) -> str:
    text = text.strip()
    return f"`{text[:QUOTED_CHARACTERS]}{'…' * (len(text) > QUOTED_CHARACTERS)}`"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = {}
    for name, value in pairs:
        if name in members:
            raise BadInput(f"{name!r} is given twice")
        members[name] = value
    return members


def _read_ball(name: str, ball: object) -> State:
    if not isinstance(ball, dict) or "pos" not in ball:
        raise BadInput(f'ball {name!r} needs "pos"')
    for part in ball:
        if part not in PARTS:
            raise BadInput(f"ball {name!r} has {part!r}; it may have {', '.join(PARTS)}")
    numbers: list[float] = []
    for part, (size, limit) in PARTS.items():
        values = ball.get(part, [0.0] * size)
        if not (
            isinstance(values, list)
            and len(values) == size
            and all(isinstance(value, float) and abs(value) <= limit for value in values)
        ):
            wanted = f"{size} numbers within ±{limit:g}, not {_brief(json.dumps(values))}"
            raise BadInput(f'"{part}" of ball {name!r} must be {wanted}')
        numbers += values
    x, y, vx, vy, wx, wy, wz = numbers
    return x, y, vx, vy, wx, wy, wz


def report(shot: Simulation) -> dict[str, Any]:
    started = perf_counter()
    shot.run()
    elapsed = perf_counter() - started
    rest: Layout = shot.layout()
    return {
        "rest": {name: rest.get(name) for name in shot.names},
        "events": [_describe(event) for event in shot.events],
        "ms": round(elapsed * 1000, 3),
    }


def _describe(event: Event) -> dict[str, Any]:
    return {
        "time": event.time,
        "kind": event.kind.value,
        "balls": [event.ball, event.other] if event.kind is Contact.BALL else [event.ball],
        "speed": event.speed,
        "at": event.at,
    } | ({"pocket": event.pocket} if event.pocket >= 0 else {})


def read_shots(lines: Iterable[str]) -> list[Simulation]:
    """Checks every line first, so that the output always lines up with the input."""
    shots = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                shots.append(read_shot(line))
        except BadInput as error:
            raise BadInput(f"line {number}: {error}") from None
    if not shots:
        raise BadInput("there are no shots in it")
    return shots


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m games.pool.shot", description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE", help="JSON Lines, in UTF-8")
    path = parser.parse_args(arguments).file
    try:
        with path.open(encoding="utf-8-sig") as lines:
            shots = read_shots(lines)
    except OSError as error:
        sys.exit(f"{path}: {error.strerror}")
    except UnicodeDecodeError:
        sys.exit(f"{path}: not UTF-8 text; save it as UTF-8")
    except BadInput as error:
        sys.exit(f"{path}: {error}")
    shots.reverse()
    try:
        while shots:  # each shot's history is let go once it is printed
            print(json.dumps(report(shots.pop())), flush=True)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    main()
