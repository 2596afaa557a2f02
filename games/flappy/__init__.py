"""Flap through the pipes. Read `course.py` and `rules.py`, then `controls.py` and `view.py`."""

from cabinet.game import Game, Mode
from cabinet.language import N_

TOUCH_HINT = N_("Tap to flap. Fly through the gaps.")
KEY_HINT = N_("Space flaps too.")

CLASSIC = Mode(
    "classic", N_("Classic"), N_("A point for every pipe"), TOUCH_HINT, KEY_HINT, ghost=True
)
GAUNTLET = Mode(
    "gauntlet",
    N_("Gauntlet"),
    N_("Moving pipes, tighter gaps, coins"),
    TOUCH_HINT,
    KEY_HINT,
    ghost=True,
)

GAME = Game(__name__, N_("Flappy"), "#4cc9f0", (CLASSIC, GAUNTLET))
