"""How a model of a person does in tiles: it needs time to see a tile and to reach it, and slips."""

from math import floor
from statistics import median
from typing import NamedTuple

from cabinet.dice import Dice
from cabinet.rules import TICKS_PER_SECOND
from games.tiles import GAME
from games.tiles.rules import TAP, Rules

SEEDS = 200
MOST_TILES = 500
RHYTHM_ERROR = 0.2  # standard deviation, as a share of the time between taps


class Player(NamedTuple):
    name: str
    delay_ms: int  # from a tile coming into sight to the earliest tap on it
    taps_a_second: float
    aim: float  # standard deviation, in columns


PLAYERS = (
    Player("new", 450, 3, 0.21),
    Player("regular", 330, 5.2, 0.19),
    Player("expert", 250, 8, 0.18),
)


def play(player: Player, mode: str, seed: int) -> Rules:
    rules, dice = Rules.start(GAME.setup(mode, seed)), Dice(seed)
    delay = player.delay_ms * TICKS_PER_SECOND / 1000
    # The first rows were studied on the ready screen.
    seen = [-delay for row in range(rules.rows) if rules.shows(row)]
    ready = 0.0
    while not rules.over and rules.score < MOST_TILES:
        while rules.shows(len(seen)):
            seen.append(rules.tick)
        row = rules.next_row
        column = rules.black(row)
        if column is None or row == len(seen) or rules.tick < max(ready, seen[row] + delay):
            rules.advance()
            continue
        gap = TICKS_PER_SECOND / player.taps_a_second * (1 + dice.normal(RHYTHM_ERROR))
        ready = max(ready, rules.tick - 1) + gap
        landed = floor(column + 0.5 + dice.normal(player.aim))
        rules.advance([(TAP, min(max(landed, 0), rules.columns - 1), row)])
    return rules


def median_result(runs: list[Rules]) -> str:
    results = [result for run in runs if (result := run.result()) is not None]
    if runs[0].pace.finish:
        return f"{median(results) / TICKS_PER_SECOND:.1f} s ({len(results) / len(runs):.0%})"
    return f"{median(results):.0f}"


def main() -> None:
    print("median tiles; for sprint, time and share finished")
    print(f"{'mode':8}", *(f"{player.name:>14}" for player in PLAYERS))
    for mode in GAME.modes:
        runs = ([play(player, mode.name, seed) for seed in range(SEEDS)] for player in PLAYERS)
        print(f"{mode.name:8}", *(f"{median_result(each):>14}" for each in runs))


if __name__ == "__main__":
    main()
