import io
import re
from collections import defaultdict

import pytest
from fontTools.ttLib import TTFont

from builder.errors import BuildError
from builder.languages import PACKS, asset_folders, build_languages, catalogues, faces, fonts
from cabinet import language
from cabinet.errors import BadInput
from tests.records.kit import OUR_GAMES

FOLDERS = {folder.name: folder for folder in asset_folders()}
REGIONAL = "骨"  # one code in Unicode, and written differently in each of the three regions
every_language = pytest.mark.parametrize("code", PACKS)
every_folder = pytest.mark.parametrize("name", FOLDERS)


@pytest.fixture(scope="module")
def built():
    return build_languages(FOLDERS.values())


def translations(name, code):
    return catalogues.translations(catalogues.catalogue_file(FOLDERS[name], code))


def without_glyphs(messages, latin, cjk=None):
    """The characters that would show as boxes, with the font chosen as `cabinet.text` does."""
    narrow, wide = (TTFont(font).getBestCmap() for font in (latin, cjk or latin))
    characters = set("".join(messages)) - {"\n"}
    return {it for it in characters if ord(it) not in (wide if it >= fonts.FIRST_CJK else narrow)}


@every_folder
@every_language
def test_every_message_is_translated(name, code):
    path = catalogues.catalogue_file(FOLDERS[name], code)
    if not path.parent.exists() and name not in {"cabinet", *OUR_GAMES}:
        pytest.skip(f"{name} is in English only: python -m builder.languages {name}")
    known = translations("cabinet", code) | translations(name, code)
    assert [it for it in catalogues.marked_messages(FOLDERS[name]) if it not in known] == []


@every_language
def test_a_message_has_one_translation(code):
    """A pack holds one for each, so a second would never be shown."""
    found = defaultdict(dict)
    for name in FOLDERS:
        for english, translated in translations(name, code).items():
            found[english][name] = translated
    assert {english: by for english, by in found.items() if len(set(by.values())) > 1} == {}


@every_folder
def test_every_english_character_has_a_glyph(built, name):
    assert without_glyphs(catalogues.marked_messages(FOLDERS[name]), built.font) == set()


@every_folder
@every_language
def test_every_translated_character_has_a_glyph(built, name, code):
    messages = translations(name, code).values()
    assert without_glyphs(messages, built.font, built.packs[PACKS[code]]) == set()


@every_folder
@every_language
def test_translations_use_only_characters_of_their_own_region(name, code):
    """A Simplified character in Japanese text, say, is a slip that its typeface gives away."""
    wide = {it for it in "".join(translations(name, code).values()) if it >= fonts.FIRST_CJK}
    assert {it for it in wide if not faces.CJK[code].has(it)} == set()


def test_a_missing_glyph_is_found(built):
    assert without_glyphs(["Score ж 龘"], built.font, built.packs["ja.pack"]) == {"ж", "龘"}


def test_each_language_has_its_regional_forms():
    outlines = set()
    for code in PACKS:
        font = TTFont(io.BytesIO(fonts.cjk_font(code, REGIONAL)))
        outline = tuple(font["glyf"][font.getBestCmap()[ord(REGIONAL)]].coordinates)
        assert outline == tuple(faces.CJK[code].glyph(REGIONAL).outline.coordinates)
        outlines.add(outline)
    assert len(outlines) == len(PACKS)
    assert [face.title[-2:] for face in map(faces.CJK.get, PACKS)] == ["SC", "TC", "JP"]


def test_the_latin_font_has_the_language_names_and_no_other_cjk(built):
    names = {it for it in "".join(language.NAMES.values()) if it >= fonts.FIRST_CJK}
    characters = map(chr, TTFont(built.font).getBestCmap())
    assert {it for it in characters if re.match("[\u2e80-\u9fff]", it)} == names
    for pack in built.packs.values():
        assert without_glyphs(language.NAMES.values(), built.font, pack) == set()


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["zh"], "zh-Hans"),
        (["zh-CN"], "zh-Hans"),
        (["zh_SG.UTF-8"], "zh-Hans"),
        (["zh-Hans-HK"], "zh-Hans"),
        (["zh-TW"], "zh-Hant"),
        (["ZH_hk"], "zh-Hant"),
        (["zh-Hant-CN"], "zh-Hant"),
        (["fr", "ja_JP.UTF-8", "en"], "ja"),
        (["en-GB", "ja"], "en"),
        (["C", ""], "en"),
        ([], "en"),
    ],
)
def test_the_first_language_that_we_have_is_chosen(tags, code):
    assert language.choose(tags) == code


def test_switching_changes_messages_and_font():
    language.use("ja")
    assert (language._("Pause"), language.fonts()[1].name) == ("一時停止", "ja.pack")
    language.use("en")
    assert (language._("Pause"), language.fonts()[1]) == ("Pause", None)


@pytest.mark.parametrize("content", [b"", b"<html>Not found</html>", b"[1]\0\0\0\3"])
def test_a_damaged_pack_leaves_the_language_as_it_was(tmp_path, content):
    (tmp_path / "ja.pack").write_bytes(content)
    with pytest.raises(BadInput, match="could not be loaded"):
        language.use("ja", tmp_path / "ja.pack")
    assert language.current() == "en"


def test_updating_a_catalogue_keeps_what_is_translated(tmp_path):
    path = tmp_path / "ja.po"
    old = 'msgid "Old"\nmsgstr "旧"\n\nmsgid "Kept"\nmsgstr "残"\n'
    path.write_bytes(("\ufeff" + old).replace("\n", "\r\n").encode())
    assert catalogues.update(path, ["New", "Kept"]) == ["New"]
    assert catalogues.translations(path) == {"Kept": "残"}


@pytest.mark.parametrize("translated", ["{n} 点", "点", "{count 点"])
def test_a_translation_that_would_fail_when_shown_stops_the_build(tmp_path, translated):
    path = tmp_path / "ja.po"
    path.write_text(f'\nmsgid "{{count}} points"\nmsgstr "{translated}"\n', "utf-8")
    with pytest.raises(BuildError, match="line 2"):
        catalogues.translations(path)
