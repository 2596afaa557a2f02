"""`python -m tests.games.breakout.wins` stores a three-star run of every stage."""

from pathlib import Path

from cabinet.records import bot_run, replay_link
from games.breakout import GAME

FILE = Path(__file__).with_name("wins.txt")
TRIES = 200


def three_stars(number):
    for seed in range(TRIES):
        setup = GAME.setup("campaign", seed, level=number)
        run = bot_run(GAME, setup, setup.level.settings["par"] * 60)
        if run.rules.stars() == 3:
            return replay_link(run.record())
    raise SystemExit(f"The bot never got three stars on stage {number}.")


if __name__ == "__main__":
    links = [three_stars(number + 1) for number in range(len(GAME.level_files()))]
    FILE.write_text("\n".join(links) + "\n", "utf-8")
