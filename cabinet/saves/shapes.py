"""Reading JSON that may be anything, and checking its shape."""

import json
from collections.abc import Callable
from typing import Any

MAX_DEPTH = 8
_BRACES_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))

type Shape = Callable[[Any], bool]


def load(text: str) -> Any:  # noqa: ANN401
    """Like `json.loads`, which deep nesting would take past the end of a browser's stack."""
    text = text.removeprefix("\ufeff")
    unquoted = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = unquoted.encode(errors="replace").translate(_BRACES_AS_BRACKETS, _NOT_BRACKETS)
    for _level in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise ValueError("unbalanced, or nested too deeply")
    return json.loads(text)


def flag(value: object) -> bool:
    return type(value) is bool


def whole(low: int = -(1 << 53), high: int = 1 << 53) -> Shape:
    return lambda value: type(value) is int and low <= value <= high


def numeral(value: object) -> bool:
    """A count written as an object's key."""
    return type(value) is str and value.isascii() and value.isdecimal() and len(value) < 8


def words(limit: int) -> Shape:
    return lambda value: type(value) is str and len(value) <= limit


def optional(shape: Shape) -> Shape:
    return lambda value: value is None or shape(value)


def list_of(shape: Shape, limit: int) -> Shape:
    return lambda value: type(value) is list and len(value) <= limit and all(map(shape, value))


def table(key: Shape, shape: Shape) -> Shape:
    return lambda value: (
        type(value) is dict and all(map(key, value)) and all(map(shape, value.values()))
    )


def fields(**shapes: Shape) -> Shape:
    return lambda value: (
        type(value) is dict
        and value.keys() == shapes.keys()
        and all(shape(value[name]) for name, shape in shapes.items())
    )
