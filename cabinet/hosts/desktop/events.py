"""pygame's events, as the arcade's inputs."""

import string
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import pygame
from pygame._sdl2 import controller

from cabinet import inputs
from cabinet.controls import Pointer
from cabinet.inputs import Input, Key, Touch
from cabinet.saves import MAX_IMPORT_CHARACTERS
from cabinet.ui.mirror import Mirror
from cabinet.viewport import Viewport

KEYS = {
    getattr(pygame, f"KSCAN_{name.upper()}"): name
    for name in ("left", "right", "up", "down", "space", "backspace", "escape", "tab")
} | {
    **{
        getattr(pygame, f"KSCAN_{name.upper()}"): name
        for name in string.ascii_lowercase + string.digits
    },
    pygame.KSCAN_RETURN: "enter",
    pygame.KSCAN_KP_ENTER: "enter",
    pygame.KSCAN_LSHIFT: "shift",
    pygame.KSCAN_RSHIFT: "shift",
}
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "space",
    pygame.CONTROLLER_BUTTON_B: "pad-b",
    pygame.CONTROLLER_BUTTON_X: "pad-x",
    pygame.CONTROLLER_BUTTON_Y: "pad-y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad-l",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad-r",
    pygame.CONTROLLER_BUTTON_START: "escape",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
KEYS_THAT_LEAVE_AN_ENTRY = {"enter", "escape", "up", "down", "tab", "back-tab"}
AXIS_RANGE = 32768
WHEEL_STEP = 60  # CSS pixels
REPEAT_DELAY_MS, REPEAT_INTERVAL_MS = 350, 60


class Events:
    def __init__(self) -> None:
        controller.init()
        pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)
        pygame.key.stop_text_input()
        self._pads: list[controller.Controller] = []
        self._stick = [0.0, 0.0]
        self._held: set[int] = set()
        self._entry: int | None = None  # the node being typed in
        self._typed, self._limit = "", 0

    def follow(self, mirror: Mirror) -> None:
        """An input method may only take the keys while an entry has the focus."""
        node = None if mirror.focus is None else mirror.nodes[mirror.focus]
        entry = mirror.focus if node and node.change else None
        if node and entry is not None and entry != self._entry:
            self._typed, self._limit = node.value, node.limit
            pygame.key.set_text_input_rect(node.rect)
            pygame.key.start_text_input()
        elif entry != self._entry:
            pygame.key.stop_text_input()
        self._entry = entry

    def read(self, event: pygame.Event, viewport: Viewport) -> Iterator[Input]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                yield from self._key(event)
            case pygame.TEXTINPUT:
                yield from self._type(self._typed + event.text)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEMOTION | pygame.MOUSEBUTTONUP:
                button = getattr(event, "button", pygame.BUTTON_LEFT)
                if not event.touch and button in {pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT}:
                    x, y = (length * viewport.pixel_ratio for length in event.pos)
                    pointer = Pointer(-button, x, y, False, button == pygame.BUTTON_RIGHT)
                    yield Touch(PHASES[event.type], pointer)
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                x, y = event.x * viewport.size[0], event.y * viewport.size[1]
                yield Touch(PHASES[event.type], Pointer(event.finger_id, x, y))
            case pygame.MOUSEWHEEL:
                yield inputs.Scroll(-viewport.px(event.precise_y * WHEEL_STEP), relative=True)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                yield inputs.Away()
            case pygame.DROPFILE:
                yield _read_file(Path(event.file))
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if (
                event.button in PAD_BUTTONS
            ):
                yield Key(PAD_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERAXISMOTION if event.axis < len(self._stick):
                self._stick[event.axis] = event.value / AXIS_RANGE
                yield inputs.Stick(*self._stick)

    def _key(self, event: pygame.Event) -> Iterator[Input]:
        down = event.type == pygame.KEYDOWN
        repeat = down and event.scancode in self._held
        (self._held.add if down else self._held.discard)(event.scancode)
        name = KEYS.get(event.scancode)
        if name == "tab" and event.mod & pygame.KMOD_SHIFT:
            name = "back-tab"
        if down and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            if event.key == pygame.K_v:
                yield from self._paste(pygame.scrap.get_text())
        elif self._entry is not None and name not in KEYS_THAT_LEAVE_AN_ENTRY:
            if down and name == "backspace":
                yield from self._type(self._typed[:-1])
        elif name:
            yield Key(name, down, repeat)

    def _paste(self, words: str) -> Iterator[Input]:
        if self._entry is not None:
            yield from self._type(self._typed + words)
        elif "#" in words:
            yield inputs.FileChosen(words)

    def _type(self, words: str) -> Iterator[Input]:
        if self._entry is not None:
            self._typed = words[: self._limit]
            yield inputs.Typed(self._entry, self._typed)


def _read_file(path: Path) -> Input:
    try:
        if path.stat().st_size > MAX_IMPORT_CHARACTERS:
            return inputs.FileChosen(None)
        return inputs.FileChosen(path.read_text("utf-8", errors="replace"))
    except OSError:
        return inputs.Notice("failed")
