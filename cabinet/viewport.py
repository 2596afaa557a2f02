"""The screen's shape. Every rectangle is in the screen's own pixels."""

from pygame import Rect

from cabinet import theme
from cabinet.easing import clamp

# CSS pixels. Words and controls shrink in a smaller window, and grow in a roomier one.
LEAST_SIDE, ROOMY_SIDE = 280, 620
MOST_GROWTH = 1.35


class Viewport:
    def __init__(
        self,
        size: tuple[int, int],
        density: float,
        insets: tuple[float, float, float, float] = (0, 0, 0, 0),
    ) -> None:
        """`density` is pixels for each CSS pixel; `insets` are CSS: top, right, bottom, left."""
        self.pixel_ratio = density  # `self.density` also has the growth in it
        grown = clamp(min(size) / ROOMY_SIDE, density, density * MOST_GROWTH)
        self.size, self.density = size, min(grown, min(size) / LEAST_SIDE)
        self.upright = size[1] >= size[0]
        self.full = Rect((0, 0), size)
        top, right, bottom, left = (round(inset * density) for inset in insets)
        # Clear of notches and rounded corners.
        self.safe = Rect(left, top, size[0] - left - right, size[1] - top - bottom)
        # The cabinet draws the readouts at its left, and the pause button at its right.
        self.top_bar = Rect(left, top, self.safe.w, self.px(theme.TOP_BAR))
        self.play = Rect(left, self.top_bar.bottom, self.safe.w, self.safe.h - self.top_bar.h)

    def px(self, css: float) -> int:
        return round(css * self.density)


class Field:
    """The rules' playfield, as large as fits in an area, and the way between the two."""

    def __init__(self, size: tuple[float, float], area: Rect, align: float = 0.5) -> None:
        """`align` shares spare height: 0 puts the field at the top, 1 at the bottom."""
        self.scale = min(area.w / size[0], area.h / size[1])
        self.rect = Rect(0, 0, self.px(size[0]), self.px(size[1]))
        self.rect.midtop = area.centerx, area.top + round((area.h - self.rect.h) * align)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        return self.rect.x + x * self.scale, self.rect.y + y * self.scale

    def to_rules(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.rect.x) / self.scale, (y - self.rect.y) / self.scale
