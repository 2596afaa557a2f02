"""Draws the hanging bubbles. Those at rest are baked into one picture."""

import math

from pygame import Surface

from cabinet.art import Canvas
from cabinet.easing import ease_out, overshoot
from games.bubbles import props, sprites
from games.bubbles.board import Board
from games.bubbles.hexes import LINE_Y, RADIUS, ROW, ROW_PITCH, ROWS, Cells, around, centre, each
from games.bubbles.kinds import STONE
from games.bubbles.layout import Place

SLIDE_SECONDS = 0.4
JOLT_SECONDS = 0.35
PETRIFY_SECONDS = 0.06  # for each row
JOLT_PUSH = 5  # how far the nearest bubbles give way

type Blit = tuple[Surface, tuple[float, float]]


class Stack:
    def __init__(self, place: Place, backdrop: Canvas) -> None:
        self._place, self._backdrop = place, backdrop
        self._diameter = place.px(2 * RADIUS)
        self.rect = place.rect
        self.rect.h = place.px(LINE_Y + 24)
        self._baked = Canvas(self.rect.size)
        self._shown: tuple[Board, Cells] | None = None
        self._slide_rows, self._slide_age = 0, SLIDE_SECONDS
        self._jolts: dict[int, tuple[float, float]] = {}  # by cell: how far from home it starts
        self._jolt_age, self._springy = 0.0, True
        self._lost_age: float | None = None

    @property
    def busy(self) -> bool:
        petrifying = self._lost_age is not None and self._lost_age < ROWS * PETRIFY_SECONDS
        return bool(self._jolts) or self._slide_age < SLIDE_SECONDS or petrifying

    def petrify(self) -> None:
        """Turn to stone, from the line upward."""
        self._lost_age = 0.0

    def slide(self, rows: int) -> None:
        self._slide_rows, self._slide_age, self._jolts = rows, 0.0, {}

    def jolt(self, board: Board, cell: int) -> None:
        """Ripple outward from where a shot landed."""
        x, y = centre(cell, board.shift)
        self._jolts, self._jolt_age, self._springy = {cell: (0, -JOLT_PUSH)}, 0.0, True
        for other in each(around(around(1 << cell, board.shift), board.shift) ^ 1 << cell):
            other_x, other_y = centre(other, board.shift)
            push = 2 * RADIUS * JOLT_PUSH / math.dist((x, y), (other_x, other_y)) ** 2
            self._jolts[other] = (other_x - x) * push, (other_y - y) * push

    def float_in(self, board: Board, cells: list[int]) -> None:
        self._jolts = {cell: (0, LINE_Y - centre(cell, board.shift)[1]) for cell in cells}
        self._jolt_age, self._springy = 0.0, False

    def update(self, seconds: float) -> None:
        self._slide_age += seconds
        self._jolt_age += seconds
        if self._lost_age is not None:
            self._lost_age += seconds
        if self._jolt_age >= JOLT_SECONDS:
            self._jolts = {}

    def draw(self, screen: Canvas, board: Board, tremble: int) -> None:
        """Covers all of `rect`. `tremble` moves the bubbles sideways, in pixels."""
        left, top = self.rect.topleft
        if tremble or self._slide_age < SLIDE_SECONDS:
            screen.blit(self._backdrop, self.rect, self.rect)
        if self._lost_age is not None:
            stones = board.taken & sum(ROW[-1 - int(self._lost_age / PETRIFY_SECONDS) :])
            board = board.copy()
            board.remove(stones)
            board.layers[STONE] = board.of(STONE) | stones
        if self._slide_age < SLIDE_SECONDS:
            curve = overshoot if self._slide_rows == 1 else ease_out
            rise = self._slide_rows * ROW_PITCH * (1 - curve(self._slide_age / SLIDE_SECONDS))
            screen.fblits(self._blits(board, board.taken, left, top - self._place.px(rise)))
            return
        moving = sum(1 << cell for cell in self._jolts)
        if self._shown != (board, moving):
            self._shown = board.copy(), moving
            self._baked.blit(self._backdrop, (0, 0), self.rect)
            self._baked.fblits(self._blits(board, ~moving, 0, 0))
        screen.blit(self._baked, (left + tremble, top))
        progress = self._jolt_age / JOLT_SECONDS
        away = math.sin(progress * 9) * (1 - progress) if self._springy else 1 - ease_out(progress)
        for cell, (across, down) in self._jolts.items():
            for kind, x, y in board.bubbles(1 << cell):
                at = self._place.at(x - RADIUS + across * away, y - RADIUS + down * away)
                screen.blit(sprites.bubble(kind, self._diameter), at)

    def _blits(self, board: Board, cells: Cells, left: int, top: int) -> list[Blit]:
        scale = self._place.scale
        blits: list[Blit] = [
            (props.plank(scale), (left, top + (row * ROW_PITCH - 1) * scale))
            for row in range(board.ceiling)
        ]
        for kind, x, y in board.bubbles(cells):
            at = left + (x - RADIUS) * scale, top + (y - RADIUS) * scale
            blits.append((sprites.bubble(kind, self._diameter), at))
        return blits
