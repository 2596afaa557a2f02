"""The Python half of the browser host; `web/host/` is the other.

The page calls `step` once a frame with its inputs, and gets back the frame and its commands.
"""

import json
import os
from array import array
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from types import coroutine
from typing import Any, override

import page  # type: ignore[import-not-found]
import pygame
from pygame import Surface

from cabinet import art, inputs, text
from cabinet.controls import Pointer
from cabinet.hosts import Main
from cabinet.hosts.base import Frame, Host
from cabinet.inputs import Input
from cabinet.saves import MAX_IMPORT_CHARACTERS
from cabinet.synth import SAMPLE_RATE
from cabinet.ui.mirror import Mirror, Node
from cabinet.viewport import Viewport

PLAIN_INPUTS: dict[str, Callable[..., Input]] = {
    "key": inputs.Key,
    "stick": inputs.Stick,
    "scroll": inputs.Scroll,
    "focus": inputs.Focus,
    "activate": inputs.Activate,
    "typed": inputs.Typed,
    "away": inputs.Away,
    "visit": inputs.Visit,
    "return": inputs.Return,
    "file": inputs.FileChosen,
    "notice": inputs.Notice,
}


class LocalStorage:
    """The page answers False where the browser refuses."""

    def get(self, key: str) -> str | None:
        value: str | None = _allowed(page.read(key))
        return value

    def set(self, key: str, value: str) -> None:
        _allowed(page.write(key, value))

    def remove(self, key: str) -> None:
        _allowed(page.erase(key))

    def keys(self) -> list[str]:
        keys: list[str] = json.loads(_allowed(page.keys()))
        return keys


def _allowed[T](answer: T) -> T:
    if answer is False:
        raise OSError("the browser's storage is blocked or full")
    return answer


@coroutine
def _exchange(message: str) -> Generator[str, str, str]:
    """Suspend the loop until the page's next call. It needs no event loop, so none is loaded."""
    return (yield message)


class BrowserHost(Host):
    def __init__(self) -> None:
        facts = json.loads(page.describe())
        self.address, self.locales, self.touch = facts["address"], facts["locales"], facts["touch"]
        self.can_vibrate, self.can_fill_screen = facts["vibrates"], facts["fillsScreen"]
        self.storage = LocalStorage()
        self._resize(*facts["viewport"])
        self._commands: list[Sequence[object]] = []
        self._lent: list[object] = []  # memory that the page is about to read
        self._mirror, self._trail = Mirror([]), tuple[str, ...]()

    def _resize(
        self, width: int, height: int, density: float, insets: list[float], calm: bool
    ) -> None:
        top, right, bottom, left = insets
        self.viewport = Viewport((width, height), density, (top, right, bottom, left))
        self.screen, self.calm = art.Canvas((width, height)), calm

    @override
    async def next_frame(self, frame: Frame) -> tuple[float, Sequence[Input]]:
        self._report_changes(frame)
        picture = frame.drawn and (self.screen._pixels_address, *self.screen.size)
        message = json.dumps((picture, frame.idle, frame.nap, frame.status, self._commands))
        self._commands.clear()
        seconds, events = json.loads(await _exchange(message))
        self._lent.clear()
        return seconds, [self._read(*event) for event in events]

    def _report_changes(self, frame: Frame) -> None:
        mirror, last = frame.mirror, self._mirror
        if mirror.nodes is not last.nodes:
            self._commands.append(("nodes", [*map(_describe, mirror.nodes)]))
        if mirror.nodes is not last.nodes or mirror[1:] != last[1:]:
            window = mirror.window and tuple(mirror.window)
            self._commands.append(("mirror", mirror._asdict() | {"nodes": None, "window": window}))
        if frame.trail != self._trail:
            self._commands.append(("trail", frame.trail))
        self._mirror, self._trail = mirror, frame.trail

    def _read(self, kind: str, *values: Any) -> Input:  # noqa: ANN401
        match kind:
            case "touch":
                return inputs.Touch(values[0], Pointer(*values[1:]))
            case "resize":
                self._resize(*values)
                return inputs.Resized()
            case "fetched":
                return inputs.Fetched(values[0], values[1] and Path(values[1]))
            case _:
                return PLAIN_INPUTS[kind](*values)

    @override
    def today(self) -> int:
        return int(page.today())

    @override
    def new_seed(self) -> int:
        return int(page.newSeed())

    @override
    def fetch(self, name: str) -> None:
        self._commands.append(("fetch", name))

    @override
    def system_text(self, words: str, size: int) -> Surface:
        height = round(size * text.LINE_HEIGHT)
        surface = art.sprite((page.drawText(words, size, height), height))
        page.copyText(surface._pixels_address)
        return surface

    @override
    def load_sound(self, number: int, source: array[float] | Path) -> None:
        data = array("B", source.read_bytes()) if isinstance(source, Path) else source
        self._lent.append(data)
        if isinstance(source, Path):
            self._commands.append(("decodeSound", number, *data.buffer_info()))
        else:
            self._commands.append(("loadSound", number, *data.buffer_info(), SAMPLE_RATE))

    @override
    def play_sound(self, number: int, volume: float, pitch: float) -> None:
        self._commands.append(("playSound", number, volume, pitch))

    @override
    def vibrate(self, milliseconds: int) -> None:
        self._commands.append(("vibrate", milliseconds))

    @override
    def share(self, fragment: str, words: str) -> None:
        self._commands.append(("share", fragment, words))

    @override
    def save_file(self, name: str, text: str) -> None:
        self._commands.append(("saveFile", name, text))

    @override
    def choose_file(self) -> None:
        self._commands.append(("chooseFile", MAX_IMPORT_CHARACTERS))

    @override
    def toggle_full_screen(self) -> None:
        self._commands.append(("fullScreen",))


def _describe(node: Node) -> dict[str, object]:
    return {
        "role": node.role,
        "label": node.label,
        "rect": tuple(node.rect),
        "enabled": node.focusable,
        "selected": node.selected,
        "pinned": node.pinned,
        "value": node.value,
        "limit": node.limit,
    }


def run(main: Main) -> None:
    # No picture goes through SDL's display, but `Surface.convert` needs one to exist.
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    pygame.font.init()
    loop = main(BrowserHost())
    first = loop.send(None)
    page.start(lambda news: loop.send(news) if news else first)
