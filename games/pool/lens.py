"""The zoom: it glides in on the ghost ball, and follows it."""

import pygame
from pygame import Rect, Vector2

from cabinet import theme
from cabinet.art import Canvas
from cabinet.easing import approach, clamp
from games.pool.camera import Camera
from games.pool.look import table
from games.pool.physics import Point

ZOOM = 2
ZOOM_STEPS = 10  # sizes on the way, few enough that the balls' pictures are kept
ZOOM_SECONDS = 0.2
PAN_HALF_LIFE_SECONDS = 0.1
SETTLED = 4  # pixels


class Lens:
    def __init__(self, wide: Camera, calm: bool) -> None:
        self.camera = self._wide = wide
        self.busy = False
        self._calm, self._window = calm, wide.rect
        self._closeness = 0.0
        self._pan = Vector2()  # of the table's middle, when fully zoomed

    def update(self, seconds: float, subject: Point | None, held: bool) -> None:
        """With no subject it draws back. While `held`, the picture stays where it is."""
        wide, goal = self._wide, float(subject is not None)
        if not (goal or self._closeness):
            return
        panning = subject is not None and not held and self._follow(subject, seconds)
        step = 1 if self._calm else seconds / ZOOM_SECONDS
        self._closeness += clamp(goal - self._closeness, -step, step)
        self.busy = panning or self._closeness != goal
        amount = round(self._closeness * ZOOM_STEPS) / ZOOM_STEPS
        amount *= amount * (3 - 2 * amount)
        scale, centre = wide.scale * (1 + (ZOOM - 1) * amount), wide.centre + self._pan * amount
        self.camera = Camera(wide.table, wide.upright, scale, round(centre)) if amount else wide

    def draw(self, screen: Canvas) -> None:
        """Lay the close-up over the table, and keep whatever is drawn next inside it."""
        camera, wide, window = self.camera, self._wide, self._window
        if camera is wide:
            return
        rim = max(min(window.size) // 160, 1)
        pygame.draw.rect(screen, theme.GOLD, window.inflate(2 * rim, 2 * rim), rim)
        screen.set_clip(window)
        close_up = table.close_up(wide.table.name, wide.upright, wide.scale * ZOOM)
        shrink = wide.scale * ZOOM / camera.scale
        if shrink == 1:
            screen.blit(close_up, camera.rect)
        elif screen.get_rect().contains(window):
            corner = (Vector2(window.topleft) - camera.rect.topleft) * shrink
            seen = Rect(corner, Vector2(window.size) * shrink).clip(close_up.get_rect())
            part = close_up.subsurface(seen)
            pygame.transform.scale(part, window.size, screen.subsurface(window))

    def _follow(self, subject: Point, seconds: float) -> bool:
        """Bring it to the middle, as far as the table's edges allow."""
        off = (self._wide.centre - self._wide.to_screen(subject)) * ZOOM
        spare = Vector2(self._window.size) * (ZOOM - 1) / 2 - (1, 1)
        goal = Vector2(clamp(off.x, -spare.x, spare.x), clamp(off.y, -spare.y, spare.y))
        if self._calm or not self._closeness:
            self._pan = goal
        if self._pan.distance_to(goal) < SETTLED:
            return False
        self._pan = self._pan.lerp(goal, approach(0, 1, seconds, PAN_HALF_LIFE_SECONDS))
        return True
