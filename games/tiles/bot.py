"""Taps the lowest black tile, no faster than two good thumbs."""

from collections.abc import Sequence
from typing import override

from cabinet.rules import Action, BaseBot
from games.tiles.rules import TAP, Rules

TICKS_BETWEEN_TAPS = 8
WAITING_HEIGHT = 0.4  # of the board: it lets a tile come this low, so that there are some to see


class Bot(BaseBot[Rules]):
    @override
    def act(self, rules: Rules) -> Sequence[Action]:
        row = rules.next_row
        column = rules.black(row)
        rested = rules.tick + 1 - rules.last_cleared_tick >= TICKS_BETWEEN_TAPS
        near = row - rules.scroll <= rules.rows * WAITING_HEIGHT
        return [(TAP, column, row)] if column is not None and rested and near else []
