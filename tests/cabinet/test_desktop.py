"""The desktop's host, with SDL's own events and no screen."""

import pygame
import pytest

import games
from cabinet.arcade import Arcade
from cabinet.hosts.desktop.host import DesktopHost


class Window:
    def __init__(self):
        self.host = DesktopHost("")
        self.arcade = Arcade(self.host, games.catalogue())
        self.frame = self.arcade.frame(0, ())

    def next_frame(self):
        """Without asyncio, which refuses to run once a browser test has started its own loop."""
        with pytest.raises(StopIteration) as done:
            self.host.next_frame(self.frame).send(None)
        return done.value.value

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.frame = self.arcade.frame(*self.next_frame())

    def click(self, label):
        node = next(node for node in self.frame.mirror.nodes if node.label.startswith(label))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=node.rect.center, button=pygame.BUTTON_LEFT, touch=False)


@pytest.fixture(autouse=True)
def _no_devices(tmp_path, monkeypatch):
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, "dummy")
    monkeypatch.setenv("POCKET_ARCADE_SAVES", str(tmp_path))
    pygame.display.init()
    pygame.font.init()
    yield
    pygame.display.quit()


@pytest.mark.parametrize("size", [(320, 600), (960, 720), (1400, 1000)])
def test_a_click_lands_where_it_is_aimed_at_any_size(size):
    window = Window()
    window.host._window.size = size
    window.post(pygame.WINDOWRESIZED)
    assert window.host.screen.size == size
    window.click("Pool")
    assert window.frame.status[:2] == ("ready", "pool")


def test_closing_the_window_keeps_the_run():
    window = Window()
    window.click("Bubbles")
    window.post(pygame.KEYDOWN, scancode=pygame.KSCAN_SPACE, key=pygame.K_SPACE, mod=0)
    for _ in range(10):
        window.post(pygame.USEREVENT)
    window.post(pygame.QUIT)
    assert window.next_frame() is None
    assert window.frame.status.tick > 0
    assert Window().frame.status == window.frame.status._replace(screen="paused")
