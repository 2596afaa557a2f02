"""The ready screen's mime: a hand drags the paddle under a ball, lets go, and springs it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cabinet import art, theme
from cabinet.art import Canvas
from cabinet.easing import clamp
from cabinet.rules import TICKS_PER_SECOND
from games.breakout import ball_art, deck, prompt_art
from games.breakout.paddle import TRAVEL

if TYPE_CHECKING:
    from games.breakout.view import View

# Ticks are counted from a bounce.
FLIGHT_TICKS = 130
PRESS_TICK, PRESS_TICKS = 40, 5
DRAG_TICKS = 48, 100
FIRST_TICK = 60  # it opens with the ball in the air
SWING = 0.16  # of the field's width, to either side
CLEARANCE = 14  # under the wall
PROMPT_SIZE = 130  # in the captions' units
PROMPT_BESIDE = 0.36, 34  # without a deck: a share of the width from the middle, and a height


class Demo:
    def __init__(self, view: View) -> None:
        self.view, self.rules, self.field = view, view.rules, view.layout.field

    def _across(self, ticks: float, share: float) -> float:
        """Each flight goes back the way that the last one came."""
        way = 1 if ticks // FLIGHT_TICKS % 2 else -1
        return self.rules.WIDTH * (0.5 + way * SWING * (2 * share - 1))

    def _ball(self, ticks: float) -> tuple[float, float]:
        rules, share = self.rules, ticks % FLIGHT_TICKS / FLIGHT_TICKS
        line = rules.paddle.rest - rules.RADIUS
        height = (line - rules.wall.bottom - CLEARANCE) * 4 * share * (1 - share)
        return self.field.to_screen(self._across(ticks, share), line - height)

    def draw(self, screen: Canvas) -> None:
        view = self.view
        ticks = FIRST_TICK + view.time * TICKS_PER_SECOND * (not view.stage.calm)
        since = ticks % FLIGHT_TICKS
        dragged = clamp((since - DRAG_TICKS[0]) / (DRAG_TICKS[1] - DRAG_TICKS[0]))
        paddle = replace(
            self.rules.paddle,
            x=self._across(ticks, dragged * dragged * (3 - 2 * dragged)),
            pressed=since >= PRESS_TICK,
            depth=TRAVEL * clamp((since - PRESS_TICK) / PRESS_TICKS),
            since_release=int(since) + 1,
        )
        view.coach.draw_ring(screen, self._across(ticks, 1), FLIGHT_TICKS - since)
        view.draw_paddle(screen, paddle, paddle.x, view.paddle_top(paddle))
        path = [self._ball(ticks - ago) for ago in range(ball_art.TRAIL_TICKS + 1)]
        ball_art.draw_trail(screen, path, view.diameter, theme.GOLD)
        art.centre(screen, ball_art.ball(view.diameter, theme.GOLD, halo=True), *path[0])
        if decks := view.layout.decks:
            at = deck.knob_place(decks[-1], paddle.x / self.rules.WIDTH)
        else:
            across, height = PROMPT_BESIDE
            at = self.field.to_screen(self.rules.WIDTH * (0.5 + across), paddle.rest - height)
        size = round(PROMPT_SIZE * view.captions.unit)
        art.centre(screen, prompt_art.prompt(size, down=paddle.pressed, keys=not decks), *at)
