from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.errors import BadInput
from cabinet.levels import MAX_CHARACTERS, Level, level_text, parse_draft, parse_level, read_level
from games import catalogue
from tests.records.kit import GAME, PUZZLE, quick

GRID = PUZZLE.grid
CLEAN = "name: First\npar: 3\n\nX . X\n . 1 .\n"
FIRST = Level("First", {"par": 3}, ("X.X", ".1."))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \t\n\n").rstrip(),
        CLEAN.replace(" ", "\u00a0"),
        "# A comment\nNAME : First\nx.x\n.1.\n...\nPar:3",
        "name: First\npar: 3  # hard: be quick\nX . X # left: two\n . 1 .",
        "name：First\npar：３\nＸ\u3000．\u3000Ｘ\n．１．",  # noqa: RUF001
    ],
)
def test_a_level_as_people_save_it_reads_like_a_clean_one(text):
    assert parse_level(text, GRID) == FIRST


@pytest.mark.parametrize("name", ["No. #2: the sequel", "加油！"])  # noqa: RUF001
def test_a_name_is_kept_as_typed(name):
    assert parse_level(f"name: {name}\nXXX", GRID).name == name


def test_a_name_cannot_add_lines_to_its_level():
    written = level_text(Level("a\u2028par: 9", FIRST.settings, FIRST.rows), GRID)
    assert parse_level(written, GRID) == Level("a par: 9", FIRST.settings, FIRST.rows)


def test_the_fixture_file():
    assert GAME.setup("puzzle").level == FIRST


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("XXX\nXX", "Line 2: This row has 2 cells, and needs 3"),
        ("\nX?X", r"Line 2: “\?” is not a cell. Use one of: \. X 1"),
        ("X\x1bX", r"“U\+001B” is not a cell"),
        ("XXX\n" * 5, "Line 5: A level has at most 4 rows"),
        ("par: 100\nXXX", "Line 1: “par” must be a whole number from -5 to 99"),
        ("par: 1.5\nXXX", "whole number"),
        ("par: 1\nPAR: 2\nXXX", "Line 2: “par” is given twice"),
        ("speed: 1\nXXX", "“speed” is not a setting. Use one of: name, par"),
        (f"name: {'x' * 41}\nXXX", "at most 40 characters"),
        ("XXX" + " " * MAX_CHARACTERS, "at most 8192 characters"),
        ("name: Nothing\n...", "The level is empty"),
    ],
    ids=range(11),
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(BadInput, match=message):
        parse_level(text, GRID)


def test_a_fault_in_a_file_names_the_file(tmp_path):
    (tmp_path / "mine.txt").write_bytes(b"X\xffX")
    with pytest.raises(BadInput, match=r"mine\.txt: Line 1"):
        read_level(tmp_path / "mine.txt", GRID)


def test_the_checksum_follows_play_and_not_the_name():
    assert parse_level(CLEAN.replace("First", "Other"), GRID).checksum == FIRST.checksum
    for old, new in (("3", "4"), ("1", "X")):
        assert parse_level(CLEAN.replace(old, new), GRID).checksum != FIRST.checksum


line = st.one_of(
    st.text("Xx1. ", min_size=3, max_size=4),
    st.builds("{}: {}".format, st.sampled_from(["name", "par"]), st.text(max_size=5)),
    st.integers(-9, 120).map("par:{}".format),
    st.text(max_size=4),
)


@quick
@given(st.lists(line, max_size=4).map("\n".join))
def test_any_text_is_refused_politely_or_survives_being_written(text):
    level = None
    with suppress(BadInput):
        level = parse_draft(text, GRID)
    assert level is None or parse_draft(level_text(level, GRID), GRID) == level


@pytest.mark.parametrize("game", list(catalogue()), ids=catalogue().names)
def test_every_level_of_every_game_reads_and_survives_being_written(game):
    for grid in (mode.grid for mode in game.modes if mode.grid):
        for path in game.level_files():
            level = read_level(path, grid)
            assert parse_level(level_text(level, grid), grid) == level
