"""Bricks, steel and the rest of a stage. Every kind differs by its marks, not only by colour."""

from functools import lru_cache

from pygame import Surface

from cabinet import art, theme
from cabinet.art import Size
from games.breakout import grid, powers
from games.breakout.paint import box, dot, downward, placed, radial, shape, stroke
from games.breakout.power_art import LOOKS

MARGIN = 6  # around a brick, for its glow
STEEL = "#8793b8"
COLOURS = {
    **dict(
        zip(
            grid.PLAIN,
            ("#ff4d6d", "#ff9233", "#ffd43b", "#3ddc84", "#38b6ff", "#b06bff"),
            strict=True,
        )
    ),
    grid.TOUGH: "#9fe3f0",
    grid.ARMOURED: "#d9a441",
    grid.EXPLOSIVE: "#d4202f",
    grid.MOVING: "#ff6ec7",
    grid.GIFT: "#2a6df4",
    grid.GRAVITY_GIFT: "#6a35e0",
    grid.BALLS_GIFT: "#0c9a66",
    grid.LIFE_GIFT: "#e62e6b",
}
_ARROWS = "M-4-3L-8 0L-4 3M4-3L8 0L4 3"
_RIVETS = "".join(dot(x, y, 1.1, "#5b3a0c", 0.8) for x in (-9.3, 9.3) for y in (-5, 5))
_MARKS = {
    grid.TOUGH: shape("M-8 7L-2-7.5H2L-4 7ZM-1 7L5-7.5H7L1 7Z", "#fff", 0.6),
    grid.ARMOURED: _RIVETS + stroke("M-6-4H6V4H-6Z", "#7a4f12", 1.1, 0.7),
    grid.EXPLOSIVE: shape(
        "M0-6.5L2-3L7-5L5-1.5L10 0L5 1.5L7 5L2 3L0 6.5L-2 3L-7 5L-5 1.5L-10 0L-5-1.5L-7-5L-2-3Z",
        "#ffd43b",
    )
    + dot(0, 0, 2.2, "#fff"),
    grid.MOVING: stroke(_ARROWS, "#fff", 1.8),
    grid.GIFT: stroke("M-3-2.5C-3-6 3.2-6 3.2-2.6C3.2-.5 0-.8 0 1.4M0 4.5V4.6", "#fff", 2),
    grid.GRAVITY_GIFT: dot(0, 0, 4, "#fff")
    + placed(stroke("M-8 0A8 2.4 0 1 0 8 0A8 2.4 0 1 0-8 0", "#ffd43b", 1.2), 0, 0, 1, -18),
    grid.BALLS_GIFT: "".join(dot(x, 0, 2.5, "#fff") for x in (-6.5, 0, 6.5)),
    grid.LIFE_GIFT: placed(LOOKS[powers.LIFE].icon, 0, 0, 0.68),
}
_CRACKS = ("M-3-9L-1-2L-5 1L-3 9M-1-2L4 0L6-3", "M4 0L7 3L6 9M-5 1L-10-1L-13 1M6-3L11-5")


def colour_of(kind: str) -> str:
    """A classic brick's kind is its colour."""
    return kind if kind.startswith("#") else COLOURS.get(kind, STEEL)


@lru_cache(maxsize=96)
def sprite(kind: str, damage: int, half: tuple[float, float], scale: float) -> Surface:
    """With a margin all round, for `glow` and for what overhangs its cell."""
    return _draw(_body(kind, damage, *half), half, scale)


@lru_cache(maxsize=48)
def glow(kind: str, half: tuple[float, float], scale: float) -> Surface:
    wide, high = half
    layers = (
        box(
            -wide - out,
            -high - out,
            2 * (wide + out),
            2 * (high + out),
            3 + out,
            colour_of(kind),
            0.05,
        )
        for out in (0.5, 1.2, 2, 3, 4.2, 5.6)
    )
    return _draw("".join(layers), half, scale)


@lru_cache(maxsize=64)
def cell(kind: str, size: Size) -> Surface:
    wide, high = grid.CELL_WIDTH / 2, grid.CELL_HEIGHT / 2
    return art.svg(_body(kind, 0, wide, high), (-wide, -high, 2 * wide, 2 * high), size)


@lru_cache(maxsize=24)
def shard(colour: str, size: int) -> Surface:
    body = shape("M-5-2L2-5L5 1L-1 5Z", colour) + shape("M-5-2L2-5L0 0Z", "#fff", 0.55)
    return art.svg(body, (-5, -5, 10, 10), (size, size))


def _draw(body: str, half: tuple[float, float], scale: float) -> Surface:
    wide, high = half[0] + MARGIN, half[1] + MARGIN
    size = round(2 * wide * scale), round(2 * high * scale)
    return art.svg(body, (-wide, -high, 2 * wide, 2 * high), size)


def _body(kind: str, damage: int, wide: float, high: float) -> str:
    match kind:
        case grid.STEEL:
            return _steel(wide, high) + dot(-9, 0, 1.5, "#39415f") + dot(9, 0, 1.5, "#39415f")
        case grid.MOVING_STEEL:
            return _steel(wide, high) + stroke(_ARROWS, "#2c3350", 2)
        case grid.RAMP_UP | grid.RAMP_DOWN:
            drop = high if kind == grid.RAMP_DOWN else -high
            rod = f"M{-wide} {-drop}L{wide} {drop}"
            shine = placed(stroke(rod, "#eef3ff", 1.2), 0, -0.9)
            return stroke(rod, "#5d6890", 4.6) + placed(stroke(rod, "#a9b5d9", 3), 0, -0.5) + shine
        case grid.BUMPER:
            return (
                radial("b", -2, -3, 10, (0, "#fff6c8"), (0.5, theme.GOLD), (1, "#e0620f"))
                + dot(0, 0, 9.4, "#fff")
                + dot(0, 0, 8, "#e62e6b")
                + dot(0, 0, 5.8, "url(#b)")
            )
        case grid.UPDRAFT:
            chevrons = stroke("M-6-1L0-5L6-1M-6 6L0 2L6 6", "#a8f0ff", 1.5, 0.6)
            return box(-wide, -high, 2 * wide, 2 * high, 0, theme.SKY, 0.14) + chevrons
    colour = colour_of(kind)
    if kind in grid.HITS:  # These fill their cells, so they bring their own mortar.
        wide, high = wide - 0.7, high - 0.7
    light, dark = art.mix(colour, "white", 0.45), art.mix(colour, theme.NIGHT, 0.42)
    cracks = "".join(_CRACKS[:damage])
    return (
        downward("f", -high, high, (0, light), (0.5, colour), (1, art.mix(colour, dark, 0.3)))
        + box(-wide, -high, 2 * wide, 2 * high, 3, dark)
        + box(-wide, -high, 2 * wide, 2 * high - 1.6, 3, "url(#f)")
        + box(1.6 - wide, 1 - high, 2 * wide - 3.2, high * 0.55, 1.8, "#fff", 0.3)
        + placed(_MARKS.get(kind, ""), 0, -0.4, 1.12)
        + (stroke(cracks, theme.NIGHT, 1.2, 0.8) if cracks else "")
    )


def _steel(wide: float, high: float) -> str:
    stops = (0, "#dfe7ff"), (0.14, "#a3afd3"), (0.5, "#76829f"), (0.55, "#67728f"), (1, "#4a5375")
    return downward("s", -high, high, *stops) + box(
        -wide, -high, 2 * wide, 2 * high, 1.5, "url(#s)"
    )
