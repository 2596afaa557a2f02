"""The way between the table's metres and the screen's pixels."""

from dataclasses import dataclass

from pygame import Rect, Vector2

from games.pool.physics import Point, Table

BORDER_M = 0.135  # from the cushions' noses to the outside of the rails
LEAST_SCALE = 40  # pixels a metre, however small the window


@dataclass
class Camera:
    """Looks straight down. The head end is at the bottom of an upright screen, else at the left."""

    table: Table
    upright: bool
    scale: float  # pixels a metre
    centre: Vector2  # where the middle of the table is on screen

    @classmethod
    def fitting(cls, table: Table, area: Rect, upright: bool) -> Camera:
        across, along = area.size if upright else area.size[::-1]
        scale = min(across / (table.width + 2 * BORDER_M), along / (table.length + 2 * BORDER_M))
        return cls(table, upright, max(scale, LEAST_SCALE), Vector2(area.center))

    @property
    def rect(self) -> Rect:
        """The whole table. Its sides are even, so that it is four equal quarters."""
        half = self.turn(self.table.width / 2 + BORDER_M, self.table.length / 2 + BORDER_M)
        across, down = (round(abs(metres) * self.scale) for metres in half)
        x, y = self.centre
        return Rect(round(x) - across, round(y) - down, 2 * across, 2 * down)

    @property
    def ball(self) -> int:
        """A ball's diameter."""
        return max(round(2 * self.table.radius * self.scale), 2)

    def turn(self, x: float, y: float) -> tuple[float, float]:
        """A direction on the table as one on screen, or the other way about."""
        return (x, -y) if self.upright else (y, x)

    def to_screen(self, point: Point) -> Vector2:
        offset = self.turn(point[0] - self.table.width / 2, point[1] - self.table.length / 2)
        return self.centre + Vector2(offset) * self.scale

    def to_table(self, at: Vector2) -> Point:
        x, y = self.turn(*(at - self.centre) / self.scale)
        return x + self.table.width / 2, y + self.table.length / 2

    def heading(self, angle: float) -> Vector2:
        """An angle on the table as a unit vector on screen."""
        return Vector2(self.turn(*Vector2(1, 0).rotate_rad(angle)))
