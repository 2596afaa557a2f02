"""Draws the flight, back to front, and answers each event with sound and sparkle."""

from math import sin
from typing import override

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Size
from cabinet.easing import ease_out, lerp
from cabinet.language import N_, _
from cabinet.rules import TICKS_PER_SECOND, Event
from cabinet.view import BaseView, Stage
from games.flappy import pipes, sounds, sprites
from games.flappy.camera import aim_camera
from games.flappy.course import BIRD_RADIUS, COIN_RADIUS, GROUND, PIPE_WIDTH, bird_x, next_pipe
from games.flappy.daylight import daylight_of
from games.flappy.rules import COIN_POINTS, GRAVITY, MEDAL_SCORES, Rules
from games.flappy.scenery import draw_layers, paint_scenery

TILT_DEGREES = 10  # for each unit a tick of vertical speed
TILT_STEP_DEGREES = 5
GLIDING_SPEED, NOSE_DIVE_SPEED = 2, 9  # units a tick
NOSE_DIVE_TICKS = 25
WING_FRAMES_A_SECOND = 18
COIN_FRAMES_A_SECOND = 14
HAND_PLACE, HAND_BOX = (70, 50), 110  # units: its fingertip from the bird, and its sprite's side
HOP_SECONDS = 0.25  # of the big score, as it changes
MEDAL_NAMES = (N_("Bronze medal"), N_("Silver medal"), N_("Gold medal"), N_("Platinum medal"))


class View(BaseView[Rules]):
    SOUNDS = (sounds.FLAP, sounds.POINT, sounds.CRASH, sounds.COIN, sounds.MEDAL)
    HINT_HEIGHT = 0.92

    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        self.camera = aim_camera(stage.viewport)
        self._light = daylight_of(stage.setup.seed)
        self._scenery = paint_scenery(self.camera, self._light)
        self._seconds = self._crashed_seconds = 0.0  # of animation
        self._scored_at = -HOP_SECONDS
        # In the open sky above the bridge, or over the bridge where the screen ends there.
        safe, sky_bottom = self.viewport.safe, self._scenery.bridge_top
        middle = (self.viewport.top_bar.centery + sky_bottom) // 2
        self._score_place = safe.centerx, max(middle, safe.top + self.camera.px(36))

    @override
    def react(self, event: Event) -> None:
        x, y = self.camera.x(event.x, self.rules.x), self.camera.y(event.y)
        above = y - self.camera.px(3 * BIRD_RADIUS)
        match event.name:
            case "flapped":
                self.play(sounds.FLAP)
                behind = x - self.camera.px(BIRD_RADIUS)
                self.effects.burst(behind, y, "#ffffffb0", 3, speed=70, gravity=260, seconds=0.35)
            case "passed":
                self.play(sounds.POINT)
                self.effects.popup(x, above, "+1")
                self._scored_at = self.time
            case "coin":
                self.play(sounds.COIN)
                self.effects.burst(x, y, theme.GOLD, 12, gravity=200)
                self.effects.popup(x, above, f"+{COIN_POINTS}", theme.GOLD)
                self._scored_at = self.time
            case "medal":
                self.play(sounds.MEDAL)
                x, y = self._score_place
                self.effects.burst(x, y, sprites.MEDAL_METALS[self.rules.medal - 1], 24, speed=340)
                y += self.viewport.px(80)
                self.effects.popup(x, y, self.verdict(), theme.GOLD, size=24, seconds=1.2)
            case "crashed":
                self.play(sounds.CRASH)
                self.effects.shake(8)
                bang = sprites.bang(self.camera.px(5 * BIRD_RADIUS))
                self.effects.burst(x, y, bang, 1, speed=0, gravity=0, seconds=0.16)
                feather = sprites.feather(self.camera.px(10))
                self.effects.burst(x, y, feather, 14, gravity=240, seconds=0.9)

    @override
    def update(self, seconds: float) -> None:
        if self.rules.over:
            self._crashed_seconds += seconds
        if not self.still():
            self._seconds += seconds

    @override
    def still(self) -> bool:
        return self.stage.calm and not self.rules.tick

    @override
    def draw(self, screen: Canvas, blend: float) -> None:
        rules, camera, scenery = self.rules, self.camera, self._scenery
        # The moment to show, in ticks. It falls between two of them, so that motion is smooth.
        now = rules.tick if rules.over else max(rules.tick - 1 + blend, 0)
        flown = bird_x(now) * camera.scale
        blown = 0 if self.stage.calm else self.time * camera.scale

        screen.blit(scenery.sky, (0, 0), (0, 0, screen.width, scenery.skyline))
        draw_layers(screen, scenery.behind, 0 if self.stage.calm else flown, blown)
        self._draw_course(screen, now)
        draw_layers(screen, scenery.before, flown, blown)
        if not rules.tick:
            self._draw_hand(screen)
        elif self._crashed_seconds < self.OUTRO_SECONDS / 2:
            self._draw_score(screen)
        if self.ghost and self.ghost.tick:
            self._draw_bird(screen, self.ghost, now, "ghost")
        self._draw_bird(screen, rules, now, "dazed" if rules.over else "alive")

    def _draw_course(self, screen: Canvas, now: float) -> None:
        camera, course, here = self.camera, self.rules.course, bird_x(now)
        left = here - camera.bird_x / camera.scale
        right = left + screen.width / camera.scale
        spin = int(self._seconds * COIN_FRAMES_A_SECOND) % sprites.COIN_FRAMES
        for number in range(max(next_pipe(left) - 1, 0), next_pipe(right + 2 * PIPE_WIDTH)):
            pipe = course.pipe(number)
            pipes.draw_pipe(screen, camera, self._light, pipe, camera.x(pipe.left, here), now)
            if number not in self.rules.coins and (coin := course.coin(number)):
                sprite = sprites.coin(camera.px(2 * COIN_RADIUS), spin)
                art.centre(screen, sprite, camera.x(coin[0], here), camera.y(coin[1]))

    def _draw_bird(self, screen: Canvas, bird: Rules, now: float, look: sprites.Look) -> None:
        y, speed = bird.y - bird.speed * max(bird.tick - now, 0), bird.speed
        beat = int(self._seconds * WING_FRAMES_A_SECOND) % len(sprites.WING_ANGLES)
        wing = beat if speed < GLIDING_SPEED else 0
        x = self.camera.bird_x
        if bird.over or bird.tick < self.rules.tick:  # It drops, and a ghost is left behind.
            falling = max(now - bird.tick, 0) + self._crashed_seconds * TICKS_PER_SECOND
            x = self.camera.x(bird.x, bird_x(now))
            y = min(y + GRAVITY * falling**2, GROUND - BIRD_RADIUS)
            speed, wing = lerp(speed, NOSE_DIVE_SPEED, ease_out(falling / NOSE_DIVE_TICKS)), 0
        elif not bird.tick:
            y += 4 * sin(5 * self._seconds)
        tilt = round(speed * TILT_DEGREES / TILT_STEP_DEGREES) * TILT_STEP_DEGREES
        sprite = sprites.bird(self.camera.px(sprites.BIRD_BOX), tilt, wing, look)
        art.centre(screen, sprite, x, self.camera.y(y))

    def _draw_hand(self, screen: Canvas) -> None:
        """It taps beside the waiting bird, for those who read nothing."""
        camera, (ahead, below) = self.camera, HAND_PLACE
        y = camera.y(self.rules.y + below - 9 * abs(sin(4 * self._seconds)))
        art.centre(screen, sprites.hand(camera.px(HAND_BOX)), camera.x(ahead, 0), y)

    def _draw_score(self, screen: Canvas) -> None:
        px, safe, (x, y) = self.viewport.px, self.viewport.safe, self._score_place
        size = min(px(72), safe.w // 6, (y - safe.top) * 3 // 2)
        hop = 0 if self.stage.calm else 1 - ease_out((self.time - self._scored_at) / HOP_SECONDS)
        number = text.render(str(self.rules.score), size, outline=theme.NIGHT)
        place = art.centre(screen, number, x, y - hop * size / 6)
        if self.rules.medal:
            medal = sprites.medal(size * 4 // 5, self.rules.medal)
            art.centre(screen, medal, place.left - medal.width / 2, y)

    @override
    def readouts(self) -> list[tuple[str, str]]:
        """The score has a place of its own, so these show what to aim for."""
        if self.ghost:
            return [(_("Ghost"), str(self.ghost.score))]
        return [(_("Next medal"), str(score)) for score in MEDAL_SCORES[self.rules.medal :][:1]]

    @override
    def verdict(self) -> str:
        return _(MEDAL_NAMES[self.rules.medal - 1]) if self.rules.medal else super().verdict()

    @override
    def badge(self, size: Size) -> Surface:
        if self.rules.medal:
            return sprites.medal(min(size), self.rules.medal)
        return sprites.bird(min(size), 15, 3, "dazed")
