"""Pool: classic, eight-ball, nine-ball, snooker and practice, on one exact physics."""

from cabinet.game import FEWEST_SHOTS, MOST_POINTS, Game, Mode, Option, Ranking
from cabinet.language import N_

TWO_PLAYERS = 3
OPPONENT = Option(
    "opponent",
    N_("Opponent"),
    {0: N_("Easy"), 1: N_("Medium"), 2: N_("Hard"), TWO_PLAYERS: N_("Two players")},
    default=0,
)
RACKS = ("eight-ball", "nine-ball", "snooker")
RACK = Option("rack", N_("Table"), {0: N_("Eight-ball"), 1: N_("Nine-ball"), 2: N_("Snooker")}, 0)

_TOUCH_HINT = N_("Drag on the table to aim. Pull the cue back and let go to shoot.")
_KEY_HINT = N_("Left and right aim. Down adds power. Space shoots. Enter finds spin and more.")


def _contest(name: str, title: str, goal: str, ranking: Ranking) -> Mode:
    return Mode(
        name, title, goal, _TOUCH_HINT, _KEY_HINT, ranking, options=(OPPONENT,), opponent=True
    )


GAME = Game(
    __name__,
    N_("Pool"),
    "#1fb978",
    (
        Mode(
            "classic",
            N_("Classic"),
            N_("Clear the table in the fewest shots."),
            N_("Press to aim. Let go when the power is right."),
            N_("Left and right aim. Hold Space, and let go when the power is right."),
            FEWEST_SHOTS,
        ),
        _contest(
            "eight-ball", N_("Eight-ball"), N_("Pot your seven balls, then the 8."), FEWEST_SHOTS
        ),
        _contest(
            "nine-ball",
            N_("Nine-ball"),
            N_("Hit the lowest ball first. Pot the 9 to win."),
            FEWEST_SHOTS,
        ),
        _contest(
            "snooker", N_("Snooker"), N_("A red, then a colour. Most points wins."), MOST_POINTS
        ),
        Mode(
            "practice",
            N_("Practice"),
            N_("Move any ball, see every path, and undo."),
            _TOUCH_HINT,
            _KEY_HINT,
            ranking=None,
            options=(RACK,),
        ),
    ),
)
