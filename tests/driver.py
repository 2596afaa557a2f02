"""The whole arcade without a window, driven as a player would. Positions are CSS pixels."""

import pygame

import games
from cabinet import art, inputs
from cabinet.arcade import Arcade
from cabinet.controls import Pointer
from cabinet.hosts.base import Host
from cabinet.hosts.desktop.lettering import system_text
from cabinet.viewport import Viewport

PHONE = (390, 844)
NO_NOTCH = (0, 0, 0, 0)
DAY = 20_823


class MemoryStorage(dict):
    def set(self, key, value):
        self[key] = value

    def remove(self, key):
        self.pop(key, None)

    def keys(self):
        return list(super().keys())


class HeadlessHost(Host):
    """Keeps what it is asked to do, for tests to look at."""

    can_vibrate = True

    def __init__(self, address, storage, locale, touch, calm):
        self.address, self.storage, self.locales = address, storage, [locale]
        self.touch, self.calm = touch, calm
        self.day, self.seed = DAY, 0
        self.samples, self.played, self.buzzes, self.links, self.files = {}, [], [], [], {}
        self.requests = []

    def fit(self, size, density, insets):
        pixels = round(size[0] * density), round(size[1] * density)
        self.screen, self.viewport = art.Canvas(pixels), Viewport(pixels, density, insets)

    async def next_frame(self, frame):
        raise NotImplementedError("the driver turns the loop itself")

    def today(self):
        return self.day

    def new_seed(self):
        self.seed += 1
        return self.seed

    def fetch(self, name):
        self.requests.append(name)

    def system_text(self, words, size):
        return system_text(words, size)

    def load_sound(self, number, source):
        self.samples[number] = source

    def play_sound(self, number, volume, pitch):
        self.played.append((number, volume, pitch))

    def vibrate(self, milliseconds):
        self.buzzes.append(milliseconds)

    def share(self, fragment, words):
        self.links.append(fragment)

    def save_file(self, name, text):
        self.files[name] = text

    def choose_file(self):
        self.requests.append("file")

    def toggle_full_screen(self):
        self.requests.append("full screen")


class Driver:
    def __init__(
        self,
        address="",
        size=PHONE,
        density=1,
        *,
        insets=NO_NOTCH,
        storage=None,
        locale="en",
        touch=True,
        calm=False,
    ):
        pygame.font.init()
        storage = MemoryStorage() if storage is None else storage
        self.host = HeadlessHost(address, storage, locale, touch, calm)
        self.host.fit(size, density, insets)
        self.arcade = Arcade(self.host, games.catalogue())
        self.frame = self.arcade.frame(0, ())

    @property
    def status(self):
        return self.frame.status

    @property
    def show(self):
        """The screen that holds the run, even under a dialog."""
        screen = self.arcade.screens.top
        while not hasattr(screen, "run") or hasattr(screen, "show"):
            screen = screen.under
        return screen

    @property
    def rules(self):
        return self.show.run.rules

    @property
    def view(self):
        return self.show.view

    @property
    def labels(self):
        """All that a screen reader would find."""
        return [node.label for node in self.frame.mirror.nodes if node.label]

    def send(self, *events, seconds=1 / 60):
        """One frame, with these inputs. As in a real host, an idle arcade needs an input."""
        if events or self.frame.nap or not self.frame.idle:
            self.frame = self.arcade.frame(seconds, events)

    def frames(self, count=1, rate=60):
        for _ in range(count):
            self.send(seconds=1 / rate)

    def until(self, screen, limit=20_000):
        for _ in range(limit):
            if self.status.screen == screen:
                return
            self.send()
        raise AssertionError(f"never reached {screen}: {self.status}")

    def settle(self):
        """Let slides and entrances finish."""
        self.frames(20)

    def touch(self, phase, x, y, finger=1, *, mouse=False, secondary=False):
        density = self.host.viewport.pixel_ratio
        self.send(
            inputs.Touch(phase, Pointer(finger, x * density, y * density, not mouse, secondary))
        )

    def tap(self, x, y, **pointer):
        self.touch("down", x, y, **pointer)
        self.touch("up", x, y, **pointer)

    def drag(self, start, end, frames=10, *, lift=True, **pointer):
        self.touch("down", *start, **pointer)
        for step in range(1, frames + 1):
            x, y = (a + (b - a) * step / frames for a, b in zip(start, end, strict=True))
            self.touch("move", x, y, **pointer)
        if lift:
            self.touch("up", *end, **pointer)

    def key(self, name, frames=1):
        """Press, hold for some frames, and release."""
        self.send(inputs.Key(name, True))
        self.frames(frames - 1)
        self.send(inputs.Key(name, False))

    def stick(self, x, y):
        self.send(inputs.Stick(x, y))

    def find(self, label):
        """The index of the first control whose label starts so."""
        for index, node in enumerate(self.frame.mirror.nodes):
            if node.focusable and node.label.startswith(label):
                return index
        raise AssertionError(f"no control called {label!r} among {self.labels}")

    def rect_of(self, label):
        page = self.arcade.screens.top.page
        rect = page.place(page.nodes[self.find(label)])
        return pygame.FRect([length / self.host.viewport.pixel_ratio for length in rect])

    def press(self, label):
        """Scroll to a button and tap it."""
        index, page = self.find(label), self.arcade.screens.top.page
        node = page.nodes[index]
        if page.window and not node.pinned and not page.window.contains(page.place(node)):
            self.send(inputs.Scroll(node.rect.top - page.window.top))
        self.tap(*self.rect_of(label).center)

    def type(self, label, words):
        self.send(inputs.Typed(self.find(label), words))

    def resize(self, size, density=1, insets=NO_NOTCH):
        self.host.fit(size, density, insets)
        self.send(inputs.Resized())

    def let_bot_play(self, ticks, until=lambda _rules: False):
        """The game's bot plays the player's own run, without drawing, for at most so many ticks."""
        if self.status.screen == "ready":
            self.show.start()
            self.send(inputs.Stick(0, 0), seconds=0)
        run = self.show.run
        bot = run.game.part("bot", "Bot")(run.setup)
        for _ in range(ticks):
            if run.rules.over or until(run.rules):
                break
            self.show.controls.outbox += bot.act(run.rules)
            self.show.advance(1)
            self.show.animate(1 / 60)
        self.send()

    def screenshot(self, path):
        pygame.image.save(self.host.screen, path)
