"""Which part of the course the screen shows. The scenery fills whatever is left over."""

from typing import NamedTuple

from cabinet.viewport import Viewport
from games.flappy.course import GROUND, PIPE_PITCH

# The least that any screen shows, in the course's units.
AHEAD = 2 * PIPE_PITCH
BEHIND = 64
ABOVE = 22
BELOW = 62

BIRD_SHARE = 0.28  # of a wide screen's width lies behind the bird
SKY_SHARE = 0.52  # of a tall screen's spare height. The rest is for the thumb.


class Camera(NamedTuple):
    size: tuple[int, int]
    scale: float  # pixels a unit
    bird_x: int
    top: int  # where the course's y is 0

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def x(self, units: float, bird_at: float) -> int:
        """Rounded apart, so that everything on the course moves by the same pixels."""
        return self.bird_x + self.px(units) - self.px(bird_at)

    def y(self, units: float) -> int:
        return self.top + self.px(units)


def aim_camera(viewport: Viewport) -> Camera:
    safe = viewport.safe
    area = viewport.play if viewport.upright else safe
    height = ABOVE + GROUND + BELOW
    scale = min(safe.w / (BEHIND + AHEAD), area.h / height)
    behind = min(safe.w - AHEAD * scale, safe.w * BIRD_SHARE)
    top = area.top + ABOVE * scale + (area.h - height * scale) * SKY_SHARE
    return Camera(viewport.size, scale, safe.left + int(behind), round(top))
