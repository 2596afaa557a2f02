"""The window, its clock, and what a desktop offers in place of a browser's services."""

import os
import secrets
from array import array
from collections.abc import Sequence
from datetime import date
from itertools import count
from pathlib import Path
from typing import override

import platformdirs
import pygame
from pygame import Surface

from cabinet import art, inputs
from cabinet.hosts.base import Frame, Host
from cabinet.hosts.desktop.events import Events
from cabinet.hosts.desktop.lettering import system_text
from cabinet.hosts.desktop.mixer import Mixer
from cabinet.hosts.desktop.storage import FolderStorage
from cabinet.inputs import Input
from cabinet.viewport import Viewport

TITLE = "Pocket Arcade"
WINDOW_SIZE = (960, 720)
SMALLEST_WINDOW = (320, 320)
LEAST_FRAME_RATE = 60
EPOCH = date(1970, 1, 1)


class DesktopHost(Host):
    def __init__(self, address: str) -> None:
        self.address = address
        folder = os.environ.get("POCKET_ARCADE_SAVES") or platformdirs.user_data_dir(
            "pocket-arcade"
        )
        self.storage = FolderStorage(Path(folder))
        preferred = pygame.system.get_pref_locales()
        self.locales = [f"{each['language']}-{each['country'] or ''}" for each in preferred]
        self._window = pygame.Window(TITLE, WINDOW_SIZE, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST_WINDOW
        self._full_screen = self._closing = False
        self._rate = max(*pygame.display.get_desktop_refresh_rates(), LEAST_FRAME_RATE)
        self._clock, self._events, self._mixer = pygame.Clock(), Events(), Mixer()
        self._news: list[Input] = []
        self._fit()

    def _fit(self) -> None:
        size = self._window.get_surface().size
        self.screen, self.viewport = (
            art.Canvas(size),
            Viewport(size, size[0] / self._window.size[0]),
        )

    @override
    async def next_frame(self, frame: Frame) -> tuple[float, Sequence[Input]] | None:
        if self._closing:
            return None
        if frame.drawn:
            self._window.get_surface().blit(self.screen)
            self._window.flip()
        self._events.follow(frame.mirror)
        events = []
        if frame.idle and not self._news:
            events.append(pygame.event.wait(round(frame.nap * 1000)))
            self._clock.tick()
        seconds = self._clock.tick(self._rate) / 1000
        if events and events[0].type == pygame.NOEVENT:
            seconds = frame.nap
        news, self._news = self._news, []
        for event in [*events, *pygame.event.get()]:
            if event.type in {pygame.QUIT, pygame.WINDOWCLOSE}:
                self._closing = True  # One more frame, to save the run.
                news.append(inputs.Away())
            elif event.type == pygame.WINDOWEXPOSED:
                self._window.get_surface().blit(self.screen)
                self._window.flip()
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self.toggle_full_screen()
            else:
                news += self._events.read(event, self.viewport)
        if self._window.get_surface().size != self.screen.size:
            self._fit()
            news.insert(0, inputs.Resized())
        return seconds, news

    @override
    def today(self) -> int:
        return (date.today() - EPOCH).days

    @override
    def new_seed(self) -> int:
        return secrets.randbits(32)

    @override
    def fetch(self, name: str) -> None:
        """Everything that was built is already on disk."""
        self._news.append(inputs.Fetched(name, None))

    @override
    def system_text(self, words: str, size: int) -> Surface:
        return system_text(words, size)

    @override
    def load_sound(self, number: int, source: array[float] | Path) -> None:
        self._mixer.load(number, source)

    @override
    def play_sound(self, number: int, volume: float, pitch: float) -> None:
        self._mixer.play(number, volume, pitch)

    @override
    def share(self, fragment: str, words: str) -> None:
        pygame.scrap.put_text(fragment)
        self._news.append(inputs.Notice("copied"))

    @override
    def save_file(self, name: str, text: str) -> None:
        wanted = platformdirs.user_downloads_path() / name
        copies = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
        try:
            wanted.parent.mkdir(parents=True, exist_ok=True)
            path = next(path for path in copies if not path.exists())
            path.write_text(text, "utf-8")
            self._news.append(inputs.Notice("saved", f"{path.parent.name}/{path.name}"))
        except OSError:
            self._news.append(inputs.Notice("failed"))

    @override
    def choose_file(self) -> None:
        self._news.append(inputs.Notice("drop"))

    @override
    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
