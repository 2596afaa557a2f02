"""What only the campaign shows: its title, lives, timers, falling gifts, and the pull of things."""

from itertools import islice
from typing import TYPE_CHECKING

from cabinet import art, text, theme
from cabinet.art import Canvas
from cabinet.dice import Dice
from cabinet.easing import clamp, overshoot
from cabinet.language import _
from cabinet.rules import TICK_SECONDS, TICKS_PER_SECOND, Event
from games.breakout import gifts, power_art, powers, spring
from games.breakout.campaign import Campaign
from games.breakout.forecast import arc
from games.breakout.grid import CELL_HEIGHT, CELL_WIDTH

if TYPE_CHECKING:
    from games.breakout.view import View

# Lengths are the rules' units.
STATUS_Y, CAPTION_Y = 17, 415
CAPTION_SECONDS = 2.0
GUIDE_STRIDE, GUIDE_DOTS = 18, 16
MOTES = 18
MOTE_SPEEDS = {powers.FLIP: -7.0, powers.MOON: -0.7, powers.METEOR: 7.0}  # for each tick
DRAUGHT_SPEED = 1.3


class Extras:
    def __init__(self, view: View, rules: Campaign) -> None:
        self.view, self.rules, self.field = view, rules, view.layout.field
        self.say = view.captions.say
        self.caught, self.caught_at = "", -CAPTION_SECONDS  # the last power-up

    @property
    def announcing(self) -> bool:
        return self.view.time - self.caught_at < CAPTION_SECONDS

    @property
    def speaking(self) -> bool:
        """Whether the place for captions is taken."""
        return self.announcing or bool(self.rules.loosening and not self.rules.serving)

    def react(self, event: Event) -> None:
        if event.name == "caught" and event.value != powers.GEM:
            self.caught, self.caught_at = event.value, self.view.time

    def draw_behind(self, screen: Canvas, blend: float) -> None:
        rules, field = self.rules, self.field
        if not self.view.stage.calm:
            self._motes(screen, rules.tick and rules.tick + blend)
        self._status(screen)
        if rules.nets:
            net = power_art.net(field.rect.w)
            screen.blit(net, (field.rect.x, field.rect.bottom - net.height))
        if not rules.tick:
            self._title(screen)
        if self.announcing:
            self._announce(screen)
        elif self.speaking and rules.wall.left:
            seconds = (gifts.LOOSEN_TICKS - rules.loosening - 1) // TICKS_PER_SECOND + 1
            words = _("The last bricks fall in {seconds}").format(seconds=seconds)
            self.say(screen, words, CAPTION_Y, 17, theme.MUTED)

    def draw_over(self, screen: Canvas, blend: float) -> None:
        """Over the paddle, but never over a ball."""
        rules, field, behind = self.rules, self.field, 1 - blend
        if rules.serving:
            self._guide(screen)
        for drop in rules.drops:
            at = field.to_screen(drop.x, drop.y - drop.vy * TICK_SECONDS * behind)
            art.centre(screen, power_art.token(drop.power, field.px(38)), *at)
        for x, y in rules.bolts:
            bolt = art.panel((field.px(4), field.px(18)), field.px(2), "#ffd9a0")
            art.centre(screen, bolt, *field.to_screen(x, y + gifts.BOLT_STEP * behind))

    def _title(self, screen: Canvas) -> None:
        if number := self.view.stage.setup.level_number:
            self.say(screen, f"{number} · {_(self.rules.level.name)}", CAPTION_Y, 27, theme.GOLD)

    def _motes(self, screen: Canvas, ticks: float) -> None:
        """Dust shows which way things are being pulled."""
        rules, field, dice = self.rules, self.field, Dice(0)
        places = []
        for cell in self.view.draughts:
            x = cell.x + (cell.y * 0.37 + cell.x * 0.61) % (CELL_WIDTH - 6) - CELL_WIDTH / 2 + 3
            places.append((x, cell.y + 6 - (ticks * DRAUGHT_SPEED + cell.x) % CELL_HEIGHT))
        if speed := next((v for power, v in MOTE_SPEEDS.items() if power in rules.active), 0):
            for _mote in range(MOTES):
                fallen = dice.below(rules.HEIGHT) + ticks * speed * dice.uniform(0.6)
                places.append((dice.below(rules.WIDTH), fallen % rules.paddle.rest))
        mote = art.panel((field.px(2), field.px(10)), field.px(1), "#c9f4ff80")
        screen.fblits([(mote, field.to_screen(x, y)) for x, y in places])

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
                self._figure(screen, str(rules.nets), x + 18, 15, theme.INK)
        if rules.multiplier > 1:
            self._figure(screen, f"×{rules.multiplier}", rules.WIDTH - 26, 22, theme.GOLD)

    def _figure(self, screen: Canvas, figure: str, x: float, size: float, colour: str) -> None:
        line = text.render(figure, self.field.px(size), colour, outline=theme.DEEP_NIGHT)
        art.centre(screen, line, *self.field.to_screen(x, STATUS_Y))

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

    def _announce(self, screen: Canvas) -> None:
        look, age = power_art.LOOKS[self.caught], self.view.time - self.caught_at
        y = CAPTION_Y + (0 if self.view.stage.calm else 24 * (1 - overshoot(age * 4)))
        opacity = clamp((CAPTION_SECONDS - age) * 4)
        self.say(screen, _(look.title), y - 27, 24, art.mix(look.colour, "white", 0.5), opacity)
        self.say(screen, _(look.effect), y, 17, theme.INK, opacity)
