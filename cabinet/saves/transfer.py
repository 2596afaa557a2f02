"""All the saves as one file, and merging such a file into them."""

import json
from contextlib import suppress

from cabinet.catalogue import Catalogue
from cabinet.errors import BadInput
from cabinet.language import _
from cabinet.records.envelope import checksum, from_newer_version
from cabinet.records.links import check_size
from cabinet.records.packing import damaged
from cabinet.saves import kinds, shapes
from cabinet.saves.board import replay_keys
from cabinet.saves.kinds import KINDS, MAX_OWN_LEVELS, VERSION, Data, is_key, key, kind_name
from cabinet.saves.shelf import Shelf

FORMAT = "pocket-arcade-saves"
MAX_IMPORT_CHARACTERS = 8_000_000
MAX_DOCUMENTS = 20_000


def too_many_levels() -> BadInput:
    message = _("You can keep at most {limit} levels of your own. Delete some first.")
    return BadInput(message.format(limit=MAX_OWN_LEVELS))


def is_backup(text: str) -> bool:
    """Meant as one, that is: it may still be refused."""
    return FORMAT in text or text.lstrip("\ufeff \t\r\n").startswith("{")


def export(shelf: Shelf, catalogue: Catalogue) -> str:
    saves = {}
    for each in shelf.keys(*(name for name, kind in KINDS.items() if kind.exported)):
        # Another arcade on the same origin may have saved games that this one would refuse.
        with suppress(BadInput):
            _check(each, data := shelf.read(each), catalogue)
            saves[each] = data
    text = _file(saves)
    # A file too big to import would be no backup, so the lowest-ranked replays stay behind.
    excess = len(text) - MAX_IMPORT_CHARACTERS
    if excess <= 0:
        return text
    for _rank, replay in shelf.replays_worst_first():
        if excess > 0:
            excess -= len(saves.pop(replay, ""))
    return _file(saves)


def merge(shelf: Shelf, text: str, catalogue: Catalogue) -> None:
    theirs = _read_file(text)
    for each, data in theirs.items():
        _check(each, data, catalogue)
    changes, ranked, dropped = {}, set[str](), set[str]()
    # Boards come before replays, and decide which of them are wanted.
    for each in sorted(theirs, key=lambda each: kind_name(each) == "replay"):
        name, ours = kind_name(each), shelf.read(each)
        if name == "replay" and each not in ranked:
            continue
        both = kinds.merged(each, ours, theirs[each])
        if name == "board":
            ranked |= replay_keys(both)
            dropped |= replay_keys(ours)
        if name == "levels" and len(both) > MAX_OWN_LEVELS:
            raise too_many_levels()
        if both != ours:
            changes[each] = both
    shelf.write_all(changes)
    for replay in dropped - ranked:
        shelf.write(replay, None)


def _checksum(saves: Data) -> str:
    """Of the content, so that an editor may reformat the file."""
    return checksum(json.dumps(saves, sort_keys=True, separators=(",", ":")))


def _file(saves: dict[str, Data]) -> str:
    """One document a line."""
    lines = ",\n".join(f"{json.dumps(each)}: {json.dumps(data)}" for each, data in saves.items())
    head = f'"format": "{FORMAT}", "version": {VERSION}, "checksum": "{_checksum(saves)}"'
    return f'{{{head}, "saves": {{\n{lines}\n}}}}\n'


def _read_file(text: str) -> dict[str, Data]:
    check_size(text, MAX_IMPORT_CHARACTERS)
    if FORMAT not in text:
        raise BadInput(_("This is not a file of saves from this arcade."))
    try:
        file = shapes.load(text)
    except ValueError:
        raise BadInput(_("This file is cut off or damaged.")) from None
    match file:
        case {"version": int(version)} if version > VERSION:
            raise from_newer_version()
        case {"version": kinds.VERSION, "checksum": stated, "saves": dict(saves)}:
            if len(saves) <= MAX_DOCUMENTS and stated == _checksum(saves):
                return saves
    raise damaged()


def _check(document_key: str, data: Data, catalogue: Catalogue) -> None:
    name, *parts = document_key.split(".")
    if name not in KINDS:
        raise from_newer_version()
    if not (is_key(document_key) and KINDS[name].exported and KINDS[name].shape(data)):
        raise damaged()
    if parts and name != "replay":
        game = catalogue[_named(parts[0], catalogue.names)]
        if parts[1:]:
            game.mode(_named(parts[1], [mode.name for mode in game.modes]))


def _named(part: str, names: list[str]) -> str:
    return next((name for name in names if key(name) == part), part)
