"""The cue, drawn afresh for each angle, in tiles that follow it so that no pixel is wasted."""

from functools import cache, lru_cache
from itertools import pairwise

from pygame import Rect, Surface, Vector2

from cabinet import art
from cabinet.art import Canvas, Size
from cabinet.easing import lerp

# A cue is drawn from its tip at x = 0 to its butt at x = LENGTH, where it is 2 wide.
LENGTH = 100
TIP = 0.38  # half its width there
FOREARMS = ("#b5281f", "#1f5fc4")  # by seat
SHADES = ((0.25, 1, "#200", 0.2), (0.65, 1, "#200", 0.35), (-0.65, -0.1, "#fff", 0.3))
INLAYS = ((55, 69, 71), (92.8, 95, 97.4))  # each one's point, widest place and foot
SHADOW = (
    '<path d="M0-.75 100-1.5V1.5L0 .75Z" opacity=".1"/>'
    '<path d="M.4-.35 99.4-.9V.9L.4 .35Z" opacity=".13"/>'
)
SHADOW_TURN = 1.6  # degrees: the butt is raised, so the shadow parts from the cue
SHADOW_FALL = (0.35, 0.35)  # in widths
TILES = 5
TILE_OVERLAP = 9  # how much more than its own share of LENGTH a tile may show

type Line = tuple[int, int]  # from the tip to the butt, in pixels


def standing(size: Size, seat: int) -> Surface:
    """With its tip at the top."""
    body = f'<g transform="matrix(0 1 1 0 0 0)">{_body(seat, 0, LENGTH)}</g>'
    return art.svg(body, (-1, 0, 2, LENGTH), size)


def draw(screen: Canvas, tip: Vector2, butt: Vector2, width: int, seat: int) -> None:
    """`width` is the butt's."""
    x, y = round(tip.x), round(tip.y)
    line, seen = (round(butt.x - tip.x), round(butt.y - tip.y)), screen.get_clip()
    for index, place in enumerate(_places(line, width)):
        if seen.colliderect(at := place.move(x, y)):
            screen.blit(_tile(line, width, seat, index), at)


def _band(start: float, end: float, low: float = -1, high: float = 1) -> str:
    """The outline of a length of the cue, between two shares of its half width."""
    near, far = (TIP + (1 - TIP) * x / LENGTH for x in (start, end))
    return f"M{start} {near * low:.2f}V{near * high:.2f}L{end} {far * high:.2f}V{far * low:.2f}Z"


@cache
def _body(seat: int, first: float, last: float) -> str:
    """What lies between two places on the cue, lit from above."""
    parts = (
        (0, 0.9, "#3f8fe0"),  # chalk
        (0.8, 3.2, "#fbf7ea"),  # ferrule
        (3, 52, "#f0c887"),  # shaft
        (53, 99, FOREARMS[seat]),
        (51.8, 53.6, "#e3e6ee"),  # joint
        (72, 91.8, "#ffc93c"),
        (72.8, 91, "#2d2a40"),  # grip
        (98.6, LENGTH, "#15131f"),  # bumper
    )
    shapes = [
        f'<path d="{_band(start, end)}" fill="{colour}"/>'
        for start, end, colour in parts
        if start < last and end > first
    ]
    shapes += [
        f'<path d="M{point} 0 {wide} .45 {foot} 0 {wide}-.45Z" fill="#ffeec2"/>'
        for point, wide, foot in INLAYS
        if point < last and foot > first
    ]
    shapes += [
        f'<path d="{_band(0, LENGTH, low, high)}" fill="{colour}" opacity="{opacity}"/>'
        for low, high, colour, opacity in SHADES
    ]
    return "".join(shapes)


@lru_cache(maxsize=2)
def _places(line: Line, width: int) -> list[Rect]:
    """Rectangles that cover the cue and its shadow from tip to butt, and never overlap."""
    x, y = line
    if abs(y) > abs(x):
        return [Rect(at.y, at.x, at.h, at.w) for at in _places((y, x), width)]
    way, places = (1 if x > 0 else -1), []
    cuts = [round(lerp(-way * width, x + 2 * way * width, n / TILES)) for n in range(TILES + 1)]
    for index, (start, end) in enumerate(pairwise(cuts), 1):
        top, bottom = sorted(round(cut * y / x) for cut in (start, end))
        reach = round(width * (0.7 + 0.4 * index / TILES))  # It thickens, and its shadow drifts.
        drift = round(width * (0.6 + 1.2 * index / TILES))
        place = Rect(
            min(start, end), top - reach, abs(end - start), bottom - top + 2 * reach + drift
        )
        places.append(place)
    return places


@lru_cache(maxsize=2 * TILES)
def _tile(line: Line, width: int, seat: int, index: int) -> Surface:
    back = Vector2(line)
    across = back.rotate(90).normalize() * width / 2
    lean = (across.x + across.y) / width * 1.5  # how squarely the light falls across it
    shadow = _matrix(back.rotate(SHADOW_TURN * lean), across, Vector2(SHADOW_FALL) * width)
    cue = _matrix(back, across if lean > 0 else -across, Vector2())
    share = LENGTH / TILES
    body = _body(seat, index * share - TILE_OVERLAP, (index + 1) * share + TILE_OVERLAP)
    place = _places(line, width)[index]
    drawing = f'<g transform="{shadow}">{SHADOW}</g><g transform="{cue}">{body}</g>'
    return art.svg(drawing, tuple(place), place.size)


def _matrix(back: Vector2, across: Vector2, origin: Vector2) -> str:
    numbers = (*back / LENGTH, *across, *origin)
    return "matrix({:.4f} {:.4f} {:.2f} {:.2f} {:.1f} {:.1f})".format(*numbers)
