"""How hard each breakout stage is for a bot with a person's delay, aim and timing.

python -m bench.breakout_difficulty [RUNS]
"""

import sys
from statistics import correlation, fmean, median
from typing import NamedTuple

from cabinet.rules import TICKS_PER_SECOND
from games.breakout import GAME
from games.breakout.bot import Bot, Skill
from games.breakout.campaign import Campaign

# 250 ms to react, 14 units (about 2.5 mm on a phone) of aim, and 67 ms of timing.
PERSON = Skill(delay_ticks=15, aim_error=14, timing_error_ticks=4, hand_speed=16)
RUNS = 40
GROUP = 10  # stages in a row of the table


class Outcome(NamedTuple):
    won: float  # the share of runs
    balls_lost: float  # in a run
    stars: float
    seconds: float  # the median of winning runs
    longest_wait: float  # seconds between two broken bricks, in any run


def play(number: int, seed: int, skill: Skill = PERSON) -> tuple[Campaign, int]:
    """A finished run, and the most ticks that passed in play without a brick going."""
    setup = GAME.setup("campaign", seed, level=number)
    assert setup.level
    rules, bot = Campaign.stage(setup.level), Bot(setup, skill)
    wait = longest = 0
    while not rules.over:
        left = rules.wall.left
        rules.advance(bot.act(rules))
        wait = 0 if rules.wall.left < left else wait + (not rules.serving)
        longest = max(longest, wait)
    return rules, longest


def measure(number: int, runs: int) -> Outcome:
    played = [play(number, seed) for seed in range(runs)]
    ends = [rules for rules, _wait in played]
    return Outcome(
        fmean(rules.won for rules in ends),
        fmean(rules.lives_lost for rules in ends),
        fmean(rules.stars() for rules in ends),
        median([rules.tick for rules in ends if rules.won] or [0]) / TICKS_PER_SECOND,
        max(wait for _rules, wait in played) / TICKS_PER_SECOND,
    )


def main() -> None:
    runs = int(sys.argv[1]) if sys.argv[1:] and sys.argv[1].isdecimal() else RUNS
    outcomes = [measure(number + 1, runs) for number in range(len(GAME.level_files()))]
    print("stages    won  lives lost  stars  seconds  longest wait")
    for first in range(0, len(outcomes), GROUP):
        won, lost, stars, seconds, waits = zip(*outcomes[first : first + GROUP], strict=True)
        print(
            f"{first + 1:>2}-{first + len(won):<3} {fmean(won):6.0%} {fmean(lost):11.2f}"
            f" {fmean(stars):6.1f} {fmean(seconds):8.0f} {max(waits):11.0f} s"
        )
    lost_by_stage = [outcome.balls_lost for outcome in outcomes]
    rise = correlation(range(len(outcomes)), lost_by_stage, method="ranked")
    print(f"rank correlation of stage number and lives lost: {rise:.2f} ({runs} runs a stage)")


if __name__ == "__main__":
    main()
