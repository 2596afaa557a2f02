"""Runs that wait to be continued.

Each has a key of its own, so neither another run nor another tab can write over it. A resumed
run moves to a new key when it is first saved: two tabs that resume one run end up with one each.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cabinet.catalogue import Catalogue
from cabinet.errors import BadInput
from cabinet.game import Game, Setup
from cabinet.language import N_, _
from cabinet.records import Record, Replay, Run, read_replay, replay_link, resume
from cabinet.records.envelope import checksum, unseal
from cabinet.saves.board import Board
from cabinet.saves.kinds import Data, key
from cabinet.saves.shapes import numeral
from cabinet.saves.shelf import DAMAGED, Shelf

MAX_UNFINISHED = 20  # of each game
OLDEST_DROPPED = N_("You had too many unfinished games, so the oldest was removed.")


class Unfinished(NamedTuple):
    key: str
    suspended: str
    record: Record
    same_seed: bool  # the seed was chosen: a daily challenge, an address or a rival's
    rival: Record | None

    @property
    def setup(self) -> Setup:
        return self.record.setup


class UnfinishedRuns:
    def __init__(self, shelf: Shelf, catalogue: Catalogue) -> None:
        self._shelf, self._catalogue = shelf, catalogue
        self._keys = WeakKeyDictionary[Run, str]()
        self._origins = WeakKeyDictionary[Run, Unfinished]()  # resumed, and not yet saved

    def of(self, game: Game) -> Iterator[Unfinished]:
        """The latest first, each read only when it is reached."""
        return filter(None, map(self._read, self._latest_first(game)))

    def left_open(self) -> Unfinished | None:
        """The run that was on screen when the page closed."""
        open_key = self._shelf.read("open")
        return self._read(open_key) if open_key else None

    def close(self) -> None:
        """The next visit starts at the launcher."""
        self._shelf.write("open", None)

    def resume(self, found: Unfinished, day: int) -> Replay:
        """`done` at once, or after catching up if the game's code has changed since."""
        record = found.record
        if record.earlier:
            Board(self._shelf, record.game, record.setup).enter(record, day)
            self._shelf.reject(found.key)
            raise BadInput(_("The rules have changed, so your unfinished game cannot go on."))
        try:
            replay = resume(found.suspended, self._catalogue)
        except BadInput:
            self._shelf.reject(found.key)
            raise
        self._origins[replay.run] = found
        self._shelf.write("open", found.key)
        return replay

    def keep(self, run: Run, *, same_seed: bool = False, rival: Record | None = None) -> None:
        link = replay_link(rival) if rival else None
        document = {"run": run.suspend(), "same_seed": same_seed, "rival": link}
        if run in self._keys:
            self._shelf.write(self._keys[run], document)
        else:
            self._keys[run] = self._keep_first_time(run, document)
        if self._shelf.read("open") != self._keys[run]:
            self._shelf.write("open", self._keys[run])

    def drop(self, run: Run) -> None:
        """It is over, or was given up."""
        if run_key := self._keys.pop(run, None) or self._take_origin(run):
            self._shelf.write(run_key, None)

    def keep_aside(self, run: Run) -> None:
        """Catching up with it failed."""
        self._shelf.reject(self._origins.pop(run).key)

    def _keep_first_time(self, run: Run, document: Data) -> str:
        others, origin = self._latest_first(run.game), self._take_origin(run)
        order = 1 + max(map(_order, others), default=0)
        new_key = key("run", run.game.name, str(order), checksum(document["run"]))
        saved = self._shelf.write(new_key, document)
        if origin and not saved:  # With no room for two, it stays where it was.
            self._shelf.write(new_key, None)
            self._shelf.write(origin, document)
            return origin
        if origin:
            self._shelf.write(origin, None)
        elif saved:
            for oldest in others[MAX_UNFINISHED - 1 :]:
                self._shelf.write(oldest, None)
                self._shelf.notice(OLDEST_DROPPED)
        return new_key

    def _take_origin(self, run: Run) -> str | None:
        """The key it was resumed from, unless another tab has played on there."""
        origin = self._origins.pop(run, None)
        if origin and (document := self._shelf.read(origin.key)):
            return origin.key if document["run"] == origin.suspended else None
        return None

    def _latest_first(self, game: Game) -> list[str]:
        return sorted(self._shelf.keys(key("run", game.name)), key=_order, reverse=True)

    def _read(self, run_key: str) -> Unfinished | None:
        if (document := self._shelf.read(run_key)) is None:
            return None
        try:
            packed = unseal(document["run"])
        except BadInput:
            self._shelf.reject(run_key)
            self._shelf.notice(DAMAGED)
            return None
        rival = None
        with suppress(BadInput):
            rival = read_replay(document["rival"] or "", self._catalogue)
        try:
            record = Record.unpack(packed, self._catalogue)
        except BadInput:
            return None  # It stays for the version that has its mode or its rules.
        return Unfinished(run_key, document["run"], record, document["same_seed"], rival)


def _order(run_key: str) -> int:
    order = run_key.split(".")[-2]
    return int(order) if numeral(order) else 0
