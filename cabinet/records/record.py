"""A run as data: where it started, what was done, and what came of it."""

from dataclasses import dataclass
from typing import Self

from cabinet.catalogue import Catalogue
from cabinet.game import Game, Mode, Setup
from cabinet.levels import Level, level_text, parse_level
from cabinet.records.envelope import from_newer_version
from cabinet.records.packing import Reader, Writer, damaged, deflate, inflate

MAX_OPTIONS = 32


def level_checksum(setup: Setup) -> int:
    return setup.level.checksum if setup.level else 0


def write_level(out: Writer, mode: Mode, level: Level) -> None:
    assert mode.grid
    out.chunk(deflate(level_text(level, mode.grid).encode(errors="replace")))


def read_own_level(data: Reader, mode: Mode) -> Level:
    if mode.grid is None:
        raise damaged()
    return parse_level(inflate(data.chunk()).decode(errors="replace"), mode.grid)


@dataclass(frozen=True)
class Record:
    """`score` and `result` are only claims until a `Replay` has reached the end."""

    game: Game
    setup: Setup
    revision: int
    checksum: int  # of the level; 0 if there is none
    ticks: int
    score: int
    result: int | None  # None if the run has earned no rank
    actions: bytes

    @property
    def mode(self) -> Mode:
        return self.game.mode(self.setup.mode)

    @property
    def earlier(self) -> bool:
        """Made under earlier rules, so its actions would play out differently now."""
        return (self.revision, self.checksum) != (self.mode.revision, level_checksum(self.setup))

    def pack(self) -> Writer:
        setup, out = self.setup, Writer()
        out.text(setup.game)
        out.text(setup.mode)
        for number in (self.revision, setup.seed, len(setup.options)):
            out.unsigned(number)
        for name, value in setup.options.items():
            out.text(name)
            out.signed(value)
        out.unsigned(setup.level_number)
        out.unsigned(self.checksum)
        if setup.level and not setup.level_number:
            write_level(out, self.mode, setup.level)
        out.unsigned(self.ticks)
        out.signed(self.score)
        out.unsigned(self.result is not None)
        out.signed(self.result or 0)
        out.chunk(self.actions)
        return out

    @classmethod
    def unpack(cls, packed: bytes, catalogue: Catalogue) -> Self:
        data = Reader(packed)
        game = catalogue[data.text()]
        mode = game.mode(data.text())
        revision, seed, option_count = data.unsigned(), data.unsigned(), data.unsigned()
        if revision > mode.revision:
            raise from_newer_version()
        if option_count > MAX_OPTIONS:
            raise damaged()
        options = {data.text(): data.signed() for _ in range(option_count)}
        level_number, checksum = data.unsigned(), data.unsigned()
        level = read_own_level(data, mode) if mode.grid and not level_number else level_number
        setup = game.setup(mode.name, seed, options, level)
        ticks, score, ranked, result = (
            data.unsigned(),
            data.signed(),
            data.unsigned(),
            data.signed(),
        )
        actions = data.chunk()
        if not data.done:
            raise damaged()
        return cls(
            game, setup, revision, checksum, ticks, score, result if ranked else None, actions
        )
