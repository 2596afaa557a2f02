"""A ball, and the ways that it rebounds."""

from dataclasses import dataclass


@dataclass(slots=True)
class Ball:
    x: float
    y: float
    vx: float  # for each second
    vy: float
    born: int = 0  # the tick
    last_x: float = 0.0  # a tick ago
    last_y: float = 0.0
    # The rest is for the campaign.
    smash: int = 0  # hits that it can still deal without rebounding
    landed: int = 0  # the tick of a bounce that a late release can still spring
    stranded: int = 0  # the tick since which it has met nothing but steel
    phantom: bool = False  # it is dropping out through steel

    def __post_init__(self) -> None:
        self.last_x, self.last_y = self.last_x or self.x, self.last_y or self.y

    def rebound(self, nx: float, ny: float, kept: float, least: float = 0.0) -> float:
        """Leave a surface along its unit normal. Returns the speed at which it closed on it."""
        closing = -(self.vx * nx + self.vy * ny)
        change = closing + max(closing * kept, least)
        self.vx += change * nx
        self.vy += change * ny
        return closing

    def face(self, nx: float, ny: float) -> tuple[float, float]:
        """The side of a brick that it ran into, as a normal, even when it caught a corner."""
        sideways = self.vx * nx < 0 and (abs(nx) > abs(ny) or self.vy * ny >= 0)
        if sideways:
            return (1.0 if nx > 0 else -1.0), 0.0
        return 0.0, (1.0 if ny > 0 else -1.0)
