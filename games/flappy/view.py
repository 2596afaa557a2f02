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
from games.flappy.rules import COIN_POINTS, GRAVITY, Rules
from games.flappy.scenery import draw_layers, paint_scenery

TILT_DEGREES = 10  # for each unit a tick of vertical speed
TILT_STEP_DEGREES = 5
WING_FRAMES_A_SECOND = 18
COIN_FRAMES_A_SECOND = 14
HOP_SECONDS = 0.25  # of the big score, as it changes
ROOM_FOR_BIG_SCORE = 110  # CSS pixels of sky
MEDAL_NAMES = (N_("Bronze medal"), N_("Silver medal"), N_("Gold medal"), N_("Platinum medal"))


class View(BaseView[Rules]):
    SOUNDS = (sounds.FLAP, sounds.POINT, sounds.CRASH, sounds.COIN, sounds.MEDAL)
    HINT_HEIGHT = 0.8

    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        self.camera = aim_camera(stage.viewport)
        self._light = daylight_of(stage.setup.seed)
        self._scenery = paint_scenery(self.camera, self._light)
        self._crashed_seconds = 0.0
        self._scored_at = -HOP_SECONDS

    @override
    def react(self, event: Event) -> None:
        x, y = self.camera.x(event.x - self.rules.x), self.camera.y(event.y)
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
                x, y = self.viewport.safe.centerx, self.camera.y(GROUND + 30)
                self.effects.burst(x, y, sprites.MEDAL_METALS[self.rules.medal - 1], 24, speed=340)
                self.effects.popup(x, y, self.verdict(), theme.GOLD, size=26, seconds=1.4)
            case "crashed":
                self.play(sounds.CRASH)
                self.effects.shake(8)
                feather = sprites.feather(self.camera.px(10))
                self.effects.burst(x, y, feather, 14, gravity=240, seconds=0.9)

    @override
    def update(self, seconds: float) -> None:
        if self.rules.over:
            self._crashed_seconds += seconds

    @override
    def draw(self, screen: Canvas, blend: float) -> None:
        rules, camera, scenery = self.rules, self.camera, self._scenery
        # The moment to show, in ticks. It falls between two of them, so that motion is smooth.
        now = rules.tick if rules.over else max(rules.tick - 1 + blend, 0)
        flown = bird_x(now) * camera.scale
        blown = 0 if self.stage.calm else self.time * camera.scale

        screen.blit(scenery.sky)
        draw_layers(screen, scenery.behind, 0 if self.stage.calm else flown, blown)
        self._draw_course(screen, now)
        draw_layers(screen, scenery.before, flown, blown)
        self._draw_big_score(screen)
        if self.ghost and self.ghost.tick:
            self._draw_bird(screen, self.ghost, now, "ghost")
        self._draw_bird(screen, rules, now, "dazed" if rules.over else "alive")

    def _draw_course(self, screen: Canvas, now: float) -> None:
        camera, course, here = self.camera, self.rules.course, bird_x(now)
        left = here - camera.bird_x / camera.scale
        right = left + screen.width / camera.scale
        spin = int(self.time * COIN_FRAMES_A_SECOND) % sprites.COIN_FRAMES
        pipes.draw_main(screen, camera, self._light)
        for number in range(max(next_pipe(left) - 1, 0), next_pipe(right + 2 * PIPE_WIDTH)):
            pipe = course.pipe(number)
            pipes.draw_pipe(screen, camera, self._light, pipe, camera.x(pipe.left - here), now)
            if number not in self.rules.coins and (coin := course.coin(number)):
                sprite = sprites.coin(camera.px(2 * COIN_RADIUS), spin)
                art.centre(screen, sprite, camera.x(coin[0] - here), camera.y(coin[1]))

    def _draw_bird(self, screen: Canvas, bird: Rules, now: float, look: sprites.Look) -> None:
        y, speed = bird.y - bird.speed * max(bird.tick - now, 0), bird.speed
        wing = int(self.time * WING_FRAMES_A_SECOND) % len(sprites.WING_ANGLES) if speed < 2 else 0
        ahead = 0.0
        if bird.over:  # It drops where it crashed, and a ghost is left behind there.
            falling = max(now - bird.tick, 0) + self._crashed_seconds * TICKS_PER_SECOND
            y = min(y + GRAVITY * falling**2, GROUND - BIRD_RADIUS)
            speed, wing, ahead = lerp(speed, 9, ease_out(falling / 25)), 0, bird.x - bird_x(now)
        elif not bird.tick and not self.stage.calm:
            y += 4 * sin(5 * self.time)
        tilt = round(speed * TILT_DEGREES / TILT_STEP_DEGREES) * TILT_STEP_DEGREES
        sprite = sprites.bird(self.camera.px(sprites.BIRD_BOX), tilt, wing, look)
        art.centre(screen, sprite, self.camera.x(ahead), self.camera.y(y))

    def _draw_big_score(self, screen: Canvas) -> None:
        """An upright screen has sky to spare, nearer to the player's eyes than the top bar is."""
        px, top = self.viewport.px, self.viewport.play.top
        if not self.rules.tick or self.camera.top - top < px(ROOM_FOR_BIG_SCORE):
            return
        hop = 0 if self.stage.calm else 1 - ease_out((self.time - self._scored_at) / HOP_SECONDS)
        number = text.render(str(self.rules.score), px(64), outline=theme.NIGHT)
        y = (top + self.camera.y(-pipes.MAIN_THICKNESS)) / 2
        place = art.centre(screen, number, screen.width / 2, y - hop * px(12))
        if self.rules.medal:
            art.centre(screen, sprites.medal(px(52), self.rules.medal), place.left - px(28), y)

    @override
    def readouts(self) -> list[tuple[str, str]]:
        coins = [(_("Coins"), str(len(self.rules.coins)))] if self.rules.course.gauntlet else []
        return super().readouts() + coins

    @override
    def verdict(self) -> str:
        return _(MEDAL_NAMES[self.rules.medal - 1]) if self.rules.medal else super().verdict()

    @override
    def badge(self, size: Size) -> Surface:
        if self.rules.medal:
            return sprites.medal(min(size), self.rules.medal)
        return sprites.bird(min(size), 15, 0, "dazed")
