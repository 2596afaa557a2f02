"""Beside pooltool 0.6.0: the time for a 15-ball break, and where fresh shots come to rest.

pooltool needs Python 3.13. It is installed once, into the user's cache.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from math import dist, inf, tau
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from platformdirs import user_cache_path

from bench.pool_soak import anywhere, rack
from cabinet.dice import Dice
from games.pool.opponent.pots import bearing
from games.pool.physics import CUE, MAX_SPEED, TABLES, Point, Stroke, moved

ROOT = Path(__file__).parents[1]
HOME = user_cache_path("pocket-arcade") / "pooltool-0.6.0"
PEER = "pooltool-billiards==0.6.0"
# Its own requirements name a build of panda3d that was never released.
PEER_NEEDS = (
    "attrs cattrs click h5py msgpack msgpack-numpy numba<0.63 numpy-quaternion panda3d "
    "panda3d-gltf panda3d-simplepbr pillow pyyaml rich<15 scipy"
)
TABLE = TABLES["7ft"]
WARM_UP, BREAKS, FRESH_SHOTS = 3, 30, 1000
TOP_SPEEDS_M_S = 1.0, 4.0  # soft shots are the ones that stay on open cloth
RACK_GAP_M = 2e-5, 2e-4
ALLOWED_MM = {"cloth": 0.1, "ball": 5, "cushion": 15, "jaw": 15}

type Json = dict[str, Any]


def _run(*command: str | Path, **environment: str) -> str:
    return subprocess.check_output(command, text=True, cwd=ROOT, env=os.environ | environment)


def peer_python() -> Path:
    python, ready = HOME / "bin" / "python", HOME / "ready"
    if not ready.exists():
        print(f"Installing {PEER} into {HOME}", file=sys.stderr)
        try:
            _run("python3.13", "-m", "venv", "--clear", HOME, PYENV_VERSION="3.13")
        except FileNotFoundError, subprocess.CalledProcessError:
            sys.exit("pooltool needs Python 3.13. Put python3.13 on the PATH, and run this again.")
        _run(python, "-m", "pip", "install", "--quiet", *PEER_NEEDS.split())
        _run(python, "-m", "pip", "install", "--quiet", "--no-deps", PEER)
        ready.touch()
    return python


def both(shots: list[Json]) -> tuple[list[Json], list[Json]]:
    """Our results, then pooltool's. Each runs alone, in a process of its own."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "shots.jsonl")
        path.write_text("".join(json.dumps(shot) + "\n" for shot in shots))
        # Its own home, or pooltool would read and write the user's settings.
        theirs = _run(peer_python(), "-P", ROOT / "bench" / "pool_peer.py", path, HOME=str(HOME))
        ours = _run(sys.executable, "-m", "games.pool.shot", path)
    return list(map(json.loads, ours.splitlines())), list(map(json.loads, theirs.splitlines()))


def _shot(cue: Point, stroke: Stroke, others: dict[str, Point]) -> Json:
    state = stroke.launch(cue, TABLE.radius)
    balls = {CUE: {"pos": cue, "vel": state[2:4], "spin": state[4:]}}
    return {"table": TABLE.name, "balls": balls | {n: {"pos": at} for n, at in others.items()}}


def break_shot(dice: Dice) -> Json:
    balls = rack(TABLE, dice.uniform(*RACK_GAP_M))
    cue = TABLE.width * dice.uniform(0.3, 0.7), TABLE.length / 4
    return _shot(cue, Stroke(bearing(cue, balls["1"]), MAX_SPEED), balls)


def fresh_shot(dice: Dice) -> Json:
    """One ball with any spin, sent anywhere, at a pocket, or at a second ball."""
    cue, angle = anywhere(TABLE, dice), dice.uniform(0, tau)
    others = {}
    match dice.below(3):
        case 0:
            angle = bearing(cue, dice.choice(TABLE.pockets).mouth)
        case 1:
            way = Stroke(angle, 1).launch(cue, TABLE.radius)[2:4]
            ahead = moved(cue, way, dice.uniform(0.08, 0.3))
            others = {"1": ahead} if TABLE.holds(ahead) else {}
    tip = dice.uniform(-0.35, 0.35), dice.uniform(-0.35, 0.35)
    speed = dice.uniform(0.2, dice.choice(TOP_SPEEDS_M_S))
    return _shot(cue, Stroke(angle + dice.normal(0.05), speed, *tip), others)


def _error_mm(ours: Point | None, theirs: Point | None) -> float:
    return 1000 * dist(ours, theirs) if ours and theirs else 0 if ours == theirs else inf


def print_agreement(ours: list[Json], theirs: list[Json]) -> None:
    errors: dict[str, list[float]] = {kind: [] for kind in ALLOWED_MM}
    for mine, peer in zip(ours, theirs, strict=True):
        touched = {"cloth"} | {event["kind"] for event in mine["events"]}
        kind = next(kind for kind in reversed(ALLOWED_MM) if kind in touched)
        errors[kind].append(max(_error_mm(at, peer["rest"][n]) for n, at in mine["rest"].items()))
    print(f"{'after':8} {'shots':>6} {'median mm':>10} {'worst mm':>9} {'allowed':>8} {'over':>5}")
    for kind, allowed in ALLOWED_MM.items():
        each = errors[kind]
        over = sum(error > allowed for error in each)
        print(f"{kind:8} {len(each):6} {median(each):10.4f} {max(each):9.3f} {allowed:8} {over:5}")
    print("Shots with different pots:", sum(each.count(inf) for each in errors.values()))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    dice = Dice(parser.parse_args().seed)
    breaks = [break_shot(dice) for _ in range(WARM_UP + BREAKS)]
    ours, theirs = both(breaks + [fresh_shot(dice) for _ in range(FRESH_SHOTS)])
    mine, peer = (median(r["ms"] for r in side[WARM_UP : len(breaks)]) for side in (ours, theirs))
    print(f"Break at {MAX_SPEED:g} m/s, median of {BREAKS}, warm")
    print(f"  ours {mine:.1f} ms, pooltool {peer:.1f} ms, ratio {mine / peer:.3f} (aim: 0.5)\n")
    print_agreement(ours[len(breaks) :], theirs[len(breaks) :])


if __name__ == "__main__":
    main()
