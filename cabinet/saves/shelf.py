"""Versioned documents in a host's storage, which may be shared, damaged, full or blocked."""

import json
from contextlib import suppress
from typing import Protocol

from cabinet.errors import BadInput
from cabinet.language import N_, _
from cabinet.records.envelope import checksum
from cabinet.saves import kinds, shapes
from cabinet.saves.kinds import KINDS, VERSION, Data, kind_name

NOT_SAVING = N_("Storage is blocked or full, so nothing is being saved.")
REPLAYS_DROPPED = N_("Storage is full, so some replays were removed. Their scores are kept.")
DAMAGED = N_("Part of your saved data was damaged. It has been kept aside.")
NEWER = N_("Part of your saved data is from a newer version. It has been kept aside.")


class Storage(Protocol):
    """Strings by key. Each method raises `OSError` when storage is blocked or full."""

    def get(self, key: str, /) -> str | None: ...
    def set(self, key: str, value: str, /) -> None: ...
    def remove(self, key: str, /) -> None: ...
    def keys(self) -> list[str]: ...


def _encode(data: Data) -> str:
    return json.dumps({"version": VERSION, "data": data}, separators=(",", ":"))


class Shelf:
    """Reads storage afresh every time, so that a change starts from what another tab wrote."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, Data] = {}  # what storage refused; None for a removal
        self._writable: dict[str, bool] = {}  # False while a key holds something we could lose
        self._hopeless: set[str] = set()  # keys that no room could be made for
        self._noticed: set[str] = set()
        self._notices: list[str] = []

    def notice(self, notice: str) -> None:
        """Tell the player, once a visit."""
        if notice not in self._noticed:
            self._noticed.add(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        taken, self._notices = self._notices, []
        return [_(notice) for notice in taken]

    def keys(self, *starts: str) -> list[str]:
        """Those whose first parts are any of these."""
        stored = []
        try:
            stored = self._storage.keys()
        except OSError:
            self.notice(NOT_SAVING)
        dotted = tuple(f"{start}." for start in starts)
        found = (
            key for key in {*stored, *self._unsaved} if key.startswith(dotted) or key in starts
        )
        return sorted(key for key in found if self._unsaved.get(key, key) is not None)

    def read(self, key: str) -> Data:
        """None if there is no such document."""
        stored = self._load(key)
        if key not in self._unsaved:
            return stored
        if stored is not None and KINDS[kind_name(key)].only_grows:
            return kinds.merged(key, self._unsaved[key], stored)
        return self._unsaved[key]

    def add(self, key: str, data: Data) -> Data:
        """Merge into a document, and return the whole."""
        whole = kinds.merged(key, self.read(key), data)
        self.write(key, whole)
        return whole

    def write(self, key: str, data: Data) -> bool:
        """None removes the document. What storage refuses (False) lasts until the page closes."""
        if not self._writable.get(key):
            self._load(key)
        text = None if data is None else _encode(data)
        if self._writable[key] and (self._put(key, text) or self._put_by_making_room(key, text)):
            self._unsaved.pop(key, None)
            return True
        self._unsaved[key] = data
        self.notice(NOT_SAVING)
        return False

    def write_all(self, documents: dict[str, Data]) -> None:
        """All of these, which have just been read, or none."""
        before: dict[str, str | None] = {}
        try:
            for key, data in documents.items():
                if not self._writable[key]:
                    raise PermissionError(key)
                old = self._storage.get(key)
                self._storage.set(key, _encode(data))
                before[key] = old
        except OSError:
            for key, old in reversed(before.items()):
                self._put(key, old)
            raise BadInput(_("Storage is blocked or full, so nothing was imported.")) from None
        for key in documents:
            self._unsaved.pop(key, None)

    def reject(self, key: str) -> None:
        """Keep aside a document that has the right shape, but could not be used."""
        self._unsaved.pop(key, None)
        with suppress(OSError):
            if (text := self._storage.get(key)) is not None:
                self._keep_aside(key, text)
        if not self._writable.get(key, True):
            self._unsaved[key] = None

    def replays_worst_first(self) -> list[tuple[int, str]]:
        """The rank and key of each: the order in which to give them up."""
        boards = filter(None, map(self.read, self.keys("board")))
        entries = (ranked for board in boards for ranked in enumerate(board["entries"], 1))
        ordered = sorted(entries, key=lambda ranked: (-ranked[0], ranked[1]["day"]))
        return [(rank, f"replay.{entry['id']}") for rank, entry in ordered]

    def _put(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                self._storage.remove(key)
            else:
                self._storage.set(key, text)
        except OSError:
            return False
        return True

    def _load(self, key: str) -> Data:
        try:
            text = self._storage.get(key)
        except OSError:
            self._writable[key] = False
            self.notice(NOT_SAVING)
            return None
        self._writable[key] = True
        if text is None:
            return None
        document = None
        with suppress(ValueError):
            document = shapes.load(text)
        match document:
            case {"version": int(version)} if version > VERSION:
                self.notice(NEWER)
            case {"version": kinds.VERSION, "data": data} if KINDS[kind_name(key)].shape(data):
                return data
            case _:
                self.notice(DAMAGED)
        self._keep_aside(key, text)
        return None

    def _keep_aside(self, key: str, text: str) -> None:
        """If there is no room for a copy, the original stays, and is not written over."""
        copied = self._put(f"aside.{key}.{checksum(text)}", text)
        self._writable[key] = copied and self._put(key, None)

    def _put_by_making_room(self, key: str, text: str | None) -> bool:
        """Give up the lowest-ranked replays, but never a board's best, and never in vain."""
        if text is None or key in self._hopeless:
            return False
        spare = self._spare_replays(len(key) + len(text), keep=key)
        # Full storage takes a value again at the same size. Blocked storage does not.
        if spare and self._put(*next(iter(spare.items()))):
            for spare_key in spare:
                self._put(spare_key, None)
                if self._put(key, text):
                    self.notice(REPLAYS_DROPPED)
                    return True
            for spare_key, replay in spare.items():
                self._put(spare_key, replay)
        self._hopeless.add(key)  # the search is too slow to repeat on every save
        return False

    def _spare_replays(self, characters: int, keep: str) -> dict[str, str]:
        """Enough of them to free that much, or none."""
        spare = {}
        for rank, key in self.replays_worst_first():
            if rank > 1 and key != keep and (link := self._load(key)):
                spare[key] = _encode(link)
                characters -= len(key) + len(spare[key])
                if characters <= 0:
                    return spare
        return {}
