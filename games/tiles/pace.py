"""What sets the modes apart: how fast the board scrolls, and what the clock demands."""

from typing import NamedTuple

from cabinet.rules import TICKS_PER_SECOND

WIDTH, HEIGHT = 330, 450  # the board, whatever its columns and rows


class Pace(NamedTuple):
    """Speeds are units a second. A board with no speed moves as its tiles are cleared."""

    first_speed: int = 0
    gain: int = 0
    tiles_a_gain: int = 1
    top_speed: int | None = None
    ticks: int | None = None  # on the clock
    lap: int | None = None  # tiles that wind the clock up again
    finish: int | None = None  # tiles in all

    @property
    def scrolls(self) -> bool:
        return self.first_speed > 0

    def speed(self, score: int) -> int:
        speed = self.first_speed + self.gain * (score // self.tiles_a_gain)
        return min(speed, self.top_speed or speed)


PACES = {
    "classic": Pace(first_speed=200, gain=50, tiles_a_gain=10, top_speed=400),
    "sprint": Pace(finish=50),
    "zen": Pace(ticks=30 * TICKS_PER_SECOND),
    "rush": Pace(first_speed=280, gain=3),
    "relay": Pace(ticks=10 * TICKS_PER_SECOND, lap=50),
}
