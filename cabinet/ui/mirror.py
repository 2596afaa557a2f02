"""A screen's nodes, as the browser needs them to build real DOM elements."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from cabinet.inputs import Key, Touch

type Role = Literal["heading", "text", "button", "entry", "board", "decoration"]


@dataclass(slots=True, eq=False)
class Node:
    """One laid-out thing: where it is, how it looks, what it is called and what it does."""

    role: Role
    label: str
    rect: Rect
    paint: Callable[[], Surface]  # called when it first comes into view
    press: Callable[[], object] | None = None
    selected: bool | None = None  # for a button that is on or off
    default: bool = False  # has the focus when its page opens
    pinned: bool = False  # does not scroll
    value: str = ""
    limit: int = 0  # the most characters of an entry
    change: Callable[[str], object] | None = None
    steer: Callable[[Touch | Key], bool] | None = None  # a board's own input; whether it used it
    sprite: Surface | None = None

    @property
    def focusable(self) -> bool:
        return bool(self.press or self.change or self.steer)


class Mirror(NamedTuple):
    nodes: list[Node]  # a new list whenever any of them changes
    focus: int | None = None
    window: Rect | None = None  # the part of the screen that scrolls
    scroll: int = 0
    reach: int = 0  # how far it can scroll
    menu: bool = True  # False in a game, where keys belong to the controls
    title: str = ""
    announcement: str = ""  # read aloud whenever it changes
    language: str = "en"
