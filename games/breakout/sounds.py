"""The spring has three voices: a thud without it, a boing with it, and a bell when perfect."""

from cabinet.sound import Sound, Tone, notes

PRESS = Sound(Tone(260, 0.07, "triangle", 0.16, to_hertz=150))
RELEASE = Sound(Tone(170, 0.08, "triangle", 0.2, to_hertz=380))
THUD = Sound(Tone(170, 0.09, volume=0.5, to_hertz=95, decay=3), Tone(500, 0.02, "noise", 0.15))
BOING = Sound(
    Tone(190, 0.2, "triangle", 0.5, to_hertz=620),
    Tone(110, 0.08, volume=0.4, to_hertz=70),
    buzz_ms=10,
)
PERFECT = Sound(
    Tone(220, 0.18, "triangle", 0.4, to_hertz=990),
    Tone(120, 0.09, volume=0.45, to_hertz=60),
    Tone(1319, 0.22, volume=0.25, delay=0.03, decay=4),
    Tone(1976, 0.3, volume=0.22, delay=0.08, decay=4),
    buzz_ms=22,
)
WALL = Sound(Tone(420, 0.04, "triangle", 0.2, decay=4))
BREAK = Sound(
    Tone(523, 0.16, "triangle", 0.4, decay=4),
    Tone(1569, 0.06, volume=0.14, decay=5),
    Tone(5000, 0.04, "noise", 0.2, decay=5),
)
CRACK = Sound(Tone(2600, 0.06, "noise", 0.35, decay=5), Tone(330, 0.06, "triangle", 0.3, decay=4))
CLANG = Sound(Tone(1180, 0.14, volume=0.25, decay=6), Tone(1730, 0.1, volume=0.18, decay=6))
BUMP = Sound(Tone(520, 0.11, "square", 0.16, to_hertz=880, decay=3))
BLAST = Sound(
    Tone(900, 0.32, "noise", 0.5, to_hertz=120, decay=3),
    Tone(110, 0.22, volume=0.5, to_hertz=40),
    buzz_ms=30,
)
ZAP = Sound(Tone(1500, 0.1, "saw", 0.14, to_hertz=300))
CATCH = Sound(*notes(659, 880, 1319, apart=0.05, seconds=0.13), buzz_ms=12)
LOSS = Sound(Tone(330, 0.4, "triangle", 0.45, to_hertz=80, decay=1.5), buzz_ms=60)
WIN = Sound(*notes(523, 659, 784, 1047, 1319, apart=0.09, seconds=0.2))

ALL = (
    PRESS,
    RELEASE,
    THUD,
    BOING,
    PERFECT,
    WALL,
    BREAK,
    CRACK,
    CLANG,
    BUMP,
    BLAST,
    ZAP,
    CATCH,
    LOSS,
    WIN,
)
SCALE = 1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4, 5 / 2, 3  # a run of bricks climbs it
