"""How each screen is reached."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from cabinet import addresses, records
from cabinet.errors import BadInput
from cabinet.game import Game, Mode, Setup
from cabinet.language import _
from cabinet.levels import Level
from cabinet.records import Record, Replay, Run
from cabinet.saves import is_backup
from cabinet.saves.unfinished import Unfinished
from cabinet.screens.daily import Daily
from cabinet.screens.editor import Editor
from cabinet.screens.launcher import Launcher
from cabinet.screens.level_list import LevelList
from cabinet.screens.message import Message, Question
from cabinet.screens.modes import Modes
from cabinet.screens.pause import Pause
from cabinet.screens.play import Play, Terms
from cabinet.screens.ranking import Ranking
from cabinet.screens.result import PlayResult
from cabinet.screens.resuming import resume
from cabinet.screens.settings import Settings
from cabinet.screens.watch import Demo, Watch

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

OVER_LAUNCHER = 1


class Routes:
    def __init__(self, arcade: Arcade) -> None:
        self._arcade, self._screens = arcade, arcade.screens

    def start(self, address: str) -> None:
        """Open what the address names, or else what the player left open."""
        arcade = self._arcade
        self._screens.start(Launcher(arcade))
        names = arcade.catalogue.names
        try:
            if addresses.parse(address).keys() & {"game", "replay", "level"}:
                self.visit(address)
            elif (found := arcade.saves.unfinished.left_open()) and resume(arcade, found):
                pass
            elif len(names) == 1:
                self.game(arcade.catalogue[names[0]])
            else:
                self.home()
        except BadInput as error:
            self.home()
            self.complain(error)

    def visit(self, address: str) -> None:
        catalogue, fields = self._arcade.catalogue, addresses.parse(address)
        if "replay" in fields or address.startswith("#replay="):
            self.watch(records.read_replay(address, catalogue), keep=OVER_LAUNCHER)
        elif "game" in fields:
            self._visit_game(catalogue[fields["game"]], fields)
        elif "level" in fields:
            self._open_level(address)
        else:
            self.home()

    def _open_level(self, link: str) -> None:
        game, mode, level = records.read_level_link(link, self._arcade.catalogue)
        self.choose(game, game.setup(mode.name, level=level))

    def _visit_game(self, game: Game, fields: dict[str, str]) -> None:
        setup = addresses.read_setup(game, fields, game.setup(seed=self._arcade.host.new_seed()))
        terms = Terms(same_seed="seed" in fields)
        if fields.get("player") == "bot":
            self._screens.push(Demo(self._arcade, game, setup), keep=OVER_LAUNCHER)
        elif not self._resume(game, lambda was: addresses.describes(game, fields, was.setup)):
            self.begin(Run(game, setup), terms)

    def home(self) -> None:
        self._screens.clear()

    def game(self, game: Game) -> None:
        """Continue the game's unfinished run, or start its last mode."""
        if not self._resume(game, lambda _any: True):
            self.play(game, self._arcade.saves.last_choice(game))

    def choose(self, game: Game, setup: Setup) -> None:
        """Continue the unfinished run of this mode and level, or start one."""
        if not self._resume(
            game, lambda was: not was.same_seed and replace(was.setup, seed=setup.seed) == setup
        ):
            self.play(game, setup)

    def daily(self, game: Game) -> None:
        setup = records.daily_setup(game, self._arcade.host.today())
        if not self._resume(game, lambda was: was.setup == setup):
            self.begin(Run(game, setup), Terms(same_seed=True))

    def _resume(self, game: Game, wanted: Callable[[Unfinished], bool]) -> bool:
        found = next(filter(wanted, self._arcade.saves.unfinished.of(game)), None)
        return found is not None and resume(self._arcade, found)

    def play(
        self, game: Game, setup: Setup, terms: Terms | None = None, *, slide: bool = True
    ) -> None:
        """Start a run, on a new seed unless the terms keep it."""
        terms = terms or Terms()
        if not terms.same_seed:
            setup = replace(setup, seed=self._arcade.host.new_seed())
        self.begin(Run(game, setup), terms, slide=slide)

    def race(self, rival: Record) -> None:
        self.play(rival.game, rival.setup, Terms(same_seed=True, rival=rival))

    def begin(self, run: Run, terms: Terms, *, slide: bool = True) -> None:
        keep = self._screens.depth(terms.editor) + 1 if terms.editor else OVER_LAUNCHER
        self._screens.push(Play(self._arcade, run, terms), keep=keep, slide=slide)

    def pause(self, play: Play) -> None:
        self._screens.push(Pause(self._arcade, play))

    def result(self, play: Play) -> None:
        self._screens.push(PlayResult(self._arcade, play))

    def watch(self, record: Record, *, keep: int | None = None, slide: bool = True) -> None:
        self._screens.push(Watch(self._arcade, Replay(record)), keep=keep, slide=slide)

    def modes(self, game: Game) -> None:
        self._screens.push(Modes(self._arcade, game))

    def levels(self, game: Game, mode: Mode) -> None:
        self._screens.push(LevelList(self._arcade, game, mode))

    def editor(self, game: Game, mode: Mode, level: Level | None = None) -> None:
        """Without a level, it opens the draft."""
        arcade, draft = self._arcade, self._arcade.saves.draft(game, mode)

        def edit() -> None:
            self._screens.push(Editor(arcade, game, mode, level))

        if level and draft and draft != level:
            words = _("Editing this level replaces the one that you have not kept yet.")
            self._screens.push(Question(arcade, words, _("Edit"), edit))
        else:
            edit()

    def ranking(self, game: Game, setup: Setup) -> None:
        self._screens.push(Ranking(self._arcade, game, setup))

    def dailies(self) -> None:
        self._screens.push(Daily(self._arcade))

    def settings(self) -> None:
        self._screens.push(Settings(self._arcade))

    def open_file(self, text: str | None) -> None:
        """A backup, a replay or a level's link."""
        arcade = self._arcade
        if text is None:
            raise BadInput(_("That file is too large to be a backup or a replay."))
        if is_backup(text):
            arcade.saves.merge(text)
            arcade.apply_settings()
            arcade.toast.say(_("Your scores and levels were imported."))
        elif "#level=" in text:
            self._open_level(text)
        else:
            self.watch(records.read_replay(text, arcade.catalogue), keep=OVER_LAUNCHER)

    def complain(self, error: BadInput) -> None:
        if isinstance(self._screens.top, Message):
            self._screens.pop()
        self._screens.top.away()
        self._screens.push(Message(self._arcade, str(error)))
