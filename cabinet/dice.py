"""Seeded randomness that is plain data, and the same on every machine."""

from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass

_MASK = 0xFFFFFFFF


@dataclass(slots=True)
class Dice:
    """A Weyl sequence through a 32-bit hash. `Dice(seed)` starts one."""

    state: int

    def _roll(self) -> int:
        self.state = bits = (self.state + 0x9E3779B9) & _MASK
        bits = (bits ^ bits >> 16) * 0x21F0AAAD & _MASK
        bits = (bits ^ bits >> 15) * 0x735A2D97 & _MASK
        return bits ^ bits >> 15

    def below(self, limit: int) -> int:
        return self._roll() * limit >> 32

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return low + (high - low) * (self._roll() / (_MASK + 1))

    def normal(self, deviation: float) -> float:
        """Close to a bell curve around zero, without `log` or `cos`."""
        return (self.uniform(-1) + self.uniform(-1) + self.uniform(-1)) * deviation

    def choice[T](self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle[T](self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def noise(count: int) -> bytes:
    """Bytes that look random, always the same: the end of a large power. Far quicker than dice."""
    return pow(259, count, 1 << 8 * count).to_bytes(count)
