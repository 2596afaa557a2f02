"""Where the field goes on a screen, and the decks where thumbs can rest without hiding it."""

from pygame import Rect

from cabinet import theme
from cabinet.viewport import Field, Viewport

# In CSS pixels.
FRAME = 5
EDGE = 8  # from the field to the side of the screen
DECK_GAP = 12
DECK_HEIGHTS = 60, 190  # the least and the most
SIDE_DECK = 260, 170
BUTTON = 56
ROOM_FOR_READOUTS = 215


class Layout:
    def __init__(self, size: tuple[int, int], viewport: Viewport, *, with_button: bool) -> None:
        px = viewport.px
        self.frame, self.button = px(FRAME), None
        field = Field(size, viewport.safe.inflate(-2 * px(EDGE), -2 * px(EDGE)))
        # A tall field on a wide screen takes all its height, with a deck on either side.
        self.beside = size[1] > size[0] and field.rect.x - viewport.safe.x >= px(ROOM_FOR_READOUTS)
        if self.beside:
            self.field = field
            margin = px(theme.MARGIN)
            room = field.rect.x - viewport.safe.x - 2 * margin - self.frame
            deck = Rect(0, 0, min(px(SIDE_DECK[0]), room), px(SIDE_DECK[1]))
            corners = viewport.safe.inflate(-2 * margin, -2 * margin)
            self.decks = [
                deck.move_to(bottomleft=corners.bottomleft),
                deck.move_to(bottomright=corners.bottomright),
            ]
            return
        area = viewport.play.inflate(-2 * px(EDGE), -2 * self.frame)
        area.h -= px(DECK_GAP + DECK_HEIGHTS[0])
        self.field = Field(size, area)
        rect = self.field.rect
        spare = area.h - rect.h
        height = min(px(DECK_HEIGHTS[0]) + spare, px(DECK_HEIGHTS[1]))
        spare -= height - px(DECK_HEIGHTS[0])
        rect.top = area.top + spare * 4 // 5  # low, to keep the deck under the thumbs
        deck = Rect(rect.left, rect.bottom + px(DECK_GAP), rect.w, height)
        self.decks = [deck]
        if with_button:
            self.button = self._place_button(viewport, deck)

    def _place_button(self, viewport: Viewport, deck: Rect) -> Rect:
        """Off the deck if there is room, so that a thumb coming back down never presses it."""
        gap, button = viewport.px(DECK_GAP), Rect(0, 0, viewport.px(BUTTON), viewport.px(BUTTON))
        for place in (
            button.move_to(bottomleft=(deck.right + gap, deck.bottom)),
            button.move_to(bottomright=(deck.right, self.field.rect.top - gap - self.frame)),
        ):
            if viewport.play.contains(place):
                return place
        return button.move_to(bottomright=deck.bottomright)
