"""Flies as people do: it lets the bird sink to a line above the next gap's lip, then flaps."""

from collections.abc import Sequence
from typing import override

from cabinet.rules import Action, BaseBot
from games.flappy.course import BIRD_RADIUS, PIPE_WIDTH, SCROLL_SPEED, next_pipe
from games.flappy.rules import FLAP, FLAP_SPEED, GRAVITY, Rules, next_speed

TICKS_BETWEEN_FLAPS = 10  # six a second, which a thumb can manage
TICKS_TO_MID_PIPE = PIPE_WIDTH / 2 / SCROLL_SPEED
FLAP_HEIGHT = FLAP_SPEED * FLAP_SPEED / (2 * GRAVITY)


def flap_line(rules: Rules) -> float:
    """The y from which each flap's arc is in the middle of the gap, as the bird will find it."""
    pipe = rules.course.pipe(next_pipe(rules.x - BIRD_RADIUS))
    ticks_away = max(pipe.left - rules.x, 0) / SCROLL_SPEED
    top = pipe.top(rules.tick + ticks_away + TICKS_TO_MID_PIPE)
    return top + (pipe.gap + FLAP_HEIGHT) / 2


class Bot(BaseBot[Rules]):
    @override
    def act(self, rules: Rules) -> Sequence[Action]:
        speed = next_speed(rules.speed, flapping=False)
        rested = speed >= FLAP_SPEED + GRAVITY * TICKS_BETWEEN_FLAPS
        return [(FLAP,)] if rested and rules.y + speed / 2 > flap_line(rules) else []
