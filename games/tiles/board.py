"""Draws the rows at a given scroll, and knows which cell lies where in that picture."""

from dataclasses import dataclass
from math import ceil, floor

from pygame import Rect, Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Size
from cabinet.easing import ease_out
from cabinet.language import _
from games.tiles import keyboard
from games.tiles.layout import Layout
from games.tiles.rules import Cell, Rules

STRIKE_SECONDS = 0.3
# CSS pixels.
LARGEST_RIPPLE = 140
LARGEST_WORD = 32
SHADOW_HEIGHT = 14

EXCERPT_ROWS = 3


@dataclass(slots=True)
class Strike:
    colour: str
    age: float = 0.0  # seconds


class Board:
    def __init__(self, rules: Rules, layout: Layout, labelled: bool = True) -> None:
        self.rules, self.layout, self.rect = rules, layout, layout.board
        self.scroll = rules.scroll  # of the picture last drawn
        self.strikes: dict[int, Strike] = {}  # by row
        self._labelled = labelled

    @property
    def rippling(self) -> bool:
        return any(strike.age < STRIKE_SECONDS for strike in self.strikes.values())

    def cell_at(self, x: float, y: float) -> Cell | None:
        if not self.rect.collidepoint(x, y):
            return None
        width, height = self.layout.cell
        row = floor((self._floor() - 1 - floor(y)) / height)
        return Cell(int(x - self.rect.x) // width, row) if row >= 0 else None

    def place(self, column: int, row: int) -> Rect:
        width, height = self.layout.cell
        return Rect(self.rect.x + column * width, self._floor() - (row + 1) * height, width, height)

    def _floor(self) -> int:
        """Where the bottom of row 0 is on the screen, or would be."""
        return self.rect.bottom + round(self.scroll * self.layout.cell[1])

    def update(self, seconds: float) -> None:
        for strike in self.strikes.values():
            strike.age += seconds
        lowest = self.scroll - self.layout.rows
        self.strikes = {row: strike for row, strike in self.strikes.items() if row > lowest}

    def draw(self, screen: Canvas, scroll: float, fault_lit: bool) -> None:
        self.scroll = scroll
        rules, cell = self.rules, self.layout.cell
        screen.set_clip(self.rect)
        for row in range(floor(scroll), ceil(scroll) + rules.rows):
            column = rules.black(row)
            place = self.place(column or 0, row)
            screen.blit(keyboard.white_row(cell, rules.columns), (self.rect.x, place.y))
            if column is None:
                if row > 0:
                    self._draw_past_finish(screen, place, row)
            elif rules.is_cleared(row):
                strike = self.strikes.get(row)
                colour = strike.colour if strike else keyboard.NOTE_COLOURS[-1]
                screen.blit(keyboard.played_key(cell, colour), place)
            else:
                screen.blit(keyboard.black_key(cell), place)
                if self._labelled:
                    self._label(screen, place, row)
        if rules.fault and fault_lit:
            screen.blit(keyboard.faulty_key(cell, rules.missed), self.place(*rules.fault))
        self._draw_ripples(screen)
        if self._labelled:
            screen.blit(keyboard.shadow((self.rect.w, self.layout.px(SHADOW_HEIGHT))), self.rect)
        screen.set_clip(None)

    def excerpt(self, size: Size) -> Surface:
        """A small picture of the row at fault, and of the rows on either side of it."""
        rules = self.rules
        height = size[1] // EXCERPT_ROWS
        cell = min(size[0] // rules.columns, height), height
        layout = self.layout._replace(left=0, top=0, cell=cell, rows=EXCERPT_ROWS)
        small = Board(rules, layout, labelled=False)
        small.strikes = {
            row: Strike(each.colour, STRIKE_SECONDS) for row, each in self.strikes.items()
        }
        picture = Canvas(small.rect.size)
        small.draw(picture, (rules.fault.row if rules.fault else 0) - 1, fault_lit=True)
        rounded = art.adopt(picture)
        art.round_corners(rounded, height // 4)
        return rounded

    def _draw_ripples(self, screen: Canvas) -> None:
        widest = min(max(self.layout.cell), self.layout.px(LARGEST_RIPPLE))
        for row, strike in self.strikes.items():
            if strike.age < STRIKE_SECONDS:
                frame = int(ease_out(strike.age / STRIKE_SECONDS) * keyboard.RIPPLE_FRAMES)
                ripple = keyboard.ripple(widest, min(frame, keyboard.RIPPLE_FRAMES - 1))
                art.centre(screen, ripple, *self.place(self.rules.black(row) or 0, row).center)

    def _label(self, screen: Canvas, place: Rect, row: int) -> None:
        """Words on the first tile, and a count on those that end a lap or mark the way."""
        pace = self.rules.pace
        if row == 0:
            words = _("Start")
        elif (pace.lap and (row + 1) % pace.lap == 0) or (pace.finish and (row + 1) % 10 == 0):
            words = str(row + 1)
        else:
            return
        size = min(self.layout.px(LARGEST_WORD), place.h // 2)
        label = text.render(words, size, theme.GOLD, fit=place.w * 3 // 4)
        art.centre(screen, label, place.centerx, place.y + place.h * 0.42)

    def _draw_past_finish(self, screen: Canvas, place: Rect, row: int) -> None:
        place.w = self.rect.w
        line = row == self.rules.pace.finish
        screen.blit(keyboard.carpet(place.size, self.layout.px(12) if line else 0), place)
        if line:
            label = text.render(_("Finish"), min(self.layout.px(40), place.h // 3), theme.GOLD)
            art.centre(screen, label, place.centerx, place.y + place.h * 0.35)
