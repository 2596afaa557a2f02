"""Turns tones into samples, for both hosts."""

from array import array
from collections.abc import Callable, Generator
from functools import cache
from math import sin, tau

from cabinet.dice import noise
from cabinet.sound import Sound, Tone

SAMPLE_RATE = 22050
TABLE_SIZE = 1024
BLOCK = 64  # samples that share one pitch, and one straight piece of the envelope
BLOCKS_A_SLICE = 16
PEAK = 0.9
# Only the first overtones, since higher ones would fold back as harsh noise.
OVERTONES = {
    "sine": {1: 1.0},
    "triangle": {1: 0.85, 3: -0.1, 5: 0.035},
    "square": {1: 0.9, 3: 0.3, 5: 0.16, 7: 0.08},
    "saw": {1: 0.6, 2: -0.3, 3: 0.2, 4: -0.14, 5: 0.1},
}
NOISE_GRAINS = 2048
NOISE_STEPS = 4  # table entries from one random value to the next


@cache
def _table(wave: str) -> list[float]:
    if wave == "noise":
        grains = [byte / 127.5 - 1 for byte in noise(NOISE_GRAINS)]
        pairs = zip(grains, grains[1:] + grains[:1], strict=True)
        return [a + (b - a) * n / NOISE_STEPS for a, b in pairs for n in range(NOISE_STEPS)]
    cycle = [0.0] * TABLE_SIZE
    for overtone, level in OVERTONES[wave].items():
        turn = tau * overtone / TABLE_SIZE
        cycle = [value + level * sin(turn * n) for n, value in enumerate(cycle)]
    return cycle


def _envelope(tone: Tone) -> Callable[[int], float]:
    attack, length = max(tone.attack * SAMPLE_RATE, 1), tone.seconds * SAMPLE_RATE
    return lambda n: tone.volume * min(n / attack, 1) * max(1 - n / length, 0) ** tone.decay


def _add(tone: Tone, samples: list[float]) -> Generator[None]:
    table, loudness = _table(tone.wave), _envelope(tone)
    mask = len(table) - 1
    entries_a_cycle = 2 * NOISE_STEPS if tone.wave == "noise" else TABLE_SIZE
    start, length = int(tone.delay * SAMPLE_RATE), int(tone.seconds * SAMPLE_RATE)
    glide = (tone.to_hertz or tone.hertz) / tone.hertz
    phase = 0.0
    for block, at in enumerate(range(0, length, BLOCK), 1):
        hertz = tone.hertz * glide ** (at / length)
        stride = hertz * entries_a_cycle / SAMPLE_RATE
        level = loudness(at)
        slope = (loudness(at + BLOCK) - level) / BLOCK
        span = slice(start + at, start + at + BLOCK)
        samples[span] = [
            mixed + table[int(phase + stride * n) & mask] * (level + slope * n)
            for n, mixed in enumerate(samples[span])
        ]
        phase += stride * BLOCK
        if block % BLOCKS_A_SLICE == 0:
            yield


def _render(sound: Sound) -> Generator[None, None, array[float]]:
    seconds = max((tone.delay + tone.seconds for tone in sound.tones), default=0)
    samples = [0.0] * (int(seconds * SAMPLE_RATE) + BLOCK)
    for tone in sound.tones:
        yield from _add(tone, samples)
    if (peak := max(max(samples), -min(samples))) > PEAK:
        yield
        samples = [sample * PEAK / peak for sample in samples]
    return array("f", samples)


class Synthesis:
    """One sound being made in slices, each short enough to hide in a frame."""

    def __init__(self, sound: Sound) -> None:
        self._slices = _render(sound)

    def work(self) -> array[float] | None:
        """Do one slice. The samples, once they are ready."""
        try:
            next(self._slices)
        except StopIteration as done:
            samples: array[float] = done.value
            return samples
        return None
