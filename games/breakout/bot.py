"""Gets under the ball, picks an arc that meets a brick, and times the spring."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple, override

from cabinet.dice import Dice
from cabinet.easing import clamp
from cabinet.game import Setup
from cabinet.rules import Action, BaseBot
from games.breakout import powers, spring
from games.breakout.campaign import BREATHER_TICKS, Campaign
from games.breakout.forecast import Landing, arc, fold, next_landing
from games.breakout.rules import AIM, AIM_STEP, AIM_TICKS, PRESS, RELEASE, Rules, aim_at

RELEASE_TICKS, CLASSIC_RELEASE_TICKS = 2, 4  # before the ball lands
PLANNING_TICKS = 40  # before the ball lands; one arc is tried on each
SPARE_TICKS = 45  # with this long to wait, there is time to fetch a power-up
FETCH_HEIGHT = 110
WIDEST_OFFSET = 0.7  # of half the paddle
SLOPE_OFFSET = 0.85  # on the classic paddle's sloped end
ARC_STRIDE = 14
REBOUND_SECONDS = 0.3
DOUBLE_ERROR_SPEED = 200  # a ball going sideways this fast is twice as hard to judge


class Skill(NamedTuple):
    """The errors are standard deviations, drawn afresh for each bounce."""

    delay_ticks: int = 0  # from seeing where the ball will land to moving there
    aim_error: float = 0.0  # for a ball that falls straight down
    timing_error_ticks: float = 0.0
    hand_speed: float = 40.0  # for each tick


class Bot(BaseBot[Rules]):
    def __init__(self, setup: Setup, skill: Skill | None = None) -> None:
        super().__init__(setup)
        self.skill, self.dice = skill or Skill(), Dice(setup.seed)
        self.intentions: deque[float] = deque(maxlen=self.skill.delay_ticks + 1)
        self.hand: float | None = None
        self.last_ticks = 0.0
        self.release_at = -1
        self._new_bounce()

    def _new_bounce(self) -> None:
        self.offset = self.dice.uniform(-WIDEST_OFFSET, WIDEST_OFFSET)
        self.miss = self.dice.normal(self.skill.aim_error)
        lead = RELEASE_TICKS if self.setup.level else CLASSIC_RELEASE_TICKS
        self.lead = lead + self.dice.normal(self.skill.timing_error_ticks)
        self.planned = self.timed = False

    @override
    def act(self, rules: Rules) -> Sequence[Action]:
        if isinstance(rules, Campaign) and rules.serving and rules.paddle.pressed:
            return [(RELEASE,)] if rules.tick - rules.balls[0].born >= BREATHER_TICKS else []
        if landing := next_landing(rules):
            if landing.ticks > self.last_ticks:
                self._new_bounce()
            self.last_ticks = landing.ticks
            if landing.ticks < PLANNING_TICKS and not self.planned:
                self._plan(rules, landing)
            # People time the spring ahead, from the arc, so their delay does not come into it.
            if landing.ticks <= max(self.lead, 0) + 1 and not self.timed:
                self.timed = True
                self.release_at = rules.tick + max(round(landing.ticks - self.lead), 0)
        actions = self._move(rules, self._place(rules, landing))
        if not rules.paddle.pressed:
            actions.append((PRESS,))
        if rules.tick == self.release_at:
            actions.append((RELEASE,))
        return actions

    def _plan(self, rules: Rules, landing: Landing) -> None:
        """Try one place on the paddle, and keep it if the arc from there meets a brick first."""
        if not isinstance(rules, Campaign):
            # Only the classic paddle's ends turn a ball, and they are for a steady hand.
            steady = not self.skill.aim_error
            self.offset = self.dice.choice((-SLOPE_OFFSET, 0, 0, SLOPE_OFFSET)) * steady
            self.planned = True
            return
        offset, wall = self.dice.uniform(-WIDEST_OFFSET, WIDEST_OFFSET), rules.wall
        vx = spring.sideways_speed(offset, rules.gravity) + landing.ball.vx * spring.DRIFT_KEEPS
        vy = -spring.climb_speed(spring.SPRUNG_HEIGHT, rules.gravity)
        for x, y in arc(rules, landing.x, vx, vy, ARC_STRIDE):
            if y < wall.bottom and (bricks := wall.near(x, y, rules.RADIUS, rules.RADIUS)):
                if any(brick.hits for brick in bricks):
                    self.offset, self.planned = offset, True
                return

    def _place(self, rules: Rules, landing: Landing | None) -> float:
        paddle = rules.paddle
        if isinstance(rules, Campaign) and (landing is None or landing.ticks > SPARE_TICKS):
            for drop in rules.drops:
                if drop.power != powers.NARROW and 0 < paddle.rest - drop.y < FETCH_HEIGHT:
                    return drop.x
        if landing is None:
            return paddle.x
        ball = landing.ball
        if ball.vy < 0 and ball.y < (rules.wall.bottom + paddle.rest) / 2:
            # A brick may send it straight back, so stay under it.
            return fold(rules, ball.x + ball.vx * REBOUND_SECONDS)
        miss = self.miss * (1 + abs(ball.vx) / DOUBLE_ERROR_SPEED)
        return landing.x - self.offset * paddle.width / 2 + miss

    def _move(self, rules: Rules, place: float) -> list[Action]:
        self.intentions.append(place)
        hand = rules.paddle.x if self.hand is None else self.hand
        speed = self.skill.hand_speed
        self.hand = hand = hand + clamp(self.intentions[0] - hand, -speed, speed)
        aim = aim_at(hand)
        moved = aim * AIM_STEP != rules.paddle.target
        return [(AIM, aim)] if moved and rules.tick % AIM_TICKS == 0 else []
