"""The top ten of one mode."""

from functools import partial
from typing import TYPE_CHECKING, override

from pygame import Surface

from cabinet import addresses, art, records, text, theme
from cabinet.art import Size
from cabinet.errors import BadInput
from cabinet.game import Game, Setup
from cabinet.language import _
from cabinet.saves import Entry
from cabinet.saves.kinds import BOARD_SIZE
from cabinet.screens import wording
from cabinet.screens.base import Menu
from cabinet.ui import icons, skin
from cabinet.ui.widgets import Column, Picture, Text, Widget

if TYPE_CHECKING:
    from cabinet.arcade import Arcade


ROW_HEIGHT, VACANT_HEIGHT = 56, 44  # CSS pixels
MEDALS = (theme.GOLD, "#dfe4f2", "#f0a068")


class Ranking(Menu):
    def __init__(self, arcade: Arcade, game: Game, setup: Setup) -> None:
        super().__init__(arcade)
        self._game, self._setup, self._mode = game, setup, game.mode(setup.mode)
        self._board = arcade.saves.board(game, setup)
        self.address = addresses.of_setup(setup, with_seed=False)

    @override
    def body(self) -> Widget:
        self.title = _("Ranking")
        rows = [self._row(rank, entry) for rank, entry in enumerate(self._board.entries(), 1)]
        places = range(len(rows) + 1, BOARD_SIZE + 1)
        vacant = [Picture("", VACANT_HEIGHT, partial(_vacant, rank)) for rank in places]
        heading = f"{_(self._game.title)} · {wording.variant(self._game, self._setup)}"
        note = _("Choose a run to watch it.") if rows else _("No scores yet. Yours will be first!")
        return Column(Text(heading, 18, theme.GOLD), Text(note, 14), *rows, *vacant, gap=6)

    def _row(self, rank: int, entry: Entry) -> Picture:
        result, detail = wording.result(self._mode, entry.result), records.day_text(entry.day)
        earlier = self._board.is_earlier(entry)
        if earlier:
            detail += f" · {_('earlier rules')}"

        def paint(size: Size, density: float) -> Surface:
            surface = skin.slab(size, theme.PANEL, density)
            middle, left = (size[1] - skin.LIP * density) / 2, 52 * density
            medal = MEDALS[rank - 1] if rank <= len(MEDALS) else None
            art.centre(
                surface, art.disc(round(32 * density), medal or theme.RAISED), 26 * density, middle
            )
            place = text.render(
                str(rank), round(17 * density), theme.DARK_INK if medal else theme.INK
            )
            art.centre(surface, place, 26 * density, middle)
            if not earlier:
                eye = icons.icon(icons.WATCH, round(22 * density), theme.MUTED)
                art.centre(surface, eye, size[0] - 24 * density, middle)
            figure = text.render(result, round(21 * density), theme.GOLD, fit=size[0] // 3)
            right = surface.blit(
                figure, figure.get_rect(right=size[0] - 46 * density, centery=middle)
            ).left
            room = round(right - left - 8 * density)
            small = text.render(
                detail, round((12 if entry.name else 15) * density), theme.MUTED, fit=room
            )
            lowered = 12 * density if entry.name else 0
            surface.blit(small, small.get_rect(left=left, centery=middle + lowered))
            if entry.name:
                name = self.arcade.host.system_text(entry.name, round(16 * density))
                name = art.narrowed(name, room)
                surface.blit(name, name.get_rect(left=left, centery=middle - 8 * density))
            return surface

        label = ", ".join(filter(None, (str(rank), entry.name, result, detail)))
        press = None if earlier else partial(self._watch, entry)
        return Picture(label, ROW_HEIGHT, paint, press, default=rank == 1)

    def _watch(self, entry: Entry) -> None:
        if (link := self._board.link(entry)) is None:
            raise BadInput(_("This run's replay was not kept, because storage was full."))
        self.arcade.go.watch(records.read_replay(link, self.arcade.catalogue))


def _vacant(rank: int, size: Size, density: float) -> Surface:
    surface = art.new_panel(size, round(skin.BUTTON_RADIUS * density), "#ffffff0c")
    place = text.render(str(rank), round(16 * density), theme.DIM)
    art.centre(surface, place, 26 * density, size[1] / 2)
    return surface
