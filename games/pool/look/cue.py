"""The cue, drawn afresh for each angle, in tiles that follow it so that no pixel is wasted."""

from functools import lru_cache
from itertools import pairwise

from pygame import Rect, Surface, Vector2

from cabinet import art
from cabinet.art import Canvas, Size
from cabinet.easing import lerp

# A cue is drawn from its tip at x = 0 to its butt at x = LENGTH, where it is 2 wide.
LENGTH = 100
TIP = 0.38  # half its width there
FOREARMS = ("#b5281f", "#1f5fc4")  # by seat
TILES = 5
SHADOW_TURN = 1.6  # degrees: the butt is raised, so the shadow parts from the cue


def _band(start: float, end: float, low: float = -1, high: float = 1) -> str:
    """A length of the cue, between two shares of its half width."""
    near, far = (TIP + (1 - TIP) * x / LENGTH for x in (start, end))
    corners = f"{near * low:.2f}V{near * high:.2f}L{end} {far * high:.2f}V{far * low:.2f}"
    return f'<path d="M{start} {corners}Z"'


@lru_cache(maxsize=2)
def _body(seat: int) -> str:
    """Lit from above."""
    forearm = FOREARMS[seat]
    parts = (
        (0, 0.9, "#3f8fe0"),  # chalk
        (0.8, 3.2, "#fbf7ea"),  # ferrule
        (3, 52, "#f0c887"),  # shaft
        (53, 99, forearm),
        (51.8, 53.6, "#e3e6ee"),  # joint
        (72, 91.8, "#ffc93c"),
        (72.8, 91, "#2d2a40"),  # grip
        (98.6, LENGTH, "#15131f"),  # bumper
    )
    shades = ((0.25, 1, "#200", 0.2), (0.65, 1, "#200", 0.35), (-0.65, -0.1, "#fff", 0.3))
    return "".join(
        (
            *(f'{_band(start, end)} fill="{colour}"/>' for start, end, colour in parts),
            '<path d="M55 0 69 .42 71 0 69-.42ZM92.8 0 95 .5 97.4 0 95-.5Z" fill="#ffeec2"/>',
            *(
                f'{_band(0, LENGTH, low, high)} fill="{colour}" opacity="{opacity}"/>'
                for low, high, colour, opacity in shades
            ),
        )
    )


def standing(size: Size, seat: int) -> Surface:
    """With its tip at the top."""
    body = f'<g transform="matrix(0 1 1 0 0 0)">{_body(seat)}</g>'
    return art.svg(body, (-1, 0, 2, LENGTH), size)


def draw(screen: Canvas, tip: Vector2, heading: Vector2, size: Size, seat: int) -> None:
    """`heading` is the way that it points; `size` is its length, and its width at the butt."""
    x, y = round(tip.x), round(tip.y)
    tiles = _tiles(round(-heading.x, 4), round(-heading.y, 4), size, seat)
    screen.fblits((tile, (x + place.x, y + place.y)) for tile, place in tiles)


@lru_cache(maxsize=2)
def _tiles(x: float, y: float, size: Size, seat: int) -> list[tuple[Surface, Rect]]:
    length, width = size
    back = Vector2(x, y) * length
    shady = Vector2(-y, x) * width / 2
    lean = (shady.x + shady.y) / width * 1.5  # how squarely the light falls across it
    fall = Vector2(0.3, 0.45) * width
    away = shady if lean > 0 else -shady
    shadow_end = back.rotate(SHADOW_TURN * lean)
    body = (
        f'<g transform="{_matrix(shadow_end, shady, fall)}" opacity=".09">'
        '<path d="M0-.9 100-1.7V1.7L0 .9Z"/><path d="M.3-.55 99.7-1.2V1.2L.3 .55Z"/>'
        '<path d="M.6-.25 99-.7V.7L.6 .25Z"/></g>'
        f'<g transform="{_matrix(back, away, Vector2())}">{_body(seat)}</g>'
    )
    places = _places(back, margin=round(width + fall.length() + back.distance_to(shadow_end)))
    return [(art.svg(body, tuple(place), place.size), place) for place in places]


def _places(line: Vector2, margin: int) -> list[Rect]:
    """Rectangles that cover a line from the origin and its margin, and never overlap."""
    if abs(line.y) > abs(line.x):
        return [Rect(y, x, high, wide) for x, y, wide, high in _places(line.yx, margin)]
    left, right = min(line.x, 0) - margin, max(line.x, 0) + margin
    cuts = [round(lerp(left, right, n / TILES)) for n in range(TILES + 1)]
    places = []
    for start, end in pairwise(cuts):
        top, bottom = sorted(round(x * line.y / line.x) for x in (start, end))
        places.append(Rect(start, top - margin, end - start, bottom - top + 2 * margin))
    return places


def _matrix(back: Vector2, across: Vector2, origin: Vector2) -> str:
    numbers = (*back / LENGTH, *across, *origin)
    return f"matrix({' '.join(f'{number:.4f}' for number in numbers)})"
