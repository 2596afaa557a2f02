"""Text as cached sprites, in the arcade's typeface. Sizes are screen pixels."""

from functools import lru_cache
from itertools import groupby
from pathlib import Path

from pygame import Font, Surface

from cabinet import art, language, theme
from cabinet.art import Colour
from cabinet.rules import TICKS_PER_SECOND

FIRST_CJK = "\u2e80"
LINE_HEIGHT = 1.3  # times the size, whatever the script
BASELINE = 1.0  # times the size, from the top of the line
EVEN_LINE_SLACK = 2  # times the size
NEVER_STARTS_A_LINE = "、。，．！？：；）」』”ーっゃゅょッャュョ"  # noqa: RUF001


@lru_cache(maxsize=48)
def _font(path: Path | None, size: int, outline: int) -> Font:
    font = Font(path, size)
    font.outline = outline
    return font


def _runs(words: str, size: int, outline: int = 0) -> list[tuple[Font, str]]:
    latin, cjk = language.fonts()
    return [
        (_font(cjk if wide and cjk else latin, size, outline), "".join(run))
        for wide, run in groupby(words, lambda character: character >= FIRST_CJK)
    ]


def width(words: str, size: int) -> int:
    return sum(font.size(run)[0] for font, run in _runs(words, size))


def render(
    words: str,
    size: int,
    colour: Colour = theme.INK,
    *,
    outline: Colour | None = None,
    fit: int | None = None,
) -> Surface:
    """One line, made smaller if need be to `fit` that width."""
    return _render(words, size, colour, outline, fit, language.fonts())


@lru_cache(maxsize=384)
def _render(
    words: str, size: int, colour: Colour, outline: Colour | None, fit: int | None, _fonts: object
) -> Surface:
    if fit and (natural := width(words, size)) > fit:
        size = max(size * fit // natural, 1)
    edge = max(size // 12, 1) if outline else 0
    line = art.sprite((width(words, size) + 2 * edge, round(size * LINE_HEIGHT) + 2 * edge))
    for ink, spread in ((outline, edge), (colour, 0)):
        if ink is None:
            continue
        x, baseline = edge - spread, edge - spread + round(size * BASELINE)
        for (plain, run), (font, _) in zip(
            _runs(words, size), _runs(words, size, spread), strict=True
        ):
            line.blit(font.render(run, True, ink), (x, baseline - plain.get_ascent()))
            x += plain.size(run)[0]
    return line


def wrap(words: str, size: int, limit: int) -> list[str]:
    """Break at spaces and between CJK characters, into lines of about one length."""
    lines: list[str] = []
    for paragraph in words.split("\n"):
        filled = _fill(paragraph, size, limit)
        if len(filled) > 1:
            share = width(paragraph, size) // len(filled) + EVEN_LINE_SLACK * size
            even = _fill(paragraph, size, min(share, limit))
            filled = even if len(even) == len(filled) else filled
        lines += filled
    return lines


def _fill(paragraph: str, size: int, limit: int) -> list[str]:
    lines = [""]
    for piece in _pieces(paragraph):
        if lines[-1] and width((lines[-1] + piece).rstrip(), size) > limit:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]


def _pieces(paragraph: str) -> list[str]:
    pieces = [""]
    for character in paragraph:
        last = pieces[-1][-1:]
        may_break = last == " " or max(last, character) >= FIRST_CJK
        if may_break and character not in NEVER_STARTS_A_LINE and character != " ":
            pieces.append("")
        pieces[-1] += character
    return pieces


def clock(ticks: int, decimals: int = 0) -> str:
    """A duration as 1:05, or as 1:05.25."""
    minutes, ticks = divmod(ticks, 60 * TICKS_PER_SECOND)
    seconds, ticks = divmod(ticks, TICKS_PER_SECOND)
    fraction = f".{ticks * 10**decimals // TICKS_PER_SECOND:0{decimals}}" if decimals else ""
    return f"{minutes}:{seconds:02}{fraction}"
