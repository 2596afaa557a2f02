"""The sprites that lie on the board: keys, ripples, notes and the names of controls."""

from functools import lru_cache

from pygame import Rect, Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Size
from games.tiles import GAME

EBONY, IVORY, IVORY_SHADE, SEAM = "#15102e", "#fffdf6", "#f1ebe2", "#b9aec9"
# One for each note of the scale, C to B, so that a tune has a pattern. Red is for faults.
NOTE_COLOURS = ("#ff7fd0", "#ffa94d", "#ffcf4a", "#4fdca0", "#4cc9f0", "#7f9cff", "#c08cff")
SCALE_STEPS = (0, 0, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6)
RIPPLE_FRAMES = 8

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


def _key(size: Size, *colours: str) -> Canvas:
    key = art.gradient(size, *colours)
    key.blit(_rim(size))
    return key


@lru_cache(maxsize=2)
def _rim(size: Size) -> Surface:
    """What turns a plain gradient into a key: the gap round it, and its front edge."""
    width, height = size
    gap, bend, front = (max(min(size) * share, 1) for share in (0.008, 0.07, 0.055))

    def outside(bottom: float) -> str:
        return f"""M-1-1H{width + 1}V{height + 1}H-1z M{gap} {gap}V{bottom - bend}
        q0 {bend} {bend} {bend}H{width - gap - bend}q{bend} 0 {bend} {-bend}V{gap}z"""

    body = f"""<path d="{outside(height - front)}" fill="#5a4688" opacity=".16"/>
    <path d="{outside(height - gap)}" fill="{SEAM}"/>"""
    return art.svg(body, size, size)


@lru_cache(maxsize=2)
def white_row(size: Size, columns: int) -> Canvas:
    key, row = (
        _key(size, IVORY_SHADE, IVORY, IVORY, "#ffffff"),
        Canvas((size[0] * columns, size[1])),
    )
    row.fblits((key, (x, 0)) for x in range(0, row.width, size[0]))
    return row


@lru_cache(maxsize=4)
def black_key(size: Size) -> Canvas:
    """Lacquered and raised, with sloping sides and front."""
    width, height = size
    unit = min(size) / 100
    side, bend, edge = 9 * unit, 7 * unit, height - min(26 * unit, height * 0.2)
    right, low = width - side, height - 3 * unit
    brow = f"M{side} {edge - bend}q0 {bend} {bend} {bend}H{right - bend}q{bend} 0 {bend} {-bend}"
    body = f"""
    <linearGradient id="front" gradientUnits="userSpaceOnUse" x1="0" y1="{edge}" x2="0" y2="{low}">
      <stop stop-color="#5c4fa3"/><stop offset="1" stop-color="#17112f"/></linearGradient>
    <path d="M0 0H{side}V{edge}L0 {height}z" fill="#2f2760"/>
    <path d="M{width} 0H{right}V{edge}L{width} {height}z" fill="#06040f"/>
    <path d="M{side} {edge - bend}H{right}L{width - 3 * unit} {low}H{3 * unit}z"
      fill="url(#front)"/>
    <path d="{brow}" fill="#2a2257"/>
    <path d="M{side + 6 * unit} 0h{9 * unit}V{edge * 0.85}z" fill="#fff" opacity=".13"/>
    <path d="{brow}" fill="none" stroke="#b3a6f5" stroke-width="{1.8 * unit}"
      stroke-linecap="round"/>"""
    key = art.gradient(size, "#0a0719", EBONY, "#211a49", "#30275f")
    key.blit(art.svg(body, size, size))
    key.blit(_rim(size))
    return key


@lru_cache(maxsize=len(NOTE_COLOURS))
def played_key(size: Size, colour: str) -> Canvas:
    """Pressed flat, and lit in its note's colour."""
    key = _key(size, *(art.mix(colour, IVORY, pale) for pale in (0.05, 0.3, 0.45, 0.62)))
    art.centre(key, quaver(min(size) // 2, IVORY), size[0] / 2, size[1] * 0.48)
    return key


@lru_cache(maxsize=2)
def shadow(size: Size) -> Surface:
    """Cast on the keys by the lid."""
    shade = art.sprite(size)
    for y in range(size[1]):
        shade.fill((20, 8, 50, round(120 * (1 - y / size[1]) ** 2)), (0, y, size[0], 1))
    return shade


@lru_cache(maxsize=2)
def faulty_key(size: Size, missed: bool) -> Canvas:
    """A black key that got away, or a white one that was struck. Each has a sign of its own."""
    key = _key(size, theme.CORAL, "#d8234a")
    if missed:
        rim = min(size) // 7
        inside = size[0] - 2 * rim, size[1] - 2 * rim
        face = art.adopt(black_key(inside))
        art.round_corners(face, rim // 2)
        key.blit(face, (rim, rim))
    sign = _stroke(EXCLAMATION if missed else CROSS, min(size) // 2, theme.INK, 3.6)
    art.centre(key, sign, size[0] / 2, size[1] / 2)
    return key


@lru_cache(maxsize=24)
def quaver(side: int, colour: str) -> Surface:
    return art.svg(f'<g fill="{colour}">{QUAVER}</g>', (24, 24), (side, side))


def phrase(size: Size) -> Surface:
    """A run of coloured notes on a staff, as large as fits."""
    staff = "".join(f"M0 {y}q32 14 65 0t65 0" for y in range(14, 39, 6))
    body = f'<path d="{staff}" fill="none" stroke="{theme.GOLD}" stroke-width=".6" opacity=".7"/>'
    for index, y in enumerate((16, 20, 13, 6, 1, 6, 2)):
        place = f"translate({3 + 17 * index} {y})"
        body += f'<g transform="{place}" fill="{NOTE_COLOURS[index]}">{QUAVER}</g>'
    return art.svg(body, (130, 48), Rect(0, 0, 130, 48).fit((0, 0), size).size)


@lru_cache(maxsize=RIPPLE_FRAMES)
def ripple(widest: int, frame: int) -> Surface:
    progress = (frame + 1) / RIPPLE_FRAMES
    side = round(widest * (0.3 + 0.7 * progress))
    body = f"""<g fill="none" opacity="{1.12 - progress}">
    <circle r="45" stroke="{GAME.colour}" stroke-width="{8 - 6 * progress}"/>
    <circle r="{39 + 3 * progress}" stroke="#fff" stroke-width="{6 - 4 * progress}"/>
    <circle r="26" stroke="#fff" stroke-width="2"/></g>"""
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
    row = art.gradient(size, theme.RAISED, theme.PANEL if check else theme.RAISED)
    if not check:
        art.centre(row, phrase((size[0] * 4 // 5, size[1] * 4 // 5)), size[0] / 2, size[1] / 2)
    for x in range(0, size[0], check) if check else ():
        for line in (0, 1):
            colour = EBONY if (x // check + line) % 2 else IVORY
            row.fill(colour, (x, size[1] - (line + 1) * check, check, check))
    return row
