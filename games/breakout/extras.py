"""What only the campaign shows: falling gifts, lives, timers, the timing ring and the coach."""

from itertools import islice
from typing import TYPE_CHECKING

from cabinet import art, text, theme
from cabinet.art import Canvas
from cabinet.easing import clamp, overshoot
from cabinet.language import _
from cabinet.rules import TICK_SECONDS, TICKS_PER_SECOND, Event
from games.breakout import ball_art, gifts, power_art, powers, spring
from games.breakout.campaign import Campaign
from games.breakout.forecast import arc, next_landing

if TYPE_CHECKING:
    from games.breakout.view import View

# Lengths are the rules' units.
STATUS_Y = 17
CAPTION_Y = 400
CAPTION_SECONDS = 2.0
RING_TICKS, RING_STEPS, RING_SPREAD = 36, 18, 62
LESSONS = 4  # springs, after which the first stage stops coaching
CUE_TICKS = 16  # before the landing: about the time that it takes to react
MISTIMED_TICKS = 24  # a release within this of a landing was meant for it
GUIDE_STRIDE, GUIDE_DOTS = 18, 16


class Extras:
    def __init__(self, view: View, rules: Campaign) -> None:
        self.view, self.rules, self.field = view, rules, view.layout.field
        self.caption, self.caption_since = "", 0.0  # the power-up last caught
        self.bounced_at = -MISTIMED_TICKS

    def react(self, event: Event) -> None:
        rules = self.rules
        if event.name == "caught" and event.value != powers.GEM:
            self.caption, self.caption_since = event.value, self.view.time
        elif event.name == "bounced":
            self.bounced_at = rules.tick
            if rules.paddle.since_release < spring.RISE_TICKS + MISTIMED_TICKS:
                self._remark(_("Too early"))
        elif event.name == "released":
            late = rules.tick - self.bounced_at
            if spring.LATE_TICKS < late < MISTIMED_TICKS:
                self._remark(_("Too late"))

    def _remark(self, words: str) -> None:
        paddle = self.rules.paddle
        if len(self.rules.balls) == 1:
            x, y = self.field.to_screen(paddle.x, paddle.rest - 30)
            self.view.effects.popup(x, y, words, theme.MUTED, size=16, seconds=0.7)

    def draw_behind(self, screen: Canvas) -> None:
        """Under the balls and the paddle."""
        rules, field = self.rules, self.field
        self._status(screen)
        if rules.nets:
            net = power_art.net(field.rect.w)
            screen.blit(net, (field.rect.x, field.rect.bottom - net.height))
        if rules.serving:
            self._guide(screen)
        if self.caption and self.view.time - self.caption_since < CAPTION_SECONDS:
            self._power_caption(screen)
        elif rules.tick:
            self._advice(screen)

    def draw_over(self, screen: Canvas, blend: float) -> None:
        rules, field, behind = self.rules, self.field, 1 - blend
        for drop in rules.drops:
            at = field.to_screen(drop.x, drop.y - drop.vy * TICK_SECONDS * behind)
            art.centre(screen, power_art.token(drop.power, field.px(38)), *at)
        for x, y in rules.bolts:
            bolt = art.panel((field.px(4), field.px(18)), field.px(2), "#ffd9a0")
            art.centre(screen, bolt, *field.to_screen(x, y + gifts.BOLT_STEP * behind))
        landing = None if rules.serving else next_landing(rules)
        if landing and landing.ticks < RING_TICKS:
            # It closes on the place where the ball will land, at the moment to let go.
            share = round(landing.ticks / RING_TICKS * RING_STEPS) / RING_STEPS
            colour = theme.GOLD if landing.ticks <= spring.RISE_TICKS else theme.INK
            size = field.px(2 * rules.RADIUS + 4 + RING_SPREAD * share)
            at = field.to_screen(landing.x, rules.paddle.rest - rules.RADIUS)
            art.centre(screen, ball_art.ring(size, field.px(2), colour, 1 - 0.85 * share), *at)

    def _status(self, screen: Canvas) -> None:
        rules, field = self.rules, self.field
        heart = power_art.heart(field.px(20))
        for life in range(rules.lives):
            art.centre(screen, heart, *field.to_screen(17 + 19 * life, STATUS_Y))
        shown = [*rules.active.items(), *[(powers.NET, 0)] * bool(rules.nets)]
        for place, (power, ticks) in enumerate(shown):
            x = rules.WIDTH / 2 + 30 * (place - (len(shown) - 1) / 2)
            art.centre(screen, power_art.token(power, field.px(28)), *field.to_screen(x, STATUS_Y))
            if ticks:
                left = ticks / (powers.SECONDS[power] * TICKS_PER_SECOND)
                bar = art.panel((field.px(22), field.px(3)), field.px(1.5), theme.INK)
                corner = field.to_screen(x - 11, STATUS_Y + 13)
                screen.blit(bar, corner, (0, 0, bar.width * left, bar.height))
            else:
                self._say(screen, str(rules.nets), x + 12, STATUS_Y + 9, 13)
        if rules.multiplier > 1:
            self._say(screen, f"×{rules.multiplier}", rules.WIDTH - 24, STATUS_Y, 22, theme.GOLD)

    def _guide(self, screen: Canvas) -> None:
        """The start of the serve's arc."""
        rules, ball = self.rules, self.rules.balls[0]
        vx = spring.deflection(ball, rules.paddle, rules.gravity)
        vy = -spring.climb_speed(spring.SPRUNG_HEIGHT, rules.gravity)
        spot = art.disc(self.field.px(4), theme.INK)
        points = islice(arc(rules, ball.x, vx, vy, GUIDE_STRIDE), GUIDE_DOTS)
        for count, (x, y) in enumerate(points):
            if y < rules.wall.bottom:
                break
            faded = art.faded(spot, 0.8 * (1 - count / GUIDE_DOTS))
            art.centre(screen, faded, *self.field.to_screen(x, y))

    def _power_caption(self, screen: Canvas) -> None:
        look, age = power_art.LOOKS[self.caption], self.view.time - self.caption_since
        y = CAPTION_Y + (0 if self.view.stage.calm else 24 * (1 - overshoot(age * 4)))
        opacity, middle = clamp((CAPTION_SECONDS - age) * 4), self.rules.WIDTH / 2
        token = art.faded(power_art.token(self.caption, self.field.px(38)), opacity)
        art.centre(screen, token, *self.field.to_screen(middle, y - 32))
        colour = art.mix(look.colour, "white", 0.5)
        self._say(screen, _(look.title), middle, y, 24, colour, opacity)
        self._say(screen, _(look.effect), middle, y + 25, 17, theme.INK, opacity)

    def _advice(self, screen: Canvas) -> None:
        rules, middle = self.rules, self.rules.WIDTH / 2
        pressed = rules.paddle.pressed
        learning = self.view.stage.setup.level_number == 1 and rules.springs < LESSONS
        if rules.loosening and rules.wall.left:
            seconds = (gifts.LOOSEN_TICKS - rules.loosening) // TICKS_PER_SECOND + 1
            words = _("The last bricks fall in {seconds}").format(seconds=seconds)
            self._say(screen, words, middle, CAPTION_Y, 17, theme.MUTED)
        elif self.view.stage.spectating:
            return
        elif rules.serving:
            words = _("Let go to launch") if pressed else _("Hold to load the spring")
            self._say(screen, words, middle, CAPTION_Y, 21)
        elif learning and (landing := next_landing(rules)):
            if not pressed:
                self._say(screen, _("Hold to load the spring"), middle, CAPTION_Y, 21)
            elif landing.ticks > CUE_TICKS:
                self._say(screen, _("Get under the ball…"), middle, CAPTION_Y, 21)
            else:
                self._say(screen, _("Let go!"), middle, CAPTION_Y, 34, theme.GOLD)

    def _say(
        self,
        screen: Canvas,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: str = theme.INK,
        opacity: float = 1,
    ) -> None:
        field = self.field
        fit = field.px(self.rules.WIDTH - 24)
        line = text.render(words, field.px(size), colour, outline=theme.DEEP_NIGHT, fit=fit)
        art.centre(screen, art.faded(line, opacity), *field.to_screen(x, y))
