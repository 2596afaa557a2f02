"""Runs that are watched: a replay, or the bot."""

from dataclasses import replace
from typing import TYPE_CHECKING, override

from pygame import Rect

from cabinet import addresses, records, theme
from cabinet.game import SEEDS, Game, Setup
from cabinet.inputs import Input, Key
from cabinet.language import _
from cabinet.records import Replay, Run
from cabinet.rules import Event
from cabinet.screens.result import ReplayResult
from cabinet.screens.show import Show
from cabinet.ui import frames, icons
from cabinet.ui.widgets import Button, Layout, Row

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

SPEEDS = (1, 2, 4, 8)
REMOTE_WIDTH = 232  # CSS pixels


class Spectacle(Show):
    def close_button(self) -> Button:
        return Button(_("Back"), self.arcade.screens.pop, icons.CLOSE, kind="glass", bare=True)

    @override
    def handle(self, event: Input) -> None:
        self.changed = True
        if not isinstance(event, Key):
            self.page.handle(event)
        elif event.down and not event.repeat:
            self.key(event.name)

    def key(self, name: str) -> None:
        if name in {"pad-b", "backspace", "escape"}:
            self.arcade.screens.pop()


class Demo(Spectacle):
    """The bot, on one seed after another."""

    def __init__(self, arcade: Arcade, game: Game, setup: Setup) -> None:
        super().__init__(arcade, Run(game, setup))
        self.address = addresses.of_setup(setup, with_seed=True) + "&player=bot"
        self._bot = game.part("bot", "Bot")(setup)

    @override
    def arrange(self) -> None:
        self.page.show(
            frames.bar(self.viewport, self.bar, (), [self.close_button()])[0], self.viewport
        )

    @override
    def tick(self) -> list[Event]:
        return self.run.play(self._bot.act(self.run.rules))

    @override
    def update(self, seconds: float) -> None:
        self.advance(self.pacer.ticks(seconds))
        self.animate(seconds)
        if self.outro > self.view.OUTRO_SECONDS:
            game, setup = self.run.game, self.run.setup
            setup = replace(setup, seed=(setup.seed + 1) % SEEDS.stop)
            self.run, self._bot, self.outro = Run(game, setup), game.part("bot", "Bot")(setup), 0.0
            self.enter()


class Watch(Spectacle):
    def __init__(self, arcade: Arcade, replay: Replay) -> None:
        super().__init__(arcade, replay.run)
        link = records.replay_link(replay.record)
        self.address = link if len(link) <= records.MAX_LINK_CHARACTERS else ""
        self._replay, self._speed, self._skipping = replay, 1, False

    @override
    def arrange(self) -> None:
        viewport = self.viewport
        label, icon = (_("Pause"), icons.PAUSE) if self.busy else (_("Play"), icons.PLAY)
        speed = Button(f"{self._speed}×", self._speed_up, kind="glass")
        speed.label = _("Speed {times}×").format(times=self._speed)
        remote = Row(
            Button(label, self._toggle, icon, kind="glass", bare=True),
            speed,
            Button(_("Skip to the end"), self._skip, icons.SKIP, kind="glass", bare=True),
        )
        layout = Layout(viewport)
        layout.nodes = frames.bar(viewport, self.bar, (), [self.close_button()])[0]
        place = Rect(0, 0, viewport.px(REMOTE_WIDTH), viewport.px(theme.TOP_BAR + 4))
        if viewport.upright:
            place.midbottom = viewport.safe.midbottom
        else:
            place.topright = layout.nodes[0].rect.move(-layout.gap, -viewport.px(2)).topleft
        remote.place(layout, place.x, place.y, place.w)
        self.page.show(layout.nodes, viewport)
        self.changed = True

    def _toggle(self) -> None:
        self.busy = not self.busy
        self.arrange()

    def _speed_up(self, step: int = 1) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + step) % len(SPEEDS)]
        self.arrange()

    def _skip(self) -> None:
        self._skipping = self.busy = True

    @override
    def key(self, name: str) -> None:
        match name:
            case "space" | "p":
                self._toggle()
            case "escape" if self.busy:
                self._toggle()
            case "right" | "up":
                self._speed_up()
            case "left" | "down":
                self._speed_up(-1)
            case "enter" | "pad-y":
                self._skip()
            case _:
                super().key(name)

    @override
    def tick(self) -> list[Event]:
        return [] if self._replay.done else self._replay.step()

    @override
    def update(self, seconds: float) -> None:
        if self._skipping:
            self._replay.skip_for_a_frame()
            if self._replay.done:
                self.stage()
        elif self.busy:
            self.advance(self.pacer.ticks(seconds, self._speed))
            self.animate(seconds * self._speed)
        lingering = self.run.rules.over and self.outro < self.view.OUTRO_SECONDS
        if self._replay.done and (self._skipping or not lingering):
            self.arcade.screens.push(ReplayResult(self.arcade, self))

    @override
    def screen_name(self) -> str:
        return "playing" if self.busy else "paused"
