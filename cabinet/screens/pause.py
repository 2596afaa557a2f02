"""The pause menu, and the way back to it after the page was closed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, override

from cabinet import records, theme
from cabinet.errors import BadInput
from cabinet.game import Game, Setup
from cabinet.hosts.base import Status
from cabinet.language import _
from cabinet.records import Replay
from cabinet.screens import wording
from cabinet.screens.base import Dialog, Menu
from cabinet.screens.play import PAUSE_KEYS, Play, Terms
from cabinet.ui import icons
from cabinet.ui.widgets import Button, Column, Row, Text, Widget, tool

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

CATCH_UP_TICKS_A_FRAME = 400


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

    def _give_up(self) -> None:
        if self._play.started and not self._play.terms.editor:
            self.arcade.saves.drop_suspended(self._play.run.game.name)

    def _restart(self) -> None:
        self._give_up()
        run = self._play.run
        self.arcade.go.play(run.game, run.setup, self._play.terms, slide=False)

    def _end(self) -> None:
        self._give_up()
        self.back()
        self._play.end()

    @override
    def key(self, name: str) -> None:
        super().key("escape" if name in PAUSE_KEYS else name)

    @override
    def status(self) -> Status:
        return self._play.status()._replace(screen="paused")


class CatchingUp(Menu):
    """Plays a saved run's actions again, when its snapshot came from another build."""

    busy = True

    def __init__(self, arcade: Arcade, replay: Replay, terms: Terms) -> None:
        super().__init__(arcade)
        self._replay, self._terms = replay, terms

    @override
    def body(self) -> Widget:
        self.title = _(self._replay.run.game.title)
        return Text(_("Getting your game back…"))

    @override
    def update(self, seconds: float) -> None:
        try:
            self._replay.skip(CATCH_UP_TICKS_A_FRAME)
        except BadInput:
            self.arcade.saves.keep_suspended_aside(self._replay.run.game.name)
            raise
        if self._replay.done:
            _open_paused(self.arcade, self._replay, self._terms)


def resume_run(arcade: Arcade, game: Game, terms: Terms, wanted: Callable[[Setup], bool]) -> bool:
    """Open the game's unfinished run, if it has one whose setup is `wanted`."""
    if (saved := arcade.saves.suspended(game.name)) is None:
        return False
    try:
        replay = records.resume(saved, arcade.catalogue)
    except BadInput as error:
        arcade.saves.keep_suspended_aside(game.name)
        arcade.toast.say(str(error))
        return False
    if not wanted(replay.run.setup):
        return False
    if replay.done:
        _open_paused(arcade, replay, terms)
    else:
        arcade.screens.push(CatchingUp(arcade, replay, terms), keep=1)
    return True


def _open_paused(arcade: Arcade, replay: Replay, terms: Terms) -> None:
    arcade.go.begin(replay.run, terms)
    arcade.screens.top.away()
