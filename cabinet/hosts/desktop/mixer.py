"""Sound through `pygame.mixer`. A machine with no audio device plays silently."""

from array import array
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path

import pygame

from cabinet.synth import SAMPLE_RATE

CHANNELS = 24
BUFFER_SAMPLES = 256
FULL_SCALE = 32767
HEADROOM = 0.6
PITCH_STEPS = 200  # resampled copies are kept for each half percent


class Mixer:
    def __init__(self) -> None:
        self._samples: dict[int, array[int]] = {}
        self._at_pitch = lru_cache(maxsize=256)(self._resample)
        self._volumes: dict[int, float] = {}  # by channel, before sharing out the headroom

    @cached_property
    def _works(self) -> bool:
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            return False
        pygame.mixer.set_num_channels(CHANNELS)
        return True

    def load(self, number: int, source: array[float] | Path) -> None:
        if not self._works:
            return
        if isinstance(source, Path):
            self._samples[number] = array("h", pygame.mixer.Sound(source).get_raw())
        else:
            self._samples[number] = array("h", [int(sample * FULL_SCALE) for sample in source])

    def _resample(self, number: int, pitch_steps: int) -> pygame.mixer.Sound:
        samples, stride = self._samples[number], pitch_steps / PITCH_STEPS
        if stride != 1:
            pairs = list(pairwise(samples))
            places = (divmod(n * stride, 1) for n in range(int(len(pairs) / stride)))
            near = ((pairs[int(whole)], part) for whole, part in places)
            samples = array("h", [int(a + (b - a) * part) for (a, b), part in near])
        return pygame.mixer.Sound(buffer=samples)

    def play(self, number: int, volume: float, pitch: float) -> None:
        if not self._works:
            return
        channel = pygame.mixer.find_channel(True)
        channel.play(self._at_pitch(number, max(round(pitch * PITCH_STEPS), 1)))
        self._volumes[channel.id] = volume * HEADROOM
        # SDL clips whatever sums past full scale, so the voices share it.
        busy = {
            n: level for n, level in self._volumes.items() if pygame.mixer.Channel(n).get_busy()
        }
        crowd = max(sum(busy.values()), 1)
        for n, level in busy.items():
            pygame.mixer.Channel(n).set_volume(level / crowd)
