"""Bubbles that have left the board, while they burst, fall, or fly to the other side."""

import math
from dataclasses import dataclass

from cabinet import art
from cabinet.art import Canvas
from cabinet.dice import Dice
from cabinet.easing import lerp
from games.bubbles import sprites
from games.bubbles.board import Bubble
from games.bubbles.hexes import RADIUS
from games.bubbles.layout import FLOOR_Y, Place

BURST_SECONDS = 0.22
BURST_SIZE = 3.4 * RADIUS
FIREBALL_SIZE = 7 * RADIUS
FUSE_SECONDS = 0.05  # between the bombs of a chain
RIPPLE_SPEED = 700  # units a second, at which popping spreads from the shot
GRAVITY = 1500  # units a second, squared
CROSSING_SECONDS = 0.6


@dataclass(slots=True)
class _Piece:
    kind: str
    x: float
    y: float
    age: float  # below 0 until it bursts
    vx: float = 0
    vy: float = 0

    @property
    def frame(self) -> int:
        return int(self.age / BURST_SECONDS * sprites.BURST_FRAMES)


@dataclass(slots=True)
class _Gift:
    kind: str
    start: tuple[float, float]  # on the screen
    end: tuple[float, float]
    age: float


class Debris:
    def __init__(self, place: Place) -> None:
        self._place, self._dice = place, Dice(5)
        self._floor = min(FLOOR_Y, place.height) - RADIUS
        self._popping: list[_Piece] = []
        self._falling: list[_Piece] = []
        self._exploding: list[_Piece] = []
        self._gifts: list[_Gift] = []

    @property
    def busy(self) -> bool:
        return bool(self._popping or self._falling or self._exploding or self._gifts)

    def pop(self, bubbles: list[Bubble], origin: Bubble) -> None:
        self._popping += [
            _Piece(kind, x, y, -math.dist((x, y), origin[1:]) / RIPPLE_SPEED)
            for kind, x, y in bubbles
        ]

    def explode(self, bombs: list[Bubble]) -> None:
        lowest_first = enumerate(reversed(bombs))
        self._exploding += [_Piece(*bomb, -FUSE_SECONDS * n) for n, bomb in lowest_first]

    def drop(self, bubbles: list[Bubble]) -> None:
        spread = self._dice.uniform
        self._falling += [_Piece(*each, 0, spread(-40, 40), spread(-170, -30)) for each in bubbles]

    def send(self, bubbles: list[Bubble], end: tuple[float, float]) -> None:
        self._gifts += [
            _Gift(kind, self._place.at(x, y), end, -self._dice.uniform(0.1, 0.4))
            for kind, x, y in bubbles
        ]

    def update(self, seconds: float) -> int:
        """Gives how many falling bubbles have just reached the floor."""
        for piece in self._falling:
            piece.vy += GRAVITY * seconds
            piece.x += piece.vx * seconds
            piece.y += piece.vy * seconds
        down = [piece for piece in self._falling if piece.y >= self._floor]
        self._falling = [piece for piece in self._falling if piece.y < self._floor]
        for piece in self._popping + self._exploding:
            piece.age += seconds
        for gift in self._gifts:
            gift.age += seconds
        self._popping = [piece for piece in self._popping if piece.age < BURST_SECONDS] + down
        self._exploding = [piece for piece in self._exploding if piece.age < BURST_SECONDS]
        self._gifts = [gift for gift in self._gifts if gift.age < CROSSING_SECONDS]
        return len(down)

    def draw(self, screen: Canvas) -> None:
        place = self._place
        diameter = place.px(2 * RADIUS)
        for piece in self._falling + self._popping:
            if piece.age <= 0:
                sprite = sprites.bubble(piece.kind, diameter)
            else:
                sprite = sprites.burst(piece.kind, place.px(BURST_SIZE), piece.frame)
            art.centre(screen, sprite, *place.at(piece.x, piece.y))
        for piece in self._exploding:
            if piece.age >= 0:
                sprite = sprites.fireball(place.px(FIREBALL_SIZE), piece.frame)
                art.centre(screen, sprite, *place.at(piece.x, piece.y))
        for kind, start, end, age in ((g.kind, g.start, g.end, g.age) for g in self._gifts):
            if age > 0:
                way = (age / CROSSING_SECONDS) ** 2
                x, y = lerp(start[0], end[0], way), lerp(start[1], end[1], way)
                art.centre(screen, sprites.bubble(kind, diameter * 2 // 3), x, y)
