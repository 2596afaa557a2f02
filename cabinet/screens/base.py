"""What every screen has in common, and the two kinds of menu."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, override

from cabinet.art import Canvas
from cabinet.easing import overshoot
from cabinet.hosts.base import Status
from cabinet.inputs import Input, Key, Touch
from cabinet.language import _
from cabinet.ui import frames, icons, skin
from cabinet.ui.mirror import Mirror
from cabinet.ui.page import Page
from cabinet.ui.widgets import Button, Picture, Widget
from cabinet.viewport import Viewport

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

BACK_KEYS = {"escape", "pad-b"}
ENTRANCE_SECONDS = 0.28
ENTRANCE_DROP = 44  # CSS pixels


class Screen(ABC):
    address: str | None = ""  # None for a dialog, which Back does not stop at
    title = ""
    busy = False  # it wants frames even without input
    nap = 0.0  # or else only a frame of this many seconds, now and then

    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade
        self.page = Page(arcade.click)
        self.changed = True

    @property
    def viewport(self) -> Viewport:
        return self.arcade.host.viewport

    @abstractmethod
    def enter(self) -> None:
        """It has come to the top, or the language has changed."""

    def resize(self) -> None:
        self.enter()

    def leave(self) -> None:
        """It is being covered or closed."""
        self.page.release()

    def away(self) -> None:
        self.page.release()
        self.changed = True

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    def update(self, seconds: float) -> None:  # noqa: B027
        """Called once a frame."""

    def take_change(self) -> bool:
        changed, self.changed = self.changed, False
        return changed

    @abstractmethod
    def draw(self, screen: Canvas) -> None: ...

    def status(self) -> Status:
        return Status("menu")

    def mirror(self) -> Mirror:
        return self.page.mirror(self.title)


class Menu(Screen):
    """A full page: a title bar, over a body that scrolls."""

    WIDEST = 560  # CSS pixels

    @abstractmethod
    def body(self) -> Widget:
        """Describe the menu as it is now, and set `title`."""

    def corner(self) -> Sequence[Picture]:
        """Buttons at the right of the title."""
        return ()

    def framed(self) -> frames.Framed:
        body, at_root = self.body(), self.arcade.screens.depth(self) == 0
        back = [] if at_root else [Button(_("Back"), self.back, icons.BACK, bare=True)]
        return frames.page(self.viewport, self.title, body, self.WIDEST, back, self.corner())

    @override
    def enter(self) -> None:
        nodes, window = self.framed()
        self.page.show(nodes, self.viewport, window)
        self.page.focus_default()
        self.changed = True

    def back(self) -> None:
        self.arcade.screens.pop()

    @override
    def handle(self, event: Input) -> None:
        used = self.page.handle(event)
        if not used and isinstance(event, Key) and event.down and not event.repeat:
            self.key(event.name)
        self.changed |= used or not isinstance(event, Touch)

    def key(self, name: str) -> None:
        if name in BACK_KEYS:
            self.back()

    @override
    def draw(self, screen: Canvas) -> None:
        screen.blit(skin.backdrop(screen.size))
        self.page.draw(screen, ring=self.arcade.by_keys)


class Dialog(Menu):
    """A card over a dimmed picture of the screen below."""

    address = None
    busy = True  # until its entrance is over
    MAY_SPLIT = True

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade)
        self.under = arcade.screens.top
        self.age = 0.0
        self._backdrop: Canvas | None = None

    @abstractmethod
    def choices(self) -> Widget:
        """The buttons, which go under the body or beside it."""

    @override
    def framed(self) -> frames.Framed:
        return frames.dialog(self.viewport, self.body(), self.choices(), may_split=self.MAY_SPLIT)

    @override
    def leave(self) -> None:
        super().leave()
        self._backdrop = None

    @override
    def update(self, seconds: float) -> None:
        self.changed |= self.age < ENTRANCE_SECONDS
        self.age += seconds
        self.busy = self.age < ENTRANCE_SECONDS

    def draw_behind(self, screen: Canvas) -> None:
        """Between the dimmed picture and the card."""

    @override
    def draw(self, screen: Canvas) -> None:
        if self._backdrop is None or self._backdrop.size != screen.size:
            self._backdrop = Canvas(screen.size)
            self.under.enter()
            self.under.draw(self._backdrop)
            skin.dim(self._backdrop)
        screen.blit(self._backdrop)
        self.draw_behind(screen)
        left = 0 if self.arcade.host.calm else 1 - overshoot(self.age / ENTRANCE_SECONDS)
        drop = self.viewport.px(ENTRANCE_DROP * left)
        self.page.draw(screen, ring=self.arcade.by_keys, drop=drop)
