"""A piano, and the few sounds that may interrupt it."""

from cabinet.sound import Sound, Tone, notes

# A struck string: each overtone's volume and seconds. The higher ones die first.
OVERTONES = ((0.42, 0.95), (0.22, 0.6), (0.12, 0.35), (0.07, 0.2), (0.04, 0.12))
STIFFNESS = 0.0004  # which makes a real string's overtones a little sharp
BASE_NOTES = (64, 79)  # E4 and G5. Every other note is the nearer one, played faster or slower.


def hertz(note: int) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def _string(note: int) -> Sound:
    overtones = (
        Tone(hertz(note) * n * (1 + STIFFNESS * (n * n - 1)), seconds, volume=volume, decay=3)
        for n, (volume, seconds) in enumerate(OVERTONES, 1)
    )
    hammer = Tone(hertz(note) * 2, 0.03, "noise", 0.1, decay=4)
    return Sound(*overtones, hammer)


PIANO = {note: _string(note) for note in BASE_NOTES}
CLASH = Sound(*(Tone(hertz(note), 0.35, "saw", 0.3, decay=3) for note in (45, 46, 51)), buzz_ms=90)
CHIME = Sound(*notes(2093, 3136, apart=0.06, seconds=0.14), buzz_ms=15)
CLOCK = Sound(Tone(1500, 0.04, "triangle", 0.3, decay=5))


def piano(note: int) -> tuple[Sound, float]:
    """The sound of a MIDI note, and the pitch to play it at."""
    base = min(PIANO, key=lambda base: abs(base - note))
    return PIANO[base], hertz(note) / hertz(base)
