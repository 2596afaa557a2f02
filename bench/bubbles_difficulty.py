"""How hard each mode is for bots that have a person's delay, aiming error and poor judgement.

python -m bench.bubbles_difficulty
"""

from itertools import batched
from statistics import mean, median

from cabinet.game import Setup
from cabinet.records import Run
from cabinet.rules import TICKS_PER_SECOND
from games.bubbles import GAME, RIVAL_LEVEL
from games.bubbles.bot import Bot, Skill
from games.bubbles.rules import Rules

PLAYERS = {
    "beginner": Skill(180, 3.0, 2.0, 0, swaps=False),
    "casual": Skill(120, 2.0, 1.0, 1, swaps=False),
    "practised": Skill(75, 0.75, 0.4, 2, swaps=True),
}
PUZZLE_TRIES = 5
LEVELS_PER_GROUP = 10
RUNS = 20
LONGEST_TICKS = 5 * 60 * TICKS_PER_SECOND


def play(setup: Setup, skill: Skill) -> Rules:
    run, bot = Run(GAME, setup), Bot(setup, skill)
    rules = run.rules
    assert isinstance(rules, Rules)
    while not rules.over and rules.tick < LONGEST_TICKS:
        run.play(bot.act(rules))
    return rules


def _seconds(runs: list[Rules]) -> float:
    return median(run.tick for run in runs) / TICKS_PER_SECOND


def puzzles() -> None:
    print(f"puzzle, {PUZZLE_TRIES} tries a level: won, and won with three stars")
    print(f"{'levels':<8}{'par':>5}" + "".join(f"{name:>16}" for name in PLAYERS))
    for group in batched(range(1, len(GAME.level_files()) + 1), LEVELS_PER_GROUP, strict=False):
        setups = [
            GAME.setup("puzzle", seed, level=number)
            for number in group
            for seed in range(PUZZLE_TRIES)
        ]
        par = mean(Rules.start(setup).par for setup in setups)
        line = f"{f'{group[0]}-{group[-1]}':<8}{par:5.1f}"
        for skill in PLAYERS.values():
            stars = [play(setup, skill).stars() for setup in setups]
            line += f"{1 - stars.count(0) / len(stars):10.0%}{stars.count(3) / len(stars):6.0%}"
        print(line)


def classic() -> None:
    print(f"classic, median of {RUNS} runs, cut off at five minutes")
    for name, skill in PLAYERS.items():
        runs = [play(GAME.setup("classic", seed), skill) for seed in range(RUNS)]
        print(f"{name:<10}{median(run.score for run in runs):8,.0f} points{_seconds(runs):5.0f} s")


def versus() -> None:
    print(f"versus, {RUNS} matches: won, and median length")
    for name, skill in PLAYERS.items():
        line = f"{name:<10}"
        for level, label in RIVAL_LEVEL.choices.items():
            setups = (GAME.setup("versus", seed, {"level": level}) for seed in range(RUNS))
            runs = [play(setup, skill) for setup in setups]
            line += f"{label:>9}{mean(run.won for run in runs):5.0%}{_seconds(runs):4.0f} s"
        print(line)


def main() -> None:
    puzzles()
    classic()
    versus()


if __name__ == "__main__":
    main()
