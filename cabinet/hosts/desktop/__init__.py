"""The arcade in a resizable window."""

import asyncio
import sys

import pygame

from cabinet.hosts import Main
from cabinet.hosts.desktop.host import DesktopHost


def run(main: Main) -> None:
    """The first argument is a game's name, or a link."""
    wanted = " ".join(sys.argv[1:2])
    address = "#" + wanted.partition("#")[2] if "#" in wanted else wanted and f"#game={wanted}"
    pygame.display.init()
    pygame.font.init()
    try:
        asyncio.run(main(DesktopHost(address)))
    finally:
        pygame.quit()
