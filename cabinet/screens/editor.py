"""The level editor of every game that has a grid."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from math import ceil
from typing import TYPE_CHECKING, override

from pygame import Rect, Surface

from cabinet import art, records, theme
from cabinet.art import Size
from cabinet.errors import BadInput
from cabinet.game import Game, Mode
from cabinet.language import _
from cabinet.levels import EMPTY, Level
from cabinet.screens.base import Menu
from cabinet.screens.level_details import LevelDetails
from cabinet.screens.play import Terms
from cabinet.sketch import Sketch, blank_level
from cabinet.ui import frames, icons
from cabinet.ui.easel import Easel
from cabinet.ui.widgets import Button, Column, Picture, Row, Text, Tiles, Widget, tool

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

SWATCH_GAP = 4  # CSS pixels, like every length here
UNDER_THE_BOARD = 120  # the brush's name and the row of buttons, with their gaps
SIDE_PANEL = 340
LEAST_BOARD_HEIGHT = 170


class Editor(Menu):
    """What is drawn but not yet kept is stored as the game's draft, so closing loses nothing."""

    WIDEST = 1000

    def __init__(self, arcade: Arcade, game: Game, mode: Mode, level: Level | None) -> None:
        super().__init__(arcade)
        assert mode.grid
        self._game, self._mode, self._grid = game, mode, mode.grid
        self.address = f"#game={game.name}&mode={mode.name}"
        start = level or arcade.saves.draft(game, mode) or blank_level(mode.grid)
        self._sketch = Sketch(mode.grid, start)
        self._easel = Easel(game, self._sketch, self._changed)
        self._stored = start
        self._kept = start if start in arcade.saves.own_levels(game, mode) else None

    @override
    def body(self) -> Widget:
        self.title = _("Editor")
        viewport, brush = self.viewport, self._easel.brush
        kinds = [*self._grid.cells, EMPTY]
        palette = Tiles([*map(self._swatch, kinds)], theme.TARGET, SWATCH_GAP)
        actions = Row(
            tool(_("Clear"), self._clear if self._sketch.level.rows else None, icons.TRASH),
            tool(_("Share"), self._share, icons.SHARE),
            tool(_("Keep"), self._keep if self._sketch.level != self._kept else None, icons.CHECK),
            Button(_("Test"), self._test, icons.PLAY, kind="primary"),
            widths=(56, 56, 56),
            gap=6,
        )
        panel = Column(Text(self._title_of(brush), 15, theme.INK), palette, actions, gap=8)
        width, height = (length / viewport.density for length in viewport.safe.size)
        height -= frames.HEADER + theme.MARGIN
        if not viewport.upright:
            self._easel.height = height
            return Row(self._easel, panel, widths=(0, min(SIDE_PANEL, width / 2)), gap=16)
        pitch = theme.TARGET + SWATCH_GAP
        a_row = max((width - 2 * theme.MARGIN + SWATCH_GAP) // pitch, 1)
        left = height - UNDER_THE_BOARD - ceil(len(kinds) / a_row) * pitch + theme.MARGIN
        self._easel.height = max(left, LEAST_BOARD_HEIGHT)
        return Column(self._easel, panel, gap=8)

    @override
    def corner(self) -> Sequence[Picture]:
        details = LevelDetails(self.arcade, self._sketch, self._store, self.address)
        return [
            Button(_("Undo"), self._undo if self._sketch.can_undo else None, icons.UNDO, bare=True),
            Button(
                _("Name and settings"),
                partial(self.arcade.screens.push, details),
                icons.SETTINGS,
                bare=True,
            ),
        ]

    def _title_of(self, kind: str) -> str:
        return _("Eraser") if kind == EMPTY else _(self._grid.cells[kind])

    def _swatch(self, kind: str) -> Picture:
        chosen = kind == self._easel.brush

        def paint(size: Size, density: float) -> Surface:
            corner, rim = round(12 * density), round(3 * density)
            surface = art.new_panel(size, corner, theme.GOLD if chosen else theme.PANEL)
            inner = Rect((0, 0), size).inflate(-2 * rim, -2 * rim)
            surface.blit(art.new_panel(inner.size, corner - rim, theme.PANEL), inner)
            if kind == EMPTY:
                look = icons.icon(icons.ERASER, round(26 * density), theme.INK)
            else:
                shape = Rect((0, 0), self._grid.cell_shape).fit(inner.inflate(-2 * rim, -2 * rim))
                look = self._game.part("view", "View").cell(kind, shape.size)
            art.centre(surface, look, *inner.center)
            return surface

        def choose() -> None:
            self._easel.brush = kind
            self.enter()

        return Picture(self._title_of(kind), theme.TARGET, paint, choose, selected=chosen)

    def _store(self) -> None:
        level = self._sketch.level
        if level != self._stored:
            self._stored, unfinished = level, level.rows and level != self._kept
            self.arcade.saves.keep_draft(self._game, self._mode, level if unfinished else None)

    def _changed(self) -> None:
        self._store()
        self.enter()

    def _undo(self) -> None:
        self._sketch.undo()
        self._changed()

    def _clear(self) -> None:
        self._sketch.clear()
        self._changed()

    def _playable(self) -> Level:
        if fault := self._grid.fault(self._sketch.level):
            raise BadInput(fault)
        return self._sketch.level

    def _test(self) -> None:
        setup = self._game.setup(self._mode.name, level=self._playable())
        self.arcade.go.play(self._game, setup, Terms(editor=self))

    def _share(self) -> None:
        link = records.level_link(self._game, self._mode, self._playable())
        words = _("I made a level for {game}. Can you clear it?")
        self.arcade.host.share(link, words.format(game=_(self._game.title)))

    def _keep(self) -> None:
        game, mode, saves = self._game, self._mode, self.arcade.saves
        level = replace(self._playable(), name=self._sketch.level.name or self._free_name())
        saves.keep_level(game, mode, level, replacing=self._kept)
        if saves.draft(game, mode) == self._sketch.level:
            saves.keep_draft(game, mode, None)
        self._kept = self._stored = self._sketch.level = level
        self.arcade.toast.say(_("Kept with your levels."))
        self.enter()

    def _free_name(self) -> str:
        taken = {level.name for level in self.arcade.saves.own_levels(self._game, self._mode)}
        names = (_("My level {number}").format(number=number) for number in count(1))
        return next(name for name in names if name not in taken)
