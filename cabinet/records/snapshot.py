"""The rules' state as JSON and back.

Numbers, strings, booleans and None stand for themselves. Anything else is a list that starts
with its type. Loading runs no constructor, and knows only the game's own classes.
"""

import sys
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from cabinet.dice import Dice
from cabinet.game import Setup
from cabinet.levels import Level
from cabinet.rules import Event

SCALARS = frozenset({int, float, str, bool, type(None)})
SHARED_CLASSES = (Dice, Event, Level, Setup)  # the cabinet's plain data


@cache
def build_checksum(package: str) -> int:
    """Of a game's code, which alone says what its state means."""
    first = Path(str(sys.modules[package].__file__))
    checksum = 0
    for path in sorted(first.parent.rglob(f"*{first.suffix}")):
        checksum = crc32(path.read_bytes(), checksum)
    return checksum


def flatten(value: Any) -> Any:  # noqa: ANN401
    kind: type = type(value)
    if kind in SCALARS:
        return value
    tag, names = _layout(kind)
    if names is not None:
        parts = [getattr(value, name) for name in names]
    elif kind is dict:
        parts = [part for pair in value.items() for part in pair]
    else:
        parts = value
    return [tag, *[part if type(part) in SCALARS else flatten(part) for part in parts]]


def rebuild(flat: Any, package: str) -> Any:  # noqa: ANN401
    if type(flat) is not list:
        return flat
    tag, *rest = flat
    parts = [rebuild(part, package) if type(part) is list else part for part in rest]
    match tag:
        case "list":
            return parts
        case "tuple":
            return tuple(parts)
        case "dict":
            return dict(zip(parts[::2], parts[1::2], strict=True))
    kind = _find_class(tag, package)
    names = _layout(kind)[1]
    if issubclass(kind, Enum):
        return kind(*parts)
    if issubclass(kind, tuple):
        return tuple.__new__(kind, parts)
    made: object = object.__new__(kind)
    for name, part in zip(names or (), parts, strict=True):
        object.__setattr__(made, name, part)
    return made


@cache
def _layout(kind: type) -> tuple[str, tuple[str, ...] | None]:
    """A type's tag, and the attributes that hold its parts if it is not a collection."""
    if kind in (list, tuple, dict):
        return kind.__name__, None
    tag = f"{kind.__module__}:{kind.__qualname__}"
    if issubclass(kind, Enum):
        return tag, ("value",)
    if is_dataclass(kind):
        return tag, tuple(field.name for field in fields(kind))
    if issubclass(kind, tuple):
        return tag, None
    raise TypeError(f"rules hold plain data only (see BaseRules), and {tag} is not")


@cache
def _find_class(tag: str, package: str) -> type:
    module, name = tag.split(":")
    found: Any = sys.modules[module]  # never imported on a snapshot's word
    for part in name.split("."):
        found = vars(found)[part]
    own = f"{module}.".startswith(f"{package}.")
    if not (isinstance(found, type) and (own or found in SHARED_CLASSES)):
        raise TypeError(f"{tag} is not a class of {package}")
    if _layout(found)[0] != tag:
        raise TypeError(f"{tag} is defined elsewhere")
    return found
