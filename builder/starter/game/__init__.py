"""$title: stop the runner inside the gold zone."""

from cabinet.game import Game, Mode
from cabinet.language import N_

CLASSIC = Mode(
    "classic",
    N_("Classic"),
    goal=N_("Stop in the gold zone"),
    touch_hint=N_("Tap when the ball is on gold"),
    key_hint=N_("Press Space when the ball is on gold"),
)
GAME = Game(__name__, N_("$title"), "#3ddc97", (CLASSIC,))
