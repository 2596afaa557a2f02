"""The name and settings of the level in the editor."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, override

from cabinet import theme
from cabinet.language import _
from cabinet.levels import MAX_NAME_CHARACTERS
from cabinet.screens.base import Menu
from cabinet.sketch import Sketch
from cabinet.ui.widgets import Button, Column, Entry, Row, Text, Tiles, Widget

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

LONG_STEP = 10


class LevelDetails(Menu):
    WIDEST = 760

    def __init__(
        self, arcade: Arcade, sketch: Sketch, store: Callable[[], object], address: str | None
    ) -> None:
        super().__init__(arcade)
        self._sketch, self._store, self.address = sketch, store, address
        self._name = sketch.level.name  # as typed, before any trimming

    @override
    def body(self) -> Widget:
        self.title = _("Name and settings")
        lettering = self.arcade.host.system_text
        return Column(
            Entry(_("Level name"), self._name, MAX_NAME_CHARACTERS, self._rename, lettering),
            Tiles([*map(self._stepper, self._sketch.grid.settings)], 280, 16),
            Button(_("Done"), self.back, kind="primary"),
            gap=16,
        )

    def _stepper(self, key: str) -> Widget:
        setting, value = self._sketch.grid.settings[key], self._sketch.level.settings[key]

        def button(step: int) -> Button | None:
            if abs(step) > 1 and len(setting.values) <= 2 * LONG_STEP:
                return None
            look = Button(f"{step:+}".replace("-", "−"), partial(self._adjust, key, step))
            look.label = f"{_(setting.title)} {look.label}"
            return look

        figure = Text(str(value), 24, theme.GOLD)
        steps = Row(button(-LONG_STEP), button(-1), figure, button(1), button(LONG_STEP), gap=6)
        return Column(Text(_(setting.title), 17, theme.INK, left=True), steps, gap=4)

    def _rename(self, name: str) -> None:
        self._name = name
        self._sketch.rename(name)
        self._store()
        self.enter()

    def _adjust(self, key: str, step: int) -> None:
        self._sketch.adjust(key, step)
        self._store()
        self.enter()
