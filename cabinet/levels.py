"""The one text format of levels: `key: value` lines, then a grid of cells."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from cabinet.errors import BadInput
from cabinet.language import _

EMPTY = "."
MAX_CHARACTERS = 8192
MAX_NAME_CHARACTERS = 40
# What a Chinese or Japanese keyboard types for each ASCII sign.
_FROM_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


class Setting(NamedTuple):
    """A whole number that a level may state."""

    title: str
    values: range
    default: int


@dataclass(frozen=True)
class Level:
    name: str
    settings: dict[str, int]  # every setting of its grid
    rows: tuple[str, ...]  # one character a cell; the last row is not empty

    @property
    def checksum(self) -> int:
        """Of all that affects play."""
        return crc32(repr((sorted(self.settings.items()), self.rows)).encode())


@dataclass(frozen=True)
class Grid:
    """The shape and alphabet of a game's levels."""

    columns: int
    rows: int  # at most
    cells: dict[str, str]  # a capital, digit or sign other than `.`, `:` and `#`: its title
    settings: dict[str, Setting]
    fault: Callable[[Level], str | None]  # why a well-formed level cannot be played, translated
    cell_shape: tuple[int, int] = (1, 1)  # width to height, in the editor
    hexagonal: bool = False  # odd rows are shifted right by half a cell


def read_level(path: Path, grid: Grid) -> Level:
    try:
        with path.open(encoding="utf-8", errors="replace") as file:
            return parse_level(file.read(MAX_CHARACTERS + 1), grid)
    except BadInput as error:
        raise BadInput(f"{path.name}: {error}") from None


def parse_level(text: str, grid: Grid) -> Level:
    level = parse_draft(text, grid)
    if fault := grid.fault(level):
        raise BadInput(fault)
    return level


def parse_draft(text: str, grid: Grid) -> Level:
    """A well-formed level, which may not be playable yet."""
    if len(text) > MAX_CHARACTERS:
        raise BadInput(_("A level has at most {limit} characters.").format(limit=MAX_CHARACTERS))
    stated: dict[str, str] = {}
    rows: list[str] = []
    for number, raw in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        line = raw.translate(_FROM_FULL_WIDTH).partition("#")[0]
        written_key, colon, value = line.partition(":")
        key = written_key.strip().lower()
        try:
            if colon:
                as_typed = raw[len(written_key + colon) :]  # a name may hold any sign, even `#`
                _state(key, (as_typed if key == "name" else value).strip(), stated, grid)
            elif key:
                _add_row(line, rows, grid)
        except BadInput as cause:
            message = _("Line {number}: {cause}").format(number=number, cause=cause)
            raise BadInput(message) from None
    while rows and not rows[-1].strip(EMPTY):
        rows.pop()
    settings = {key: int(stated.get(key, kind.default)) for key, kind in grid.settings.items()}
    return Level(stated.get("name", ""), settings, tuple(rows))


def _state(key: str, value: str, stated: dict[str, str], grid: Grid) -> None:
    if key in stated:
        raise BadInput(_("“{key}” is given twice.").format(key=key))
    if key == "name":
        if len(value) > MAX_NAME_CHARACTERS:
            message = _("A name has at most {limit} characters.")
            raise BadInput(message.format(limit=MAX_NAME_CHARACTERS))
    elif key not in grid.settings:
        message = _("“{key}” is not a setting. Use one of: {known}.")
        raise BadInput(message.format(key=key[:40], known=", ".join(["name", *grid.settings])))
    else:
        values = grid.settings[key].values
        if not (value.removeprefix("-").isdecimal() and len(value) < 12 and int(value) in values):
            message = _("“{key}” must be a whole number from {low} to {high}.")
            raise BadInput(message.format(key=key, low=values[0], high=values[-1]))
    stated[key] = value


def _add_row(line: str, rows: list[str], grid: Grid) -> None:
    row = "".join(line.split()).upper()
    for cell in row:
        if cell != EMPTY and cell not in grid.cells:
            message = _("“{cell}” is not a cell. Use one of: {known}.")
            shown = cell if cell.isprintable() else f"U+{ord(cell):04X}"
            raise BadInput(message.format(cell=shown, known=" ".join([EMPTY, *grid.cells])))
    if len(row) != grid.columns:
        message = _("This row has {found} cells, and needs {needed}.")
        raise BadInput(message.format(found=len(row), needed=grid.columns))
    if len(rows) == grid.rows:
        raise BadInput(_("A level has at most {limit} rows.").format(limit=grid.rows))
    rows.append(row)


def level_text(level: Level, grid: Grid) -> str:
    lines = [f"name: {' '.join(level.name.splitlines())}"] if level.name else []
    lines += [f"{key}: {value}" for key, value in level.settings.items()]
    lines.append("")
    for index, row in enumerate(level.rows):
        lines.append(" " * (index % 2 * grid.hexagonal) + " ".join(row))
    return "\n".join(lines) + "\n"
