"""Draws either mode: the baked wall, then the balls and the paddle."""

from math import exp, sin
from typing import ClassVar, override

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Size
from cabinet.easing import lerp
from cabinet.language import _
from cabinet.rules import Event
from cabinet.sound import Sound
from cabinet.view import BaseView, Stage
from games.breakout import ball_art, brick_art, paddle_art, powers, scenery, sounds
from games.breakout.ball import Ball
from games.breakout.board import Board
from games.breakout.campaign import Campaign
from games.breakout.extras import Extras
from games.breakout.layout import Layout
from games.breakout.paddle import TRAVEL_TICKS
from games.breakout.reactions import FLAME, Reactions
from games.breakout.rules import Rules
from games.breakout.stage import updrafts

# After a release the paddle is seen to overshoot and ring, though the rules' one does not.
RING_HEIGHT, RING_RATE, RING_DAMPING, RING_TICKS = 9, 0.55, 0.15, 24  # rates are for each tick
BALL_COLOURS = {powers.FIRE: FLAME, powers.BOMB: theme.CORAL, powers.METEOR: "#b06bff"}
PHANTOM_OPACITY = 0.5


class View(BaseView[Rules]):
    SOUNDS: ClassVar[tuple[Sound, ...]] = sounds.ALL
    OUTRO_SECONDS: ClassVar[float] = 1.2
    HINT_HEIGHT: ClassVar[float] = 0.56

    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        self.campaign = campaign = rules if isinstance(rules, Campaign) else None
        size = rules.WIDTH, rules.HEIGHT
        self.layout = layout = Layout(size, self.viewport, with_button=campaign is None)
        backdrop = scenery.backdrop(
            self.viewport.size,
            self.viewport.density,
            scenery.world_of(stage.setup.level_number),
            tuple(layout.field.rect),
            layout.frame,
            () if stage.spectating else tuple(map(tuple, layout.decks)),
        )
        decor = updrafts(campaign.level) if campaign else []
        self.board = Board(rules.wall, layout.field, backdrop, decor)
        self.extras = Extras(self, campaign) if campaign else None
        self.reactions = Reactions(self)
        self.diameter = layout.field.px(2 * rules.RADIUS)
        self.trails = ball_art.Trails(layout.field, self.diameter)
        self.remember()

    @override
    def remember(self) -> None:
        self.last_x, self.last_top = self.rules.paddle.x, self._paddle_top()
        self.trails.remember([] if self.stage.calm else self.rules.balls)
        self.reactions.seen.clear()

    @override
    def react(self, event: Event) -> None:
        if event.name in ("broken", "cracked", "loosened"):
            self.board.mend(event.value[0] if event.name == "broken" else event.value)
        self.reactions.react(event)
        if self.extras:
            self.extras.react(event)

    @override
    def draw(self, screen: Canvas, blend: float) -> None:
        rules, paddle = self.rules, self.rules.paddle
        if self.campaign and self.campaign.loosening and not self.board.loose:
            self.board.loosen()
        self.board.draw(screen, 0 if self.stage.calm else self.time)
        if self.extras:
            self.extras.draw_behind(screen)
        light = paddle_art.LOADED if paddle.pressed else paddle_art.RESTING
        x, top = lerp(self.last_x, paddle.x, blend), lerp(self.last_top, self._paddle_top(), blend)
        light = paddle_art.FIRING if paddle.rising else light
        paddle_art.draw(screen, self.layout.field, x, top, paddle.width, light)
        if len(rules.balls) > ball_art.CROWD:
            self._draw_crowd(screen, blend)
        else:
            for ball in rules.balls:
                self._draw_ball(screen, ball, blend)
        if self.extras:
            self.extras.draw_over(screen, blend)
        self.reactions.draw(screen)

    def _paddle_top(self) -> float:
        paddle = self.rules.paddle
        ticks = paddle.since_release - TRAVEL_TICKS
        if self.stage.calm or not 0 <= ticks < RING_TICKS:
            return paddle.top
        return paddle.top - RING_HEIGHT * sin(ticks * RING_RATE) * exp(-ticks * RING_DAMPING)

    def _draw_ball(self, screen: Canvas, ball: Ball, blend: float) -> None:
        x, y = lerp(ball.last_x, ball.x, blend), lerp(ball.last_y, ball.y, blend)
        x, y = self.layout.field.to_screen(x, y)
        colour = self._colour(ball)
        self.trails.draw(screen, ball, x, y, colour)
        sprite = ball_art.ball(self.diameter, colour, halo=True)
        art.centre(screen, art.faded(sprite, PHANTOM_OPACITY) if ball.phantom else sprite, x, y)

    def _colour(self, ball: Ball) -> str:
        if self.campaign is None:
            hues = ball_art.HUES
            return hues[(self.rules.tick - ball.born) // ball_art.TICKS_FOR_A_HUE % len(hues)]
        for power, colour in BALL_COLOURS.items():
            if power in self.campaign.active:
                return colour
        return theme.GOLD if ball.smash else "#8fe0ff"

    def _draw_crowd(self, screen: Canvas, blend: float) -> None:
        """Up to 200 balls, in one call and with none for each ball."""
        field, tick, ticks = self.layout.field, self.rules.tick, ball_art.TICKS_FOR_A_HUE
        sprites = ball_art.crowd(self.diameter)
        left, top = field.rect.x - self.diameter / 2, field.rect.y - self.diameter / 2
        new, old, hues = blend * field.scale, (1 - blend) * field.scale, len(sprites)
        screen.fblits(
            [
                (
                    sprites[(tick - ball.born) // ticks % hues],
                    (
                        left + ball.last_x * old + ball.x * new,
                        top + ball.last_y * old + ball.y * new,
                    ),
                )
                for ball in self.rules.balls
            ]
        )

    @override
    def readouts(self) -> list[tuple[str, str]]:
        if self.campaign:
            title = _("Par {time}").format(time=text.clock(self.campaign.par_ticks))
            return [*super().readouts(), (title, text.clock(self.rules.tick))]
        return [*super().readouts(), (_("Balls"), str(len(self.rules.balls)))]

    @override
    def verdict(self) -> str:
        if not self.rules.won:
            return super().verdict()
        return _("Stage clear!") if self.campaign else _("Wall cleared!")

    @staticmethod
    @override
    def cell(kind: str, size: Size) -> Surface:
        return brick_art.cell(kind, size)
