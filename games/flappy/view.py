"""Draws the flight."""

from typing import override

from cabinet import art
from cabinet.art import Canvas
from cabinet.easing import lerp
from cabinet.view import BaseView, Stage
from games.flappy.course import BIRD_RADIUS, GROUND, HEIGHT, PIPE_WIDTH, bird_x, next_pipe
from games.flappy.rules import Rules


class View(BaseView[Rules]):
    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        width, height = stage.viewport.size
        self.scale = min(width / 480, height / HEIGHT)
        self.sky = art.gradient((width, height), "#3aa7ee", "#c9f1ff")
        self.last_y = rules.y

    @override
    def remember(self) -> None:
        self.last_y = self.rules.y

    @override
    def draw(self, screen: Canvas, blend: float) -> None:
        rules, scale = self.rules, self.scale
        tick = rules.tick - 1 + blend
        left = bird_x(tick) - 70
        screen.blit(self.sky)
        for number in range(next_pipe(left), next_pipe(left + screen.width / scale) + 1):
            pipe = rules.course.pipe(number)
            x, top = (pipe.left - left) * scale, pipe.top(tick)
            screen.fill("#3dbb4a", (x, 0, PIPE_WIDTH * scale, top * scale))
            screen.fill("#3dbb4a", (x, (top + pipe.gap) * scale, PIPE_WIDTH * scale, 999))
        screen.fill("#c98a4b", (0, GROUND * scale, screen.width, screen.height))
        bird = art.disc(round(2 * BIRD_RADIUS * scale), "#ffc93c")
        art.centre(screen, bird, 70 * scale, lerp(self.last_y, rules.y, blend) * scale)
