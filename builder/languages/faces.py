"""Glyphs from the typefaces that package-lock.json pins."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import pathops
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from builder.node import package

UNITS_PER_EM = 1000  # of every face below, so their glyphs mix without scaling
CJK_WEIGHT = 700


class Glyph(NamedTuple):
    outline: Any
    advance: int


class Face:
    """A Fontsource package, whose font is cut into slices by ranges of characters."""

    def __init__(self, title: str, package_name: str, file_pattern: str) -> None:
        self.title = title
        self.package_name = package_name
        self._file_pattern = file_pattern
        self._slices: dict[str, TTFont] = {}

    @cached_property
    def folder(self) -> Path:
        return package(self.package_name)

    @cached_property
    def _slices_of(self) -> dict[int, str]:
        found: dict[int, str] = {}
        for name, ranges in json.loads((self.folder / "unicode.json").read_bytes()).items():
            for span in ranges.split(","):
                low, _, high = span.removeprefix("U+").partition("-")
                codes = range(int(low, 16), int(high or low, 16) + 1)
                found |= dict.fromkeys(codes, name.strip("[]"))
        return found

    def slice(self, name: str) -> TTFont:
        if name not in self._slices:
            self._slices[name] = TTFont(self.folder / "files" / self._file_pattern.format(name))
        return self._slices[name]

    def has(self, character: str) -> bool:
        name = self._slices_of.get(ord(character))
        return name is not None and ord(character) in self.slice(name).getBestCmap()

    def glyph(self, character: str) -> Glyph:
        font = self.slice(self._slices_of[ord(character)])
        return _merged(font, font.getBestCmap()[ord(character)])


def _merged(font: TTFont, name: str) -> Glyph:
    """A static glyph with no overlapping contours, which would show in a stroked outline."""
    glyphs = font.getGlyphSet(location={"wght": CJK_WEIGHT} if "fvar" in font else None)
    glyph = glyphs[name]
    path = pathops.Path()
    glyph.draw(path.getPen(glyphSet=glyphs))
    path.simplify(clockwise=True)
    pen = TTGlyphPen(None)
    path.draw(pen)
    return Glyph(pen.glyph(dropImpliedOnCurves=True), round(glyph.width))


def _noto(region: str) -> Face:
    stem = f"noto-sans-{region.lower()}"
    pattern = stem + "-{}-wght-normal.woff2"
    return Face(f"Noto Sans {region}", f"@fontsource-variable/{stem}", pattern)


LATIN = Face("Fredoka", "@fontsource/fredoka", "fredoka-{}-600-normal.woff2")
CJK = {"zh-Hans": _noto("SC"), "zh-Hant": _noto("TC"), "ja": _noto("JP")}
