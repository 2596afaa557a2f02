"""A run on screen, whoever plays it."""

from abc import abstractmethod
from functools import lru_cache
from typing import TYPE_CHECKING, Any, override

from pygame import Rect, Surface

from cabinet import art, language, text, theme
from cabinet.art import Canvas
from cabinet.hosts.base import Status
from cabinet.language import _
from cabinet.pacer import Pacer
from cabinet.records import Run
from cabinet.rules import Event
from cabinet.screens.base import Screen
from cabinet.ui import skin
from cabinet.ui.mirror import Mirror
from cabinet.view import BaseView, Stage
from cabinet.viewport import Viewport

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

LONGEST_ANIMATION_STEP_SECONDS = 0.05
BAR_INSET = 8  # CSS pixels
CHIP_STEP = 10  # chips grow by steps, so that they do not jitter with their digits


class Show(Screen):
    busy = True
    SPECTATING = True

    def __init__(self, arcade: Arcade, run: Run) -> None:
        super().__init__(arcade)
        self.run = run
        self.title = _(run.game.title)
        self.pacer = Pacer()
        self.outro = 0.0  # seconds since the run ended
        self.view: BaseView[Any]
        self._staged_for: tuple[object, ...] = ()
        self._readouts: list[tuple[str, str]] = []
        self._moving = True

    @property
    def bar(self) -> Rect:
        return self.viewport.top_bar.inflate(-self.viewport.px(2 * BAR_INSET), 0)

    @override
    def enter(self) -> None:
        wanted = (self.viewport, language.current(), self.arcade.host.calm, self.run)
        if wanted != self._staged_for:
            self._staged_for = wanted
            self.stage()
        self._readouts = self.view.readouts()
        self.arrange()
        self.changed = True

    def stage(self) -> None:
        """Make a new view."""
        speaker, run = self.arcade.speaker, self.run
        play = speaker.play_without_buzz if self.SPECTATING else speaker.play
        calm, by_keys = self.arcade.host.calm, self.arcade.expects_keys
        stage = Stage(self.viewport, run.setup, play, calm, self.SPECTATING, by_keys)
        self.arcade.housekeeper.before_view(run.game.package)
        self.view = run.game.part("view", "View")(run.rules, stage)
        speaker.prepare(self.view.SOUNDS)

    @abstractmethod
    def arrange(self) -> None:
        """Lay out the buttons."""

    @abstractmethod
    def tick(self) -> list[Event]:
        """Play one tick of the run."""

    def advance(self, ticks: int) -> None:
        view, rules = self.view, self.run.rules
        for _tick in range(ticks):
            if rules.over:
                return
            view.remember()
            for event in self.tick():
                view.react(event)
                self.changed = True

    def animate(self, seconds: float) -> None:
        view = self.view
        seconds = min(seconds, LONGEST_ANIMATION_STEP_SECONDS)
        view.time += seconds
        view.update(seconds)
        view.effects.update(seconds)
        self.outro += seconds * self.run.rules.over
        readouts, moving = view.readouts(), view.effects.busy or not view.still()
        self.changed |= moving or self._moving or readouts != self._readouts
        self._readouts, self._moving = readouts, moving

    @override
    def draw(self, screen: Canvas) -> None:
        self.view.draw(screen, 1.0 if self.run.rules.over else self.pacer.blend)
        self.view.effects.draw(screen)
        if self.arcade.screens.top is self:
            self.draw_overlay(screen)

    def draw_overlay(self, screen: Canvas) -> None:
        self.draw_readouts(screen)
        self.page.draw(screen, ring=self.arcade.by_keys)

    def draw_readouts(self, screen: Canvas) -> None:
        bar, px = self.bar, self.viewport.px
        widest = (bar.w - px(theme.TARGET + 4)) // max(len(self._readouts), 1) - px(6)
        x = bar.x
        for title, value in self._readouts:
            plate, figure = _chip(title, value, widest, self.viewport)
            top = bar.centery - plate.height // 2
            screen.blit(plate, (x, top))
            art.centre(screen, figure, x + plate.width / 2, top + px(29))
            x += plate.width + px(6)

    def screen_name(self) -> str:
        return "playing"

    @override
    def status(self) -> Status:
        setup, rules = self.run.setup, self.run.rules
        return Status(self.screen_name(), setup.game, setup.mode, rules.tick, rules.score)

    @override
    def mirror(self) -> Mirror:
        return self.page.mirror(self.title, menu=False)


def _chip(title: str, value: str, widest: int, viewport: Viewport) -> tuple[Surface, Surface]:
    px = viewport.px
    figure = text.render(value, px(20), fit=widest - px(16))
    steps = (max(len(value) * px(11), figure.width) + px(20)) // px(CHIP_STEP) + 1
    return _plate(title, steps * px(CHIP_STEP), widest, viewport.density), figure


@lru_cache(maxsize=24)
def _plate(title: str, width: int, widest: int, density: float) -> Surface:
    margin = round(20 * density)
    words = text.render(title, round(11 * density), theme.MUTED, fit=widest - margin // 2)
    size = min(max(width, words.width + margin), widest), round((theme.TARGET + 2) * density)
    plate = skin.glass(size, 14, density)
    art.centre(plate, words, size[0] / 2, 11 * density)
    return plate
