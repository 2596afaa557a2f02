"""The larger buttons: a game's card, and a row of a list."""

from collections.abc import Callable
from functools import lru_cache

from pygame import Rect, Surface

from cabinet import art, text, theme
from cabinet.art import Size
from cabinet.game import Game
from cabinet.ui import icons, skin
from cabinet.ui.widgets import Picture, Press
from cabinet.viewport import Viewport

POSTER_SHAPE = (480, 320)
CAPTION = 52  # CSS pixels, like every length here
MENU_HEIGHT, LEAST_BANNER, TALLEST_BANNER = 440, 100, 300
ROW_HEIGHT = 68
PADDING = 14


@lru_cache(maxsize=12)
def _poster(source: str, size: Size) -> Surface:
    """The middle of the poster, filling `size`."""
    crop = Rect((0, 0), size).fit((0, 0), POSTER_SHAPE)
    return art.svg(source[source.index(">", source.index("<svg")) + 1 :], tuple(crop), size)


def poster(game: Game, size: Size) -> Surface:
    path = game.assets / "poster.svg"
    if path.exists():
        return _poster(path.read_text("utf-8"), size)
    picture = art.gradient(size, game.colour, art.mix(game.colour, theme.NIGHT, 0.6))
    mark = icons.icon(icons.PLAY, size[1] // 2, theme.INK)
    art.centre(picture, mark, size[0] / 2, size[1] / 2)
    return picture


def banner(game: Game, viewport: Viewport) -> Picture | None:
    """The poster, in what height a menu can spare."""

    def paint(size: Size, density: float) -> Surface:
        picture = art.adopt(poster(game, size))
        art.round_corners(picture, round(theme.RADIUS * density))
        return picture

    height = min((viewport.safe.h / viewport.density - MENU_HEIGHT) * 0.6, TALLEST_BANNER)
    return Picture("", height, paint) if height >= LEAST_BANNER else None


def card(
    picture: Callable[[Size], Surface],
    title: str,
    detail: str,
    flag: str,
    height: float,
    press: Press,
) -> Picture:
    """`flag` is a word on the picture, such as "Continue"."""

    def paint(size: Size, density: float) -> Surface:
        caption, padding = round(CAPTION * density), round(PADDING * density)
        top = size[1] - caption
        face = art.Canvas(size)
        face.blit(art.gradient((size[0], caption), theme.RAISED, theme.PANEL), (0, top))
        face.blit(art.opaque(picture((size[0], top))))
        room = size[0] - 2 * padding
        face.blit(text.render(title, round(19 * density), fit=room), (padding, top + 3 * density))
        small = text.render(detail, round(13 * density), theme.MUTED, fit=room)
        face.blit(small, (padding, top + 28 * density))
        if flag:
            words = text.render(flag, round(14 * density), theme.DARK_INK)
            pill = art.panel(
                (words.width + round(20 * density), round(26 * density)), caption, theme.GOLD
            )
            art.centre(face, words, *face.blit(pill, (10 * density, 10 * density)).center)
        face.set_alpha(255)
        art.round_corners(face, round(theme.RADIUS * density))
        return face

    return Picture(", ".join(filter(None, (title, flag, detail))), height, paint, press)


def row(
    title: str,
    detail: str,
    press: Press | None,
    *,
    aside: str = "",
    game: Game | None = None,
    default: bool = False,
    colour: str = theme.PANEL,
) -> Picture:
    """A title over a detail; `game` puts its poster at the left."""

    def paint(size: Size, density: float) -> Surface:
        surface = skin.slab(size, colour, density, theme.RADIUS - 4)
        left = padding = round(PADDING * density)
        middle, right = (size[1] - skin.LIP * density) / 2, size[0] - padding
        if game:
            side = round(48 * density)
            picture = art.adopt(poster(game, (side, side)))
            art.round_corners(picture, round(10 * density))
            left = surface.blit(picture, (9 * density, middle - side / 2)).right + padding
        if press:
            arrow = icons.icon(icons.NEXT, round(20 * density), theme.MUTED)
            right = surface.blit(
                arrow, arrow.get_rect(right=right + padding // 3, centery=middle)
            ).left
        figure = text.render(aside, round(15 * density), theme.GOLD, fit=size[0] // 3)
        room = right - left - padding // 2
        name = text.render(title, round(19 * density), fit=room - figure.width)
        surface.blit(name, name.get_rect(left=left, centery=middle - 10 * density))
        surface.blit(
            figure, figure.get_rect(right=right - 2 * density, centery=middle - 10 * density)
        )
        small = text.render(detail, round(13 * density), theme.MUTED, fit=room)
        surface.blit(small, small.get_rect(left=left, centery=middle + 13 * density))
        return surface

    label = ", ".join(filter(None, (title, detail, aside)))
    return Picture(label, ROW_HEIGHT, paint, press, default=default)
