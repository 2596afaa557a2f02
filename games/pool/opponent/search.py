"""One turn's thinking, in slices: try many ideas, then see which survive an unsteady arm."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

from cabinet.dice import Dice
from cabinet.rules import Action
from games.pool.actions import CHOOSE, NO_CALL, PUSH_OUT, place, shoot, stroke_of
from games.pool.balls import EIGHT
from games.pool.match import Choice, Match
from games.pool.opponent.ideas import Idea, Ideas
from games.pool.opponent.levels import Level
from games.pool.opponent.worth import EVEN_OUTLOOK, MISS, WIN, foul_worth, outlook, worth
from games.pool.physics import CUE, TICK_WORK, Contact, Event, Stroke, strike
from games.pool.referee import call_for, judge

EXPLORING_SHARE = 0.8  # of the thinking time
GOOD_ENOUGH = 1.3  # with such a pot in hand, stop looking at safeties and tricks
LEAST_POT = 0.5  # any shot worth more than this is a pot
FLUKE_CHANCE = 0.3  # that a pot which was not the idea would go in again
REHEARSALS = 8
DOUBT = 0.5  # taken off a shot that was never rehearsed, and less with each rehearsal
FINALISTS = 24
FIRST_POTS = 8  # tried before anything else is considered

SLICE_WORK = 120
IDEA_WORK = 30
AIM_WORK = 130
JUDGE_WORK = 40


@dataclass(slots=True)
class Trial:
    idea: Idea
    call: int
    total: float
    count: int = 1

    def hope(self) -> float:
        return self.total / self.count

    def trust(self) -> float:
        return (self.total - DOUBT) / self.count


class Search:
    """Call `think` once a tick until it returns True, then take `actions`."""

    def __init__(self, match: Match, level: Level, dice: Dice) -> None:
        self.match, self.level, self.dice = match, level, dice
        self.ideas = Ideas(match, level, dice)
        self.trials: list[Trial] = []  # the most hopeful first
        self.ticks = 0
        self.spent = 0
        self._thoughts = self._think()

    def think(self) -> bool:
        self.ticks += 1
        for work in self._thoughts:
            self.spent += work
            if self.spent >= self.ticks * TICK_WORK:
                return self.ticks >= self.level.ticks
        return True

    def actions(self) -> list[Action]:
        """A choice, or a shot, with a placing of the cue ball first if it needs one."""
        match = self.match
        if match.choices:
            return [(CHOOSE, self._choice())]
        best = max(self.trials, key=Trial.trust) if self.trials else self._last_resort()
        placing = [place(best.idea.start)] if best.idea.start != match.layout[CUE] else []
        return [*placing, shoot(self._played(best.idea), best.call)]

    def _played(self, idea: Idea) -> Stroke:
        return self.level.played(idea.stroke, idea.reach, self.match.table, self.dice)

    def _choice(self) -> Choice:
        match = self.match
        others = [each for each in (Choice.PASS_BACK, Choice.REBREAK) if each in match.choices]
        return others[0] if others and outlook(match) < EVEN_OUTLOOK else Choice.PLAY

    def _last_resort(self) -> Trial:
        return Trial(self.ideas.kick(), NO_CALL, 0.0)

    def _think(self) -> Iterator[int]:
        match = self.match
        if match.choices:
            return
        if match.breaking and match.mode != "snooker":
            self.trials = [Trial(self.ideas.smash(), NO_CALL, 0.0)]
            return
        yield from self.ideas.survey()
        yield from self._explore()
        yield from self._rehearse()

    def _best_hope(self) -> float:
        return self.trials[0].hope() if self.trials else -WIN

    def _explore(self) -> Iterator[int]:
        ideas, level = self.ideas, self.level
        for _ in range(FIRST_POTS if ideas.pots else 0):
            yield from self._try(ideas.attack(ideas.pots))
        if level.tricks and self._best_hope() < GOOD_ENOUGH:
            yield from ideas.survey_tricks()
        while not self.trials or self.spent < EXPLORING_SHARE * level.ticks * TICK_WORK:
            yield from self._try(self._next_idea())

    def _next_idea(self) -> Idea:
        ideas, dice = self.ideas, self.dice
        hope = self._best_hope()
        if hope > foul_worth(self.match) and not dice.below(4):
            return ideas.vary(dice.choice(self.trials[:4]).idea)
        content = hope > (GOOD_ENOUGH if self.level.foresight else MISS)
        if ideas.pots and (content or not dice.below(3)):
            return ideas.attack(ideas.pots)
        if ideas.tricks and not dice.below(3):
            return ideas.attack(ideas.tricks)
        if self.match.may_push and hope < 0 and not dice.below(4):
            return ideas.push_out()
        return (
            ideas.safety() if ideas.seen and dice.below(8 if hope > MISS else 2) else ideas.kick()
        )

    def _try(self, idea: Idea) -> Iterator[int]:
        yield AIM_WORK if idea.pot else IDEA_WORK
        value, call = yield from self._play(idea, idea.stroke, PUSH_OUT if idea.push_out else None)
        if value > LEAST_POT:  # it may not come off
            chance = idea.pot.chance if idea.pot else FLUKE_CHANCE
            value = chance * value + (1 - chance) * MISS * self.level.foresight
        self.trials.append(Trial(idea, call, value))
        self.trials.sort(key=Trial.hope, reverse=True)
        del self.trials[FINALISTS:]

    def _rehearse(self) -> Iterator[int]:
        """Replays the most hopeful shot with errors, until one stays on top."""
        while (trial := self.trials[0]).count <= REHEARSALS:
            value, _ = yield from self._play(trial.idea, self._played(trial.idea), trial.call)
            trial.total += value
            trial.count += 1
            self.trials.sort(key=Trial.hope, reverse=True)

    def _play(
        self, idea: Idea, stroke: Stroke, call: int | None
    ) -> Generator[int, None, tuple[float, int]]:
        """A stroke's worth and its call. With no call given, it calls what happens."""
        match = self.match._replace(layout=self.match.layout | {CUE: idea.start})
        shot = strike(match.table, match.layout, stroke_of(shoot(stroke)))
        counted, first = 0, ""
        while True:
            done = shot.run(SLICE_WORK)
            yield shot.work - counted
            counted = shot.work
            first = first or next((event.other for event in shot.events if event.other), "")
            if done:
                break
            if first and first not in self.ideas.balls and not idea.push_out:
                return foul_worth(match) - DOUBT, NO_CALL  # the rest of a foul is not worth seeing
        if call is None:
            call = call_for(match, first, _pocket_to_call(shot.events))
        verdict = judge(match, call, shot.events, shot.layout())
        value, work = worth(match, verdict, self.level.foresight)
        yield JUDGE_WORK + work
        return value, call


def _pocket_to_call(events: list[Event]) -> int:
    return next((e.pocket for e in events if e.kind is Contact.POCKET and e.ball == EIGHT), 0)
