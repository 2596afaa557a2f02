"""What the flight sounds like."""

from cabinet.sound import Sound, Tone, notes

FLAP = Sound(
    Tone(700, 0.11, "noise", 0.3, to_hertz=2200, attack=0.015),
    Tone(330, 0.09, volume=0.3, to_hertz=620),
)
POINT = Sound(*notes(988, 1319, apart=0.07, seconds=0.2))
COIN = Sound(*notes(1568, 2093, 2637, apart=0.04, seconds=0.13), buzz_ms=10)
MEDAL = Sound(*notes(523, 659, 784, 1047), buzz_ms=25)
CRASH = Sound(
    Tone(1400, 0.14, "noise", 0.6, to_hertz=300, decay=3),
    Tone(170, 0.2, volume=0.7, to_hertz=55),
    Tone(760, 0.42, "triangle", 0.2, to_hertz=190, delay=0.16, decay=1),
    buzz_ms=70,
)
