"""The way back into an unfinished run."""

from typing import TYPE_CHECKING, override

from cabinet.errors import BadInput
from cabinet.language import _
from cabinet.records import Replay
from cabinet.saves.unfinished import Unfinished
from cabinet.screens.base import Menu
from cabinet.screens.play import Terms
from cabinet.ui.widgets import Text, Widget

if TYPE_CHECKING:
    from cabinet.arcade import Arcade


def resume(arcade: Arcade, found: Unfinished) -> bool:
    """Open it paused, or say why it cannot go on."""
    try:
        replay = arcade.saves.unfinished.resume(found, arcade.host.today())
    except BadInput as error:
        arcade.toast.say(str(error))
        return False
    terms = Terms(found.same_seed, found.rival)
    if replay.done:
        _open_paused(arcade, replay, terms)
    else:
        arcade.screens.push(CatchingUp(arcade, replay, terms), keep=1)
    return True


def _open_paused(arcade: Arcade, replay: Replay, terms: Terms) -> None:
    arcade.go.begin(replay.run, terms)
    arcade.screens.top.away()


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
            self._replay.skip_for_a_frame()
        except BadInput:
            self.arcade.saves.unfinished.keep_aside(self._replay.run)
            raise
        if self._replay.done:
            _open_paused(self.arcade, self._replay, self._terms)
