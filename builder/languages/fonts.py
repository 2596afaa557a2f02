"""Small static TrueType fonts, assembled from just the glyphs in use."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

from builder.languages.faces import CJK, LATIN, UNITS_PER_EM, Face, Glyph
from cabinet.language import NAMES

FIRST_CJK = "\u2e80"  # where `cabinet.text` changes font
ASCENT_UNITS, DESCENT_UNITS = 1000, 250
SYMBOLS = "←↑→↓★☆"  # which the Latin face lacks
KERNED = [chr(code) for code in range(ord("!"), ord("~") + 1)] + ["’"]
LEAST_KERNING_UNITS = 10
PAIR_ADJUSTMENT = 2  # a GPOS lookup type

type Kerning = dict[tuple[str, str], int]


def latin_font() -> bytes:
    source = LATIN.slice("latin")
    characters = [chr(code) for code in source.getBestCmap()]
    glyphs = _glyphs([*characters, *SYMBOLS], [LATIN, CJK["ja"]])
    return _assemble(_language_names() | glyphs, [LATIN, *CJK.values()], _kerning(source))


def cjk_font(code: str, characters: Iterable[str]) -> bytes:
    """In the forms of that language's region, borrowing only what its face lacks."""
    faces = [CJK[code], *CJK.values()]
    return _assemble(_language_names() | _glyphs(characters, faces), faces, {})


def _language_names() -> dict[str, Glyph]:
    """Every font can write the menu of languages."""
    return {
        character: glyph
        for code, face in CJK.items()
        for character, glyph in _glyphs(NAMES[code], [face]).items()
    }


def _glyphs(characters: Iterable[str], faces: Sequence[Face]) -> dict[str, Glyph]:
    found = {}
    for character in characters:
        if face := next((face for face in faces if face.has(character)), None):
            found[character] = face.glyph(character)
    return found


def _name(character: str) -> str:
    return f"u{ord(character):04X}"


def _assemble(found: dict[str, Glyph], faces: Sequence[Face], kerning: Kerning) -> bytes:
    glyphs = {".notdef": _missing_box()} | {_name(key): found[key] for key in sorted(found)}
    builder = FontBuilder(UNITS_PER_EM)
    builder.updateHead(created=0x7C25B080, modified=0x7C25B080)  # 1970, so that builds repeat
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): _name(character) for character in found})
    builder.setupGlyf({name: glyph.outline for name, glyph in glyphs.items()})
    builder.setupHorizontalMetrics(
        {name: (glyph.advance, glyph.outline.xMin) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=ASCENT_UNITS, descent=-DESCENT_UNITS)
    sources = ", ".join(dict.fromkeys(face.title for face in faces))
    licence = f"Glyphs from {sources}, under the SIL Open Font License 1.1."
    names = {"familyName": "Pocket Arcade", "styleName": "Regular", "licenseDescription": licence}
    builder.setupNameTable(names, mac=False)
    builder.setupOS2(usWinAscent=ASCENT_UNITS, usWinDescent=DESCENT_UNITS, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    if kerning:
        builder.font["kern"] = _kern_table(kerning)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def _missing_box() -> Glyph:
    pen = TTGlyphPen(None)
    outer = [(80, 0), (80, 700), (520, 700), (520, 0)]
    inner = [(150, 70), (450, 70), (450, 630), (150, 630)]
    for first, *rest in (outer, inner):
        pen.moveTo(first)
        for corner in rest:
            pen.lineTo(corner)
        pen.closePath()
    return Glyph(pen.glyph(), 600)


def _kern_table(kerning: Kerning) -> object:
    pairs = KernTable_format_0()
    pairs.coverage, pairs.kernTable = 1, kerning
    table = newTable("kern")
    table.version, table.kernTables = 0, [pairs]
    return table


def _kerning(font: TTFont) -> Kerning:
    """GPOS kerning as plain pairs, the only kind that FreeType reads without HarfBuzz."""
    source_names = font.getBestCmap()
    ours = {source_names[ord(character)]: _name(character) for character in KERNED}
    found: Kerning = {}
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in lookup.SubTable if lookup.LookupType == PAIR_ADJUSTMENT else ():
            for left, right, value in _pairs(table, ours):
                if left in ours and right in ours:
                    found.setdefault((ours[left], ours[right]), getattr(value, "XAdvance", 0))
    return {pair: units for pair, units in found.items() if abs(units) >= LEAST_KERNING_UNITS}


def _pairs(table: Any, rights: Iterable[str]) -> Iterator[tuple[str, str, object]]:  # noqa: ANN401
    for index, left in enumerate(table.Coverage.glyphs):
        if table.Format == 1:
            for pair in table.PairSet[index].PairValueRecord:
                yield left, pair.SecondGlyph, pair.Value1
        else:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)].Class2Record
            for right in rights:
                yield left, right, row[table.ClassDef2.classDefs.get(right, 0)].Value1
