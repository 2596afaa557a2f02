"""The bricks, their shapes, and how to find those near a ball."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt

from cabinet.easing import clamp
from games.breakout.grid import BUMPER, RAMP_DOWN, RAMP_UP

RAMP_RADIUS = 2  # a ramp is a rod from corner to corner of its cell
BUMPER_RADIUS = 9
OVERHANG = 2  # how far a ramp stands out of its cell

type Contact = tuple[float, float, float]  # the depth of an overlap, and the unit way out of it


@dataclass(slots=True)
class Brick:
    kind: str
    x: float  # of its middle
    y: float
    hits: int = 1  # still needed to break it; 0 if it never breaks
    gift: str = ""
    # One that moves starts at `home`, and goes as far as these to either side.
    home: float = 0.0
    slack: tuple[float, float] | None = None


@dataclass(slots=True)
class Wall:
    top: float
    pitch: float  # from row to row
    half_width: float  # of a brick
    half_height: float
    rows: list[list[Brick]]
    left: int = 0  # bricks still to break

    def __iter__(self) -> Iterator[Brick]:
        for row in self.rows:
            yield from row

    @property
    def bottom(self) -> float:
        return self.top + len(self.rows) * self.pitch

    def breakable(self) -> list[Brick]:
        return [brick for row in self.rows for brick in row if brick.hits]

    def add(self, brick: Brick) -> None:
        self._row(brick).append(brick)
        self.left += brick.hits > 0

    def remove(self, brick: Brick) -> None:
        self._row(brick).remove(brick)
        self.left -= 1

    def _row(self, brick: Brick) -> list[Brick]:
        return self.rows[int((brick.y - self.top) / self.pitch)]

    def near(self, x: float, y: float, across: float, down: float) -> list[Brick]:
        """Every brick that may reach within these distances of a point."""
        across += self.half_width + OVERHANG
        y -= self.top
        first, last = (y - down - OVERHANG) // self.pitch, (y + down + OVERHANG) // self.pitch
        if last < 0:
            return []
        low, high = x - across, x + across
        rows = self.rows[int(first) if first > 0 else 0 : int(last) + 1]
        return [brick for row in rows for brick in row if low < brick.x < high]

    def contact(self, brick: Brick, x: float, y: float, radius: float) -> Contact | None:
        """How a ball overlaps a brick, if it does."""
        dx, dy = x - brick.x, y - brick.y
        wide, high = self.half_width, self.half_height
        if brick.kind == BUMPER:
            radius += BUMPER_RADIUS
        elif brick.kind in (RAMP_UP, RAMP_DOWN):
            drop = high if brick.kind == RAMP_DOWN else -high
            along = clamp((dx * wide + dy * drop) / (wide * wide + drop * drop), -1, 1)
            dx, dy, radius = dx - along * wide, dy - along * drop, radius + RAMP_RADIUS
        else:
            dx, dy = dx - clamp(dx, -wide, wide), dy - clamp(dy, -high, high)
        distance = sqrt(dx * dx + dy * dy)
        if distance >= radius:
            return None
        if not distance:  # A moving brick has run over the ball's middle.
            return radius, 0.0, 1.0 if y > brick.y else -1.0
        return radius - distance, dx / distance, dy / distance
