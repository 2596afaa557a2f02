"""Shows that flappy's courses can be flown: finds flaps for each, and plays them on the rules."""

import sys
from math import ceil

from games.flappy import GAME
from games.flappy.bot import FLAP_HEIGHT
from games.flappy.course import (
    BIRD_RADIUS,
    BIRD_START_X,
    HARDEST_PIPE,
    PIPE_WIDTH,
    SCROLL_SPEED,
    Course,
    bird_x,
    next_pipe,
)
from games.flappy.rules import FLAP, START_Y, Rules, next_speed

SEEDS = 1000
PIPES = HARDEST_PIPE + 20
TICKS_BETWEEN_FLAPS = 12  # five a second at most
CLEARANCE = 5  # units kept from everything, so that no solution needs a perfect line

type Flap = tuple[int, float]  # its tick, and the bird's y just before


def ticks_to_clear(course: Course, pipes: int) -> int:
    end = course.pipe(pipes - 1).left + PIPE_WIDTH + BIRD_RADIUS
    return ceil((end - BIRD_START_X) / SCROLL_SPEED)


def solve(course: Course, pipes: int = PIPES) -> list[int] | None:
    """The ticks to flap on, or None if there is no way. The first is the press that starts."""
    last_tick = ticks_to_clear(course, pipes)
    corridor = [course.corridor(tick) for tick in range(last_tick + 1)]

    def detour(flap: Flap) -> float:
        tick, y = flap
        pipe = course.pipe(next_pipe(bird_x(tick) - BIRD_RADIUS))
        return abs(pipe.rest_top + (pipe.gap + FLAP_HEIGHT) / 2 - y)

    # Depth first, over every choice of the next flap, with the most promising on top.
    before: dict[Flap, Flap | None] = {(1, START_Y): None}
    waiting = list(before)
    while waiting:
        first_tick, y = flap = waiting.pop()
        speed, choices = 0.0, []
        for tick in range(first_tick, last_tick + 1):
            if tick - first_tick >= TICKS_BETWEEN_FLAPS and (tick, y) not in before:
                choices.append((tick, y))
            speed = next_speed(speed, flapping=tick == first_tick)
            y += speed
            if not corridor[tick][0] + CLEARANCE <= y <= corridor[tick][1] - CLEARANCE:
                break
        else:
            return _ticks_up_to(flap, before)
        before |= dict.fromkeys(choices, flap)
        waiting += sorted(choices, key=detour, reverse=True)
    return None


def _ticks_up_to(flap: Flap | None, before: dict[Flap, Flap | None]) -> list[int]:
    ticks = []
    while flap:
        ticks.append(flap[0])
        flap = before[flap]
    return ticks[::-1]


def passable(rules: Rules, pipes: int = PIPES) -> bool:
    """Whether the solver's flaps take a new run through that many pipes."""
    flaps = set(solve(rules.course, pipes) or ())
    last_tick = ticks_to_clear(rules.course, pipes)
    while not rules.over and rules.tick < last_tick:
        rules.advance([(FLAP,)] if rules.tick + 1 in flaps else [])
    return not rules.over and rules.pipes == pipes


def main() -> None:
    print(f"{PIPES} pipes, flaps {TICKS_BETWEEN_FLAPS} ticks apart, {CLEARANCE} units clear")
    stuck = 0
    for mode in GAME.modes:
        runs = (Rules.start(GAME.setup(mode.name, seed)) for seed in range(SEEDS))
        failed = [rules.course.seed for rules in runs if not passable(rules)]
        print(f"{mode.name:9} {SEEDS - len(failed)} of {SEEDS} seeds passable", *failed[:10])
        stuck += len(failed)
    if stuck:
        sys.exit(f"{stuck} courses cannot be flown.")


if __name__ == "__main__":
    main()
