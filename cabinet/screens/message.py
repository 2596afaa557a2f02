"""Dialogs that only tell or ask."""

from collections.abc import Callable
from typing import TYPE_CHECKING, override

from cabinet import theme
from cabinet.language import _
from cabinet.screens.base import Dialog
from cabinet.ui.widgets import Button, Column, Row, Text, Widget

if TYPE_CHECKING:
    from cabinet.arcade import Arcade


class Message(Dialog):
    MAY_SPLIT = False

    def __init__(self, arcade: Arcade, words: str) -> None:
        super().__init__(arcade)
        self._words = words

    @override
    def body(self) -> Widget:
        self.title = _("That did not work")
        return Column(Text(self.title, 22, theme.INK, heading=True), Text(self._words))

    @override
    def choices(self) -> Widget:
        return Button(_("OK"), self.back, kind="primary")


class Question(Dialog):
    """Asked before anything is thrown away."""

    MAY_SPLIT = False

    def __init__(self, arcade: Arcade, words: str, verb: str, act: Callable[[], object]) -> None:
        super().__init__(arcade)
        self.title, self._verb, self._act = words, verb, act

    @override
    def body(self) -> Widget:
        return Text(self.title, 20, theme.INK, heading=True)

    @override
    def choices(self) -> Widget:
        return Row(Button(_("Cancel"), self.back, kind="primary"), Button(self._verb, self._agree))

    def _agree(self) -> None:
        self.back()
        self._act()
