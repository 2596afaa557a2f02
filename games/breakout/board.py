"""The wall on screen. Bricks that stay put are baked into the backdrop, and mended in patches."""

from math import sin

from pygame import Rect, Surface

from cabinet import art
from cabinet.art import Canvas
from games.breakout import brick_art
from games.breakout.grid import HITS
from games.breakout.layout import Shaft
from games.breakout.wall import Brick, Wall

WOBBLE, WOBBLE_RATE = 1.6, 0.57  # of a loose brick: how far, and radians a tick


class Board:
    def __init__(self, wall: Wall, field: Shaft, backdrop: Canvas, decor: list[Brick]) -> None:
        """`decor` is drawn like bricks, but is no part of the wall."""
        self.wall, self.field, self.backdrop, self.decor = wall, field, backdrop, decor
        self.half = wall.half_width, wall.half_height * field.stretch
        self.canvas = Canvas(backdrop.size)
        self.loose = False
        self._paint(backdrop.get_rect(), list(wall))

    def loosen(self) -> None:
        self.loose = True
        for brick in self.wall.breakable():
            self.mend(brick)

    def mend(self, brick: Brick) -> None:
        """Repaint the place of a brick that has changed or gone."""
        if not brick.slack:
            sprite, corner = self._placed(brick)
            reach = [length + 2 * brick_art.MARGIN for length in self.half]
            self._paint(Rect(corner, sprite.size), self.wall.near(brick.x, brick.y, *reach))

    def draw(self, screen: Canvas, tick: int) -> None:
        screen.blit(self.canvas)
        for row in self.wall.rows:
            for brick in row:
                if brick.slack or (self.loose and brick.hits):
                    sway = (
                        WOBBLE * sin(tick * WOBBLE_RATE + brick.y) * self.loose * (brick.hits > 0)
                    )
                    sprite, (x, y) = self._placed(brick)
                    screen.blit(sprite, (x + sway * self.field.scale, y))

    def _paint(self, patch: Rect, bricks: list[Brick]) -> None:
        canvas = self.canvas
        canvas.set_clip(patch)
        canvas.blit(self.backdrop, patch, patch)
        fixed = [each for each in bricks if not (each.slack or (self.loose and each.hits))]
        for brick in fixed:
            if brick.hits:
                glow = brick_art.glow(brick.kind, self.half, self.field.scale)
                art.centre(canvas, glow, *self.field.to_screen(brick.x, brick.y))
        canvas.fblits([self._placed(brick) for brick in self.decor + fixed])

    def _placed(self, brick: Brick) -> tuple[Surface, tuple[int, int]]:
        damage = HITS.get(brick.kind, brick.hits) - brick.hits
        sprite = brick_art.sprite(brick.kind, damage, self.half, self.field.scale)
        x, y = self.field.to_screen(brick.x, brick.y)
        return sprite, (int(x - sprite.width / 2), int(y - sprite.height / 2))
