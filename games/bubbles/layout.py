"""Where the fields go on a screen, and the backdrop that goes with them."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from cabinet import art
from cabinet.art import Canvas, Size
from cabinet.viewport import Field, Viewport
from games.bubbles import props, scenery
from games.bubbles.flight import CANNON_X, CANNON_Y
from games.bubbles.hexes import LINE_Y, WIDTH
from games.bubbles.props import BEAM, FRAME

HEIGHT = 500
FLOOR_Y = 470
SHORT_HEIGHT = LINE_Y + 24  # a field cut off above its cannon
NEXT_AT = CANNON_X - 88, CANNON_Y + 14
GAUGE_AT = CANNON_X + 88, CANNON_Y + 14
READOUTS_WIDTH = 215  # CSS pixels that the top bar needs at the left
RIVAL_SIZE = 0.78  # at most, beside the player's field
RIVAL_SHARES = 0.27, 0.36  # of an upright screen's height: the least and the most


class Place(NamedTuple):
    """A field on the screen: its top left corner, inside the frame, and its size."""

    left: int
    top: int
    scale: float
    height: int = HEIGHT

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.scale, self.top + y * self.scale

    def px(self, length: float) -> int:
        return round(length * self.scale)

    @property
    def rect(self) -> Rect:
        return Rect(self.left, self.top, self.px(WIDTH), self.px(self.height))


class Layout(NamedTuple):
    places: tuple[Place, ...]  # by seat
    card: Rect | None = None  # for the rival's portrait


def _fit(area: Rect, align: float, height: int = HEIGHT) -> Place:
    field = Field((WIDTH + 2 * FRAME, height + BEAM), area, align)
    left, top = field.to_screen(FRAME, BEAM)
    return Place(round(left), round(top), field.scale, height)


def arrange(viewport: Viewport, versus: bool) -> Layout:
    play, gap = viewport.play, viewport.px(6)
    if versus and viewport.upright:
        spare = play.h - play.w * (HEIGHT + BEAM) / (WIDTH + 2 * FRAME)
        least, most = (play.h * share for share in RIVAL_SHARES)
        strip = round(min(max(spare, least), most))
        player = _fit(Rect(play.x, play.y + strip, play.w, play.h - strip), 0)
        frame = player.rect.inflate(player.px(2 * FRAME) - 2 * gap, 0)
        wide = min(strip - gap, frame.w * 3 // 5)
        rival = _fit(Rect(frame.right - wide, play.y, wide, strip - gap), 1, SHORT_HEIGHT)
        return Layout((player, rival), Rect(frame.x, play.y, frame.w - wide - gap, strip - gap))
    player = _fit(viewport.safe.inflate(0, -gap), 0.5)
    if player.left - viewport.safe.left < viewport.px(READOUTS_WIDTH):
        player = _fit(play, 0.3)
    if not versus:
        return Layout((player,))
    # Centre the pair, as far as the readouts allow.
    clear = viewport.safe.left + viewport.px(READOUTS_WIDTH) + player.px(FRAME)
    centred = round(player.left - player.rect.w * RIVAL_SIZE / 2) - 2 * gap
    player = player._replace(left=min(player.left, max(centred, clear)))
    left = player.rect.right + player.px(FRAME) + 4 * gap
    if play.right - left < player.rect.w // 2:  # A squarish screen has no room beside the middle.
        player = _fit(Rect(play.x, play.y, play.w * 3 // 5, play.h), 0.5)
        left = play.x + play.w * 3 // 5 + gap
    area = Rect(left, play.y, min(play.right - left - gap, player.rect.w * RIVAL_SIZE), 0)
    area.h = player.rect.bottom - play.y
    card = Rect(area.topleft, (area.w, area.h // 5))
    rival = _fit(Rect(area.x, card.bottom, area.w, area.h - card.h - player.px(12)), 1)
    card.top, card.h = max(card.top, rival.top - rival.px(BEAM + 150)), 0
    card.h = rival.top - rival.px(BEAM) - card.top
    return Layout((player, rival), card)


@lru_cache(maxsize=1)
def backdrop(size: Size, places: tuple[Place, ...]) -> Canvas:
    """Everything that never moves."""
    scale, floor = places[0].scale, round(places[0].at(0, FLOOR_Y)[1])
    canvas = scenery.sea(size, floor, scale)
    for place in places:
        scenery.glass(canvas, place.rect)
        _frame(canvas, place)
    scenery.seabed(canvas, floor, scale, [place.rect for place in places])
    for place in places:
        if place.height == HEIGHT:
            art.centre(canvas, props.carriage(place.scale), *place.at(CANNON_X, CANNON_Y))
            art.centre(canvas, props.clam(place.scale), *place.at(*NEXT_AT))
    return canvas


def _frame(canvas: Canvas, place: Place) -> None:
    rect, wall, beam = place.rect, props.wall(place.scale), props.beam(place.scale)
    for y in range(rect.top, rect.bottom, wall.height):
        for x in (rect.left - wall.width, rect.right):
            canvas.blit(wall, (x, y), (0, 0, wall.width, rect.bottom - y))
    canvas.blit(beam, beam.get_rect(midbottom=rect.midtop))
    if place.height != HEIGHT:
        canvas.blit(beam, beam.get_rect(midtop=rect.midbottom), (0, beam.height // 2, *beam.size))
