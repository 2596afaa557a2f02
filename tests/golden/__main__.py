"""`python -m tests.golden [GAME ...]` makes the golden replays again.

Do that for a new mode, or after raising a mode's revision. Never do it to quiet a failing test:
the change that broke a golden replay breaks players' replays too.
"""

import json
import sys

from cabinet.records import bot_run, replay_link
from games import catalogue
from tests.golden.replays import golden_file, score_history

TICKS = 2400
SEED = 2027

for name in sys.argv[1:] or catalogue().names:
    game, golden = catalogue()[name], []
    for mode in game.modes:
        count = len(game.level_files())
        for level in sorted({1, count // 2 or 1, count}) if mode.grid else [1]:
            link = replay_link(
                bot_run(game, game.setup(mode.name, SEED, {}, level), TICKS).record()
            )
            golden.append({"mode": mode.name, "scores": score_history(link), "link": link})
    golden_file(name).write_text("".join(json.dumps(line) + "\n" for line in golden), "utf-8")
    print(f"{golden_file(name)}: {len(golden)} replays")
