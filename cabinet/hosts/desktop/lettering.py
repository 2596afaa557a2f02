"""Typed names, in whichever installed fonts have their characters."""

from functools import cache, lru_cache
from itertools import groupby

import pygame
from pygame import Font, Surface

from cabinet import art, language, text

PROBE_SIZE = 16
UNASSIGNED = "\u0378"
BROAD_FAMILIES = ("notosans", "segoeui", "arialunicode", "dejavusans", "pingfang", "yugothic")


@lru_cache(maxsize=16)
def _open(path: str | None, size: int) -> Font:
    return Font(path, size)


def _look(path: str | None, character: str) -> bytes:
    return pygame.image.tobytes(_open(path, PROBE_SIZE).render(character, True, "white"), "RGBA")


def _covers(path: str | None, character: str) -> bool:
    try:
        return _look(path, character) != _look(path, UNASSIGNED)
    except pygame.error:  # a glyph of no width, or a font with fixed sizes
        return False


@cache
def _font_for(character: str) -> str | None:
    ours = str(latin) if (latin := language.fonts()[0]) else None
    if _covers(ours, character):
        return ours
    families = sorted(pygame.font.get_fonts(), key=lambda name: not name.startswith(BROAD_FAMILIES))
    paths = filter(None, map(pygame.font.match_font, families))
    return next((path for path in paths if _covers(path, character)), ours)


def system_text(words: str, size: int) -> Surface:
    """A character that no font has is shown by its code point."""
    readable = "".join(
        each if _covers(_font_for(each), each) else f"U+{ord(each):04X} "
        for each in words
        if each.isprintable()
    )
    runs = [(_open(path, size), "".join(run)) for path, run in groupby(readable, _font_for)]
    drawn = [(font.render(run, True, "white"), font.get_ascent()) for font, run in runs]
    line = art.sprite((sum(part.width for part, _ in drawn) + 1, round(size * text.LINE_HEIGHT)))
    x = 0
    for part, ascent in drawn:
        line.blit(part, (x, round(size * text.BASELINE) - ascent))
        x += part.width
    return line
