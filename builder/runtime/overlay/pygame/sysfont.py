"""Stands in for pygame's own. A web page cannot read the system's fonts, so it has none."""

from pygame.font import Font


def SysFont(name: object, size: int, bold: bool = False, italic: bool = False) -> Font:
    font = Font(None, size)
    font.bold, font.italic = bold, italic
    return font


def get_fonts() -> list[str]:
    return []


def match_font(name: object, bold: bool = False, italic: bool = False) -> None:
    return None
