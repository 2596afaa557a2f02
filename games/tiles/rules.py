"""A board with one black tile a row. Rows are numbered from 0, the first to be played, upward."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, Self, override

from cabinet.dice import Dice
from cabinet.game import Setup
from cabinet.rules import TICKS_PER_SECOND, Action, BaseRules, Event
from games.tiles import COLUMNS, ROWS
from games.tiles.pace import HEIGHT, PACES, Pace

TAP = 0  # a column and a row: the cell that the player saw under the finger
PRESS = 1  # a column, of the lowest row still to play

ANY_COLUMN, ANY_ROW = range(max(COLUMNS.choices)), range(1 << 24)
RUN_UP_ROWS = 1  # shown below the first tile, and below the next one on a board that steps
# Until the first tile, or for this long, nothing moves and nothing can go wrong. So the press
# that starts a run never loses it.
LEAD_IN_TICKS = 2 * TICKS_PER_SECOND
COUNTDOWN_SECONDS = 3
BOUNCE_TICKS = 12  # a second tap this soon is the same finger landing twice


class Cell(NamedTuple):
    column: int
    row: int


@dataclass(kw_only=True)
class Rules(BaseRules):
    ACTIONS: ClassVar = {TAP: (ANY_COLUMN, ANY_ROW), PRESS: (ANY_COLUMN,)}

    seed: int
    pace: Pace
    columns: int
    rows: int
    scroll: float = -RUN_UP_ROWS  # the row at the board's bottom edge
    next_row: int = 0  # the lowest with its tile still black
    cleared_above: list[int] = field(default_factory=list)  # rows played out of turn
    last_cleared: Cell | None = None
    last_cleared_tick: int = 0
    start_tick: int | None = None
    lap_start: int = 0  # in `elapsed` ticks
    fault: Cell | None = None  # the white tile tapped, or the black one missed

    @classmethod
    @override
    def start(cls, setup: Setup) -> Self:
        pace = PACES[setup.mode]
        return cls(
            seed=Dice(setup.seed).below(1 << 32),  # so that near seeds give unrelated boards
            pace=pace,
            columns=setup.options[COLUMNS.name],
            rows=setup.options[ROWS.name],
        )

    def black(self, row: int) -> int | None:
        """The column of a row's tile, cleared or not. None before the start and past the finish."""
        if row < 0 or (self.pace.finish and row >= self.pace.finish):
            return None
        return Dice(self.seed + row).below(self.columns)

    def is_cleared(self, row: int) -> bool:
        return row < self.next_row or row in self.cleared_above

    def shows(self, row: int) -> bool:
        return row < self.scroll + self.rows

    @property
    def missed(self) -> bool:
        """Whether the tile at fault is a black one."""
        return self.fault is not None and self.fault.column == self.black(self.fault.row)

    @property
    def elapsed(self) -> int:
        """Ticks since the lead-in ended."""
        return 0 if self.start_tick is None else self.tick - self.start_tick

    @property
    def ticks_left(self) -> int | None:
        return self.pace.ticks and self.pace.ticks - (self.elapsed - self.lap_start)

    @override
    def result(self) -> int | None:
        if self.pace.finish:
            return self.elapsed if self.won else None
        return self.score

    @override
    def step(self, actions: Sequence[Action]) -> list[Event]:
        events: list[Event] = []
        # Taps come before the board moves, so a tile that could be seen can still be saved.
        for kind, column, *row in actions:
            events += self._strike(Cell(column, row[0] if kind == TAP else self.next_row))
            if self.over:
                return events
        if self.start_tick is None and self.tick >= LEAD_IN_TICKS:
            self.start_tick = self.tick
        if self.start_tick is None:
            return events
        return events + (self._scroll() if self.pace.scrolls else self._watch_clock())

    def _strike(self, cell: Cell) -> list[Event]:
        column, row = cell
        recent = self.tick - self.last_cleared_tick <= BOUNCE_TICKS
        # A fast thumb can land while the last row is still sliding away. It meant the next one.
        early = recent and not self.pace.scrolls and 0 <= row < self.next_row
        if early and (column != self.black(row) or column == self.black(self.next_row)):
            row = self.next_row
        black = self.black(row)
        if black is None or column >= self.columns or not self.shows(row):
            return []
        if column == black:
            return [] if self.is_cleared(row) else self._clear(Cell(column, row))
        # A second tap on the last tile may find that it has moved from under the finger.
        bounced = recent and self.last_cleared == (column, row - 1)
        if bounced:
            return []
        if self.start_tick is None:
            return [Event("false start")]
        self.over, self.fault = True, Cell(column, row)
        return [Event("wrong", column, row)]

    def _clear(self, cell: Cell) -> list[Event]:
        pace = self.pace
        if self.start_tick is None:
            self.start_tick = self.tick
        self.score += 1
        self.last_cleared, self.last_cleared_tick = cell, self.tick
        self.cleared_above.append(cell.row)
        while self.next_row in self.cleared_above:
            self.cleared_above.remove(self.next_row)
            self.next_row += 1
        if not pace.scrolls:
            self.scroll = self.next_row - RUN_UP_ROWS

        events = [Event("cleared", *cell, value=self.score)]
        if self.score == pace.finish:
            self.over = self.won = True
            events.append(Event("finished"))
        elif pace.lap and self.score % pace.lap == 0:
            self.lap_start = self.elapsed
            events.append(Event("lap"))
        elif pace.tiles_a_gain > 1 and pace.speed(self.score) > pace.speed(self.score - 1):
            events.append(Event("faster"))
        return events

    def _scroll(self) -> list[Event]:
        self.scroll += self.pace.speed(self.score) * self.rows / (HEIGHT * TICKS_PER_SECOND)
        column = self.black(self.next_row)
        if column is None or self.scroll < self.next_row + 1:
            return []
        self.over, self.fault = True, Cell(column, self.next_row)
        return [Event("missed", *self.fault)]

    def _watch_clock(self) -> list[Event]:
        if self.ticks_left is None or self.ticks_left % TICKS_PER_SECOND:
            return []
        if seconds := self.ticks_left // TICKS_PER_SECOND:
            return [Event("countdown", value=seconds)] if seconds <= COUNTDOWN_SECONDS else []
        self.over, self.won = True, self.pace.lap is None
        return [Event("finished" if self.won else "late")]
