"""Don't tap the white tile. Each black one plays the next note of a melody."""

from cabinet.game import LEAST_TIME, MOST_POINTS, Game, Mode, Option, Ranking
from cabinet.language import N_

COLUMNS = Option("columns", N_("Columns"), {count: str(count) for count in range(3, 7)}, 4)
ROWS = Option("rows", N_("Rows"), {count: str(count) for count in range(4, 9)}, 4)

TOUCH_HINT = N_("Tap only the black tiles.")
KEY_HINT = N_("Or press the key under each.")


def _mode(name: str, title: str, goal: str, ranking: Ranking = MOST_POINTS) -> Mode:
    return Mode(name, title, goal, TOUCH_HINT, KEY_HINT, ranking, options=(COLUMNS, ROWS))


MODES = (
    _mode("classic", N_("Classic"), N_("Let no black tile slip by")),
    _mode("sprint", N_("Sprint"), N_("50 tiles against the clock"), LEAST_TIME),
    _mode("zen", N_("Zen"), N_("As many as you can in 30 seconds")),
    _mode("rush", N_("Rush"), N_("Faster with every tile")),
    _mode("relay", N_("Relay"), N_("50 tiles every 10 seconds")),
)

GAME = Game(__name__, N_("Tiles"), "#b08cff", MODES)
