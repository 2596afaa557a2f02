"""The shot that a player is lining up. Only the finished shot reaches the rules."""

from math import atan2, remainder, tau
from typing import ClassVar

from pygame import Rect, Vector2

from cabinet.easing import clamp
from cabinet.rules import Action
from games.pool import actions, referee
from games.pool.balls import COLOURS, EIGHT, value
from games.pool.match import Match, Zone
from games.pool.physics import CUE, MAX_SPEED, Guide, Layout, Point, Stroke, sight
from games.pool.rules import Rules

GENTLEST = 0.15  # m/s
POWER_CURVE = 2.0  # most shots are soft, so they get most of the gauge
USUAL_POWER = 0.45
BREAK_POWER = 0.95
FIRST_CUTS = (0, -0.7, 0.7)  # 0 is a full hit, and 1 the finest
GUIDE_SHARE = 0.3  # of the table's width: how far the guide follows each ball after the hit


def speed_of(power: float) -> float:
    return float(GENTLEST + (MAX_SPEED - GENTLEST) * power**POWER_CURVE)


def power_of(speed: float) -> float:
    return float(clamp((speed - GENTLEST) / (MAX_SPEED - GENTLEST)) ** (1 / POWER_CURVE))


def bearing(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


class Aim:
    _latest: ClassVar[Aim | None] = None

    @classmethod
    def of(cls, rules: Rules) -> Aim:
        """A view is made anew when the phone turns, and the shot must stay lined up."""
        if cls._latest is None or cls._latest.rules is not rules:
            cls._latest = cls(rules)
        cls._latest.picker = cls._latest.focus = None
        return cls._latest

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.angle = 0.0
        self.keyed = False  # the keys or a gamepad were used last
        self.steered = False  # they are changing the aim now
        self._sighted: tuple[Stroke, Layout, Guide] | None = None
        self.reset()

    def reset(self) -> None:
        """Face the nearest ball that is on and in the clear, with a plain stroke."""
        match = self.match
        self.power = BREAK_POWER if self.smashing else USUAL_POWER  # what the keys would shoot with
        self.pull: float | None = None  # the power, while the cue is held back
        self.side = self.height = 0.0
        self.chosen_call: int | None = None  # instead of the call that the aim implies
        self.carried: tuple[str, Point] | None = None
        self.pivot: Point | None = None  # what the aim stays on, while the cue ball is carried
        self.dropped = False  # the carried ball is on its way to the rules
        self.picker: Rect | None = None  # the big ball, while spin is being chosen
        self.zoomed = False
        self.focus: tuple[str, Rect] | None = None  # the button that the keys are on
        if (view := _plainest_view(match)) is not None:
            self.angle = bearing(match.layout[CUE], view)

    def take_up(self, stroke: Stroke) -> None:
        self.angle, self.power = stroke.angle, power_of(stroke.speed)
        self.side, self.height = stroke.side, stroke.height

    @property
    def match(self) -> Match:
        return self.rules.match

    @property
    def open(self) -> bool:
        """Whether a person is to line up a shot."""
        return self.rules.waiting and not self.rules.computer_to_play and not self.match.choices

    @property
    def smashing(self) -> bool:
        """Whether this is a pool break."""
        return self.match.breaking and self.match.table_name != "snooker"

    @property
    def movable(self) -> tuple[str, ...]:
        if self.match.mode == "practice":
            return self.rules.balls
        return () if self.match.hand is Zone.NONE else (CUE,)

    @property
    def layout(self) -> Layout:
        """The balls, with any that is carried where it would be put down."""
        if self.carried is None:
            return self.match.layout
        ball, at = self.carried
        others = {name: point for name, point in self.match.layout.items() if name != ball}
        return others | {ball: at} if self.match.table.holds(at) else others

    @property
    def stroke(self) -> Stroke:
        """Rounded as the rules will get it, so that the guide is true to the last bit."""
        speed = speed_of(self.power if self.pull is None else self.pull)
        return actions.stroke_of(actions.shoot(Stroke(self.angle, speed, self.side, self.height)))

    @property
    def guide(self) -> Guide:
        stroke, layout = self.stroke, self.layout
        if self._sighted is None or self._sighted[:2] != (stroke, layout):
            table = self.match.table
            self._sighted = stroke, layout, sight(table, layout, stroke, GUIDE_SHARE * table.width)
        return self._sighted[2]

    @property
    def first_ball(self) -> str:
        contact = self.guide.contact
        return contact.other if contact else ""

    @property
    def calls(self) -> list[int]:
        """The calls to choose from for this shot, if it has any."""
        match = self.match
        if match.may_push:
            return [actions.NO_CALL, actions.PUSH_OUT]
        if match.mode == "eight-ball" and not match.breaking and EIGHT in referee.targets(match):
            return [pocket + 1 for pocket in (0, 1, 2, 5, 4, 3)]  # round the table
        colours = [value(colour) for colour in COLOURS if colour in match.layout]
        if match.free_ball:
            return [actions.NO_CALL, *colours]
        return colours if match.on_colour else []

    @property
    def call(self) -> int:
        """Unless the player says otherwise, the ball or pocket that the aim is nearest to."""
        match = self.match
        if self.chosen_call is not None:
            return self.chosen_call
        if not self.calls or match.may_push:
            return actions.NO_CALL
        if match.mode == "eight-ball":
            return self._likely_pocket() + 1
        if self.first_ball in COLOURS or match.free_ball:
            return referee.call_for(match, self.first_ball, 0)
        colours = referee.targets(match)
        places = [match.layout[colour] for colour in colours]
        return value(colours[_nearest_to_line(self.layout[CUE], self.angle, places)])

    @property
    def on(self) -> list[str]:
        """The balls that may be hit first, given the call."""
        match, call = self.match, self.call
        if match.mode == "snooker" and call:
            return [COLOURS[call - value(COLOURS[0])]]
        if call == actions.PUSH_OUT:
            return [ball for ball in match.layout if ball != CUE]
        return referee.targets(match)

    def shot(self) -> Action:
        return actions.shoot(self.stroke, self.call)

    def point_at(self, point: Point) -> None:
        self.angle = bearing(self.layout[CUE], point)

    def toggle_zoom(self) -> None:
        self.zoomed = not self.zoomed

    def next_call(self) -> None:
        if calls := self.calls:
            self.chosen_call = calls[(calls.index(self.call) + 1) % len(calls)]

    def next_target(self, way: int) -> None:
        """Turn to the next ball that is on: anticlockwise for `way` 1, clockwise for -1."""
        cue, layout = self.layout[CUE], self.layout
        angles = [bearing(cue, layout[ball]) for ball in referee.targets(self.match)]
        if angles:
            self.angle = min(angles, key=lambda angle: (way * (angle - self.angle) - 1e-4) % tau)

    def _likely_pocket(self) -> int:
        eight, way = self.match.layout[EIGHT], self.guide.object_after
        if self.first_ball == EIGHT and way:
            angle = bearing(way[0], way[-1])
        else:
            angle = bearing(self.layout[CUE], eight)
        return _nearest_to_line(eight, angle, [each.centre for each in self.match.table.pockets])


def _plainest_view(match: Match) -> Point | None:
    """The middle of the nearest ball on that can be hit there; else an edge; else any middle."""
    cue, touch = Vector2(match.layout[CUE]), 2 * match.table.radius
    balls = {ball: at - cue for ball, at in match.layout.items() if ball != CUE}
    on = sorted(referee.targets(match), key=lambda ball: balls[ball].length())
    for cut in FIRST_CUTS:
        for ball in on:
            line = balls[ball] + balls[ball].rotate(90).normalize() * touch * cut
            length = line.length()
            if not any(
                0 < at.dot(line) < length**2 and abs(at.cross(line)) < touch * length
                for other, at in balls.items()
                if other != ball
            ):
                return cue.x + line.x, cue.y + line.y
    return match.layout[on[0]] if on else None


def _nearest_to_line(start: Point, angle: float, places: list[Point]) -> int:
    turns = [abs(remainder(bearing(start, place) - angle, tau)) for place in places]
    return turns.index(min(turns))
