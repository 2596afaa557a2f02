"""Teaches the spring: a ring that closes when it is time to let go, prompts, and remarks."""

from typing import TYPE_CHECKING

from cabinet import art, theme
from cabinet.art import Canvas
from cabinet.language import _
from cabinet.rules import Event
from games.breakout import ball_art, prompt_art, spring
from games.breakout.forecast import Landing, next_landing

if TYPE_CHECKING:
    from games.breakout.view import View

LESSONS = 3  # springs, after which the prompts stop
COACHED_STAGES = 2
RING_TICKS, RING_STEPS, RING_SPREAD = 36, 18, 56
REACTION_TICKS = 15  # a prompt comes this long before it is to be obeyed
FOLLOW_THROUGH_TICKS = 24  # after a release, with no prompt to hold again
MISTIMED_TICKS = 24  # a release within this of its window was meant for that ball
ADVICE_HEIGHTS, REMARK_HEIGHT = (88, 122), 30  # over the paddle; in classic, and in the campaign
PROMPT_SIZE, PROMPT_RISE = 104, 66  # in the captions' units


class Coach:
    def __init__(self, view: View) -> None:
        self.view, self.rules, self.field = view, view.rules, view.layout.field
        setup, paddle = view.stage.setup, view.rules.paddle
        self.teaches = setup.level is None or 1 <= setup.level_number <= COACHED_STAGES
        self.grace = spring.LATE_TICKS if view.campaign else 0
        # The ring closes in the middle of the best window, which for classic is all before landing.
        self.lead = 1 if view.campaign else paddle.rise_ticks // 2
        self.bounced_at = -2 * MISTIMED_TICKS

    def react(self, event: Event) -> None:
        rules = self.rules
        if event.name == "bounced":
            self.bounced_at = rules.tick
            if rules.paddle.since_release < rules.paddle.rise_ticks + MISTIMED_TICKS:
                self._remark(_("Too early"))
        elif event.name == "released" and 0 < self._lateness() < MISTIMED_TICKS - self.grace:
            self._remark(_("Too late"))

    def _lateness(self) -> int:
        return self.rules.tick - self.bounced_at - self.grace

    def _remark(self, words: str) -> None:
        paddle = self.rules.paddle
        if len(self.rules.balls) == 1 and not self.view.stage.spectating:
            x, y = self.field.to_screen(paddle.x, paddle.rest - REMARK_HEIGHT)
            self.view.effects.popup(x, y, words, theme.MUTED, size=16, seconds=0.7)

    def draw(self, screen: Canvas, *, quietly: bool) -> None:
        rules, campaign = self.rules, self.view.campaign
        if rules.over or len(rules.balls) > ball_art.CROWD:
            return
        quietly |= self.view.stage.spectating or not rules.tick
        if campaign and campaign.serving:
            if not quietly:
                pressed = rules.paddle.pressed
                words = _("Let go to launch") if pressed else _("Hold to load the spring")
                self._advise(screen, words, down=not pressed)
        elif landing := next_landing(rules):
            if self.teaches and rules.springs < LESSONS and not quietly:
                self._teach(screen, landing)
            self.draw_ring(screen, landing.x, landing.ticks)

    def _teach(self, screen: Canvas, landing: Landing) -> None:
        paddle = self.rules.paddle
        if paddle.pressed and landing.ticks > self.lead + REACTION_TICKS:
            self._advise(screen, _("Get under the ball…"), down=True)
        elif paddle.pressed:
            self._advise(screen, _("Let go!"), down=False)
        elif paddle.since_release > FOLLOW_THROUGH_TICKS:
            self._advise(screen, _("Hold to load the spring"), down=True)

    def _advise(self, screen: Canvas, words: str, *, down: bool) -> None:
        captions = self.view.captions
        y = self.rules.paddle.rest - ADVICE_HEIGHTS[self.view.campaign is not None]
        captions.say(screen, words, y, 21 if down else 26, theme.INK if down else theme.GOLD)
        size, keys = round(PROMPT_SIZE * captions.unit), self.view.stage.by_keys()
        above = self.field.to_screen(0, y)[1] - PROMPT_RISE * captions.unit
        picture = prompt_art.prompt(size, down=down, keys=keys)
        art.centre(screen, picture, self.field.rect.centerx, above)

    def draw_ring(self, screen: Canvas, x: float, ticks_to_landing: float) -> None:
        """It closes on the place where the ball will land."""
        rules, field, ticks = self.rules, self.field, max(ticks_to_landing - self.lead, 0)
        if ticks < RING_TICKS:
            share = round(ticks / RING_TICKS * RING_STEPS) / RING_STEPS
            now = ticks_to_landing <= rules.paddle.rise_ticks
            size = self.view.diameter + field.px(4 + RING_SPREAD * share)
            colour, width = (theme.GOLD, 3.5) if now else (theme.INK, 2)
            ring = ball_art.ring(size, field.px(width), colour, 1 - 0.85 * share)
            art.centre(screen, ring, *field.to_screen(x, rules.paddle.rest - rules.RADIUS))
