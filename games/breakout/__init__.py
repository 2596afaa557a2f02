"""Breakout with gravity: the ball flies in arcs, and only the paddle's spring sends it high."""

from cabinet.game import Game, Mode
from cabinet.language import N_
from games.breakout.grid import GRID

GAME = Game(
    __name__,
    N_("Breakout"),
    "#ff6ec7",
    (
        Mode(
            "classic",
            N_("Classic"),
            N_("Spring the ball up and clear the wall"),
            N_("Hold and drag to move. Let go as the ball lands, to spring it high."),
            N_("← → move. Hold Space, and let go as the ball lands. B adds a ball."),
        ),
        Mode(
            "campaign",
            N_("Campaign"),
            N_("50 stages of arcs, lobs and explosions"),
            N_("Hold and drag to move. Let go as the ball lands, to spring it high."),
            N_("← → move. Hold Space, and let go as the ball lands."),
            grid=GRID,
        ),
    ),
)
