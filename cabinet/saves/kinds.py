"""The kinds of saved document: their keys, their shapes, and how two of a kind merge."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cabinet.language import NAMES
from cabinet.levels import MAX_CHARACTERS
from cabinet.saves.shapes import (
    Shape,
    fields,
    flag,
    list_of,
    numeral,
    optional,
    table,
    whole,
    words,
)

VERSION = 1
BOARD_SIZE = 10
MAX_STARS = 3
MAX_NAME_CHARACTERS = 20
MAX_OWN_LEVELS = 200  # of each mode
MAX_KEY_CHARACTERS = 200
LAST_DAY = 2_932_896  # 9999-12-31
PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789_-"

type Data = Any  # JSON in the shape of its kind


def key(*parts: str) -> str:
    """Safe as a file's name on any system."""
    return ".".join(
        "".join(each if each in PLAIN else f"~{ord(each):x}~" for each in part) for part in parts
    )


def is_key(text: object) -> bool:
    return words(MAX_KEY_CHARACTERS)(text) and not str(text).strip(PLAIN + ".~")


def _keep_ours(ours: Data, theirs: Data) -> Data:
    return ours


def _merge_boards(ours: Data, theirs: Data) -> Data:
    entries = {entry["id"]: entry for entry in ours["entries"]}
    for entry in theirs["entries"]:
        known = entries.setdefault(entry["id"], entry)
        entries[entry["id"]] = known | {"name": known["name"] or entry["name"]}
    sign = 1 if ours["lowest_wins"] else -1
    ranked = sorted(entries.values(), key=lambda entry: (sign * entry["result"], entry["day"]))
    return ours | {"entries": ranked[:BOARD_SIZE]}


def _merge_stars(ours: Data, theirs: Data) -> Data:
    return ours | {level: max(stars, ours.get(level, 0)) for level, stars in theirs.items()}


def _merge_days(ours: Data, theirs: Data) -> Data:
    days, best = dict(ours["days"]), min if ours["lowest_wins"] else max
    for day, result in theirs["days"].items():
        days[day] = best((it for it in (result, days.get(day)) if it is not None), default=None)
    return ours | {"days": days}


def _merge_lists(ours: Data, theirs: Data) -> Data:
    return list(dict.fromkeys([*ours, *theirs]))


def _is_text(value: object) -> bool:
    return type(value) is str


class Kind(NamedTuple):
    shape: Shape
    merge: Callable[[Data, Data], Data] = _keep_ours
    exported: bool = True
    only_grows: bool = False  # so two tabs' copies can always be merged


_ENTRY = fields(
    id=is_key,
    result=whole(),
    score=whole(),
    day=whole(0, LAST_DAY),
    name=words(MAX_NAME_CHARACTERS),
    revision=whole(0),
    checksum=whole(0),
)
_SETTINGS = fields(
    sound=flag,
    vibration=flag,
    language=lambda code: code in ("", *NAMES),
    name=words(MAX_NAME_CHARACTERS),
)
_BOARD = fields(lowest_wins=flag, entries=list_of(_ENTRY, BOARD_SIZE))
_DAILY = fields(lowest_wins=flag, days=table(numeral, optional(whole())))

# By the first part of the key.
KINDS = {
    "settings": Kind(_SETTINGS),
    "choice": Kind(fields(mode=_is_text, options=table(_is_text, whole()), level=whole(0))),
    "board": Kind(_BOARD, _merge_boards, only_grows=True),
    "replay": Kind(_is_text),
    "stars": Kind(table(numeral, whole(0, MAX_STARS)), _merge_stars, only_grows=True),
    "daily": Kind(_DAILY, _merge_days, only_grows=True),
    "levels": Kind(list_of(words(MAX_CHARACTERS), MAX_OWN_LEVELS), _merge_lists),
    "draft": Kind(words(MAX_CHARACTERS)),
    "run": Kind(fields(run=_is_text, same_seed=flag, rival=optional(_is_text)), exported=False),
    "open": Kind(lambda run_key: is_key(run_key) and kind_name(run_key) == "run", exported=False),
}


def kind_name(key: str) -> str:
    return key.partition(".")[0]


def merged(key: str, ours: Data, theirs: Data) -> Data:
    return theirs if ours is None else KINDS[kind_name(key)].merge(ours, theirs)
