from cabinet.game import LEAST_TIME, Game, Mode, Option
from cabinet.levels import Grid, Setting

GRID = Grid(
    columns=3,
    rows=4,
    cells={"X": "Block", "1": "Coin"},
    settings={"par": Setting("Par", range(-5, 100), 10)},
    fault=lambda level: None if level.rows else "The level is empty.",
    hexagonal=True,
)
SIZE = Option("size", "Size", {-1: "Small", 2: "Large"}, 2)
MODES = (
    Mode("classic", "Classic", "", "", "", revision=2, options=(SIZE,)),
    Mode("Race 1.5", "Race", "", "", "", ranking=LEAST_TIME),
    Mode("puzzle", "Puzzle", "", "", "", grid=GRID),
    Mode("duel", "Duel", "", "", "", ranking=None, opponent=True),
)
GAME = Game(__name__, "Counter", "#ffffff", MODES)
