"""One player's board and cannon."""

from dataclasses import dataclass
from typing import NamedTuple

from cabinet.dice import Dice
from cabinet.rules import TICKS_PER_SECOND
from games.bubbles import flight
from games.bubbles.board import Board, Bubble
from games.bubbles.hexes import COLUMNS, FIRST_COLUMN, cell_at, centre, depth
from games.bubbles.kinds import CLASSIC_COLOURS

SHOT_SPEED = 600 / TICKS_PER_SECOND  # units a tick
START_ROWS = 5
POP_POINTS = 50
FALL_POINTS = 100


@dataclass
class Shot:
    colour: str
    angle: int
    cell: int  # where it will land: nothing on the board moves while it flies
    length: float
    flown: float = 0.0


class Impact(NamedTuple):
    """What a shot did."""

    cell: int
    shot: Bubble
    popped: list[Bubble]
    fallen: list[Bubble]
    bombs: list[Bubble]

    @property
    def points(self) -> int:
        return POP_POINTS * len(self.popped) + FALL_POINTS * len(self.fallen)


@dataclass
class Side:
    board: Board
    dice: Dice
    loaded: str = ""
    next: str = ""
    shot: Shot | None = None
    shots: int = 0  # that have landed
    rows_due: int = 0
    incoming: str = ""  # bubbles that the other side dropped
    incoming_tick: int = 0  # when the first of them arrive

    def reload(self, colours: list[str]) -> None:
        """Fill the cannon from `colours`, and replace any colour that has left the board."""
        if not self.board.of(self.loaded):
            self.loaded = self.dice.choice(colours)
        if not self.board.of(self.next):
            self.next = self.dice.choice(colours)

    def swap(self) -> None:
        self.loaded, self.next = self.next, self.loaded

    def fire(self, angle: int) -> None:
        self.shot = Shot(self.loaded, angle, *flight.landing(self.board, angle))
        self.loaded, self.next = self.next, ""

    def land(self, shot: Shot) -> Impact:
        board = self.board
        outcome = board.outcome(shot.cell, shot.colour)
        board.put(shot.cell, shot.colour)
        landed = Bubble(shot.colour, *centre(shot.cell, board.shift))
        impact = Impact(shot.cell, landed, *(list(board.bubbles(cells)) for cells in outcome))
        board.remove(outcome.popped | outcome.fallen)
        self.shot = None
        self.shots += 1
        return impact

    def add_rows(self, count: int) -> None:
        for _ in range(count):
            self.board.lower()
            for column in range(COLUMNS):
                self.board.put(cell_at(0, column), self.dice.choice(CLASSIC_COLOURS))

    def receive(self, count: int) -> list[int]:
        """Hang the first incoming bubbles under different columns, and give their cells."""
        columns = list(range(COLUMNS))
        self.dice.shuffle(columns)
        cells = []
        for colour, column in zip(self.incoming[:count], columns, strict=False):
            cells.append(cell_at(depth(self.board.taken & FIRST_COLUMN << column), column))
            self.board.put(cells[-1], colour)
        self.incoming = self.incoming[count:]
        return cells
