"""Draws the rules' state with ordinary pygame-ce calls, and never changes it."""

import pygame

from cabinet import art, theme
from cabinet.art import Canvas
from cabinet.rules import Event
from cabinet.sound import Sound, Tone, notes
from cabinet.view import BaseView, Stage
from cabinet.viewport import Field

from .rules import TRACK, ZONE, Rules

RADIUS = 14
HIT = Sound(*notes(660, 990), buzz_ms=10)
MISS = Sound(Tone(220, 0.4, "triangle", to_hertz=80))


class View(BaseView[Rules]):
    SOUNDS = (HIT, MISS)

    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        room = self.viewport.play.scale_by(0.8)
        self.field = Field((TRACK, 2 * RADIUS), room)
        self.backdrop = art.gradient(self.viewport.size, theme.RAISED, theme.NIGHT)
        self.before = rules.runner

    def remember(self) -> None:
        self.before = self.rules.runner

    def react(self, event: Event) -> None:
        if event.name == "hit":
            self.before = self.rules.runner
            self.play(HIT)
            self.effects.burst(*self.field.to_screen(event.x, RADIUS), theme.GOLD)
        else:
            self.play(MISS)
            self.effects.shake()

    def draw(self, screen: Canvas, blend: float) -> None:
        field, radius = self.field, self.field.px(RADIUS)
        screen.blit(self.backdrop)
        screen.blit(art.panel(field.rect.size, radius, theme.DEEP_NIGHT), field.rect)
        zone = art.panel((field.px(ZONE), field.rect.h), radius // 2, theme.GOLD)
        screen.blit(zone, field.to_screen(self.rules.zone, 0))
        runner = pygame.math.lerp(self.before, self.rules.runner, blend)
        pygame.draw.aacircle(screen, theme.MINT, field.to_screen(runner, RADIUS), radius * 0.7)
