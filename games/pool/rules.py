"""A match from tick to tick: the cue's stroke, the balls' run, then the referee's word."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, Self, override

from cabinet.game import Setup
from cabinet.rules import TICK_SECONDS, Action, BaseRules, Event
from games.pool import RACKS, TWO_PLAYERS, actions, referee
from games.pool.balls import EVERY_BALL
from games.pool.markings import can_place
from games.pool.match import Choice, Match, with_seat
from games.pool.physics import CUE, Contact, Point, Simulation, strike

COMPUTER = 1  # its seat
STROKE_TICKS = 6  # the cue's way forward
ADDRESS_TICKS = 45  # before that, it lines up and draws back, unless hurried
RETURN_TICKS = 30  # a potted cue ball stays down at least this long
HURRY_TIMES = 4
MAX_UNDOS = 30


class Moment(NamedTuple):
    """Practice: what an undo goes back to."""

    match: Match
    score: int
    shots: tuple[int, int]
    shot: Action | None  # the one played from there, if any


@dataclass(kw_only=True)
class Rules(BaseRules):
    """Events: `struck` (the stroke), `contact` (a physics event), `judged` (the match before,
    and the verdict), `chose` (the choice), `arranged` (a ball moved by hand), `racked` and
    `undone` (the shot taken back, if any).
    """

    ACTIONS: ClassVar = actions.RANGES

    match: Match
    level: int | None = None  # the computer's, if it plays
    balls: tuple[str, ...] = ()  # all that were racked
    rack: str | None = None  # practice: whose table and balls
    shots: tuple[int, int] = (0, 0)
    run: int = 0  # scored in this visit to the table
    shot: Action | None = None  # from the stroke until the verdict
    wait: int = 0  # ticks until the cue strikes, or the cue ball returns
    simulation: Simulation | None = None
    hurried: bool = False
    history: list[Moment] = field(default_factory=list)

    @classmethod
    @override
    def start(cls, setup: Setup) -> Self:
        level = setup.options.get("opponent", TWO_PLAYERS)
        rack = RACKS[setup.options["rack"]] if "rack" in setup.options else None
        match = referee.opening(setup.mode, setup.seed, rack)
        return cls(
            match=match,
            balls=tuple(ball for ball in EVERY_BALL if ball in match.layout),
            level=None if level == TWO_PLAYERS else level,
            rack=rack,
        )

    @property
    def waiting(self) -> bool:
        """Whether the table is ready for a shot or a choice."""
        return self.shot is None and not self.over

    @property
    def computer_to_play(self) -> bool:
        return self.level is not None and self.match.turn == COMPUTER

    @property
    @override
    def resting(self) -> bool:
        return self.waiting and not self.computer_to_play

    @property
    def solo(self) -> bool:
        return self.match.mode not in RACKS

    @override
    def step(self, actions: Sequence[Action]) -> list[Event]:
        events = self._play_shot(self.shot) if self.shot else []
        for action in actions:
            events += self._take(action)
        return events

    @override
    def result(self) -> int | None:
        mode = self.match.mode
        if not self.won or (self.level is None and mode != "classic"):
            return None
        return self.score if mode == "snooker" else self.shots[0]

    def _take(self, action: Action) -> list[Event]:
        kind, match = action[0], self.match
        if not self.waiting:
            if kind == actions.HURRY and self.simulation:
                self.hurried = True
            elif kind == actions.HURRY:
                self.wait = min(self.wait, STROKE_TICKS)
        elif match.choices:
            if kind == actions.CHOOSE and action[1] in match.choices:
                self.match = referee.choose(match, Choice(action[1]))
                return [Event("chose", value=Choice(action[1]))]
        elif kind == actions.SHOOT:
            self.shot, self.hurried = action, False
            self.wait = STROKE_TICKS + ADDRESS_TICKS
        elif kind == actions.PLACE:
            return self._place(EVERY_BALL[action[1]], actions.point_of(action))
        elif match.mode == "practice":
            return self._practise(action)
        return []

    def _place(self, ball: str, point: Point) -> list[Event]:
        match = self.match
        if ball not in self.balls or not can_place(match, point, ball):
            return []
        racked = match.breaking and ball == CUE
        self._move_on(match._replace(layout=match.layout | {ball: point}, breaking=racked))
        return [Event("arranged")]

    def _practise(self, action: Action) -> list[Event]:
        kind, match = action[0], self.match
        if kind == actions.REMOVE and action[1] and EVERY_BALL[action[1]] in match.layout:
            kept = {ball: at for ball, at in match.layout.items() if ball != EVERY_BALL[action[1]]}
            self._move_on(match._replace(layout=kept, breaking=False))
            return [Event("arranged")]
        if kind == actions.RERACK:
            self._move_on(referee.opening(match.mode, match.seed + 1, self.rack))
            return [Event("racked")]
        if kind == actions.UNDO and self.history:
            self.match, self.score, self.shots, shot = self.history.pop()
            return [Event("undone", value=shot)]
        return []

    def _move_on(self, match: Match) -> None:
        if match.mode == "practice":
            moment = Moment(self.match, self.score, self.shots, self.shot)
            self.history = [*self.history[1 - MAX_UNDOS :], moment]
            match = match._replace(winner=None)  # Practice goes on over an empty table.
        self.match = match

    def _play_shot(self, shot: Action) -> list[Event]:
        self.wait = max(self.wait - 1, 0)
        events = []
        if self.simulation is None:
            if self.wait:
                return []
            stroke = actions.stroke_of(shot)
            self.simulation = strike(self.match.table, dict(self.match.layout), stroke)
            events.append(Event("struck", *self.match.layout[CUE], stroke))
        if not self.simulation.done:
            seconds = TICK_SECONDS * (HURRY_TIMES if self.hurried else 1)
            for contact in self.simulation.advance(seconds):
                events.append(Event("contact", *contact.at, contact))
                if contact.kind is Contact.POCKET and contact.ball == CUE:
                    self.wait = RETURN_TICKS
                elif contact.kind is Contact.POCKET and self.match.mode == "classic":
                    self.score += 1
        elif not self.wait:
            events.append(self._judge(shot, self.simulation))
        return events

    def _judge(self, shot: Action, simulation: Simulation) -> Event:
        before, seat = self.match, self.match.turn
        verdict = referee.judge(
            before, actions.call_of(shot), simulation.events, simulation.layout()
        )
        self._move_on(verdict.match)
        self.shot = self.simulation = None
        self.shots = with_seat(self.shots, seat, self.shots[seat] + 1)
        self.run = self.run + verdict.points if self.match.turn == seat else 0
        if before.mode == "snooker":
            self.score = max(self.match.scores) if self.level is None else self.match.scores[0]
        elif before.mode != "classic" and (self.level is None or seat != COMPUTER):
            self.score += verdict.points
        if self.match.winner is not None:
            self.over, self.won = True, self.level is None or self.match.winner != COMPUTER
        return Event("judged", value=(before, verdict))
