"""All that never moves: a concert hall's curtain, and the piano before it."""

from functools import lru_cache
from math import cos, sin, tau

from pygame import Rect, Surface

from cabinet import art, theme
from cabinet.art import Canvas
from games.tiles import keyboard
from games.tiles.keyboard import NOTE_COLOURS
from games.tiles.layout import Layout

LACQUER, LACQUER_LIGHT, FELT, BRASS = "#0f0b26", "#352a6e", "#c2274b", "#e8b94f"
CURTAIN = ("#170b38", "#3a1566", "#62207e", "#2a0f52")  # top to bottom
# CSS pixels.
CHEEK_WIDTH = 14
FOLD_WIDTH = 70
STAFF_SPACING = 11


@lru_cache(maxsize=1)
def backdrop(layout: Layout) -> Canvas:
    board, px = layout.board, layout.px
    hall = Canvas(layout.screen)
    case = Rect(board.x, 0, board.w, hall.height).inflate(2 * px(CHEEK_WIDTH), 0)
    if case.left > 0:
        _hang_curtain(hall, layout)
        _write_music(hall, layout, case)

    lid = art.gradient((case.w, board.top), LACQUER_LIGHT, "#241b55", LACQUER, "#241b55")
    hall.blit(lid, case)
    hall.blit(
        art.gradient((case.w, case.h - board.bottom), LACQUER_LIGHT, LACQUER, LACQUER),
        (case.x, board.bottom),
    )
    cheek = art.gradient((px(CHEEK_WIDTH), case.h), LACQUER, LACQUER_LIGHT, LACQUER)
    for cheek_x, trim_x in ((case.left, case.left), (board.right, case.right - px(1.5))):
        hall.blit(cheek, (cheek_x, 0))
        hall.fill(BRASS, Rect(trim_x, 0, px(1.5), case.h).clip(hall.get_rect()))
    hall.fill(FELT, layout.felt)
    hall.fill(BRASS, (board.x, board.bottom, board.w, px(1.5)))
    return hall


def _hang_curtain(hall: Canvas, layout: Layout) -> None:
    width = layout.px(FOLD_WIDTH)
    fold = art.gradient((width, hall.height), *CURTAIN)
    shade = art.sprite((width, 1))
    for x in range(width):
        shade.set_at((x, 0), (8, 4, 28, round(70 + 60 * cos(tau * x / width))))
    fold.fblits((shade, (0, y)) for y in range(hall.height))
    hall.fblits((fold, (x, 0)) for x in range(0, hall.width, width))


def _write_music(hall: Canvas, layout: Layout, case: Rect) -> None:
    """A staff that waves across the curtain, with notes on it."""
    px = layout.px
    wave = _staff_wave(px(360), px(130))
    top = hall.height * 0.55 - wave.height / 2
    hall.fblits((wave, (x, top)) for x in range(0, hall.width, wave.width))
    for index, x in enumerate(range(px(30), hall.width, px(58))):
        if case.inflate(px(40), 0).collidepoint(x, 0):
            continue
        colour = NOTE_COLOURS[index * 3 % len(NOTE_COLOURS)]
        y = (
            hall.height * 0.55
            - px(26) * sin(tau * x / wave.width)
            + px(STAFF_SPACING) * (index * 2 % 5 - 3)
        )
        art.centre(hall, art.glow(px(70), f"{colour}50"), x, y)
        art.centre(hall, keyboard.quaver(px(40), colour), x, y)


def _staff_wave(width: int, height: int) -> Surface:
    lines = "".join(
        f"M-180 {65 + STAFF_SPACING * line}q90 52 180 0t180 0t180 0t180 0" for line in range(-2, 3)
    )
    body = f'<path d="{lines}" fill="none" stroke="{theme.GOLD}" stroke-width="1.2" opacity=".45"/>'
    return art.svg(body, (360, 130), (width, height))
