"""The sprites that lie on the board: keys, ripples, notes and the names of controls."""

from functools import lru_cache

from pygame import Rect, Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Size

EBONY, IVORY, IVORY_SHADE, SEAM = "#15102e", "#fffdf6", "#ece5d8", "#c9bfd2"
# One for each note of the scale, C to B, so that a tune has a pattern of colours.
NOTE_COLOURS = ("#ff6b8b", "#ff9f5a", "#ffcf4a", "#4fdca0", "#4cc9f0", "#7f9cff", "#c08cff")
SCALE_STEPS = (0, 0, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6)
RIPPLE_FRAMES = 7

# In a box of 24.
QUAVER = (
    '<ellipse cx="9" cy="18" rx="4.6" ry="3.5" transform="rotate(-20 9 18)"/>'
    '<path d="M11.6 17V2.5h1.8c.4 3.7 6.4 4.4 5 10.5-.4-3-2.4-4.7-5-5.2V17z"/>'
)
CROSS = "M6 6l12 12M18 6L6 18"
EXCLAMATION = "M12 4v10M12 20v.1"
ARROW_TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}


def note_colour(note: int) -> str:
    return NOTE_COLOURS[SCALE_STEPS[note % 12]]


def draw_lanes(target: Canvas, board: Rect, width: int, seam: int) -> None:
    """The white keys, which run the whole height of the board."""
    lane = art.gradient((width, board.h), IVORY_SHADE, *[IVORY] * 4, IVORY_SHADE)
    lane.fill(SEAM, (0, 0, seam, board.h))
    lane.fill(IVORY_SHADE, (width - 3 * seam, 0, 3 * seam, board.h))
    target.fblits((lane, (x, board.y)) for x in range(board.left, board.right, width))


@lru_cache(maxsize=4)
def black_key(size: Size) -> Canvas:
    """Lacquered and raised, with a sloping front."""
    width, height = size
    unit = min(size) / 100
    gap, side, front = 1.5 * unit, 8 * unit, min(20 * unit, height * 0.16)
    face = width - 2 * side, height - front - 4 * unit
    light, glint = art.mix(EBONY, "#b9a8ff", 0.3), art.mix(EBONY, "#d9ccff", 0.55)
    body = f"""
    <rect x="{gap}" y="{gap}" width="{width - 2 * gap}" height="{height - 2 * gap}"
      rx="{7 * unit}" fill="{art.mix(EBONY, "black", 0.45)}"/>
    <linearGradient id="face" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">
      <stop stop-color="{EBONY}"/><stop offset="1" stop-color="{light}"/></linearGradient>
    <path d="M{side} {height - front}H{width - side}L{width - 4 * unit} {height - 4 * unit}
      H{4 * unit}z" fill="{art.mix(EBONY, light, 0.35)}"/>
    <rect x="{side}" y="{4 * unit}" width="{face[0]}" height="{face[1]}" rx="{5 * unit}"
      fill="url(#face)"/>
    <path d="M{side + 3 * unit} {4 * unit}h{face[0] * 0.6}L{side} {face[1] * 0.8}V{7 * unit}z"
      fill="#fff" opacity=".07"/>
    <path d="M{side + unit} {height * 0.3}V{height - front - 6 * unit}q0 {5 * unit} {5 * unit}
      {5 * unit}H{width - side - 6 * unit}" fill="none" stroke="{glint}"
      stroke-width="{1.6 * unit}" stroke-linecap="round"/>"""
    key = art.gradient(size, IVORY_SHADE, IVORY_SHADE)
    key.blit(art.svg(body, size, size))
    return key


@lru_cache(maxsize=len(NOTE_COLOURS))
def played_key(size: Size, colour: str) -> Canvas:
    """Pressed flat, and lit in its note's colour."""
    key = art.gradient(size, *(art.mix(colour, IVORY, pale) for pale in (0.1, 0.45, 0.62, 0.75)))
    art.centre(key, quaver(min(size) * 2 // 5, IVORY), size[0] / 2, size[1] / 2)
    return key


@lru_cache(maxsize=2)
def faulty_key(size: Size, missed: bool) -> Canvas:
    """A black key that got away, or a white one that was struck. Each has a sign of its own."""
    key = art.gradient(size, theme.CORAL, "#d8234a")
    if missed:
        rim = min(size) // 14
        inside = size[0] - 2 * rim, size[1] - 2 * rim
        face = art.adopt(black_key(inside))
        art.round_corners(face, rim)
        key.blit(face, (rim, rim))
    sign = _stroke(EXCLAMATION if missed else CROSS, min(size) * 3 // 5, theme.INK, 3.6)
    art.centre(key, sign, size[0] / 2, size[1] / 2)
    return key


@lru_cache(maxsize=24)
def quaver(side: int, colour: str) -> Surface:
    return art.svg(f'<g fill="{colour}">{QUAVER}</g>', (24, 24), (side, side))


@lru_cache(maxsize=RIPPLE_FRAMES)
def ripple(widest: int, frame: int) -> Surface:
    progress = (frame + 1) / RIPPLE_FRAMES
    side = round(widest * (0.3 + 0.7 * progress))
    body = (
        f'<g fill="none" stroke="#fff" opacity="{1.1 - progress}">'
        f'<circle r="44" stroke-width="{11 - 7 * progress}"/><circle r="28" stroke-width="3"/></g>'
    )
    return art.svg(body, (-50, -50, 100, 100), (side, side))


@lru_cache(maxsize=18)
def key_name(key: str, side: int) -> Surface:
    """A key or gamepad button, drawn as a cap."""
    cap = art.panel((side * 3 // 2, side), side // 4, theme.RAISED).copy()
    if key in ARROW_TURNS:
        mark = _stroke("M12 19V5M6 11l6-6 6 6", side * 3 // 4, theme.INK, 3, ARROW_TURNS[key])
    else:
        mark = text.render(key.removeprefix("pad-").upper(), side * 2 // 3)
    art.centre(cap, mark, cap.width / 2, side / 2)
    return cap


def _stroke(path: str, side: int, colour: str, width: float, turn: int = 0) -> Surface:
    body = (
        f'<path d="{path}" transform="rotate({turn} 12 12)" fill="none" stroke="{colour}" '
        f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return art.svg(body, (24, 24), (side, side))


@lru_cache(maxsize=2)
def carpet(size: Size, check: int) -> Canvas:
    """A row past the last tile, with a chequered line of that size if it is the first."""
    row = art.gradient(size, theme.RAISED, theme.RAISED)
    for x in range(0, size[0], check) if check else ():
        for line in (0, 1):
            colour = EBONY if (x // check + line) % 2 else IVORY
            row.fill(colour, (x, size[1] - (line + 1) * check, check, check))
    return row
