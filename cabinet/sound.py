"""How sounds are described. `cabinet.synth` turns a description into samples."""

from pathlib import Path
from typing import Literal, NamedTuple


class Tone(NamedTuple):
    """One voice. It rises for `attack` seconds, then dies away to nothing at its end."""

    hertz: float  # for noise, how bright it is
    seconds: float
    wave: Literal["sine", "triangle", "square", "saw", "noise"] = "sine"
    volume: float = 0.5
    to_hertz: float | None = None  # where its pitch glides to
    delay: float = 0.0  # seconds
    attack: float = 0.003
    decay: float = 2.0  # 1 fades evenly; 6 is a pluck or a click


class Sound:
    """Tones played together, or a WAV, MP3, Ogg or FLAC file; and a vibration to go with it."""

    def __init__(self, *tones: Tone, file: Path | None = None, buzz_ms: int = 0) -> None:
        self.tones, self.file, self.buzz_ms = tones, file, buzz_ms


def notes(*hertz: float, apart: float = 0.08, seconds: float = 0.25) -> list[Tone]:
    """A little tune, for a fanfare or a pick-up."""
    return [
        Tone(pitch, seconds, "triangle", 0.35, delay=n * apart) for n, pitch in enumerate(hertz)
    ]
