"""How hard breakout is for a bot with a person's delay, aim and timing.

python -m bench.breakout_difficulty [RUNS]
"""

import sys
from itertools import batched, chain
from statistics import correlation, fmean, median
from typing import NamedTuple

from cabinet.game import Setup
from cabinet.rules import TICKS_PER_SECOND
from games.breakout import GAME
from games.breakout.bot import Bot, Skill
from games.breakout.campaign import Campaign
from games.breakout.rules import Rules

PLAYERS = {
    "beginner": Skill(delay_ticks=20, aim_error=22, timing_error_ticks=7, hand_speed=12),
    "practised": Skill(delay_ticks=15, aim_error=14, timing_error_ticks=4, hand_speed=16),
}
RUNS = 20  # of each stage
CLASSIC_RUNS = 200
GROUP = 10  # stages in a row of the table
PROGRESS = {"broken", "cracked", "loosened"}


class Outcome(NamedTuple):
    won: bool
    score: int
    stars: int
    lives_lost: int
    seconds: float
    longest_wait: float  # seconds in play between two hits on a brick


def play(setup: Setup, skill: Skill) -> Outcome:
    rules, bot = Rules.start(setup), Bot(setup, skill)
    campaign = rules if isinstance(rules, Campaign) else None
    wait = longest = 0
    while not rules.over:
        hit = any(event.name in PROGRESS for event in rules.advance(bot.act(rules)))
        wait = 0 if hit else wait + (not (campaign and campaign.serving))
        longest = max(longest, wait)
    lost = campaign.lives_lost if campaign else 0
    seconds = rules.tick / TICKS_PER_SECOND, longest / TICKS_PER_SECOND
    return Outcome(rules.won, rules.score, rules.stars(), lost, *seconds)


def report_campaign(skill: Skill, runs: int) -> None:
    stages = [
        [play(GAME.setup("campaign", seed, level=number + 1), skill) for seed in range(runs)]
        for number in range(len(GAME.level_files()))
    ]
    print("stages    won  lives lost  3 stars  median s  longest s  longest wait s")
    for index, group in enumerate(batched(stages, GROUP, strict=False)):
        played = list(chain(*group))
        won, _scores, stars, lost, seconds, waits = zip(*played, strict=True)
        wins = [each.seconds for each in played if each.won]
        print(
            f"{index * GROUP + 1:>2}-{index * GROUP + len(group):<3} {fmean(won):6.0%}"
            f" {fmean(lost):11.2f} {stars.count(3) / len(played):8.0%} {median(wins or [0]):9.0f}"
            f" {max(seconds):10.0f} {max(waits):15.0f}"
        )
    lost_by_stage = [fmean(each.lives_lost for each in stage) for stage in stages]
    rise = correlation(range(len(stages)), lost_by_stage, method="ranked")
    print(f"rank correlation of stage number and lives lost: {rise:.2f} ({runs} runs a stage)")


def report_classic(skill: Skill) -> None:
    played = [play(GAME.setup("classic", seed), skill) for seed in range(CLASSIC_RUNS)]
    won, scores, _stars, _lost, seconds, _waits = zip(*played, strict=True)
    print(f"classic: won {fmean(won):.0%}, median {median(scores):.0f} in {median(seconds):.0f} s")


def main() -> None:
    runs = int(sys.argv[1]) if sys.argv[1:] and sys.argv[1].isdecimal() else RUNS
    for name, skill in PLAYERS.items():
        print(f"\n{name}: {skill}")
        report_campaign(skill, runs)
        report_classic(skill)


if __name__ == "__main__":
    main()
