"""What menus are made of. Each widget lays itself out as nodes, in the width it is given."""

from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import Rect, Surface

from cabinet import art, text, theme
from cabinet.art import Size
from cabinet.ui import skin
from cabinet.ui.mirror import Node, Role
from cabinet.viewport import Viewport

BUTTON_HEIGHT = 50
TOOL_HEIGHT = 56
DISABLED = 0.4  # opacity

type Press = Callable[[], object]


class Layout:
    def __init__(self, viewport: Viewport) -> None:
        self.px, self.density = viewport.px, viewport.density
        self.gap = viewport.px(theme.GAP)
        self.nodes: list[Node] = []


class Widget(Protocol):
    def place(self, layout: Layout, x: int, y: int, width: int) -> int:
        """Add nodes, and return the height taken."""


class Text:
    def __init__(
        self,
        words: str,
        size: float = 16,
        colour: str = theme.MUTED,
        *,
        heading: bool = False,
        left: bool = False,
    ) -> None:
        self.words, self.size, self.colour, self.left = words, size, colour, left
        self.role: Role = "heading" if heading else "text"

    def place(self, layout: Layout, x: int, y: int, width: int) -> int:
        size = layout.px(self.size)
        lines = text.wrap(self.words, size, width)
        pitch = round(size * text.LINE_HEIGHT)
        rect = Rect(x, y, width, pitch * len(lines))

        def paint() -> Surface:
            surface = art.sprite(rect.size)
            for index, words in enumerate(lines):
                line = text.render(words, size, self.colour, fit=width)
                surface.blit(line, (0 if self.left else (width - line.width) // 2, index * pitch))
            return surface

        layout.nodes.append(Node(self.role, self.words, rect, paint))
        return rect.h


class Picture:
    """Anything with its own look. With `press`, it is a button."""

    def __init__(
        self,
        label: str,
        height: float,
        paint: Callable[[Size, float], Surface],
        press: Press | None = None,
        *,
        selected: bool | None = None,
        default: bool = False,
        role: Role | None = None,
    ) -> None:
        """`paint` takes the size in pixels and the density."""
        self.label, self.height, self.paint, self.press = label, height, paint, press
        self.selected, self.default = selected, default
        self.role = role or ("button" if press else "text" if label else "decoration")

    def place(self, layout: Layout, x: int, y: int, width: int) -> int:
        layout.nodes.append(self.node(Rect(x, y, width, layout.px(self.height)), layout.density))
        return layout.nodes[-1].rect.h

    def node(self, rect: Rect, density: float) -> Node:
        def paint() -> Surface:
            return self.paint(rect.size, density)

        return Node(self.role, self.label, rect, paint, self.press, self.selected, self.default)


class Button(Picture):
    def __init__(
        self,
        label: str,
        press: Press | None,
        icon: str | None = None,
        *,
        kind: skin.Kind = "plain",
        selected: bool | None = None,
        bare: bool = False,
    ) -> None:
        """A `bare` button shows only its icon. Without `press` it is disabled."""

        def paint(size: Size, density: float) -> Surface:
            look: skin.Kind = "selected" if selected else kind
            face = skin.button(size, "" if bare else label, icon, look, density)
            return art.faded(face, 1 if press else DISABLED)

        default = kind == "primary"
        super().__init__(
            label, BUTTON_HEIGHT, paint, press, selected=selected, default=default, role="button"
        )


def tool(label: str, press: Press | None, icon: str) -> Picture:
    """One of a row of narrow buttons."""

    def paint(size: Size, density: float) -> Surface:
        return art.faded(skin.captioned(size, label, icon, density), 1 if press else DISABLED)

    return Picture(label, TOOL_HEIGHT, paint, press, role="button")


class Entry(Picture):
    """A line to type in. In the browser, a real input lies over it."""

    def __init__(
        self,
        label: str,
        value: str,
        limit: int,
        change: Callable[[str], object],
        lettering: Callable[[str, int], Surface],
    ) -> None:
        def paint(size: Size, density: float) -> Surface:
            surface = art.new_panel(size, round(12 * density), theme.DEEP_NIGHT)
            height, margin = round(skin.LABEL * density), round(14 * density)
            line = lettering(value, height) if value else text.render(label, height, theme.MUTED)
            x = min(margin, size[0] - margin - line.width)
            surface.blit(line, (x, (size[1] - line.height) / 2))
            return surface

        super().__init__(label, theme.TARGET + 2, paint, role="entry")
        self.value, self.limit, self.change = value, limit, change

    def node(self, rect: Rect, density: float) -> Node:
        node = super().node(rect, density)
        node.value, node.limit, node.change = self.value, self.limit, self.change
        return node


class Column:
    def __init__(self, *widgets: Widget | None, gap: float = theme.GAP) -> None:
        self.widgets, self.gap = [widget for widget in widgets if widget], gap

    def place(self, layout: Layout, x: int, y: int, width: int) -> int:
        top, gap = y, layout.px(self.gap)
        for widget in self.widgets:
            y += widget.place(layout, x, y, width) + gap
        return max(y - top - gap, 0)


class Row:
    """Side by side and centred on one line. `widths` are CSS pixels; 0 shares what is left."""

    def __init__(
        self, *widgets: Widget | None, widths: Sequence[float] = (), gap: float = theme.GAP
    ) -> None:
        padded = zip(widgets, [*widths, *[0] * len(widgets)], strict=False)
        self.cells, self.gap = [(widget, width) for widget, width in padded if widget], gap

    def place(self, layout: Layout, x: int, y: int, width: int) -> int:
        gap = layout.px(self.gap)
        fixed = [layout.px(wanted) for _, wanted in self.cells]
        share = (width - sum(fixed) - gap * (len(fixed) - 1)) // max(fixed.count(0), 1)
        placed = []
        for (widget, _), wanted in zip(self.cells, fixed, strict=True):
            first = len(layout.nodes)
            placed.append((widget.place(layout, x, y, wanted or share), layout.nodes[first:]))
            x += (wanted or share) + gap
        tallest = max((height for height, _ in placed), default=0)
        for height, nodes in placed:
            for node in nodes:
                node.rect.y += (tallest - height) // 2
        return tallest


class Tiles:
    """As many equal columns as fit, each at least `least` CSS pixels wide."""

    def __init__(self, widgets: Sequence[Widget], least: float, gap: float = theme.GAP) -> None:
        self.widgets, self.least, self.gap = widgets, least, gap

    def place(self, layout: Layout, x: int, y: int, width: int) -> int:
        gap = layout.px(self.gap)
        columns = max((width + gap) // (layout.px(self.least) + gap), 1)
        pitch, top = (width + gap) // columns, y
        for first in range(0, len(self.widgets), columns):
            row = enumerate(self.widgets[first : first + columns])
            y += gap + max(each.place(layout, x + n * pitch, y, pitch - gap) for n, each in row)
        return max(y - top - gap, 0)
