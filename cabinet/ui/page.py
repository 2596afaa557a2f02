"""Laid-out nodes in use: pressed, focused, scrolled and drawn."""

from collections.abc import Callable

from pygame import Rect, Surface

from cabinet import art, theme
from cabinet.art import Canvas
from cabinet.easing import clamp
from cabinet.inputs import Activate, Focus, Input, Key, Scroll, Stick, Touch, Typed
from cabinet.stick import StickArrows
from cabinet.ui import skin
from cabinet.ui.mirror import Mirror, Node
from cabinet.viewport import Viewport

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
PRESSED_SHADE = 205
SIDEWAYS_COST = 3  # an arrow prefers what lies straight ahead
KEY_SCROLL = 120  # CSS pixels


class Page:
    def __init__(self, click: Callable[[], object]) -> None:
        self._click, self._stick = click, StickArrows()
        self.nodes: list[Node] = []
        self.focus: int | None = None
        self.scroll = self._reach = 0
        self.window: Rect | None = None
        self._held: dict[int, int] = {}  # pointer: node
        self._pressed_looks: dict[Node, Surface] = {}

    def show(self, nodes: list[Node], viewport: Viewport, window: Rect | None = None) -> None:
        """Replace the nodes. Those not pinned scroll within `window`."""
        if [node.role for node in nodes] != [node.role for node in self.nodes]:
            self._held.clear()
        self.nodes, self._viewport, self.window = nodes, viewport, window
        self._pressed_looks.clear()
        bottom = max((node.rect.bottom for node in nodes if not node.pinned), default=0)
        lowest = viewport.safe.bottom - viewport.px(theme.GAP)
        self._reach = max(bottom - lowest, 0) if window else 0
        self._scroll_to(self.scroll)
        if self.focus not in self._focusable():
            self.focus = None

    def focus_default(self) -> None:
        if self.focus is None and (candidates := self._focusable()):
            defaults = (index for index in candidates if self.nodes[index].default)
            self._move_focus(next(defaults, candidates[0]))

    def mirror(self, title: str, *, menu: bool = True) -> Mirror:
        return Mirror(self.nodes, self.focus, self.window, self.scroll, self._reach, menu, title)

    def release(self) -> None:
        self._held.clear()

    def handle(self, event: Input) -> bool:
        """Whether the event was the page's."""
        match event:
            case Touch():
                return self._touch(event)
            case Key(down=True):
                return self._key(event)
            case Stick() if arrow := self._stick.arrow(event):
                return self._key(arrow)
            case Scroll(pixels, relative):
                self._scroll_to(pixels + relative * self.scroll)
            case Focus(index) if index in self._focusable():
                self._move_focus(index)
            case Activate(index) if index in self._focusable():
                self._press(index)
            case Typed(index, words) if index in self._focusable():
                if change := self.nodes[index].change:
                    change(words)
            case _:
                return False
        return True

    def _focusable(self) -> list[int]:
        return [index for index, node in enumerate(self.nodes) if node.focusable]

    def place(self, node: Node) -> Rect:
        """Where it is on the screen now."""
        return node.rect if node.pinned else node.rect.move(0, -self.scroll)

    def _node_at(self, x: float, y: float) -> int | None:
        hidden = self.window is not None and not self.window.collidepoint(x, y)
        for index in reversed(self._focusable()):
            node = self.nodes[index]
            if self.place(node).collidepoint(x, y) and (node.pinned or not hidden):
                return index
        return None

    def _touch(self, touch: Touch) -> bool:
        phase, pointer = touch
        if phase == "down" and (under := self._node_at(pointer.x, pointer.y)) is not None:
            self._held[pointer.id] = under
        if (index := self._held.get(pointer.id)) is None:
            return False
        if phase in {"up", "cancel"}:
            del self._held[pointer.id]
        node = self.nodes[index]
        if node.steer:
            corner = self.place(node)
            node.steer(
                Touch(phase, pointer._replace(x=pointer.x - corner.x, y=pointer.y - corner.y))
            )
        elif phase == "up" and self._node_at(pointer.x, pointer.y) == index:
            if self.focus is not None and self.window:
                self.focus = index
            self._press(index)
        return True

    def _key(self, key: Key) -> bool:
        if self.focus is not None and (steer := self.nodes[self.focus].steer) and steer(key):
            return True
        if key.name in DIRECTIONS:
            self._step_focus(*DIRECTIONS[key.name])
        elif key.name in {"tab", "back-tab"} and self.focus is not None:
            order = self._focusable()
            step = 1 if key.name == "tab" else -1
            self._move_focus(order[(order.index(self.focus) + step) % len(order)])
        elif key.name in {"space", "enter"} and self.focus is not None and not key.repeat:
            if self.nodes[self.focus].change and key.name == "enter":
                self._step_focus(0, 1)
            else:
                self._press(self.focus)
        else:
            return False
        return True

    def _press(self, index: int) -> None:
        if press := self.nodes[index].press:
            self._click()
            press()

    def _step_focus(self, dx: int, dy: int) -> None:
        if self.focus is None:
            return
        here = self.nodes[self.focus].rect

        def cost(index: int) -> float:
            there = self.nodes[index].rect
            across = max(there.left - here.right, here.left - there.right, -1)
            down = max(there.top - here.bottom, here.top - there.bottom, -1)
            along, aside = (across, down) if dx else (down, across)
            ahead = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
            return along + SIDEWAYS_COST * aside if ahead > 0 and along >= 0 else float("inf")

        best = min(self._focusable(), key=cost)
        if cost(best) < float("inf"):
            self._move_focus(best)
        else:
            self._scroll_to(self.scroll + dy * self._viewport.px(KEY_SCROLL))

    def _move_focus(self, index: int) -> None:
        self.focus, node = index, self.nodes[index]
        if self.window and not node.pinned:
            margin = self._viewport.px(theme.GAP)
            lowest = node.rect.bottom + margin - self._viewport.safe.bottom
            self._scroll_to(min(max(self.scroll, lowest), node.rect.top - self.window.top))

    def _scroll_to(self, top: float) -> None:
        self.scroll = round(clamp(top, 0, self._reach))

    def draw(self, screen: Canvas, *, ring: bool, drop: int = 0) -> None:
        """`drop` lowers everything, for an entrance."""
        px, held = self._viewport.px, self._held.values()
        for index, node in enumerate(self.nodes):
            rect = self.place(node).move(0, drop)
            if not rect.colliderect(self._viewport.full):
                continue
            sprite = node.sprite = node.sprite or node.paint()
            if index in held and node.press:
                if node not in self._pressed_looks:
                    self._pressed_looks[node] = skin.shaded(sprite, PRESSED_SHADE)
                sprite, rect.y = self._pressed_looks[node], rect.y + px(2)
            if self._reach and not node.pinned:
                screen.set_clip(self.window)
            art.centre(screen, sprite, rect.x + rect.w / 2, rect.y + rect.h / 2)
            screen.set_clip(None)
        if ring and self.focus is not None:
            rect = self.place(self.nodes[self.focus]).move(0, drop).inflate(px(8), px(8))
            screen.blit(skin.focus_ring(rect.size, self._viewport.density), rect)
        if self._reach and self.window:
            self._draw_scroll_bar(screen, self.window)

    def _draw_scroll_bar(self, screen: Canvas, window: Rect) -> None:
        px = self._viewport.px
        length = max(window.h * window.h // (window.h + self._reach), px(32))
        top = window.top + (window.h - length) * self.scroll // self._reach
        thumb = art.panel((px(4), length), px(2), (255, 255, 255, 70))
        screen.blit(thumb, (self._viewport.safe.right - px(7), top))
