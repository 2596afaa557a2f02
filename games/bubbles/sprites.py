"""Bubbles, each with its own symbol, and how they burst."""

from functools import lru_cache

from pygame import Surface

from cabinet import art
from games.bubbles.kinds import BOMB, STONE, WILD
from games.bubbles.paint import arc, dot, linear, placed, radial, shape, stroke

BOX = (-50, -50, 100, 100)
BURST_FRAMES = 6
STAR = "M0-24L7-9 23-7 11 5 14 21 0 13-14 21-11 5-23-7-7-9Z"
SPARK = "M0-27L7-12 23-16 15-1 27 10 10 12 8 28-3 16-18 24-15 7-29-2-13-8-14-23Z"
# Light, middle, dark, and the symbol.
LOOKS = {
    "R": (
        "#ff9aa2",
        "#f8304f",
        "#9c0a35",
        "M0 20C-32-1-19-27 0-11 19-27 32-1 0 20Z",
    ),
    "O": ("#ffcf8f", "#ff8419", "#b03f00", "M0-20L20 15H-20Z"),
    "Y": ("#fffbc0", "#ffdc28", "#c08400", STAR),
    "G": ("#b6fb9a", "#35c94a", "#0a7236", "M-14-14H14V14H-14Z"),
    "B": (
        "#9fdcff",
        "#248bff",
        "#1238b0",
        "M0-23C8-10 15-3 15 6A15 15 0 0 1-15 6C-15-3-8-10 0-23Z",
    ),
    "P": ("#ecb3ff", "#b04af2", "#5b1aa8", "M3-20A20 20 0 1 0 19 7 16 16 0 0 1 3-20Z"),
    "W": ("#ffffff", "#e9effb", "#8695c2", "M0-22L16 0 0 22-16 0Z"),
}
_OTHER_TINTS = {STONE: "#9aa3b5", BOMB: "#ffb03a", WILD: "#ffffff"}
_GLOSS = (
    linear("gloss", (0, -44, 0, -8), "#ffffffd0", "#ffffff00")
    + '<ellipse cy="-25" rx="28" ry="18" fill="url(#gloss)" transform="rotate(-24)"/>'
    + '<ellipse cy="-35" rx="9" ry="4.5" fill="#fff" transform="rotate(-36)"/>'
)


def tint(kind: str) -> str:
    return LOOKS[kind][1] if kind in LOOKS else _OTHER_TINTS[kind]


def _ball(light: str, middle: str, dark: str) -> str:
    return (
        radial("ball", (-10, -14, 68), light, middle, middle, dark)
        + dot(0, 0, 49, dark)
        + dot(0, 0, 46.5, "url(#ball)")
        + shape("M40 14A42 42 0 0 1-18 38 58 58 0 0 0 40 14Z", light, opacity=0.75)
    )


def _coloured(kind: str) -> str:
    light, middle, dark, symbol = LOOKS[kind]
    ink, edge = (dark, light) if kind in "YW" else (art.mix(light, "white", 0.65), dark)
    return (
        _ball(light, middle, dark)
        + placed(shape(symbol, edge, edge, 6, 0.5), 0, 6, 0.9)
        + placed(shape(symbol, ink, ink, 5), 0, 3, 0.9)
        + _GLOSS
    )


def _stone() -> str:
    rock = "M-16-45L18-45 42-25 47 10 29 40-4 47-35 34-47 3-40-28Z"
    return (
        linear("rock", (-25, -45, 25, 45), "#a9b1c2", "#6c7489", "#3f4559")
        + shape(rock, "url(#rock)", "#262a3b", 5)
        + shape("M-14-31L16-32 30-12 22 16-8 22-30 2Z", "#8e97ab", "#8e97ab", 4)
        + stroke("M-31 0L-15-32 16-33", "#d5dbe8", 4)
        + stroke("M23 18L29 36M-9 24L-30 32M32-12L41-21M2-14L-3-2 7 5", "#3f4559", 3.5)
    )


def _bomb() -> str:
    return (
        _ball("#777d9c", "#2b2d45", "#0b0b18")
        + '<circle r="46" fill="none" stroke="#ff6a3c" stroke-width="5"/>'
        + placed(shape(SPARK, "#ff6a2a", "#ff6a2a", 3), 0, 2, 1.1)
        + placed(shape(SPARK, "#ffe45c"), 0, 2, 0.65)
        + _GLOSS
    )


def _wild() -> str:
    petals = "".join(
        placed(shape("M0 0Q-20-22 0-46A46 46 0 0 1 40-23Q10-28 0 0Z", tint(kind)), 0, 0, 1, 60 * n)
        for n, kind in enumerate("ROYGBP")
    )
    return dot(0, 0, 49, "#fff") + petals + dot(0, 0, 11, "#fff") + _GLOSS


@lru_cache(maxsize=96)
def bubble(kind: str, diameter: int) -> Surface:
    special = {STONE: _stone, BOMB: _bomb, WILD: _wild}.get(kind)
    return art.svg(special() if special else _coloured(kind), BOX, (diameter, diameter))


@lru_cache(maxsize=16)
def target(kind: str, diameter: int) -> Surface:
    """The outline of a bubble, where the shot will land."""
    light, middle, _, symbol = LOOKS[kind]
    body = (
        dot(0, 0, 44, middle, 0.4)
        + stroke("".join(arc(44, n / 10, (n + 0.5) / 10) for n in range(10)), "#fff", 7)
        + placed(shape(symbol, light, light, 5), 0, 2, 0.7)
    )
    return art.svg(body, BOX, (diameter, diameter))


@lru_cache(maxsize=16)
def bead(kind: str, diameter: int) -> Surface:
    """One dot of the guide."""
    return art.svg(dot(0, 0, 48, "#fff") + dot(0, 0, 34, tint(kind)), BOX, (diameter, diameter))


@lru_cache(maxsize=96)
def burst(kind: str, diameter: int, frame: int) -> Surface:
    """A ring and its spray, spreading until they fill `diameter`."""
    late = frame / BURST_FRAMES
    colour, reach = art.mix("white", tint(kind), 0.25 + 0.6 * late), 27 + 17 * late
    ring = (
        f'<circle r="{reach - 3}" fill="#fff" fill-opacity="{max(0.8 - 2.2 * late, 0)}" '
        f'stroke="{colour}" stroke-width="{7 - 7 * late}" opacity="{1 - 0.6 * late}"/>'
    )
    drop = dot(0, reach + 5 * late, 4 - 3 * late, colour)
    spray = "".join(placed(drop, 0, 0, 1, 45 * n + 20) for n in range(8))
    return art.svg(ring + spray, BOX, (diameter, diameter))


@lru_cache(maxsize=2 * BURST_FRAMES)
def fireball(diameter: int, frame: int) -> Surface:
    """It swells at once, and shrinks away."""
    size = round(diameter * (0.7, 1, 0.9, 0.7, 0.45, 0.2)[frame])
    body = "".join(
        placed(shape(SPARK, colour, colour, 2), 0, 0, scale, 9 * frame)
        for colour, scale in (("#ff5a2a", 1.6), ("#ffc93c", 1.25), ("#fffbe0", 0.8))
    )
    return art.svg(body, BOX, (size, size))


@lru_cache(maxsize=4)
def air(diameter: int) -> Surface:
    body = (
        '<circle r="43" fill="#bff" fill-opacity=".15" stroke="#dff" stroke-opacity=".7" '
        'stroke-width="9"/>' + dot(-15, -17, 11, "#fff", 0.9)
    )
    return art.svg(body, BOX, (diameter, diameter))
