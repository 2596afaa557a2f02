"""The bubbles that hang from a ceiling, and what a new one does to them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from games.bubbles.hexes import (
    EVERYWHERE,
    ROW,
    STRIDE,
    Cells,
    around,
    cell_at,
    centre,
    each,
    flood,
)
from games.bubbles.kinds import BOMB, COLOURS, STONE, WILD

LEAST_MATCH = 3


class Bubble(NamedTuple):
    kind: str
    x: int
    y: int


class Outcome(NamedTuple):
    """What a shot removes. A bomb's victims count as popped."""

    popped: Cells
    fallen: Cells
    bombs: Cells


@dataclass
class Board:
    layers: dict[str, Cells] = field(default_factory=dict)  # by kind
    shift: int = 0
    ceiling: int = 0  # the first row under it

    @classmethod
    def drawn(cls, rows: Sequence[str]) -> Self:
        board = cls()
        for row, kinds in enumerate(rows):
            for column, kind in enumerate(kinds):
                if kind != ".":
                    board.put(cell_at(row, column), kind)
        return board

    def copy(self) -> Board:
        return Board(dict(self.layers), self.shift, self.ceiling)

    @property
    def taken(self) -> Cells:
        return sum(self.layers.values())

    @property
    def overflowing(self) -> bool:
        return bool(self.taken & ROW[-1])

    def of(self, kind: str) -> Cells:
        return self.layers.get(kind, 0)

    def colours(self, within: Cells = EVERYWHERE) -> list[str]:
        return [colour for colour in COLOURS if self.of(colour) & within]

    def exposed(self) -> Cells:
        """The open space under the bubbles, and the bubbles that border on it."""
        space = sum(ROW[self.ceiling :]) & ~self.taken
        return around(flood(ROW[-1], space, self.shift), self.shift)

    def bubbles(self, within: Cells = EVERYWHERE) -> Iterator[Bubble]:
        for kind in sorted(self.layers):
            for cell in each(self.layers[kind] & within):
                yield Bubble(kind, *centre(cell, self.shift))

    def put(self, cell: int, kind: str) -> None:
        self.layers[kind] = self.of(kind) | 1 << cell

    def remove(self, cells: Cells) -> None:
        self.layers = {
            kind: left for kind, layer in self.layers.items() if (left := layer & ~cells)
        }

    def lower(self) -> None:
        """Move every bubble straight down a row."""
        self.layers = {kind: layer << STRIDE for kind, layer in self.layers.items()}
        self.shift ^= 1

    def loose(self, cells: Cells) -> Cells:
        """Those of `cells` that the rest of them do not join to the ceiling."""
        return cells ^ flood(ROW[self.ceiling], cells, self.shift)

    def group(self, cell: int, colour: str) -> Cells:
        """What a bubble of this colour would join."""
        return flood(1 << cell, 1 << cell | self.of(colour) | self.of(WILD), self.shift)

    def blast(self, touched: Cells) -> Cells:
        """Everything within two cells of the touched bombs, and of the bombs which that reaches."""
        area, lit = 0, touched & self.of(BOMB)
        while lit:
            reach = around(around(lit, self.shift), self.shift)
            lit = reach & self.of(BOMB) & ~(area | lit)
            area |= reach
        return area

    def outcome(self, cell: int, colour: str) -> Outcome:
        """Of a shot that lands in a free cell. The board is left as it is."""
        taken, group = self.taken | 1 << cell, self.group(cell, colour)
        blast = self.blast(around(1 << cell, self.shift))
        popped = blast & taken | (group if group.bit_count() >= LEAST_MATCH else 0)
        if not popped:
            return Outcome(0, 0, 0)
        left = taken ^ popped
        fallen = self.loose(left)
        if not (left ^ fallen) & ~(self.of(STONE) | self.of(BOMB) | self.of(WILD)):
            fallen = left  # With the last colour gone, nothing else stays up.
        return Outcome(popped, fallen, blast & self.of(BOMB))
