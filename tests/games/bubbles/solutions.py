"""A winning run within par for each puzzle. After changing a level, store a new one with

python -m tests.games.bubbles.solutions
"""

import sys
from pathlib import Path

from games.bubbles import GAME
from games.bubbles.bot import Bot, Skill
from games.bubbles.rules import SHOOT, SWAP, Rules

# A line is a level's file, then each shot's angle, with an "s" before it for a swap.
FILE = Path(__file__).with_name("solutions.txt")
SEEKER = Skill(0, 0, 0.5, 2, swaps=True)
TRIES = 40


def stored():
    return {name: shots for name, *shots in map(str.split, FILE.read_text().splitlines())}


def replay(number, shots):
    rules = Rules.start(GAME.setup("puzzle", level=number))
    for shot in shots:
        if not rules.over:
            rules.advance([(SWAP,)] * shot.startswith("s") + [(SHOOT, int(shot.lstrip("s")))])
        while rules.player.shot:
            rules.advance()
    return rules


def search(number):
    for seed in range(TRIES):
        setup = GAME.setup("puzzle", seed, level=number)
        rules, bot, shots = Rules.start(setup), Bot(setup, SEEKER), []
        while not rules.over and len(shots) <= rules.par:
            if actions := bot.act(rules):
                shots.append("s" * (len(actions) - 1) + str(actions[-1][1]))
            rules.advance(actions)
        if rules.stars() == 3:
            return shots
    sys.exit(f"Level {number} was not won within par in {TRIES} tries.")


def main():
    known, lines = stored(), []
    for number, path in enumerate(GAME.level_files(), 1):
        shots = known.get(path.stem, [])
        if replay(number, shots).stars() < 3:
            shots = search(number)
        lines.append(" ".join([path.stem, *shots]) + "\n")
    FILE.write_text("".join(lines))


if __name__ == "__main__":
    main()
