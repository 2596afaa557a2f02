"""What one tick of pool's physics, or of the computer's thought, costs in the shipped WebAssembly.

Each tick is the quickest of several identical runs, which leaves out the machine's other work.
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

from bench import pool_soak
from cabinet.rules import TICK_SECONDS
from games.pool import GAME, RACKS
from games.pool.actions import HURRY
from games.pool.bot import Bot, Opponent
from games.pool.opponent import LEVELS
from games.pool.rules import HURRY_TIMES, Rules

RUNS = 7
SHOTS = 40  # of each awkward kind
MATCH_TICKS = 4000


def awkward_shots(scene: pool_soak.Scene) -> Iterator[None]:
    for seed in range(SHOTS):
        _, shot = pool_soak.seeded_shot(seed, scene)
        while not shot.done:
            shot.advance(HURRY_TIMES * TICK_SECONDS)
            yield


def hard_against_hard(mode: str) -> Iterator[None]:
    seed = ticks = 0
    while ticks < MATCH_TICKS:
        setup = GAME.setup(mode, seed, {"opponent": len(LEVELS) - 1})
        rules, bots = Rules.start(setup), (Bot(setup), Opponent(setup))
        while not rules.over and ticks < MATCH_TICKS:
            actions = [action for bot in bots for action in bot.act(rules)]
            rules.advance(actions if rules.waiting else [(HURRY,)])
            ticks += 1
            yield
        seed += 1


def timed(ticks: Iterator[None]) -> Iterator[float]:
    began = perf_counter()
    for _ in ticks:
        yield (perf_counter() - began) * 1000
        began = perf_counter()


def print_row(title: str, ticks: Callable[[], Iterator[None]]) -> None:
    each = sorted(map(min, *(list(timed(ticks())) for _ in range(RUNS)), strict=True))
    mean, slow = sum(each) / len(each), each[len(each) * 98 // 100]
    print(f"{title:28}{len(each):7}{mean:7.2f}{slow:7.2f}{each[-1]:7.2f}")


def measure() -> None:
    print(f"{'ms a tick (aim: at most 3)':28}  ticks   mean    p98  worst")
    for scene in pool_soak.SCENES:
        print_row(scene.__name__.replace("_", " "), partial(awkward_shots, scene))
    for mode in RACKS:
        print_row(f"{mode}, hard v hard", partial(hard_against_hard, mode))


def main() -> None:
    from builder.payload.headless import arcade_files, run_in_runtime

    soak = {"bench/pool_soak.py": Path(pool_soak.__file__).read_bytes()}
    print(run_in_runtime(Path(__file__).read_text(), arcade_files() | soak), end="")


if sys.platform == "emscripten":
    measure()
elif __name__ == "__main__":
    main()
