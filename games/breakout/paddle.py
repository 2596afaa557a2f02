"""The paddle and its spring."""

from dataclasses import dataclass

from cabinet.easing import clamp

THICKNESS = 10
TRAVEL = 10  # how far a press pushes it down
TRAVEL_TICKS = 2
FOLLOW = 0.5  # the share of the way to its target that it covers in a tick
MOTION_MEMORY = 0.7  # evens out a finger that is sampled every few ticks
LONG_AGO = 999  # ticks


@dataclass(slots=True)
class Paddle:
    x: float  # of its middle
    rest: float  # the y of its top when it is not pressed
    width: float
    rise_ticks: int  # how long it counts as rising after a release
    target: float
    pressed: bool = False
    depth: float = 0.0
    since_release: int = LONG_AGO  # 1 in the tick of the release
    pause: int = LONG_AGO  # ticks between the last two releases
    motion: float = 0.0  # sideways, for each tick

    @property
    def top(self) -> float:
        return self.rest + self.depth

    @property
    def rising(self) -> bool:
        return self.since_release <= self.rise_ticks

    def release(self) -> None:
        self.pressed, self.pause, self.since_release = False, self.since_release, 0

    def goal(self, field_width: float) -> float:
        """As near to its target as the walls allow."""
        return clamp(self.target, self.width / 2, field_width - self.width / 2)

    def move(self, field_width: float) -> None:
        shift = (self.goal(field_width) - self.x) * FOLLOW
        self.x = clamp(self.x + shift, self.width / 2, field_width - self.width / 2)
        self.motion = self.motion * MOTION_MEMORY + shift * (1 - MOTION_MEMORY)
        self.since_release = min(self.since_release + 1, LONG_AGO)
        # A thumb that comes straight back down must not cut its own spring short.
        sinking = self.pressed and not self.rising
        self.depth = clamp(self.depth + (TRAVEL if sinking else -TRAVEL) / TRAVEL_TICKS, 0, TRAVEL)
