"""The two shapes of a menu: a full page under a title, and a dialog over another screen."""

from collections.abc import Sequence

from pygame import Rect, Surface

from cabinet import art, text, theme
from cabinet.ui import skin
from cabinet.ui.mirror import Node
from cabinet.ui.widgets import Column, Layout, Picture, Row, Widget
from cabinet.viewport import Viewport

HEADER = 66  # CSS pixels, like every length here
DIALOG_WIDTH = 360
DIALOG_PADDING = 18
SHORT_SCREEN = 520  # below this height, what would be stacked goes side by side

type Framed = tuple[list[Node], Rect]


def is_short(viewport: Viewport) -> bool:
    return not viewport.upright and viewport.safe.h < viewport.px(SHORT_SCREEN)


def bar(
    viewport: Viewport, area: Rect, left: Sequence[Picture], right: Sequence[Picture]
) -> tuple[list[Node], Rect]:
    """Square buttons at both ends of a strip, and the room between them."""
    side, gap = viewport.px(theme.TARGET + 2), viewport.px(8)
    top, pitch = area.centery - side // 2, side + gap
    places = [area.left + n * pitch for n in range(len(left))]
    places += [area.right + gap - (len(right) - n) * pitch for n in range(len(right))]
    nodes = [
        button.node(Rect(x, top, side, side), viewport.density)
        for button, x in zip([*left, *right], places, strict=True)
    ]
    room = area.w - pitch * (len(left) + len(right))
    return nodes, Rect(area.left + pitch * len(left), top, room, side)


def page(
    viewport: Viewport,
    title: str,
    body: Widget,
    widest: float,
    left: Sequence[Picture],
    right: Sequence[Picture],
) -> Framed:
    px, safe = viewport.px, viewport.safe
    width = min(safe.w - px(2 * theme.MARGIN), px(widest))
    header = Rect(safe.centerx - width // 2, safe.top, width, px(HEADER))
    buttons, room = bar(viewport, header, left, right)

    def paint_title() -> Surface:
        surface = art.sprite(room.size)
        words = text.render(title, px(24 if left else 28), fit=room.w - px(4))
        surface.blit(words, (px(4) if left else 0, (room.h - words.height) // 2))
        return surface

    layout = Layout(viewport)
    layout.nodes = [Node("heading", title, room, paint_title), *buttons]
    for node in layout.nodes:
        node.pinned = True
    body.place(layout, header.x, header.bottom + px(4), width)
    return layout.nodes, Rect(0, header.bottom, viewport.size[0], viewport.size[1] - header.bottom)


def dialog(viewport: Viewport, upper: Widget, lower: Widget, *, may_split: bool) -> Framed:
    px, safe = viewport.px, viewport.safe
    split = may_split and is_short(viewport)
    padding = px(DIALOG_PADDING)
    width = min(safe.w - px(2 * theme.GAP), px(DIALOG_WIDTH * (1.8 if split else 1)))
    body = Row(upper, lower, gap=DIALOG_PADDING) if split else Column(upper, lower, gap=14)
    layout, left = Layout(viewport), safe.centerx - width // 2
    height = body.place(layout, left + padding, padding, width - 2 * padding) + 2 * padding
    card = Rect(left, 0, width, height)
    nodes = [Node("decoration", "", card, lambda: skin.card(card.size, viewport.density))]
    nodes += layout.nodes
    for node in nodes:
        node.rect.y += max(safe.centery - height // 2, safe.top + px(theme.GAP))
    return nodes, viewport.full
