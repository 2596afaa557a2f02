"""The pause menu."""

from typing import TYPE_CHECKING, override

from cabinet import theme
from cabinet.hosts.base import Status
from cabinet.language import _
from cabinet.screens import wording
from cabinet.screens.base import Dialog
from cabinet.screens.play import PAUSE_KEYS, Play
from cabinet.ui import icons
from cabinet.ui.widgets import Button, Column, Row, Text, Widget, tool

if TYPE_CHECKING:
    from cabinet.arcade import Arcade


class Pause(Dialog):
    def __init__(self, arcade: Arcade, play: Play) -> None:
        super().__init__(arcade)
        self._play = play

    @override
    def body(self) -> Widget:
        run, arcade = self._play.run, self.arcade
        self.title = _("Paused")
        return Column(
            Text(self.title, 30, theme.INK, heading=True),
            Text(wording.variant(run.game, run.setup), 17, theme.GOLD),
            Text(_(run.mode.touch_hint), 14),
            Text(_(run.mode.key_hint), 14) if arcade.expects_keys() else None,
            gap=4,
        )

    @override
    def choices(self) -> Widget:
        arcade, run, terms = self.arcade, self._play.run, self._play.terms
        audible = arcade.speaker.audible
        sound = (_("Mute"), icons.SOUND) if audible else (_("Unmute"), icons.MUTED)
        modes = tool(_("Modes"), lambda: arcade.go.modes(run.game), icons.MODES)
        if terms.editor:
            out = tool(_("Editor"), lambda: arcade.screens.return_under(self._play), icons.PENCIL)
        else:
            out = tool(_("Home"), arcade.go.home, icons.HOME)
        return Column(
            Button(_("Resume"), self.back, icons.PLAY, kind="primary"),
            Row(
                Button(_("Restart"), self._restart, icons.AGAIN),
                Button(_("End game"), self._end, icons.STOP) if self._play.started else None,
            ),
            Row(
                out,
                None if terms.editor else modes,
                tool(sound[0], lambda: arcade.change_settings(sound=not audible), sound[1]),
                tool(_("Settings"), arcade.go.settings, icons.SETTINGS),
                gap=8,
            ),
        )

    def _restart(self) -> None:
        run = self._play.run
        self.arcade.saves.unfinished.drop(run)
        self.arcade.go.play(run.game, run.setup, self._play.terms, slide=False)

    def _end(self) -> None:
        self.back()
        self._play.finish()
        self.arcade.go.result(self._play)

    @override
    def key(self, name: str) -> None:
        super().key("escape" if name in PAUSE_KEYS else name)

    @override
    def status(self) -> Status:
        return self._play.status()._replace(screen="paused")
