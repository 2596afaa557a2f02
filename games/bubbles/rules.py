"""Shoot bubbles into groups of three, before the stack reaches the line.

An event's `x` is the seat that it happened at.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self, override
from zlib import crc32

from cabinet.dice import Dice
from cabinet.game import Setup
from cabinet.rules import TICKS_PER_SECOND, Action, BaseRules, Event
from games.bubbles import flight
from games.bubbles.board import Board
from games.bubbles.side import SHOT_SPEED, START_ROWS, Impact, Side

PLAYER, RIVAL = SEATS = range(2)
SHOOT, SWAP, RIVAL_SHOOT, RIVAL_SWAP = range(4)
MOVES = ((SHOOT, SWAP), (RIVAL_SHOOT, RIVAL_SWAP))  # by seat

CLASSIC_SHOTS_PER_ROW = 5
CLEAR_POINTS = 1000
# In versus, rows come to both sides by the clock, and ever sooner, so that waiting gains nothing.
FIRST_ROW_TICKS = 20 * TICKS_PER_SECOND
LEAST_ROW_TICKS = 5 * TICKS_PER_SECOND
ROW_HASTE_TICKS = TICKS_PER_SECOND
DELIVERY_TICKS = 2 * TICKS_PER_SECOND
DELIVERY_BUBBLES = 6  # at most, at a time
VERSUS_WIN_POINTS = 5000


@dataclass(kw_only=True)
class Rules(BaseRules):
    ACTIONS: ClassVar[dict[int, tuple[range, ...]]] = {
        SHOOT: (flight.ANGLES,),
        SWAP: (),
        RIVAL_SHOOT: (flight.ANGLES,),
        RIVAL_SWAP: (),
    }

    mode: str
    sides: list[Side]
    shots_per_row: int = CLASSIC_SHOTS_PER_ROW
    par: int = 0
    row_ticks: int = FIRST_ROW_TICKS
    row_tick: int = FIRST_ROW_TICKS  # when the next row comes in versus

    @classmethod
    @override
    def start(cls, setup: Setup) -> Self:
        if level := setup.level:
            # The picture deals the bubbles, so that par means the same on every attempt.
            side = Side(Board.drawn(level.rows), Dice(crc32("".join(level.rows).encode())))
            drop, par = level.settings["drop"], level.settings["par"]
            rules = cls(mode=setup.mode, sides=[side], shots_per_row=drop, par=par)
        else:
            seats = SEATS if setup.mode == "versus" else [PLAYER]
            # Each new row flips the shift, and the first rows should end with the odd ones moved.
            sides = [Side(Board(shift=START_ROWS % 2), Dice(setup.seed)) for _ in seats]
            rules = cls(mode=setup.mode, sides=sides)
            for side in rules.sides:
                side.add_rows(START_ROWS)
        for side in rules.sides:
            rules._reload(side)
        return rules

    @property
    def player(self) -> Side:
        return self.sides[PLAYER]

    @property
    def shots_until_row(self) -> int:
        return self.shots_per_row - self.player.shots % self.shots_per_row

    @override
    def step(self, actions: Sequence[Action]) -> list[Event]:
        if self.mode == "versus" and self.tick == self.row_tick:
            self.row_ticks = max(self.row_ticks - ROW_HASTE_TICKS, LEAST_ROW_TICKS)
            self.row_tick += self.row_ticks
            for side in self.sides:
                side.rows_due += 1
        events: list[Event] = []
        for seat in range(len(self.sides)):
            events += self._obey(seat, actions)
            events += self._fly(seat)
            events += self._grow(seat)
        return events + self._judge()

    @override
    def result(self) -> int | None:
        if self.mode == "puzzle":
            return self.player.shots if self.won else None
        return self.score

    @override
    def stars(self) -> int:
        return self.stars_for(self.player.shots) if self.won else 0

    def stars_for(self, shots: int) -> int:
        """Three within par, and two within half as many shots again."""
        return 1 + (shots <= self.par) + (shots <= self.par + (self.par + 1) // 2)

    def _obey(self, seat: int, actions: Sequence[Action]) -> list[Event]:
        side, (shoot, swap) = self.sides[seat], MOVES[seat]
        events = []
        for kind, *angle in actions:
            if kind == swap:
                side.swap()
                events.append(Event("swapped", seat))
            elif kind == shoot and not side.shot:
                side.fire(*angle)
                self._reload(side)
                events.append(Event("fired", seat, value=angle[0]))
        return events

    def _fly(self, seat: int) -> list[Event]:
        side = self.sides[seat]
        if not (shot := side.shot):
            return []
        before = flight.bounces(shot.angle, shot.flown)
        shot.flown += SHOT_SPEED
        if shot.flown >= shot.length:
            return self._settle(seat, side.land(shot))
        if flight.bounces(shot.angle, shot.flown) > before:
            return [Event("bounced", seat, value=flight.position(shot.angle, shot.flown))]
        return []

    def _settle(self, seat: int, impact: Impact) -> list[Event]:
        side, events = self.sides[seat], [Event("landed", seat, value=impact)]
        if seat == PLAYER:
            self.score += impact.points
        if not side.board.taken:
            self.score += CLEAR_POINTS * (seat == PLAYER)
            events.append(Event("cleared", seat))
            side.rows_due = START_ROWS if self.mode == "classic" else 0
        elif self.mode != "versus":
            side.rows_due = int(side.shots % self.shots_per_row == 0)
        elif impact.fallen:
            other = self.sides[1 - seat]
            if not other.incoming:
                other.incoming_tick = self.tick + DELIVERY_TICKS
            other.incoming += "".join(bubble.kind for bubble in impact.fallen)
            events.append(Event("sent", seat, value=impact.fallen))
        self._reload(side)
        return events

    def _grow(self, seat: int) -> list[Event]:
        """Bring in what is due, once no shot is in the air."""
        side = self.sides[seat]
        if side.shot or side.board.overflowing:
            return []
        if rows := side.rows_due:
            side.rows_due = 0
            if self.mode == "puzzle":
                side.board.lower()
                side.board.ceiling += 1
            else:
                side.add_rows(rows)
            self._reload(side)
            return [Event("lowered", seat, value=rows)]
        if side.incoming and self.tick >= side.incoming_tick and side.board.taken:
            side.incoming_tick = self.tick + DELIVERY_TICKS
            return [Event("received", seat, value=side.receive(DELIVERY_BUBBLES))]
        return []

    def _reload(self, side: Side) -> None:
        # A picture can bury a colour for a long time, so puzzles deal those that can be reached.
        board = side.board
        reachable = board.colours(board.exposed()) if self.mode == "puzzle" else None
        if colours := reachable or board.colours():
            side.reload(colours)

    def _judge(self) -> list[Event]:
        """When both sides finish on the same tick, the player's board decides."""
        for seat, side in enumerate(self.sides):
            cleared = not side.board.taken
            if cleared or side.board.overflowing:
                self.over, self.won = True, cleared == (seat == PLAYER)
                self.score += VERSUS_WIN_POINTS * (self.won and self.mode == "versus")
                return [Event("ended", seat)]
        return []
