"""The cabinet's own sounds."""

from cabinet.sound import Sound, Tone, notes

CLICK = Sound(Tone(620, 0.06, "triangle", 0.3, to_hertz=880, decay=3))
STARS = Sound(*notes(784, 988, 1175, apart=0.11))
NEW_BEST = Sound(*notes(523, 659, 784, 1047, 1319, apart=0.085, seconds=0.32), buzz_ms=40)
