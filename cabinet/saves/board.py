"""A top ten: one for each mode, combination of options and level."""

from typing import NamedTuple

from cabinet.game import Game, Mode, Setup
from cabinet.records import Record, replay_link
from cabinet.records.envelope import CHECKSUM_DIGITS
from cabinet.records.record import level_checksum
from cabinet.saves.kinds import Data, key
from cabinet.saves.settings import change_settings, read_settings, tidy_name
from cabinet.saves.shelf import Shelf


class Entry(NamedTuple):
    id: str
    result: int
    score: int
    day: int
    name: str
    revision: int
    checksum: int


def lowest_wins(mode: Mode) -> bool:
    return bool(mode.ranking and mode.ranking.lowest_wins)


def replay_keys(board: Data) -> set[str]:
    return {f"replay.{entry['id']}" for entry in board["entries"]} if board else set()


class Board:
    def __init__(self, shelf: Shelf, game: Game, setup: Setup) -> None:
        self._shelf, self._mode, self._setup = shelf, game.mode(setup.mode), setup
        parts = [f"{name}-{value}" for name, value in sorted(setup.options.items())]
        if setup.level_number:
            parts.append(f"level-{setup.level_number}")
        elif setup.level:
            parts.append(f"own-{setup.level.checksum:08x}")
        self._key = key("board", setup.game, setup.mode, *parts)

    def entries(self) -> list[Entry]:
        """Best first. Of equal results, the earlier ranks higher."""
        board = self._shelf.read(self._key)
        return [Entry(**entry) for entry in board["entries"]] if board else []

    def best(self) -> Entry | None:
        return next(iter(self.entries()), None)

    def link(self, entry: Entry) -> str | None:
        link: str | None = self._shelf.read(f"replay.{entry.id}")
        return link

    def is_earlier(self, entry: Entry) -> bool:
        """Made under earlier rules: it keeps its rank, but cannot be watched."""
        return (entry.revision, entry.checksum) != (
            self._mode.revision,
            level_checksum(self._setup),
        )

    def rename(self, entry: Entry, name: str) -> Entry:
        """The name is also offered for the next entry."""
        renamed = entry._replace(name=tidy_name(name))
        entries = [renamed if each.id == entry.id else each for each in self.entries()]
        self._shelf.write(self._key, self._document(entries))
        change_settings(self._shelf, name=renamed.name)
        return renamed

    def enter(self, record: Record, day: int) -> tuple[Entry, int] | None:
        """The entry and its rank from 1, if the run made the top ten. No points never do."""
        if not record.result or self._mode.ranking is None:
            return None
        link = replay_link(record)
        identity = f"{day}-{link[-CHECKSUM_DIGITS:]}"
        name = read_settings(self._shelf).name
        entry = Entry(
            identity, record.result, record.score, day, name, record.revision, record.checksum
        )
        before = self._shelf.read(self._key)
        after = self._shelf.add(self._key, self._document([entry]))
        for dropped in replay_keys(before) - replay_keys(after):
            self._shelf.write(dropped, None)
        for rank, kept in enumerate(after["entries"], 1):
            if kept["id"] == identity:
                self._shelf.write(f"replay.{identity}", link)
                return Entry(**kept), rank
        return None

    def _document(self, entries: list[Entry]) -> Data:
        return {
            "lowest_wins": lowest_wins(self._mode),
            "entries": [entry._asdict() for entry in entries],
        }
