"""The alphabet and settings of a stage, and what makes one unplayable."""

from cabinet.language import N_, _
from cabinet.levels import EMPTY, Grid, Level, Setting

COLUMNS, ROWS = 13, 15
CELL_WIDTH, CELL_HEIGHT = 28, 20

PLAIN = "123456"
TOUGH, ARMOURED, EXPLOSIVE, MOVING = "T", "A", "*", "~"
GIFT, GRAVITY_GIFT, BALLS_GIFT, LIFE_GIFT = "?", "G", "M", "+"
STEEL, MOVING_STEEL, RAMP_UP, RAMP_DOWN, BUMPER, UPDRAFT = "=", "-", "/", "\\", "O", "^"

FIXTURES = STEEL + RAMP_UP + RAMP_DOWN + BUMPER  # never break, and never get out of the way
HITS = dict.fromkeys(PLAIN + EXPLOSIVE + MOVING + GIFT + GRAVITY_GIFT + BALLS_GIFT + LIFE_GIFT, 1)
HITS |= {TOUGH: 2, ARMOURED: 3}


def fault(level: Level) -> str | None:
    bricks = [
        (row, column)
        for row, cells in enumerate(level.rows)
        for column, cell in enumerate(cells)
        if cell in HITS
    ]
    if not bricks:
        return _("There is nothing to break. Add a brick.")
    reached = _reachable(level.rows)
    for row, column in bricks:
        if (row, column) not in reached:
            message = _("The brick in row {row}, column {column} is sealed in by steel.")
            return message.format(row=row + 1, column=column + 1)
    return None


def _reachable(rows: tuple[str, ...]) -> set[tuple[int, int]]:
    """The cells that a ball can get to from below. Row -1 is the open sky over the stage."""
    padded = (*rows, EMPTY * COLUMNS)  # serves as the row below, and as row -1
    frontier = [(len(rows), 0)]
    reached = set(frontier)
    while frontier:
        row, column = frontier.pop()
        for cell in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            inside = -1 <= cell[0] <= len(rows) and 0 <= cell[1] < COLUMNS
            if inside and cell not in reached and padded[cell[0]][cell[1]] not in FIXTURES:
                reached.add(cell)
                frontier.append(cell)
    return reached


GRID = Grid(
    COLUMNS,
    ROWS,
    {
        "1": N_("Red brick"),
        "2": N_("Orange brick"),
        "3": N_("Yellow brick"),
        "4": N_("Green brick"),
        "5": N_("Blue brick"),
        "6": N_("Violet brick"),
        TOUGH: N_("Tough brick"),
        ARMOURED: N_("Armoured brick"),
        EXPLOSIVE: N_("Exploding brick"),
        MOVING: N_("Moving brick"),
        GIFT: N_("Any power-up"),
        GRAVITY_GIFT: N_("Gravity power-up"),
        BALLS_GIFT: N_("Multiball"),
        LIFE_GIFT: N_("Extra life"),
        STEEL: N_("Steel"),
        MOVING_STEEL: N_("Moving steel"),
        RAMP_UP: N_("Rising ramp"),
        RAMP_DOWN: N_("Falling ramp"),
        BUMPER: N_("Bumper"),
        UPDRAFT: N_("Updraft"),
    },
    {
        "par": Setting(N_("Par in seconds"), range(10, 301), 90),
        "gravity": Setting(N_("Gravity in %"), range(50, 151), 100),
        "paddle": Setting(N_("Paddle width"), range(50, 111), 80),
        "nets": Setting(N_("Safety nets"), range(10), 0),
    },
    fault,
    cell_shape=(CELL_WIDTH, CELL_HEIGHT),
)
