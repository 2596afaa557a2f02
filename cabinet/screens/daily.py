"""Today's challenge in each game."""

from functools import partial
from typing import override

from cabinet import records, theme
from cabinet.language import _
from cabinet.screens import wording
from cabinet.screens.base import Menu
from cabinet.ui import cards
from cabinet.ui.widgets import Column, Text, Tiles, Widget


class Daily(Menu):
    WIDEST = 760

    @override
    def body(self) -> Widget:
        self.title = _("Daily challenge")
        saves, today = self.arcade.saves, self.arcade.host.today()
        rows = []
        for game in self.arcade.catalogue:
            result = saves.daily(game, today)
            rows.append(
                cards.row(
                    _(game.title),
                    _("Not played yet") if result is None else _("Played today"),
                    partial(self.arcade.go.daily, game),
                    aside="" if result is None else wording.result(game.modes[0], result),
                    game=game,
                    default=result is None,
                )
            )
        days = saves.streak(today)
        heading = records.day_text(today) + (f" · {wording.streak(days)}" if days else "")
        return Column(
            Text(heading, 20, theme.GOLD),
            Text(_("Everyone gets the same games today. Finish one to keep your streak."), 14),
            Tiles(rows, 300),
        )
