"""The first screen: every game at a glance."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, override

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Size
from cabinet.easing import clamp
from cabinet.game import Game
from cabinet.language import GENERATED, _
from cabinet.screens import wording
from cabinet.screens.base import Menu
from cabinet.ui import cards, frames, icons
from cabinet.ui.widgets import Button, Picture, Tiles, Widget

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

OWN_TITLE = GENERATED / "title.txt"  # from `build --title`
CARD_GAP = 12  # CSS pixels, like every length here
LEAST_CARD_HEIGHT = 128
TALLEST_CARD = 1.3  # times its width
THREE_COLUMNS_FROM = 540


class Launcher(Menu):
    busy = True  # until the games are warm
    WIDEST = 1120

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade)
        self._warming = arcade.catalogue.warm_up()

    @override
    def update(self, seconds: float) -> None:
        """While the player chooses, load the games' code, so that one opens at once."""
        if seconds and not (self.changed or self.arcade.screens.sliding):
            self.busy = next(self._warming, False)

    @override
    def enter(self) -> None:
        if self.arcade.screens.top is self:
            self.arcade.saves.unfinished.close()
        super().enter()

    @override
    def body(self) -> Widget:
        self.title = OWN_TITLE.read_text("utf-8") if OWN_TITLE.exists() else _("Pocket Arcade")
        viewport, games = self.viewport, list(self.arcade.catalogue)
        width = min(viewport.safe.w / viewport.density - 2 * theme.MARGIN, self.WIDEST)
        columns = 3 if width >= THREE_COLUMNS_FROM and not viewport.upright else 2
        rows = ceil((len(games) + 1) / columns)
        card_width = (width + CARD_GAP) / columns - CARD_GAP
        room = viewport.safe.h / viewport.density - frames.HEADER - theme.MARGIN - 4
        fitting = (room + CARD_GAP) / rows - CARD_GAP
        height = clamp(fitting, LEAST_CARD_HEIGHT, card_width * TALLEST_CARD)
        tiles = [*(self._card(game, height) for game in games), self._daily_card(games, height)]
        tiles[0].default = True
        return Tiles(tiles, card_width - 2, CARD_GAP)

    def _card(self, game: Game, height: float) -> Picture:
        saves = self.arcade.saves
        unfinished = next(saves.unfinished.of(game), None)
        setup = unfinished.setup if unfinished else saves.last_choice(game)
        mode = game.mode(setup.mode)
        if mode.grid:
            detail = f"{_(mode.title)} · {wording.level(setup)}"
        elif mode.ranking and (best := saves.board(game, setup).best()):
            detail = f"{_(mode.title)} · {wording.best(mode, best.result)}"
        else:
            count = len(game.modes)
            detail = _("{count} modes").format(count=count) if count > 1 else _(mode.goal)
        flag = _("Continue") if unfinished else ""
        press = partial(self.arcade.go.game, game)
        picture = partial(cards.poster, game)
        return cards.card(picture, _(game.title), detail, flag, height, press)

    def _daily_card(self, games: list[Game], height: float) -> Picture:
        saves, today = self.arcade.saves, self.arcade.host.today()
        done = sum(saves.daily(game, today) is not None for game in games)
        detail = _("{done} of {all} played today").format(done=done, all=len(games))
        flag = wording.streak(days) if (days := saves.streak(today)) else ""
        day = wording.day_of_month(today)
        picture = partial(_calendar, day)
        return cards.card(
            picture, _("Daily challenge"), detail, flag, height, self.arcade.go.dailies
        )

    @override
    def corner(self) -> Sequence[Picture]:
        arcade, audible = self.arcade, self.arcade.speaker.audible
        label, icon = (_("Mute"), icons.SOUND) if audible else (_("Unmute"), icons.MUTED)
        return [
            Button(label, lambda: arcade.change_settings(sound=not audible), icon, bare=True),
            Button(_("Settings"), arcade.go.settings, icons.SETTINGS, bare=True),
        ]


def _calendar(day: str, size: Size) -> Surface:
    picture = art.gradient(size, "#7b5cff", "#d94fd5")
    side = round(min(size) * 0.8)
    x, y = size[0] / 2, size[1] / 2
    art.centre(picture, art.glow(min(size) * 3 // 2, (255, 220, 140, 130)), x, y)
    sparks = "".join(
        f'<path transform="translate({at}) scale({scale})" fill="{theme.GOLD}" d="{icons.STAR}"/>'
        for at, scale in (("0 58", 0.6), ("84 6", 0.65), ("87 70", 0.42))
    )
    sheet = (
        '<rect x="16" y="20" width="68" height="70" rx="13" fill="#3a1a7a" opacity=".35"/>'
        '<rect x="16" y="15" width="68" height="70" rx="13" fill="#fff"/>'
        f'<path d="M16 37v-9a13 13 0 0 1 13-13h42a13 13 0 0 1 13 13v9z" fill="{theme.CORAL}"/>'
        '<path d="M35 10v12M65 10v12" stroke="#ffe9a8" stroke-width="6" stroke-linecap="round"/>'
    )
    art.centre(picture, art.svg(sheet + sparks, (100, 100), (side, side)), x, y)
    art.centre(picture, text.render(day, round(side * 0.38), theme.NIGHT), x, y + side * 0.1)
    return picture
