"""Random input on every screen. Being headless, a failure repeats exactly from its seed."""

import os
import random

import pytest

import games
from cabinet import inputs, language
from cabinet.screens.launcher import Launcher
from tests.driver import Driver
from tests.scenes import SCREENS

EVENTS = int(os.environ.get("MONKEY_EVENTS", "3000"))
KEYS = "left right up down space enter escape p tab backspace pad-b pad-x pad-l pad-r d f j k b"
NAMES = ("", " ", "Zoë", "<b>", "名前" * 30, "a: b\n# c", "\U0001f600", "{x}", "\x00")
EVENTS_BETWEEN_ESCAPES = 300


class Monkey:
    def __init__(self, seed):
        self.dice, self.driver = random.Random(seed), Driver(size=(320, 568))
        self.fingers, self.seen = set(), set()
        weights = {self.control: 24, self.finger: 34, self.key: 22, self.wait: 8, self.odd: 6}
        self.moves, self.weights = [*weights, self.leap], [*weights.values(), 1]

    def act(self):
        self.dice.choices(self.moves, self.weights)[0]()
        self.seen.add(type(self.driver.arcade.screens.top).__name__)

    def control(self):
        driver, nodes = self.driver, self.driver.frame.mirror.nodes
        if controls := [n for n, node in enumerate(nodes) if node.focusable]:
            index = self.dice.choice(controls)
            typed = inputs.Typed(index, self.dice.choice(NAMES))
            driver.send(typed if nodes[index].change else inputs.Activate(index))

    def finger(self):
        finger, (width, height) = self.dice.randint(1, 2), self.driver.host.screen.size
        phases = ("move", "move", "up", "up", "cancel") if finger in self.fingers else ("down",)
        phase = self.dice.choice(phases)
        (self.fingers.add if phase in {"down", "move"} else self.fingers.discard)(finger)
        x, y = self.dice.uniform(-9, width + 9), self.dice.uniform(-9, height + 9)
        self.driver.touch(phase, x, y, finger)

    def key(self):
        self.driver.send(inputs.Key(self.dice.choice(KEYS.split()), self.dice.random() < 0.55))

    def wait(self):
        self.driver.frames(self.dice.choice((2, 8, 20)), rate=self.dice.choice((15, 30, 144)))

    def odd(self):
        dice, driver = self.dice, self.driver
        if dice.random() < 0.2:
            size, insets = SCREENS[dice.choice(("small", "turned"))]
            driver.resize(size, 1, insets)
            return
        stick = inputs.Stick(dice.uniform(-1, 1), dice.uniform(-1, 1))
        scroll = inputs.Scroll(dice.randint(-400, 400), relative=True)
        back = inputs.Return(max(len(driver.frame.trail) - 2, 0))
        driver.send(dice.choice((inputs.Away(), stick, inputs.Stick(0, 0), scroll, back)))

    def leap(self):
        game = self.dice.choice([*games.catalogue()])
        mode = f"#game={game.name}&mode={self.dice.choice(game.modes).name}"
        links = [mode, mode, f"{mode}&player=bot", "#game=chess", *self.driver.host.links[-2:]]
        self.driver.send(inputs.Visit(self.dice.choice(links)))

    def go_home(self):
        """Using only what is on the screen."""
        driver = self.driver
        for _ in range(40):
            driver.frames(10, rate=15)
            if isinstance(driver.arcade.screens.top, Launcher):
                return
            offered = {node.label for node in driver.frame.mirror.nodes if node.press}
            ways = map(language._, ("Home", "Back", "OK", "Cancel", "Back to the editor", "Editor"))
            if way := next((way for way in [*ways, language._("Pause")] if way in offered), None):
                driver.press(way)
        pytest.fail(f"stuck on {driver.status} with {driver.labels}")


@pytest.mark.parametrize("seed", [1, 2])
def test_no_input_raises_or_traps_the_player(seed):
    monkey = Monkey(seed)
    for count in range(1, EVENTS // 2 + 1):
        monkey.act()
        if count % EVENTS_BETWEEN_ESCAPES == 0:
            monkey.go_home()
    print(sorted(monkey.seen))
    assert {"Launcher", "Play", "Pause", "PlayResult", "Modes"} <= monkey.seen
