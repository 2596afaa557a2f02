"""Makes sounds ahead of need, and plays them through the host."""

from collections.abc import Iterable

from cabinet.hosts.base import Host
from cabinet.sound import Sound
from cabinet.synth import Synthesis

MAX_STARTS_A_FRAME = 6  # more at once only sound like noise


class Speaker:
    def __init__(self, host: Host) -> None:
        self.audible = self.vibrates = True
        self._host = host
        self._loaded: dict[Sound, int] = {}
        self._making: dict[Sound, Synthesis] = {}
        self._started: set[tuple[Sound, float]] = set()

    @property
    def busy(self) -> bool:
        return self.audible and bool(self._making)

    def prepare(self, sounds: Iterable[Sound]) -> None:
        for sound in sounds:
            if sound in self._loaded or sound in self._making:
                continue
            if sound.file:
                self._loaded[sound] = len(self._loaded)
                self._host.load_sound(self._loaded[sound], sound.file)
            else:
                self._making[sound] = Synthesis(sound)

    def end_frame(self) -> None:
        self._started.clear()
        if self.busy:
            self._work_on(next(iter(self._making)))

    def _work_on(self, sound: Sound) -> None:
        if (samples := self._making[sound].work()) is not None:
            del self._making[sound]
            self._loaded[sound] = len(self._loaded)
            self._host.load_sound(self._loaded[sound], samples)

    def play(self, sound: Sound, volume: float = 1.0, pitch: float = 1.0) -> None:
        if sound.buzz_ms and self.vibrates:
            self._host.vibrate(sound.buzz_ms)
        self.play_without_buzz(sound, volume, pitch)

    def play_without_buzz(self, sound: Sound, volume: float = 1.0, pitch: float = 1.0) -> None:
        """For runs that the player only watches."""
        crowded = (sound, pitch) in self._started or len(self._started) >= MAX_STARTS_A_FRAME
        if crowded or not self.audible:
            return
        self._started.add((sound, pitch))
        self.prepare([sound])
        while sound in self._making:
            self._work_on(sound)
        self._host.play_sound(self._loaded[sound], min(volume, 1.0), pitch)
