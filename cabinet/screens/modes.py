"""A game's modes, and the choices that a mode offers."""

from functools import partial
from typing import TYPE_CHECKING, override

from cabinet import theme
from cabinet.game import Game, Mode, Option
from cabinet.language import _
from cabinet.screens import wording
from cabinet.screens.base import Menu
from cabinet.ui import cards, icons
from cabinet.ui.widgets import Button, Column, Picture, Row, Text, Tiles, Widget

if TYPE_CHECKING:
    from cabinet.arcade import Arcade


class Modes(Menu):
    WIDEST = 760

    def __init__(self, arcade: Arcade, game: Game) -> None:
        super().__init__(arcade)
        self._game, self.address = game, f"#game={game.name}"

    @override
    def body(self) -> Widget:
        game = self._game
        self.title = _(game.title)
        runs = self.arcade.saves.unfinished.of(game)
        unfinished = {run.setup.mode for run in runs if not run.same_seed}
        rows = [self._row(mode, mode.name in unfinished) for mode in game.modes]
        daily = _("Daily challenge"), _("The same game for everyone today")
        rows.append(cards.row(*daily, partial(self.arcade.go.daily, game)))
        for mode in filter(lambda mode: mode.grid, game.modes):
            editor = _("Make a level"), _("Draw it, test it and share it")
            rows.append(cards.row(*editor, partial(self.arcade.go.editor, game, mode)))
        return Column(cards.banner(game, self.viewport), Tiles(rows, 300))

    def _row(self, mode: Mode, unfinished: bool) -> Picture:
        arcade, game, aside = self.arcade, self._game, ""
        last = arcade.saves.last_choice(game)
        current = last.mode == mode.name
        setup = last if current else game.setup(mode.name)
        if unfinished:
            aside = _("Continue")
        elif mode.grid:
            cleared = sum(map(bool, arcade.saves.stars(game, mode).values()))
            aside = f"{cleared} / {len(game.level_files())}"
        elif mode.ranking and (best := arcade.saves.board(game, setup).best()):
            aside = wording.best(mode, best.result)

        def press() -> None:
            if mode.grid:
                arcade.go.levels(game, mode)
            elif mode.options:
                arcade.screens.push(Options(arcade, game, mode, dict(setup.options)))
            else:
                arcade.go.choose(game, setup)

        return cards.row(_(mode.title), _(mode.goal), press, aside=aside, default=current)


class Options(Menu):
    def __init__(self, arcade: Arcade, game: Game, mode: Mode, chosen: dict[str, int]) -> None:
        super().__init__(arcade)
        self._game, self._mode, self._chosen = game, mode, chosen
        self.address = f"#game={game.name}&mode={mode.name}"

    @override
    def body(self) -> Widget:
        game, mode, go = self._game, self._mode, self.arcade.go
        self.title = _(mode.title)
        setup = game.setup(mode.name, options=self._chosen)
        ranking = Button(_("Ranking"), lambda: go.ranking(game, setup), icons.TROPHY)
        play = Button(_("Play"), lambda: go.choose(game, setup), icons.PLAY, kind="primary")
        return Column(
            cards.banner(game, self.viewport),
            Text(_(mode.goal), left=True),
            *map(self._option, mode.options),
            Row(ranking if mode.ranking else None, play),
            gap=16,
        )

    def _option(self, option: Option) -> Widget:
        buttons = [
            Button(
                _(label),
                partial(self._choose, option, value),
                selected=value == self._chosen[option.name],
            )
            for value, label in option.choices.items()
        ]
        wordy = len(buttons) > 3 and not all(button.label.isdecimal() for button in buttons)
        choices = Tiles(buttons, 125, 8) if wordy else Row(*buttons, gap=8)
        return Column(Text(_(option.title), 17, theme.INK, left=True), choices, gap=6)

    def _choose(self, option: Option, value: int) -> None:
        self._chosen[option.name] = value
        self.enter()
