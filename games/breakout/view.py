"""Draws either mode: the baked wall, then the balls and the paddle."""

from math import exp, sin, sqrt
from typing import ClassVar, override

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Size
from cabinet.easing import lerp
from cabinet.language import _
from cabinet.rules import Event
from cabinet.sound import Sound
from cabinet.view import BaseView, Stage
from games.breakout import ball_art, brick_art, deck, paddle_art, powers, scenery, sounds
from games.breakout.ball import Ball
from games.breakout.board import Board
from games.breakout.campaign import Campaign
from games.breakout.captions import Captions
from games.breakout.coach import Coach
from games.breakout.demo import Demo
from games.breakout.extras import CAPTION_Y, Extras
from games.breakout.layout import Layout
from games.breakout.paddle import TRAVEL_TICKS, Paddle
from games.breakout.reactions import FLAME, Reactions
from games.breakout.rules import Rules
from games.breakout.stage import updrafts

PIT = 36  # drawn under the paddle's top: a little past the rules' floor, to make room for coils
# After a release the paddle is seen to overshoot and ring, though the rules' one does not.
RING_HEIGHT, RING_RATE, RING_DAMPING, RING_TICKS = 9, 0.55, 0.15, 24  # rates are for each tick
BALL_COLOURS = {powers.FIRE: FLAME, powers.BOMB: theme.CORAL, powers.METEOR: "#b06bff"}
PLAIN_BALL = "#8fe0ff"
PHANTOM_OPACITY = 0.5
HINT_ROOM = 64  # CSS pixels
HINT_HEIGHTS = 100, 190  # over the paddle, in classic and in the campaign


class View(BaseView[Rules]):
    SOUNDS: ClassVar[tuple[Sound, ...]] = sounds.ALL
    OUTRO_SECONDS: ClassVar[float] = 1.2

    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        self.campaign = campaign = rules if isinstance(rules, Campaign) else None
        self.layout = layout = Layout(
            (rules.WIDTH, rules.paddle.rest + PIT),
            self.viewport,
            thumbs=not (stage.spectating or stage.by_keys()),
            with_button=not (stage.spectating or campaign),
        )
        field = layout.field
        backdrop = scenery.backdrop(
            self.viewport.size,
            self.viewport.density,
            scenery.world_of(stage.setup.level_number),
            tuple(field.rect),
            layout.frame,
            tuple(map(tuple, layout.decks)),
        )
        self.draughts = updrafts(campaign.level) if campaign else []
        self.board = Board(rules.wall, field, backdrop, self.draughts)
        self.diameter = field.px(2 * rules.RADIUS * sqrt(field.stretch))
        self.trails = ball_art.Trails(field)
        self.captions = Captions(field, self.viewport.density)
        self.extras = Extras(self, campaign) if campaign else None
        self.reactions, self.coach = Reactions(self), Coach(self)
        self.demo = Demo(self) if self.coach.teaches and not stage.spectating else None
        self.HINT_HEIGHT = self._hint_y() / self.viewport.size[1]
        self.remember()

    def _hint_y(self) -> float:
        """In the sky over the field if there is room, or else between the wall and the paddle."""
        field, sky_top = self.layout.field, self.viewport.play.top
        if field.rect.top - sky_top >= self.viewport.px(HINT_ROOM):
            return field.rect.top - self.viewport.px(HINT_ROOM) * 0.65
        height = HINT_HEIGHTS[self.campaign is not None]
        y = field.to_screen(0, self.rules.paddle.rest - height)[1]
        if self.campaign:  # It must clear the stage's title.
            return min(y, field.to_screen(0, CAPTION_Y)[1] - self.viewport.px(HINT_ROOM))
        return y

    @override
    def remember(self) -> None:
        self.last_x, self.last_top = self.rules.paddle.x, self.paddle_top(self.rules.paddle)
        self.trails.remember([] if self.stage.calm else self.rules.balls)
        self.reactions.seen.clear()

    @override
    def react(self, event: Event) -> None:
        if event.name in ("broken", "cracked", "loosened"):
            self.board.mend(event.value[0] if event.name == "broken" else event.value)
        self.reactions.react(event)
        self.coach.react(event)
        if self.extras:
            self.extras.react(event)

    @override
    def still(self) -> bool:
        if self.rules.over:
            return not self.reactions.busy and not (self.extras and self.extras.announcing)
        return not self.rules.tick and (self.demo is None or self.stage.calm)

    @override
    def draw(self, screen: Canvas, blend: float) -> None:
        rules, paddle, extras = self.rules, self.rules.paddle, self.extras
        if self.campaign and self.campaign.loosening and not self.board.loose:
            self.board.loosen()
        self.board.draw(screen, 0 if self.stage.calm else rules.tick)
        if extras:
            extras.draw_behind(screen, blend)
        if self.demo and not rules.tick:
            self.demo.draw(screen)
            return
        self.coach.draw(screen, quietly=bool(extras and extras.speaking))
        top = lerp(self.last_top, self.paddle_top(paddle), blend)
        self.draw_paddle(screen, paddle, lerp(self.last_x, paddle.x, blend), top)
        if extras:
            extras.draw_over(screen, blend)
        if len(rules.balls) > ball_art.CROWD:
            self._draw_crowd(screen, blend)
        else:
            for ball in rules.balls:
                self._draw_ball(screen, ball, blend)
        self.reactions.draw(screen)

    def paddle_top(self, paddle: Paddle) -> float:
        ticks = paddle.since_release - TRAVEL_TICKS
        if self.stage.calm or not 0 <= ticks < RING_TICKS:
            return paddle.top
        return paddle.top - RING_HEIGHT * sin(ticks * RING_RATE) * exp(-ticks * RING_DAMPING)

    def draw_paddle(self, screen: Canvas, paddle: Paddle, x: float, top: float) -> None:
        light = paddle_art.LOADED if paddle.pressed else paddle_art.RESTING
        light = paddle_art.FIRING if paddle.rising else light
        armed = self.campaign is not None and powers.LASER in self.campaign.active
        paddle_art.draw(screen, self.layout.field, (x, top), paddle.width, light, armed=armed)
        for place in self.layout.decks:
            knob = deck.knob(self.viewport.density, light, pressed=paddle.pressed)
            art.centre(screen, knob, *deck.knob_place(place, x / self.rules.WIDTH))

    def _draw_ball(self, screen: Canvas, ball: Ball, blend: float) -> None:
        x, y = lerp(ball.last_x, ball.x, blend), lerp(ball.last_y, ball.y, blend)
        at, colour = self.layout.field.to_screen(x, y), self._colour(ball)
        ball_art.draw_trail(screen, [at, *self.trails.behind(ball)], self.diameter, colour)
        sprite = ball_art.ball(self.diameter, colour, halo=True)
        art.centre(screen, art.faded(sprite, PHANTOM_OPACITY) if ball.phantom else sprite, *at)

    def _colour(self, ball: Ball) -> str:
        if self.campaign is None:
            hues = ball_art.HUES
            return hues[(self.rules.tick - ball.born) // ball_art.TICKS_FOR_A_HUE % len(hues)]
        for power, colour in BALL_COLOURS.items():
            if power in self.campaign.active:
                return colour
        return theme.GOLD if ball.smash else PLAIN_BALL

    def _draw_crowd(self, screen: Canvas, blend: float) -> None:
        """Up to 200 balls, in one call and with none for each ball."""
        field, tick, ticks = self.layout.field, self.rules.tick, ball_art.TICKS_FOR_A_HUE
        sprites = ball_art.crowd(self.diameter)
        left, top = field.rect.x - self.diameter / 2, field.rect.y - self.diameter / 2
        new, old, hues = blend * field.scale, (1 - blend) * field.scale, len(sprites)
        stretch = field.stretch
        screen.fblits(
            [
                (
                    sprites[(tick - ball.born) // ticks % hues],
                    (
                        left + ball.last_x * old + ball.x * new,
                        top + (ball.last_y * old + ball.y * new) * stretch,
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
