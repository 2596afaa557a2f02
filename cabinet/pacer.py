"""Turns frames of any rate into 60 ticks a second."""

from math import ceil

from cabinet.rules import TICKS_PER_SECOND

LONGEST_FRAME_TICKS = 4.5  # a longer frame is a stall, which the player could not react to
LOCK_TOLERANCE_TICKS = 0.15  # timestamps jitter this much on a 60 Hz screen
LOCK_PULL_TICKS = 0.02
LOCK_MEMORY = 0.98  # of the drift, so that a 59.94 Hz screen stays in step too


class Pacer:
    """The rules run up to one tick ahead of the clock, and the view blends back to it."""

    def __init__(self) -> None:
        self._ahead = 0.0
        self._slack = 0.0
        self._stalled = False

    @property
    def blend(self) -> float:
        return 1 - self._ahead

    def ticks(self, seconds: float, speed: int = 1) -> int:
        """How many ticks a frame of this length is due."""
        elapsed = seconds * TICKS_PER_SECOND
        stalled_before, self._stalled = self._stalled, elapsed > LONGEST_FRAME_TICKS
        if self._stalled:  # Stalls in a row are simply a slow device.
            elapsed = int(LONGEST_FRAME_TICKS) if stalled_before else 1
        whole = round(elapsed)
        if whole and abs(self._slack + elapsed - whole) < LOCK_TOLERANCE_TICKS:
            # In step with the screen: absorb jitter, and drift towards showing the newest tick.
            self._slack = (self._slack + elapsed - whole) * LOCK_MEMORY
            self._ahead = max(self._ahead - LOCK_PULL_TICKS, 0)
            return whole * speed
        owed = (elapsed + self._slack) * speed - self._ahead
        due = max(ceil(owed), 0)
        self._ahead, self._slack = min(due - owed, 1), 0
        return due
