"""Particles, rising words and shake, drawn over any game. Positions are screen pixels."""

import math
from dataclasses import dataclass

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Colour
from cabinet.dice import Dice
from cabinet.easing import ease_out

MAX_PARTICLES = 140  # what a slow phone draws in about a millisecond
MAX_POPUPS = 12
SHAKE_HALF_LIFE_SECONDS = 0.05
POPUP_RISE = 36  # CSS pixels


@dataclass(slots=True)
class _Particle:
    sprite: Surface
    x: float
    y: float
    vx: float
    vy: float
    gravity: float
    seconds: float
    age: float = 0.0


class Effects:
    """Speeds and sizes are in CSS pixels, so they look alike on every screen."""

    def __init__(self, density: float, calm: bool) -> None:
        self._density, self._calm = density, calm
        self._dice = Dice(1)
        self._particles: list[_Particle] = []
        self._popups: list[_Particle] = []
        self._shake = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._particles or self._popups or self._shake)

    def burst(
        self,
        x: float,
        y: float,
        look: Colour | Surface,
        count: int = 10,
        *,
        speed: float = 220,
        size: float = 7,
        gravity: float = 700,
        seconds: float = 0.55,
    ) -> None:
        """Throw discs of a colour, or copies of a small sprite, in all directions."""
        dice, density = self._dice, self._density
        room = MAX_PARTICLES - len(self._particles)
        for _ in range(min(count // 4 if self._calm else count, room)):
            if isinstance(look, Surface):
                sprite = look
            else:
                sprite = art.disc(round(size * density * dice.choice((0.6, 1))), look)
            angle, pace = dice.uniform(0, math.tau), speed * density * dice.uniform(0.35)
            left, top = x - sprite.width / 2, y - sprite.height / 2
            velocity = pace * math.cos(angle), pace * math.sin(angle)
            life = seconds * dice.uniform(0.6)
            self._particles.append(_Particle(sprite, left, top, *velocity, gravity * density, life))

    def popup(
        self,
        x: float,
        y: float,
        words: str,
        colour: Colour = theme.INK,
        *,
        size: float = 20,
        seconds: float = 0.5,
    ) -> None:
        sprite = text.render(words, round(size * self._density), colour, outline=theme.NIGHT)
        popup = _Particle(sprite, x - sprite.width / 2, y - sprite.height / 2, 0, 0, 0, seconds)
        self._popups = [*self._popups[1 - MAX_POPUPS :], popup]

    def shake(self, distance: float = 4) -> None:
        if not self._calm:
            self._shake = max(self._shake, distance * self._density)

    def update(self, seconds: float) -> None:
        for particle in self._particles + self._popups:
            particle.age += seconds
            particle.vy += particle.gravity * seconds
            particle.x += particle.vx * seconds
            particle.y += particle.vy * seconds
        self._particles = [each for each in self._particles if each.age < each.seconds]
        self._popups = [each for each in self._popups if each.age < each.seconds]
        self._shake = self._shake * 0.5 ** (seconds / SHAKE_HALF_LIFE_SECONDS) * (self._shake > 1)

    def draw(self, screen: Canvas) -> None:
        screen.fblits(
            (art.faded(each.sprite, 2 - 2 * each.age / each.seconds), (each.x, each.y))
            for each in self._particles
        )
        rise = 0 if self._calm else POPUP_RISE * self._density
        for popup in self._popups:
            progress = popup.age / popup.seconds
            x = max(0, min(popup.x, screen.width - popup.sprite.width))
            sprite = art.faded(popup.sprite, 4 - 4 * progress)
            screen.blit(sprite, (x, popup.y - rise * ease_out(progress)))
        if self._shake:
            reach = round(self._shake)
            screen.scroll(self._dice.between(-reach, reach), self._dice.between(-reach, reach))
