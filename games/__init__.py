"""One package a game. Adding a package here adds the game."""

from cabinet.catalogue import Catalogue


def catalogue() -> Catalogue:
    return Catalogue(__name__)
