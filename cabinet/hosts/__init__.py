"""The browser and the desktop: the only code that knows where the arcade runs."""

import sys
from collections.abc import Callable, Coroutine

from cabinet.hosts.base import Host

type Main = Callable[[Host], Coroutine[object, object, None]]


def run(main: Main) -> None:
    if sys.platform == "emscripten":
        from cabinet.hosts import browser as platform
    else:
        from cabinet.hosts import desktop as platform
    platform.run(main)
