"""A mode's levels with their stars, and the player's own."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, override

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Size
from cabinet.game import Game, Mode
from cabinet.language import _
from cabinet.levels import Level
from cabinet.screens import wording
from cabinet.screens.base import Menu
from cabinet.screens.message import Question
from cabinet.ui import icons, sheet, skin
from cabinet.ui.widgets import Button, Column, Picture, Row, Text, Tiles, Widget

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

TILE_WIDTH, TILE_HEIGHT = 80, 104  # CSS pixels, like every length here
CAPTION = 28
OWN_HEIGHT = 60


class LevelList(Menu):
    WIDEST = 860

    def __init__(self, arcade: Arcade, game: Game, mode: Mode) -> None:
        super().__init__(arcade)
        assert mode.grid
        self._game, self._mode, self._grid = game, mode, mode.grid
        self.address = f"#game={game.name}&mode={mode.name}"

    @override
    def body(self) -> Widget:
        game, mode, saves = self._game, self._mode, self.arcade.saves
        self.title = _(mode.title)
        stars, unlocked = saves.stars(game, mode), saves.unlocked(game, mode)
        numbers = range(1, len(game.level_files()) + 1)
        tiles = [self._tile(number, stars.get(number, 0), unlocked) for number in numbers]
        total = _("{earned} of {all} stars").format(earned=sum(stars.values()), all=3 * len(tiles))
        own = [*map(self._own, saves.own_levels(game, mode))]
        return Column(
            Text(_("Your levels"), 17, theme.INK, left=True) if own else None,
            Tiles(own, 280) if own else None,
            Text(total, 17, theme.GOLD, left=True),
            Tiles(tiles, TILE_WIDTH, 8),
        )

    @override
    def corner(self) -> Sequence[Picture]:
        create = partial(self.arcade.go.editor, self._game, self._mode)
        return [Button(_("Make a level"), create, icons.PENCIL, bare=True)]

    def _play(self, level: Level | int) -> None:
        self.arcade.go.choose(self._game, self._game.setup(self._mode.name, level=level))

    def _tile(self, number: int, stars: int, unlocked: int) -> Picture:
        name = _("Level {number}").format(number=number)
        if number > unlocked:
            label = f"{name}, {_('locked')}"
            return Picture(label, TILE_HEIGHT, partial(_locked, number), role="button")

        def paint(size: Size, density: float) -> Surface:
            level = self._game.setup(self._mode.name, level=number).level
            assert level
            is_next = number == unlocked and not stars
            surface = skin.slab(size, theme.GOLD if is_next else theme.RAISED, density)
            rim, caption = round(4 * density), round(CAPTION * density)
            room = size[0] - 2 * rim, size[1] - caption - 2 * rim
            surface.blit(self._thumbnail(level, room, density), (rim, rim))
            middle = size[1] - caption / 2 - rim
            ink = theme.DARK_INK if is_next else theme.INK
            figure = text.render(str(number), round(15 * density), ink)
            surface.blit(figure, figure.get_rect(left=7 * density, centery=middle))
            mark = (
                icons.icon(icons.PLAY, round(18 * density), ink)
                if is_next
                else skin.stars(stars, round(14 * density))
            )
            surface.blit(mark, mark.get_rect(right=size[0] - 5 * density, centery=middle))
            return surface

        label, press = f"{name}, {wording.stars(stars)}", partial(self._play, number)
        return Picture(label, TILE_HEIGHT, paint, press, default=number == unlocked)

    def _thumbnail(self, level: Level, size: Size, density: float) -> Surface:
        picture = sheet.thumbnail(self._game, self._grid, level.rows, size)
        picture.set_alpha(255)
        art.round_corners(picture, round(10 * density))
        return picture

    def _own(self, level: Level) -> Widget:
        arcade, name = self.arcade, level.name or _("Custom level")

        def paint(size: Size, density: float) -> Surface:
            surface = skin.slab(size, theme.PANEL, density)
            rim, side = round(5 * density), size[1] - round((10 + skin.LIP) * density)
            place = surface.blit(self._thumbnail(level, (side, side), density), (rim, rim))
            words = arcade.host.system_text(name, round(16 * density))
            words = art.narrowed(words, size[0] - place.right - 4 * rim)
            surface.blit(words, words.get_rect(left=place.right + 2 * rim, centery=place.centery))
            return surface

        def delete() -> None:
            forget = partial(self._forget, level)
            arcade.screens.push(Question(arcade, _("Delete this level?"), _("Delete"), forget))

        edit = partial(arcade.go.editor, self._game, self._mode, level)
        return Row(
            Picture(name, OWN_HEIGHT, paint, partial(self._play, level)),
            Button(f"{_('Edit')}: {name}", edit, icons.PENCIL, bare=True),
            Button(f"{_('Delete')}: {name}", delete, icons.TRASH, bare=True),
            widths=(0, 46, 46),
            gap=6,
        )

    def _forget(self, level: Level) -> None:
        self.arcade.saves.forget_level(self._game, self._mode, level)
        self.enter()


def _locked(number: int, size: Size, density: float) -> Surface:
    surface = art.new_panel(size, round(skin.BUTTON_RADIUS * density), theme.PANEL)
    lock = icons.icon(icons.LOCK, round(26 * density), theme.DIM)
    art.centre(surface, lock, size[0] / 2, size[1] * 0.38)
    figure = text.render(str(number), round(17 * density), theme.DIM)
    art.centre(surface, figure, size[0] / 2, size[1] * 0.7)
    return surface
