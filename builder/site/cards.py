"""What the loading page shows of the launcher: a card for each game, in the arcade's typeface."""

from functools import cache
from pathlib import Path
from typing import NotRequired, TypedDict

from pygame import Color

from builder.cache import cached, digest
from builder.languages.catalogues import catalogue_file, translations
from builder.site.files import add_file
from cabinet import language
from cabinet.game import Game

PRINTABLE_ASCII = range(0x20, 0x7F)
ELLIPSIS = 0x2026


class Card(TypedDict):
    """As in web/loading/site.d.ts."""

    name: str
    colour: str
    titles: dict[str, str]
    poster: NotRequired[str]


def poster(game: Game) -> Path | None:
    file = game.assets / "poster.svg"
    return file if file.is_file() else None


def card(game: Game, files: Path) -> Card:
    colour = Color(game.colour).hex  # CSS does not know all of pygame's names.
    made: Card = {"name": game.name, "colour": colour, "titles": titles(game.title, game.assets)}
    if file := poster(game):
        made["poster"] = add_file(files, f"{game.name}.svg", file.read_bytes())["url"]
    return made


@cache
def titles(title: str, assets: Path) -> dict[str, str]:
    """By language."""
    return {
        code: translations(catalogue_file(assets, code)).get(title, title)
        for code in language.NAMES
    }


def web_font(font: Path) -> bytes:
    """Just enough of the typeface for the loading page."""

    def make(out: Path) -> None:
        from fontTools import subset  # slow to import, and rarely needed

        options = subset.Options(flavor="woff2", layout_features=[], hinting=False)
        typeface = subset.load_font(font, options)
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=[*PRINTABLE_ASCII, ELLIPSIS])
        subsetter.subset(typeface)
        subset.save_font(typeface, out / "font.woff2", options)

    return (cached("web-font", digest(Path(__file__), font), make) / "font.woff2").read_bytes()
