"""Strokes worth trying. Geometry proposes them; only the physics can say that they work."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import sqrt, tau
from typing import NamedTuple

from cabinet.dice import Dice
from cabinet.exact import cos, sin
from games.pool.actions import place, point_of
from games.pool.markings import can_place, d_points, head_line
from games.pool.match import Match, Zone
from games.pool.opponent.levels import Level
from games.pool.opponent.pots import (
    Line,
    Pot,
    bearing,
    in_sight,
    is_clear,
    line_to,
    open_lines,
    openings,
    pot_from,
    pots,
    speed_to_roll,
)
from games.pool.opponent.worth import playable
from games.pool.physics import (
    CUE,
    MAX_SPEED,
    Point,
    Stroke,
    Table,
    direction,
    distance,
    moved,
    strike,
)

POTS_KEPT = 8
HARDEST_POT_M_S = 5.5
SOFTEST_BREAK_M_S = 7.5
TRICK_CHANCE = 0.5  # of a straight pot as long
IN_HAND_REACH_M = 0.22
IN_HAND_CUTS = (0.0, 0.35, -0.35, 0.9, -0.9)  # tangents
AIM_CORRECTIONS = 2

LINE_WORK = 6


class Idea(NamedTuple):
    start: Point
    stroke: Stroke
    reach: float = 0.0  # to the ball that it goes straight for, if any
    pot: Pot | None = None
    push_out: bool = False


class Ideas:
    def __init__(self, match: Match, level: Level, dice: Dice) -> None:
        self.match, self.level, self.dice = match, level, dice
        self.table, self.layout = match.table, match.layout
        self.balls = playable(match)
        self.wobble = level.wobble(self.table)
        self.starts = [match.layout[CUE]]
        self.pots: list[Pot] = []
        self.tricks: list[Pot] = []
        self.seen: list[tuple[Point, str]] = []

    def survey(self) -> Iterator[int]:
        """Walks round the table, yielding the work done."""
        table = self.table
        if self.match.hand in (Zone.D, Zone.KITCHEN):
            self.starts += self._placeable(_spread(table, self.match.hand))
            yield LINE_WORK * len(self.starts)
        for start in self.starts:
            layout = self.layout | {CUE: start}
            self.pots += islice(pots(table, layout, self.balls, self.wobble), POTS_KEPT)
            self.seen += [(start, ball) for ball in self.balls if in_sight(table, layout, ball)]
            yield 8 * LINE_WORK * len(self.balls)
        if self.match.hand is Zone.TABLE:
            yield from self._survey_in_hand()
        if self.match.hand is Zone.KITCHEN:
            self.pots = [p for p in self.pots if self.layout[p.line.ball][1] >= head_line(table)]
        self.pots = sorted(self.pots, reverse=True)[: POTS_KEPT * min(len(self.starts), 3)]

    def survey_tricks(self) -> Iterator[int]:
        """Banks and combinations."""
        for ball in self.balls:
            for line in self._banks(ball):
                self._consider(self.tricks, self.starts[0], line)
            yield 30 * LINE_WORK
        for second in self.layout if len(self.balls) == 1 else self.balls:
            if second != CUE:
                for line in self._combinations(second):
                    self._consider(self.tricks, self.starts[0], line)
                yield LINE_WORK * (8 + 2 * len(self.balls))
        likeliest = sorted(self.tricks, reverse=True)[:POTS_KEPT]
        self.tricks = [pot._replace(chance=pot.chance * TRICK_CHANCE) for pot in likeliest]

    def attack(self, choices: list[Pot]) -> Idea:
        """One of the easier pots, at some speed and with some spin."""
        dice = self.dice
        pot = choices[min(dice.below(len(choices)), dice.below(len(choices)))]
        if not self.level.foresight:
            pot = choices[min(choices.index(pot), dice.below(2))]
        speed = pot.least_speed() * (1 + 3.5 * dice.uniform() * dice.uniform())
        stroke = Stroke(pot.angle(), min(speed, HARDEST_POT_M_S), *self._tip())
        if choices is self.tricks:  # cushions and throw bend these, so feel for the line
            line = pot.line
            way = moved(line.way, (-line.way[1], line.way[0]), dice.normal(0.04))
            pot = pot._replace(line=line._replace(way=way))
            stroke = replace(stroke, speed=min(1.4 * speed, HARDEST_POT_M_S), side=0.0)
        return self._aimed(pot, stroke)

    def vary(self, idea: Idea) -> Idea:
        """Much the same shot."""
        dice, stroke = self.dice, idea.stroke
        speed = stroke.speed * (1 + dice.normal(0.12))
        if idea.pot is None:
            angle = stroke.angle + dice.normal(0.004)
            return idea._replace(stroke=replace(stroke, angle=angle, speed=speed))
        reach = self.level.spin
        height = min(max(stroke.height + dice.normal(reach / 5), -reach), reach)
        return self._aimed(idea.pot, replace(stroke, speed=speed, height=height))

    def safety(self) -> Idea:
        """Any part of a ball in sight, seldom hard."""
        dice = self.dice
        start, ball = dice.choice(self.seen)
        at = self.layout[ball]
        dx, dy = direction(start, at)
        aim = moved(at, (-dy, dx), dice.uniform(-1.9, 1.9) * self.table.radius)
        further = self.table.length * (0.1 + 3 * dice.uniform() * dice.uniform())
        speed = speed_to_roll(distance(start, at) + further)
        return Idea(
            start, Stroke(bearing(start, aim), speed, 0.0, self._tip()[1]), distance(start, at)
        )

    def kick(self) -> Idea:
        """Off a cushion at a ball's mirror image or, failing that, any way at all."""
        dice, table = self.dice, self.table
        start = dice.choice(self.starts)
        image = dice.choice(_images(table, self.layout[dice.choice(self.balls)]))
        angle = bearing(start, image) + dice.normal(0.07) if dice.below(3) else dice.uniform(0, tau)
        length = distance(start, image) + table.length * dice.uniform(1, 5)
        return Idea(start, Stroke(angle, speed_to_roll(length)))

    def push_out(self) -> Idea:
        speed = speed_to_roll(self.dice.uniform(0.1, self.table.length))
        return Idea(self.starts[0], Stroke(self.dice.uniform(0, tau), speed), push_out=True)

    def smash(self) -> Idea:
        """The break: hard and full on the nearest ball. From the side, it pots more often."""
        table, level = self.table, self.level
        aside = self.dice.choice((-1, 1)) * (self.dice.uniform(0, 0.15) + 0.25 * level.foresight)
        spot = table.width * (0.5 + aside), head_line(table) - table.radius
        start = next(self._placeable([spot]), self.starts[0]) if self._in_hand else self.starts[0]
        apex = min((self.layout[ball] for ball in self.balls), key=lambda at: distance(start, at))
        speed = SOFTEST_BREAK_M_S + (MAX_SPEED - SOFTEST_BREAK_M_S) * level.foresight
        stroke = Stroke(bearing(start, apex), speed, 0.0, level.spin / 5)  # follow stops it dead
        return Idea(start, stroke, distance(start, apex))

    @property
    def _in_hand(self) -> bool:
        return self.match.hand is not Zone.NONE

    def _tip(self) -> tuple[float, float]:
        dice, reach = self.dice, self.level.spin
        height = reach * dice.choice((-1, -1, -0.6, -0.3, 0, 0.4, 0.8))
        spare = sqrt(reach * reach - height * height)
        return spare * dice.choice((0, 0, 0, -0.7, 0.7)), height

    def _aimed(self, pot: Pot, stroke: Stroke) -> Idea:
        """Allows for swerve and throw, by playing the two balls alone and seeing the error."""
        table, line = self.table, pot.line
        pair = {CUE: pot.start, line.ball: self.layout[line.ball]}
        reach = distance(pot.start, line.ghost)
        leverage = 2 * table.radius * pot.fullness / max(reach, table.radius)
        for _ in range(AIM_CORRECTIONS):
            shot = strike(table, pair, stroke)
            shot.run_to_contact()
            dx, dy = shot.velocity(line.ball, shot.time)
            if not (dx or dy):
                break
            error = (line.way[0] * dy - line.way[1] * dx) / sqrt(dx * dx + dy * dy)
            stroke = replace(stroke, angle=stroke.angle + error * leverage)
        return Idea(pot.start, stroke, reach, pot)

    def _placeable(self, points: list[Point]) -> Iterator[Point]:
        rounded = (point_of(place(point)) for point in points)
        return (point for point in rounded if can_place(self.match, point))

    def _survey_in_hand(self) -> Iterator[int]:
        for ball in self.balls:
            for line in open_lines(self.table, self.layout, ball):
                behind = moved(line.ghost, line.way, -IN_HAND_REACH_M)
                across = -line.way[1], line.way[0]
                spots = [moved(behind, across, cut * IN_HAND_REACH_M) for cut in IN_HAND_CUTS]
                for start in self._placeable(spots):
                    self._consider(self.pots, start, line)
                yield 4 * LINE_WORK * len(spots)
            turns = [tau * step / 6 for step in range(6)]
            ring = [moved(self.layout[ball], (cos(t), sin(t)), IN_HAND_REACH_M) for t in turns]
            for start in self._placeable(ring):
                self.starts.append(start)
                if in_sight(self.table, self.layout | {CUE: start}, ball):
                    self.seen.append((start, ball))
            yield 6 * LINE_WORK * len(ring)

    def _consider(self, found: list[Pot], start: Point, line: Line) -> None:
        pot = pot_from(self.table, start, line, self.wobble)
        if pot and is_clear(self.table, self.layout, start, line.ghost, line.ball):
            found.append(pot)

    def _banks(self, ball: str) -> Iterator[Line]:
        table, at = self.table, self.layout[ball]
        for side, image in enumerate(_images(table, at)):
            for pocket, goal, room in openings(table, image):
                mirrored = _images(table, goal)[side]
                if distance(goal, mirrored) > table.width / 2 and is_clear(
                    table, self.layout, at, mirrored, ball
                ):
                    yield line_to(table, ball, at, mirrored, room, pocket)

    def _combinations(self, second: str) -> Iterator[Line]:
        table, layout = self.table, self.layout
        for last in islice(open_lines(table, layout, second), 3):
            for ball in self.balls:
                link = ball != second and pot_from(table, layout[ball], last, 0.0)
                if link and is_clear(table, layout, layout[ball], last.ghost, second):
                    room = 2 * table.radius * link.fullness * last.margin
                    line = line_to(table, ball, layout[ball], last.ghost, room, last.pocket)
                    yield line._replace(length=line.length + 2 * last.length)


def _images(table: Table, point: Point) -> list[Point]:
    """A point as seen in each of the four cushions."""
    x, y = point
    near, wide, long = table.radius, table.width - table.radius, table.length - table.radius
    return [(2 * near - x, y), (2 * wide - x, y), (x, 2 * near - y), (x, 2 * long - y)]


def _spread(table: Table, zone: Zone) -> list[Point]:
    if zone is Zone.D:
        return list(d_points()[::12])
    return [(table.width * step / 8, head_line(table) - table.radius) for step in range(1, 8)]
