"""Where the field goes on a screen, and the decks where thumbs can rest without hiding it."""

from typing import override

from pygame import Rect

from cabinet import theme
from cabinet.easing import clamp
from cabinet.viewport import Field, Viewport

# On an upright screen classic's wide field is drawn up to this much taller. Balls stay round.
MAX_STRETCH = 1.6
# In CSS pixels.
FRAME = 5
EDGE = 8  # from the field to the side of the screen
DECK_GAP = 10
LOW_DECK, LEAST_DECK, TALLEST_DECK = 44, 64, 170  # the first is for a wide screen
SIDE_DECK = 240, 104
BUTTON = 112, theme.TARGET
ROOM_FOR_READOUTS = 128, 190  # beside a wide field, and beside a tall one


class Shaft(Field):
    """A field that may be drawn taller than it is. `scale` is the one across."""

    def __init__(self, size: tuple[float, float], area: Rect, max_stretch: float = 1) -> None:
        self.stretch = clamp(area.h / size[1] * size[0] / area.w, 1, max_stretch)
        super().__init__((size[0], size[1] * self.stretch), area, align=0)

    @override
    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        return super().to_screen(x, y * self.stretch)

    @override
    def to_rules(self, x: float, y: float) -> tuple[float, float]:
        x, y = super().to_rules(x, y)
        return x, y / self.stretch


class Layout:
    def __init__(
        self, size: tuple[float, float], viewport: Viewport, *, thumbs: bool, with_button: bool
    ) -> None:
        self.viewport, self.frame = viewport, viewport.px(FRAME)
        self.field: Shaft
        self.decks: list[Rect] = []
        if viewport.upright:
            self._stack(size, thumbs=thumbs, with_button=with_button)
        else:
            self._spread(size, thumbs=thumbs)
        self.button = self._place_button() if with_button else None

    def _stack(self, size: tuple[float, float], *, thumbs: bool, with_button: bool) -> None:
        """From the top: any spare sky, the field, the deck, the button."""
        px = self.viewport.px
        area = self.viewport.play.inflate(-2 * px(EDGE), -2 * px(EDGE))
        area.h -= thumbs * px(DECK_GAP + LEAST_DECK + with_button * (DECK_GAP + BUTTON[1]))
        self.field = Shaft(size, area, MAX_STRETCH if size[0] > size[1] else 1)
        rect = self.field.rect
        spare = area.h - rect.h
        if thumbs:
            growth = min(spare, px(TALLEST_DECK - LEAST_DECK))
            rect.y += spare - growth
            self.decks = [Rect(rect.x, rect.bottom + px(DECK_GAP), rect.w, px(LEAST_DECK) + growth)]
        else:
            rect.y += spare // 2

    def _spread(self, size: tuple[float, float], *, thumbs: bool) -> None:
        """The field reaches up between the readouts and the pause button, if they leave room."""
        px, safe, tall = self.viewport.px, self.viewport.safe, size[1] > size[0]
        for whole in (safe, self.viewport.play):
            area = whole.inflate(-2 * px(EDGE), -2 * px(EDGE))
            area.h -= px(DECK_GAP + LOW_DECK) * (thumbs and not tall)
            self.field = Shaft(size, area)
            if self.field.rect.x - safe.x >= px(ROOM_FOR_READOUTS[tall]):
                break
        rect = self.field.rect
        if thumbs and tall:
            corners = safe.inflate(-2 * px(theme.MARGIN), -2 * px(theme.MARGIN))
            width = min(px(SIDE_DECK[0]), rect.x - corners.x - px(theme.MARGIN))
            deck = Rect(0, 0, width, px(SIDE_DECK[1]))
            self.decks = [
                deck.move_to(bottomleft=corners.bottomleft),
                deck.move_to(bottomright=corners.bottomright),
            ]
        elif thumbs:
            height = min(area.h - rect.h + px(LOW_DECK), px(TALLEST_DECK))
            self.decks = [Rect(rect.x, rect.bottom + px(DECK_GAP), rect.w, height)]
        else:
            rect.centery = area.centery

    def _place_button(self) -> Rect:
        """Near the deck but off it, so that a thumb coming back down never presses it."""
        px, bar = self.viewport.px, self.viewport.top_bar
        gap, button = px(DECK_GAP), Rect(0, 0, px(BUTTON[0]), px(BUTTON[1]))
        rect = self.field.rect
        foot = self.decks[0] if self.decks else rect
        for place in (
            button.move_to(bottomleft=(foot.right + gap, foot.bottom)),
            button.move_to(topright=(foot.right, foot.bottom + gap)),
        ):
            if self.viewport.play.contains(place):
                return place
        return button.move_to(midright=(bar.right - px(theme.TARGET) - 2 * gap, bar.centery))
