"""A run that the player plays, from its ready screen to its end."""

from typing import TYPE_CHECKING, Any, NamedTuple, override

from cabinet import addresses, records
from cabinet.art import Canvas
from cabinet.controls import BaseControls
from cabinet.controls import Button as GameButton
from cabinet.easing import clamp
from cabinet.inputs import Input, Key, Stick, Touch
from cabinet.language import _
from cabinet.records import Record, Replay, Run
from cabinet.rules import TICKS_PER_SECOND, Event
from cabinet.saves import Outcome
from cabinet.screens import ready
from cabinet.screens.base import Screen
from cabinet.screens.show import Show
from cabinet.stick import deadened
from cabinet.ui import frames, icons
from cabinet.ui.mirror import Node
from cabinet.ui.widgets import Button

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

PAUSE_KEYS = {"escape", "p"}
NOT_STARTING_KEYS = {"shift", "tab", "back-tab"}
SAVE_EVERY_TICKS = 2 * TICKS_PER_SECOND
GHOST_CATCH_UP_TICKS = 200
# After a pause, time picks up from slow motion, so the player can find their place.
WARM_UP_SECONDS = 0.5
SLOWEST = 0.3
# The result waits for a player who is still tapping, so that no such tap presses a button.
QUIET_SECONDS = 0.35
LONGEST_WAIT_SECONDS = 1.5
# While the player thinks over a still picture, the clock runs on in a few long frames.
DROWSY_SECONDS = 2
NAP_SECONDS = 0.5


class Terms(NamedTuple):
    """What carries over from a run to "play again"."""

    same_seed: bool = False
    rival: Record | None = None
    editor: Screen | None = None  # the run tests a level of this editor's, and is not saved


class Play(Show):
    SPECTATING = False

    def __init__(self, arcade: Arcade, run: Run, terms: Terms) -> None:
        super().__init__(arcade, run)
        self.terms, self.started = terms, run.rules.tick > 0
        self.outcome: Outcome | None = None
        self.address = self._address()
        self._ghost = Replay(terms.rival) if terms.rival and run.mode.ghost else None
        self.controls: BaseControls[Any, Any]
        self._buttons: list[GameButton] = []
        self._fingers: set[int] = set()
        self._since_press = self._since_pause = WARM_UP_SECONDS
        self._saved_tick = run.rules.tick
        self._rested = 0.0

    def _address(self) -> str:
        setup = self.run.setup
        if setup.level and not setup.level_number and not self.terms.editor:
            return records.level_link(self.run.game, self.run.mode, setup.level)
        return addresses.of_setup(setup, with_seed=self.terms.same_seed)

    @override
    def stage(self) -> None:
        super().stage()
        self.view.ghost = self._ghost.run.rules if self._ghost else None
        self.controls = self.run.game.part("controls", "Controls")(self.run.rules, self.view)
        self._fingers.clear()

    @override
    def arrange(self) -> None:
        self._buttons = self._game_buttons()
        if self.started:
            pause = Button(_("Pause"), self.pause, icons.PAUSE, kind="glass", bare=True)
            nodes = frames.bar(self.viewport, self.bar, (), [pause])[0]
            nodes += [self._node(index, button) for index, button in enumerate(self._buttons)]
        else:
            nodes = ready.nodes(self)
        self.page.show(nodes, self.viewport)
        self.changed = True

    def _game_buttons(self) -> list[GameButton]:
        return self.controls.buttons() if self.started and not self.run.rules.over else []

    def _node(self, index: int, button: GameButton) -> Node:
        def press() -> None:
            self._buttons[index].press()

        look = Button(
            button.label,
            press,
            button.icon,
            kind="primary" if button.primary else "glass",
            bare=bool(button.icon),
        )
        return look.node(button.rect, self.viewport.density)

    def pause(self) -> None:
        if not self.run.rules.over:
            self.arcade.go.pause(self)

    @override
    def resize(self) -> None:
        turned = self.view.viewport.upright != self.viewport.upright
        self._let_go()
        self.enter()
        if turned and self.started:
            self.pause()

    @override
    def away(self) -> None:
        if self.started:
            self.pause()

    @override
    def leave(self) -> None:
        super().leave()
        self.page.focus = None
        self._let_go()
        self._since_pause = 0.0 if self.started else WARM_UP_SECONDS
        self._save()

    def _let_go(self) -> None:
        self._fingers.clear()
        self.controls.held.clear()
        self.controls.stick = (0.0, 0.0)
        self.controls.release()

    def _save(self) -> None:
        rules = self.run.rules
        if rules.tick != self._saved_tick and not (rules.over or self.terms.editor):
            self.arcade.saves.unfinished.keep(
                self.run, same_seed=self.terms.same_seed, rival=self.terms.rival
            )
            self._saved_tick = rules.tick

    def start(self) -> None:
        if not self.started:
            self.started, self.page.focus = True, None
            if self.run.setup.level_number or not self.run.setup.level:
                self.arcade.saves.remember_choice(self.run.setup)
            self.arrange()

    @override
    def handle(self, event: Input) -> None:
        self.changed = True
        match event:
            case Key():
                self._key(event)
            case Stick():
                self.controls.stick = deadened(event)
            case _ if self.page.handle(event):
                pass
            case Touch():
                self._touch(event)

    def _key(self, key: Key) -> None:
        held = self.controls.held
        if key.repeat or key.name in {"tab", "back-tab"}:
            return
        if key.name in PAUSE_KEYS:
            if key.down:
                self.pause()
        elif key.down and key.name not in held:
            self._since_press, self.page.focus = 0.0, None
            if key.name not in NOT_STARTING_KEYS:
                self.start()
            held.add(key.name)
            if not self.run.rules.over:
                self.controls.key_down(key.name)
        elif not key.down and key.name in held:
            held.remove(key.name)
            self.controls.key_up(key.name)

    def _touch(self, touch: Touch) -> None:
        phase, pointer = touch
        known = pointer.id in self._fingers
        if phase == "down":
            self._since_press = 0.0
        if self.run.rules.over:
            return
        if phase == "down" and not known:
            self.start()
            self._fingers.add(pointer.id)
            self.controls.pointer_down(pointer)
        elif phase == "move" and (known or not pointer.touch):
            self.controls.pointer_move(pointer)
        elif phase == "up" and known:
            self._fingers.remove(pointer.id)
            self.controls.pointer_up(pointer)
        elif phase == "cancel" and known:
            self._let_go()

    @override
    def tick(self) -> list[Event]:
        self.controls.tick()
        events = self.run.play(self.controls.outbox)
        self.controls.outbox.clear()
        if ghost := self._ghost:  # After a resume, it has a long way to catch up.
            ghost.skip(min(self.run.rules.tick - ghost.run.rules.tick, GHOST_CATCH_UP_TICKS))
        if self.run.rules.over:
            self.finish()
        return events

    def finish(self) -> None:
        if not self.terms.editor:
            self.outcome = self.arcade.saves.finish(self.run, self.arcade.host.today())

    @override
    def update(self, seconds: float) -> None:
        self._since_press += seconds
        self._since_pause += seconds
        seconds *= clamp(self._since_pause / WARM_UP_SECONDS, SLOWEST)
        if self.started:
            napped = 0 < self.nap <= seconds
            self.advance(round(seconds * TICKS_PER_SECOND) if napped else self.pacer.ticks(seconds))
        self.animate(seconds)
        self._doze(seconds)
        self.busy = (self.started and not self.nap) or self.changed
        if not self.nap and self.run.rules.tick - self._saved_tick >= SAVE_EVERY_TICKS:
            self._save()
        buttons = self._game_buttons()
        if _looks(buttons) != _looks(self._buttons):
            self.arrange()
        self._buttons = buttons
        overdue = self.outro - self.view.OUTRO_SECONDS
        quiet = self._since_press > QUIET_SECONDS or overdue > LONGEST_WAIT_SECONDS
        if self.run.rules.over and overdue >= 0 and quiet:
            self.arcade.go.result(self)

    def _doze(self, seconds: float) -> None:
        touched = self._fingers or self.controls.held or any(self.controls.stick)
        resting = self.started and self.run.rules.resting and not (self.changed or touched)
        self._rested = (self._rested + seconds) * resting
        self.nap = NAP_SECONDS if self._rested > DROWSY_SECONDS else 0

    @override
    def draw_readouts(self, screen: Canvas) -> None:
        if self.started:
            super().draw_readouts(screen)

    @override
    def screen_name(self) -> str:
        return "playing" if self.started else "ready"


def _looks(buttons: list[GameButton]) -> list[tuple[object, ...]]:
    return [(each.label, each.rect, each.icon, each.primary) for each in buttons]
