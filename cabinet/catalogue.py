"""The games of a package, each imported when it is first asked for."""

from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from cabinet.errors import BadInput
from cabinet.game import Game
from cabinet.language import _

PARTS = "rules", "view", "controls", "bot"


class Catalogue:
    def __init__(self, package: str) -> None:
        self._package = package
        folders = import_module(package).__path__
        found = (path for folder in folders for path in Path(folder).glob("*/__init__.py*"))
        self.names = sorted({path.parent.name for path in found})

    def __iter__(self) -> Iterator[Game]:
        return map(self.__getitem__, self.names)

    def __getitem__(self, name: str) -> Game:
        if name not in self.names:
            raise BadInput(_("There is no game called “{name}”.").format(name=name[:40]))
        game: Game = import_module(f"{self._package}.{name}").GAME
        return game

    def warm_up(self) -> Iterator[bool]:
        """Import one more part of a game for each value."""
        for name in self.names:
            for part in PARTS:
                with suppress(Exception):  # It is raised again for whoever opens that game.
                    import_module(f"{self._package}.{name}.{part}")
                yield True
