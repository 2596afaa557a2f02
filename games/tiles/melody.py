"""Tunes, read from `assets/tiles/melodies/`. The player supplies the rhythm, so they have none."""

from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from cabinet.errors import BadInput
from games.tiles import GAME

HEADINGS = ("title", "composer")
BAR_LINE = "|"
SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
# Each note's name and MIDI number. Middle C is C4, and 60.
NOTES = {
    f"{letter}{sign}{octave}": 12 * (octave + 1) + semitone + shift
    for letter, semitone in SEMITONES.items()
    for sign, shift in (("", 0), ("#", 1), ("b", -1))
    for octave in range(3, 7)
}


class Melody(NamedTuple):
    title: str
    composer: str
    notes: tuple[int, ...]


def parse_melody(text: str) -> Melody:
    stated: dict[str, str] = {}
    notes: list[int] = []
    for number, raw in enumerate(text.splitlines(), 1):
        line = raw.strip()
        if line.startswith("#"):
            continue
        heading, colon, value = line.partition(":")
        if colon and heading.strip().lower() in HEADINGS:
            stated[heading.strip().lower()] = value.strip()
            continue
        for word in line.replace(BAR_LINE, " ").split():
            if word.lower() not in NOTES:
                raise BadInput(
                    f"Line {number}: “{word[:40]}” is not a note from C3 to B6, such as F#4 or Bb5."
                )
            notes.append(NOTES[word.lower()])
    for heading in HEADINGS:
        if not stated.get(heading):
            raise BadInput(f"A melody needs a “{heading}:” line.")
    if not notes:
        raise BadInput("A melody needs at least one note.")
    return Melody(stated["title"], stated["composer"], tuple(notes))


@cache
def read_melody(path: Path) -> Melody:
    try:
        return parse_melody(path.read_text("utf-8-sig", errors="replace"))
    except BadInput as error:
        raise BadInput(f"{path.name}: {error}") from None


@cache
def melody_files() -> list[Path]:
    return sorted((GAME.assets / "melodies").glob("*.txt"))


def place_in_recital(seed: int, played: int) -> tuple[Melody, int]:
    """The tune after that many notes, and its next note's index. The seed picks the first tune."""
    files = melody_files()
    first = seed % len(files)
    melodies = map(read_melody, cycle(files[first:] + files[:first]))
    while played >= len((melody := next(melodies)).notes):
        played -= len(melody.notes)
    return melody, played
