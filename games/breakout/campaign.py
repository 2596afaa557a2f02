"""One stage of the campaign: lives, the spring's timing, and the course of a tick."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Self, override

from cabinet.levels import Level
from cabinet.rules import TICKS_PER_SECOND, Action, Event
from games.breakout import damage, gifts, powers, spring
from games.breakout.ball import Ball
from games.breakout.grid import CELL_WIDTH, COLUMNS, UPDRAFT
from games.breakout.paddle import Paddle
from games.breakout.rules import Rules
from games.breakout.stage import build_wall, slide
from games.breakout.wall import Brick, Contact

PADDLE_REST = 528
LIVES = 3
SERVE_OFFSET = 0.25  # of half the paddle, towards the middle of the field
SERVE_WAIT_TICKS = 6 * TICKS_PER_SECOND
BREATHER_TICKS = 30  # after a miss, so that the release meant for that ball launches no other
COMBO_STEP, MAX_MULTIPLIER = 5, 8  # bricks for each step of the multiplier
LIFE_POINTS, SECOND_POINTS = 250, 20  # for each life left, and each second under par
STRANDED_TICKS = 3 * TICKS_PER_SECOND


@dataclass(kw_only=True)
class Campaign(Rules):
    WIDTH: ClassVar[int] = COLUMNS * CELL_WIDTH
    HEIGHT: ClassVar[int] = 560
    RADIUS: ClassVar[int] = 6

    level: Level
    bricks: int  # at the start
    nets: int
    lives: int = LIVES
    lives_lost: int = 0
    serving: bool = True  # the one ball rests on the paddle
    waited: int = 0  # ticks of that with the paddle not pressed
    combo: int = 0  # bricks broken since a ball last bounced unsprung
    active: dict[str, int] = field(default_factory=dict)  # power-up: ticks left
    drops: list[powers.Drop] = field(default_factory=list)
    bolts: list[tuple[float, float]] = field(default_factory=list)
    fuses: list[tuple[int, float, float]] = field(default_factory=list)  # the tick, and where
    drought: int = 0  # ticks in play since a brick was last hit
    loosening: int = 0  # ticks in play since few bricks were left

    @classmethod
    def stage(cls, level: Level) -> Self:
        middle, wall = cls.WIDTH / 2, build_wall(level)
        rules = cls(
            paddle=Paddle(middle, PADDLE_REST, level.settings["paddle"], spring.RISE_TICKS, middle),
            wall=wall,
            gravity=spring.GRAVITY * level.settings["gravity"] / 100,
            level=level,
            bricks=wall.left,
            nets=level.settings["nets"],
        )
        rules._new_ball()
        return rules

    @property
    def par_ticks(self) -> int:
        return self.level.settings["par"] * TICKS_PER_SECOND

    @property
    def multiplier(self) -> int:
        doubled = powers.DOUBLE in self.active
        return min(1 + self.combo // COMBO_STEP, MAX_MULTIPLIER) * (1 + doubled)

    @override
    def stars(self) -> int:
        return self.won * (1 + (self.tick <= self.par_ticks) + (not self.lives_lost))

    @override
    def step(self, actions: Sequence[Action]) -> list[Event]:
        events: list[Event] = []
        self.steer(actions, events)
        slide(self.wall, self.tick)
        gifts.run(self, events)
        if self.serving:
            self._serve(events)
        elif self.wall.left:
            self._play(events)
        damage.burn_fuses(self, events)
        if not self.wall.left:
            self._wind_up(events)
        elif not self.balls:
            self._lose_life(events)
        return events

    def _play(self, events: list[Event]) -> None:
        for ball in self.balls:
            late = self.tick - ball.landed
            if self.paddle.since_release == 1 and ball.landed and late <= spring.LATE_TICKS:
                self._spring(ball, events, on_time=late <= spring.PERFECT_LATE_TICKS)
            elif ball.landed and late > spring.LATE_TICKS:
                ball.landed = 0
                if len(self.balls) == 1:  # Nobody can spring every ball of several.
                    self.combo = 0
                    events.append(Event("unsprung", ball.x, self.paddle.rest))
            if ball.y > self.wall.bottom + self.RADIUS:
                ball.stranded, ball.phantom = 0, False
            elif ball.stranded and self.tick - ball.stranded > STRANDED_TICKS:
                ball.phantom = True
            gifts.bend(self, ball)
        lost = self.fly(events)
        gifts.catch_in_net(self, events, lost)
        events += [Event("lost", ball.x, self.HEIGHT) for ball in lost]
        gifts.hurry(self, events)

    def in_updraft(self, x: float, y: float) -> bool:
        row, rows = int((y - self.wall.top) // self.wall.pitch), self.level.rows
        return 0 <= row < len(rows) and rows[row][int(x // CELL_WIDTH)] == UPDRAFT

    def _new_ball(self) -> None:
        self.serving, self.waited = True, 0
        self.balls = [Ball(*self._serving_place(), 0.0, 0.0, born=self.tick)]

    def _serving_place(self) -> tuple[float, float]:
        paddle = self.paddle
        inward = 1 - 2 * paddle.x / self.WIDTH
        lean = SERVE_OFFSET + inward / 2
        return paddle.x + lean * paddle.width / 2, paddle.top - self.RADIUS

    def _serve(self, events: list[Event]) -> None:
        ball, paddle = self.balls[0], self.paddle
        ball.last_x, ball.last_y = ball.x, ball.y
        ball.x, ball.y = self._serving_place()
        self.waited += not paddle.pressed
        ready = not self.lives_lost or self.tick - ball.born >= BREATHER_TICKS
        if (ready and paddle.since_release == 1) or self.waited > SERVE_WAIT_TICKS:
            self.serving = False
            ball.vx = spring.deflection(ball, paddle, self.gravity)
            spring.launch(ball, paddle, self.gravity, perfect=False)
            events.append(Event("served", ball.x, paddle.top))

    def _spring(self, ball: Ball, events: list[Event], *, on_time: bool) -> None:
        recovered = self.paddle.pause >= spring.RECOVERY_TICKS
        perfect = (on_time and recovered) or powers.COIL in self.active
        spring.launch(ball, self.paddle, self.gravity, perfect=perfect)
        self.springs += 1
        events.append(Event("perfect" if perfect else "sprung", ball.x, self.paddle.top))

    def _lose_life(self, events: list[Event]) -> None:
        self.lives, self.lives_lost, self.combo = self.lives - 1, self.lives_lost + 1, 0
        self.active.clear()
        self.over = not self.lives
        events.append(Event("failed" if self.over else "life-lost"))
        if self.lives:
            self._new_ball()

    def _wind_up(self, events: list[Event]) -> None:
        """The wall is down. Gems may still be falling, but no ball can be lost now."""
        events += [Event("retired", ball.x, ball.y) for ball in self.balls]
        self.balls, self.serving = [], False
        if all(drop.power != powers.GEM for drop in self.drops):
            spare_seconds = max(self.par_ticks - self.tick, 0) // TICKS_PER_SECOND
            bonus = self.lives * LIFE_POINTS + spare_seconds * SECOND_POINTS
            self.score += bonus
            self.over = self.won = True
            events.append(Event("won", value=bonus))

    @override
    def meet_brick(self, ball: Ball, brick: Brick, contact: Contact, events: list[Event]) -> None:
        if brick.hits:
            damage.strike(self, ball, brick, contact, events)
        elif not ball.phantom:
            ball.stranded = ball.stranded or self.tick
            damage.glance(ball, brick, contact, events)

    @override
    def meet_paddle(self, ball: Ball, events: list[Event]) -> None:
        paddle = self.paddle
        ball.vx = spring.deflection(ball, paddle, self.gravity)
        if paddle.rising or powers.COIL in self.active:
            self._spring(ball, events, on_time=paddle.since_release <= spring.PERFECT_TICKS)
        else:
            spring.hop(ball, self.gravity)
            ball.landed = self.tick
            events.append(Event("bounced", ball.x, paddle.top))
