"""Computer players: one way of thinking, at several levels of skill."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, override

from cabinet.dice import Dice
from cabinet.game import Setup
from cabinet.rules import Action, BaseBot
from games.bubbles.board import Board
from games.bubbles.flight import MAX_ANGLE, STEPS_PER_DEGREE
from games.bubbles.rules import MOVES, PLAYER, RIVAL, Rules
from games.bubbles.side import Side
from games.bubbles.tactics import openings, worth

THOUGHTS_PER_TICK = 5  # each is one path traced, or one cell judged


class Skill(NamedTuple):
    delay_ticks: int  # from a landing to the next shot, at least
    aim_error_degrees: float  # a standard deviation
    misjudgement: float  # the same, in bubbles, of what it thinks a shot is worth
    bounces: int  # the most that it plans
    swaps: bool


EXPERT = Skill(30, 0, 0.05, 3, swaps=True)
RIVALS = (
    Skill(240, 5.0, 3.0, 0, swaps=False),
    Skill(140, 2.0, 1.1, 1, swaps=True),
    Skill(75, 0.6, 0.35, 2, swaps=True),
)


class Bot(BaseBot[Rules]):
    def __init__(self, setup: Setup, skill: Skill = EXPERT, seat: int = PLAYER) -> None:
        super().__init__(setup)
        self._skill, self._seat = skill, seat
        self._dice = Dice(setup.seed + 1 + seat)
        self._seen: tuple[Board, str, str] | None = None
        self._thinking: Iterator[None] = iter(())
        self._plan: list[Action] = []
        self._waited = 0

    @override
    def act(self, rules: Rules) -> Sequence[Action]:
        side = rules.sides[self._seat]
        if side.shot:
            self._seen, self._waited = None, 0
            return ()
        if self._seen != (side.board, side.loaded, side.next):
            self._seen, self._plan = (side.board.copy(), side.loaded, side.next), []
            self._thinking = self._think(side)
        for _ in range(THOUGHTS_PER_TICK):
            next(self._thinking, None)
        self._waited += 1
        return self._plan if self._waited >= self._skill.delay_ticks else ()

    def _think(self, side: Side) -> Iterator[None]:
        skill, dice = self._skill, self._dice
        colours = [side.loaded, side.next][: 1 + (skill.swaps and side.next != side.loaded)]
        choices = []
        for opening in (yield from openings(side.board)):
            if opening.bounces > skill.bounces:
                continue
            # A narrow gap is worth less to an unsteady hand.
            odds = opening.width / (opening.width + skill.aim_error_degrees)
            for swap, colour in enumerate(colours):
                value = worth(side.board, opening.cell, colour)
                value = min(value, value * odds) + dice.normal(skill.misjudgement)
                choices.append((value, swap, opening.angle))
            yield
        _, swap, angle = max(choices, default=(0, 0, 0))
        angle += round(dice.normal(skill.aim_error_degrees * STEPS_PER_DEGREE))
        shoot, swap_kind = MOVES[self._seat]
        self._plan = [(swap_kind,)] if swap else []
        self._plan.append((shoot, min(max(angle, -MAX_ANGLE), MAX_ANGLE)))


class Opponent(Bot):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, RIVALS[setup.options["level"]], RIVAL)
