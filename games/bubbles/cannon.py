"""Draws a cannon, its two bubbles, its guide and its shot."""

import math

from cabinet import art
from cabinet.art import Canvas
from cabinet.easing import approach, ease_out, lerp
from games.bubbles import flight, props, sprites
from games.bubbles.flight import CANNON_X, CANNON_Y
from games.bubbles.hexes import RADIUS, centre
from games.bubbles.layout import HEIGHT, NEXT_AT, Place
from games.bubbles.side import SHOT_SPEED, Side

RECOIL = 11
RECOIL_SECONDS = 0.3
RELOAD_SECONDS = 0.2
TURN_HALF_LIFE_SECONDS = 0.012
NEXT_SIZES = 4  # how many sizes a bubble passes through, between the clam and the cannon
MUZZLE = 62  # how far from the pivot the guide starts
BEAD_PITCH, BEAD_SIZE = 17, 7


class Cannon:
    def __init__(self, place: Place) -> None:
        self._place = place
        self.angle = 0
        self.guiding = False
        self._shown_angle = 0.0
        self._recoil_age, self._reload_age = RECOIL_SECONDS, RELOAD_SECONDS
        self._swapping = False

    @property
    def busy(self) -> bool:
        turning = abs(self._shown_angle - self.angle) > 0.5
        return turning or self._recoil_age < RECOIL_SECONDS or self._reload_age < RELOAD_SECONDS

    def fire(self) -> None:
        self._recoil_age, self._reload_age, self._swapping = 0.0, 0.0, False

    def swap(self) -> None:
        self._reload_age, self._swapping = 0.0, True

    def update(self, seconds: float) -> None:
        self._shown_angle = approach(self._shown_angle, self.angle, seconds, TURN_HALF_LIFE_SECONDS)
        self._recoil_age += seconds
        self._reload_age += seconds

    def draw_guide(self, screen: Canvas, side: Side) -> None:
        place = self._place
        cell, length = flight.landing(side.board, self.angle)
        bead = sprites.bead(side.loaded, place.px(BEAD_SIZE))
        for count in range(math.ceil((length - RADIUS / 2 - MUZZLE) / BEAD_PITCH)):
            along = flight.position(self.angle, MUZZLE + count * BEAD_PITCH)
            art.centre(screen, bead, *place.at(*along))
        target = sprites.target(side.loaded, place.px(2 * RADIUS))
        art.centre(screen, target, *place.at(*centre(cell, side.board.shift)))

    def draw_shot(self, screen: Canvas, side: Side, blend: float) -> None:
        if not (shot := side.shot):
            return
        place, flown = self._place, max(shot.flown - SHOT_SPEED * (1 - blend), 0)
        for behind, size in ((42, 16), (28, 26), (14, 38)):
            if flown > behind:
                trail = art.glow(place.px(size), sprites.tint(shot.colour))
                art.centre(screen, trail, *place.at(*flight.position(shot.angle, flown - behind)))
        sprite = sprites.bubble(shot.colour, place.px(2 * RADIUS))
        art.centre(screen, sprite, *place.at(*flight.position(shot.angle, flown)))

    def draw(self, screen: Canvas, side: Side) -> None:
        place = self._place
        if place.height != HEIGHT:
            return
        degrees = round(self._shown_angle / flight.STEPS_PER_DEGREE)
        across, up = flight.heading(degrees * flight.STEPS_PER_DEGREE)
        kick = RECOIL * (1 - ease_out(self._recoil_age / RECOIL_SECONDS))
        reach = props.BARREL_REACH - kick
        at = place.at(CANNON_X + across * reach, CANNON_Y - up * reach)
        art.centre(screen, props.barrel(place.scale, degrees), *at)
        art.centre(screen, props.porthole(place.scale), *place.at(CANNON_X, CANNON_Y + kick / 4))
        way = ease_out(self._reload_age / RELOAD_SECONDS)
        self._draw_bubble(screen, side.next, 1 - way if self._swapping else 0, 12)
        self._draw_bubble(screen, side.loaded, way, -24)

    def _draw_bubble(self, screen: Canvas, kind: str, way: float, arc: float) -> None:
        """`way` runs from 0, in the clam, to 1, in the cannon."""
        x, y = lerp(NEXT_AT[0], CANNON_X, way), lerp(NEXT_AT[1], CANNON_Y, way)
        size = 2 * RADIUS * lerp(0.85, 1, round(way * NEXT_SIZES) / NEXT_SIZES)
        at = self._place.at(x, y + arc * math.sin(way * math.pi))
        art.centre(screen, sprites.bubble(kind, self._place.px(size)), *at)
