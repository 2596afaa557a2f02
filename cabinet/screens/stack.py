"""The open screens, and the slide from one to the next."""

from cabinet.art import Canvas
from cabinet.easing import ease_out
from cabinet.hosts.base import Host
from cabinet.screens.base import Screen

SLIDE_SECONDS = 0.24
LONGEST_SLIDE_STEP_SECONDS = 1 / 30  # making a view must not use up the slide


class Stack:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._screens: list[Screen] = []
        self._leaving: Canvas | None = None
        self._progress = 0.0
        self._direction = 1
        self._shown = False

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def sliding(self) -> bool:
        return self._leaving is not None

    def depth(self, screen: Screen) -> int:
        return self._screens.index(screen)

    def trail(self) -> tuple[str, ...]:
        return tuple(screen.address for screen in self._screens if screen.address is not None)

    def start(self, root: Screen) -> None:
        """Put the launcher at the bottom. It is not entered until something shows it."""
        self._screens = [root]

    def push(self, screen: Screen, *, keep: int | None = None, slide: bool = True) -> None:
        """Open a screen, over only the lowest `keep` screens if that is given."""
        slide = slide and screen.address is not None
        self._become([*self._screens[:keep], screen], 1 if slide else 0)

    def pop(self) -> None:
        if len(self._screens) > 1:
            self._become(self._screens[:-1], 0 if self.top.address is None else -1)

    def return_to(self, depth: int) -> None:
        """Back to a screen of the trail, with any dialog that it had open."""
        stops = [n for n, screen in enumerate(self._screens) if screen.address is not None]
        if depth + 1 < len(stops):
            self._become(self._screens[: stops[depth + 1]], -1)

    def return_under(self, screen: Screen) -> None:
        self._become(self._screens[: self.depth(screen)], -1)

    def clear(self) -> None:
        self._become(self._screens[:1], -1 if len(self.trail()) > 1 else 0)

    def _become(self, screens: list[Screen], direction: int) -> None:
        self.top.leave()
        if direction and self._shown and not self._host.calm:
            self._leaving = Canvas(self._host.screen.size)
            self._leaving.blit(self._host.screen)
            self._progress, self._direction = 0.0, direction
        self._screens = screens
        self.top.enter()

    def resize(self) -> None:
        self._leaving = None
        self.top.resize()

    def update(self, seconds: float) -> bool:
        """Whether a slide needs drawing."""
        if not self.sliding:
            return False
        self._progress += min(seconds, LONGEST_SLIDE_STEP_SECONDS) / SLIDE_SECONDS
        if self._progress >= 1:
            self._leaving = None
        return True

    def draw(self, canvas: Canvas) -> None:
        self.top.draw(canvas)
        self._shown = True
        if self._leaving:
            moved = round(canvas.width * ease_out(self._progress))
            canvas.scroll((canvas.width - moved) * self._direction, 0)
            canvas.blit(self._leaving, (-moved * self._direction, 0))
