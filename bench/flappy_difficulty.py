"""How far a model of a person gets in flappy: it flaps early or late, and misjudges the gap."""

from statistics import median
from typing import NamedTuple

from cabinet.dice import Dice
from cabinet.rules import TICKS_PER_SECOND
from games.flappy import GAME
from games.flappy.bot import flap_line
from games.flappy.rules import FLAP, Rules

SEEDS = 200
MOST_PIPES = 100
STRETCHES = (range(10), range(10, 25), range(25, MOST_PIPES))  # of pipes


class Player(NamedTuple):
    name: str
    delay_ms: int  # after one flap, before it can make another
    timing_ms: int  # standard deviation
    aim: float  # standard deviation, in units


PLAYERS = (Player("new", 220, 40, 7), Player("regular", 180, 28, 5), Player("expert", 150, 18, 3))


def fly(player: Player, mode: str, seed: int) -> Rules:
    rules, dice = Rules.start(GAME.setup(mode, seed)), Dice(seed)
    while not rules.over and rules.pipes < MOST_PIPES:
        rules.advance([(FLAP,)])
        ready = rules.tick + player.delay_ms * TICKS_PER_SECOND / 1000
        early = dice.normal(player.timing_ms * TICKS_PER_SECOND / 1000)
        misjudged = dice.normal(player.aim)
        while not rules.over and (
            rules.tick + 1 < ready
            or rules.y + rules.speed * (early + 0.5) < flap_line(rules) + misjudged
        ):
            rules.advance()
    return rules


def risk(runs: list[Rules], stretch: range) -> str:
    """The share of attempts at those pipes that crashed."""
    attempts = sum(len(range(stretch.start, min(run.pipes + 1, stretch.stop))) for run in runs)
    crashes = sum(run.over and run.pipes in stretch for run in runs)
    return f"{crashes / attempts:.1%}" if attempts >= SEEDS / 2 else "-"


def main() -> None:
    print("mode      player   median score  medal  crashes a pipe: 1-10, 11-25, later")
    for mode in GAME.modes:
        for player in PLAYERS:
            runs = [fly(player, mode.name, seed) for seed in range(SEEDS)]
            score = median(run.score for run in runs)
            medals = sum(run.medal > 0 for run in runs) / SEEDS
            risks = (f"{risk(runs, stretch):>6}" for stretch in STRETCHES)
            print(f"{mode.name:9} {player.name:8} {score:12.0f} {medals:6.0%}", *risks)


if __name__ == "__main__":
    main()
