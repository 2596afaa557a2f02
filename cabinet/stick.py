"""A gamepad's stick: its dead zone, and its use as arrows in menus."""

from math import copysign

from cabinet.inputs import Key, Stick

DEAD_ZONE = 0.2
PUSHED, RELEASED = 0.6, 0.3


def deadened(stick: Stick) -> tuple[float, float]:
    x, y = (copysign(min(max(abs(v) - DEAD_ZONE, 0) / (1 - DEAD_ZONE), 1), v) for v in stick)
    return x, y


class StickArrows:
    """One arrow for each push."""

    def __init__(self) -> None:
        self._centred = True

    def arrow(self, stick: Stick) -> Key | None:
        x, y = stick
        tilt = max(abs(x), abs(y))
        if tilt < RELEASED:
            self._centred = True
        elif tilt > PUSHED and self._centred:
            self._centred = False
            across = "right" if x > 0 else "left"
            return Key(across if abs(x) > abs(y) else "down" if y > 0 else "up", True)
        return None
