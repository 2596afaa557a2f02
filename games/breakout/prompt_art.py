"""Pictures of holding and of letting go, for players who read nothing."""

from functools import lru_cache

from pygame import Surface

from cabinet import art, theme
from games.breakout.paddle_art import LOADED
from games.breakout.paint import box, dot, placed, shape, stroke

BOX = 132  # each way, around the point that is pressed
HAND = (
    "M-6 30V4A6 6 0 0 1 6 4V18A5 5 0 0 1 16 19V21A4.7 4.7 0 0 1 25 22V24A4.2 4.2 0 0 1 33 25V38"
    "Q33 46 28 54H1Q-6 46-17 32A5 5 0 0 1-10 26Z"
)
KNUCKLES = "M6 18V27M16 21V28M25 24V29"
KEY_RISE = 7


@lru_cache(maxsize=8)
def prompt(size: int, *, down: bool, keys: bool) -> Surface:
    body = _mouse_and_key(down=down) if keys else _hand(down=down)
    if not down:
        chevrons = "M-11-35L0-45L11-35M-11-48L0-58L11-48"
        body += stroke(chevrons, theme.DEEP_NIGHT, 9) + stroke(chevrons, theme.GOLD, 5)
    return art.svg(body, (-BOX / 2, -BOX / 2, BOX, BOX), (size, size))


def _hand(*, down: bool) -> str:
    hand = (
        stroke(HAND, theme.DEEP_NIGHT, 5)
        + shape(HAND, "#fff")
        + stroke(KNUCKLES, theme.MUTED, 1.6)
        + box(-1, 52, 31, 8, 3, theme.SKY)
    )
    if down:
        return dot(0, 0, 17, LOADED, 0.35) + dot(0, 0, 11, LOADED) + placed(hand, 0, 0, 0.95, -18)
    rays = "M-13-13L-19-19M13-13L19-19M0-18V-26M-18 0H-26"
    return stroke(rays, theme.GOLD, 3.5) + placed(hand, 23, 13, 0.8, -30)


def _mouse_and_key(*, down: bool) -> str:
    lit, rise = (LOADED, 1) if down else ("#fff", KEY_RISE)
    mouse = (
        box(-54, -19, 26, 38, 13, "#fff")
        + shape("M-41-19A13 13 0 0 0-54-6V-2H-41Z", lit)
        + stroke("M-41-18V-2M-53-2H-29", theme.RAISED, 1.8)
    )
    key = (
        box(-14, -4, 68, 22, 6, "#6f66b8")
        + box(-14, -5 - rise, 68, 22, 6, lit)
        + stroke(f"M6 {4 - rise}v5h28v-5", theme.RAISED, 2.5)
    )
    return mouse + key
