"""Watery sounds."""

from cabinet.sound import Sound, Tone, notes

FIRE = Sound(
    Tone(170, 0.13, volume=0.55, to_hertz=520), Tone(900, 0.07, "noise", 0.2, decay=4), buzz_ms=6
)
BOUNCE = Sound(Tone(760, 0.06, "triangle", 0.3, to_hertz=620, decay=4))
STICK = Sound(Tone(260, 0.09, volume=0.5, to_hertz=150, decay=3))
SWAP = Sound(Tone(420, 0.07, to_hertz=640, volume=0.3), Tone(640, 0.07, "sine", 0.3, 460, 0.06))
POP = Sound(Tone(480, 0.08, volume=0.45, to_hertz=1150, decay=3), Tone(3200, 0.02, "noise", 0.15))
MATCH = Sound(Tone(1047, 0.22, "triangle", 0.16, decay=4), buzz_ms=12)
PLINK = Sound(Tone(1319, 0.12, volume=0.22, decay=5))
AVALANCHE = Sound(*notes(659, 784, 1047, 1319, apart=0.06, seconds=0.16), buzz_ms=25)
BLAST = Sound(
    Tone(500, 0.45, "noise", 0.6, to_hertz=90, decay=3),
    Tone(110, 0.35, volume=0.6, to_hertz=40),
    buzz_ms=50,
)
WARNING = Sound(*(Tone(587, 0.09, "triangle", 0.25, delay=at) for at in (0.15, 0.3)))
LOWER = Sound(Tone(95, 0.28, "triangle", 0.6, 55), Tone(300, 0.2, "noise", 0.2), buzz_ms=20)
RECEIVE = Sound(Tone(520, 0.22, "triangle", 0.35, to_hertz=180), buzz_ms=15)
WIN = Sound(*notes(523, 659, 784, 1047, apart=0.1), buzz_ms=40)
LOSE = Sound(*notes(392, 311, 262, 196, apart=0.14), buzz_ms=90)

COMMON = (FIRE, BOUNCE, STICK, SWAP, POP, MATCH, PLINK, AVALANCHE, WARNING, LOWER)
