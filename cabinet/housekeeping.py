"""Frees the pictures of games and screen sizes that are no longer shown.

WebAssembly's memory never shrinks, so this must happen before the next ones are drawn.
"""

import gc
import sys
from functools import _lru_cache_wrapper

SHARED_SPRITES = "cabinet.art", "cabinet.text"
MENU_SPRITES = "cabinet.ui", "cabinet.screens"


class Housekeeper:
    def __init__(self) -> None:
        self._game: tuple[str, ...] = ()

    def before_view(self, package: str) -> None:
        if self._game and self._game != (package,):
            _empty_caches(*self._game, *SHARED_SPRITES)
        self._game = (package,)
        gc.collect()  # A closed screen refers to itself, and its pictures are large.

    def before_resize(self) -> None:
        _empty_caches(*self._game, *SHARED_SPRITES, *MENU_SPRITES)


def _empty_caches(*packages: str) -> None:
    """Those of `lru_cache`, which is how art is kept. What is in a plain `cache` stays."""
    prefixes = tuple(f"{package}." for package in packages)
    modules = [module for name, module in sys.modules.items() if f"{name}.".startswith(prefixes)]
    for module in modules:
        for value in vars(module).values():
            if isinstance(value, _lru_cache_wrapper) and value.cache_parameters()["maxsize"]:
                value.cache_clear()
