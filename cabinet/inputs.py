"""What a host reports to the arcade."""

from pathlib import Path
from typing import Literal, NamedTuple

from cabinet.controls import Pointer


class Touch(NamedTuple):
    phase: Literal["down", "move", "up", "cancel"]
    pointer: Pointer


class Key(NamedTuple):
    """A key or gamepad button, by the names in `BaseControls`, or `escape`, `tab`, `back-tab`."""

    name: str
    down: bool
    repeat: bool = False


class Stick(NamedTuple):
    x: float
    y: float


class Scroll(NamedTuple):
    """In screen pixels: to a place, or by a distance."""

    pixels: float
    relative: bool = False


class Focus(NamedTuple):
    """Tab or a screen reader moved to a node of the mirror."""

    node: int


class Activate(NamedTuple):
    node: int


class Typed(NamedTuple):
    node: int
    text: str


class Resized(NamedTuple):
    """The host has a new screen and viewport."""


class Away(NamedTuple):
    """The page was hidden or lost focus, and may be killed without another word."""


class Visit(NamedTuple):
    address: str


class Return(NamedTuple):
    """The browser's Back, to the screen at this depth."""

    depth: int


class FileChosen(NamedTuple):
    text: str | None  # None if it is over the limit


class Fetched(NamedTuple):
    name: str
    path: Path | None  # None if the download failed


class Notice(NamedTuple):
    """What came of sharing, or of asking for a file."""

    outcome: Literal["copied", "saved", "failed", "drop"]
    place: str = ""


type Input = (
    Touch
    | Key
    | Stick
    | Scroll
    | Focus
    | Activate
    | Typed
    | Resized
    | Away
    | Visit
    | Return
    | FileChosen
    | Fetched
    | Notice
)
