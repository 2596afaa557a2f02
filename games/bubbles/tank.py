"""Draws one side: its bubbles, its cannon and its warnings."""

import math

from cabinet import art, text, theme
from cabinet.art import Canvas
from games.bubbles import props
from games.bubbles.cannon import Cannon
from games.bubbles.debris import Debris
from games.bubbles.hexes import LINE_Y, ROWS, WIDTH, depth
from games.bubbles.layout import GAUGE_AT, HEIGHT, Place
from games.bubbles.side import Side
from games.bubbles.stack import Stack

DANGER_ROWS = ROWS - 3  # a stack this deep lights the line
TREMBLE = 1.2


class Tank:
    def __init__(self, side: Side, place: Place, backdrop: Canvas, calm: bool) -> None:
        self.side, self.place, self._calm = side, place, calm
        self.stack, self.cannon, self.debris = Stack(place, backdrop), Cannon(place), Debris(place)

    @property
    def busy(self) -> bool:
        return bool(self.side.shot) or self.stack.busy or self.cannon.busy or self.debris.busy

    @property
    def in_danger(self) -> bool:
        return depth(self.side.board.taken) >= DANGER_ROWS

    def draw(self, screen: Canvas, blend: float, time: float, warning: bool) -> None:
        """`warning` says that a row is about to come."""
        side, place = self.side, self.place
        sway = 0 if self._calm else time
        screen.set_clip(place.rect)
        self.stack.draw(screen, side.board, warning * place.px(TREMBLE * math.sin(sway * 45)))
        lit = self.in_danger and math.cos(sway * 7) > -0.5
        line = props.line(place.scale, theme.CORAL if lit else "#7fb6e8")
        art.centre(screen, line, *place.at(WIDTH / 2, LINE_Y))
        if self.cannon.guiding and not side.shot:
            self.cannon.draw_guide(screen, side)
        self.cannon.draw_shot(screen, side, blend)
        screen.set_clip(None)
        self.cannon.draw(screen, side)
        if warning:
            y = 3 * math.sin(sway * 9) - props.BEAM / 2
            for x in (16, 46, WIDTH - 46, WIDTH - 16):
                art.centre(screen, props.down_arrow(place.scale), *place.at(x, y))

    def draw_gauge(self, screen: Canvas, left: int, full: int) -> None:
        place = self.place
        if place.height == HEIGHT:
            x, y = place.at(*GAUGE_AT)
            art.centre(screen, props.gauge(place.scale, left, full), x, y)
            art.centre(screen, text.render(str(left), place.px(19)), x, y - place.px(4))
