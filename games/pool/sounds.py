"""Pool's sounds."""

from cabinet.sound import Sound, Tone, notes

CLICK = Sound(
    Tone(2650, 0.035, volume=0.5, attack=0.0005, decay=6),
    Tone(4100, 0.02, volume=0.25, attack=0.0005, decay=6),
    Tone(7000, 0.015, "noise", 0.4, attack=0.0005, decay=5),
)
STRIKE = Sound(
    Tone(620, 0.06, "triangle", 0.5, to_hertz=380, attack=0.001, decay=6),
    Tone(2400, 0.03, "noise", 0.35, attack=0.001, decay=6),
    buzz_ms=12,
)
THUD = Sound(
    Tone(170, 0.11, volume=0.6, to_hertz=95, decay=4),
    Tone(600, 0.05, "noise", 0.25, decay=5),
)
DROP = Sound(
    Tone(240, 0.12, "triangle", 0.5, to_hertz=110, decay=4),
    Tone(1500, 0.03, volume=0.2, delay=0.14, decay=6),
    Tone(130, 0.16, volume=0.45, to_hertz=80, delay=0.13, decay=4),
    Tone(260, 0.4, "noise", 0.14, delay=0.16, attack=0.05),
    buzz_ms=18,
)
TICK = Sound(Tone(1400, 0.015, "triangle", 0.15, decay=5))
PLACE = Sound(Tone(320, 0.06, volume=0.35, to_hertz=220, decay=5))
SCORE = Sound(*notes(784, 1175, apart=0.07, seconds=0.2))
FOUL = Sound(*notes(311, 233, apart=0.13, seconds=0.28), buzz_ms=50)
YOUR_TURN = Sound(*notes(659, seconds=0.2))
WIN = Sound(*notes(523, 659, 784, 1047, 1319, apart=0.1, seconds=0.4), buzz_ms=60)
LOSE = Sound(*notes(392, 330, 262, apart=0.17, seconds=0.4))

ALL = (CLICK, STRIKE, THUD, DROP, TICK, PLACE, SCORE, FOUL, YOUR_TURN, WIN, LOSE)
