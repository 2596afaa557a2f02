"""A brass cannon on the seabed. This file joins the rules' events to the parts that draw."""

import math
from typing import override

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Size
from cabinet.language import N_, _
from cabinet.rules import TICKS_PER_SECOND, Event
from cabinet.view import BaseView, Stage
from games.bubbles import captions, creatures, flight, layout, sounds, sprites
from games.bubbles.board import Bubble
from games.bubbles.hexes import LINE_Y, WIDTH
from games.bubbles.rules import CLEAR_POINTS, PLAYER, RIVAL, Rules
from games.bubbles.side import FALL_POINTS, POP_POINTS, Impact
from games.bubbles.tank import Tank

WARNING_SECONDS = 3  # before a row that comes by the clock
POP_GAP_SECONDS = 0.045
MOST_POPS_HEARD = 8
GLOAT_SECONDS = 1.2
HINT_Y = LINE_Y - 30  # under the longest picture
TIP_Y = 272  # until the hint has gone
HIGHEST_POPUP_Y = 50  # It rises, and should stay under the beam.
TIP_SHOTS = 3  # how long a tip stays
PRAISE = ((20, N_("Incredible!")), (12, N_("Splendid!")), (7, N_("Nice!")))  # by bubbles removed


class View(BaseView[Rules]):
    SOUNDS = sounds.COMMON
    OUTRO_SECONDS = 1.5

    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        self._versus = len(rules.sides) > 1
        places, self._card = layout.arrange(self.viewport, self._versus)
        self._backdrop = layout.backdrop(self.viewport.size, places)
        self._tanks = [
            Tank(side, place, self._backdrop, stage.calm)
            for side, place in zip(rules.sides, places, strict=True)
        ]
        self.place, self.cannon = places[PLAYER], self._tanks[PLAYER].cannon
        self.HINT_HEIGHT = self.place.at(0, HINT_Y)[1] / self.viewport.size[1]
        self._zoom = self.place.scale / self.viewport.density  # Effects are sized in CSS pixels.
        self._tip = captions.TIPS.get(stage.setup.level_number)
        self._pops: list[tuple[float, float]] = []  # when each is heard, and its pitch
        self._gloat_until = 0.0
        self._warned = self._warning

    @staticmethod
    @override
    def cell(kind: str, size: Size) -> Surface:
        return sprites.bubble(kind, min(size))

    @property
    def _countdown(self) -> tuple[int, int]:
        """Shots until the next row, or seconds in versus; and what that counts down from."""
        rules = self.rules
        if self._versus:
            left = math.ceil((rules.row_tick - rules.tick) / TICKS_PER_SECOND)
            return left, rules.row_ticks // TICKS_PER_SECOND
        return rules.shots_until_row, rules.shots_per_row

    @property
    def _warning(self) -> bool:
        soon = self._countdown[0] <= (WARNING_SECONDS if self._versus else 1)
        return soon and not self.rules.over

    @override
    def react(self, event: Event) -> None:
        seat = int(event.x)
        tank, mine = self._tanks[seat], seat == PLAYER
        volume = 1.0 if mine else 0.25
        match event.name:
            case "fired":
                self._fired(tank, event.value, mine)
            case "swapped":
                tank.cannon.swap()
                self.play(sounds.SWAP, volume)
            case "bounced" if mine:
                self.effects.burst(*tank.place.at(*event.value), "white", 5, size=5, seconds=0.3)
                self.play(sounds.BOUNCE)
            case "landed":
                self._landed(tank, event.value, mine)
            case "sent":
                tank.debris.send(event.value, self._tanks[1 - seat].place.rect.midtop)
                self._gloat_until = 0 if mine else self.time + GLOAT_SECONDS
            case "received":
                tank.stack.float_in(tank.side.board, event.value)
                self.play(sounds.RECEIVE, volume)
            case "lowered":
                tank.stack.slide(event.value)
                if mine:
                    self.effects.shake(3)
                    self.play(sounds.LOWER)
            case "cleared" if mine:
                self._cleared()
            case "ended":
                self._ended(tank)

    def _fired(self, tank: Tank, angle: int, mine: bool) -> None:
        tank.cannon.fire()
        if not mine or self.stage.spectating:
            tank.cannon.angle = angle
        if mine:
            muzzle = tank.place.at(*flight.position(angle, 58))
            air = sprites.air(tank.place.px(12))
            self.effects.burst(*muzzle, air, 6, speed=90, gravity=-260, seconds=0.8)
            self.play(sounds.FIRE)

    def _landed(self, tank: Tank, impact: Impact, mine: bool) -> None:
        place, popped, fallen = tank.place, impact.popped, impact.fallen
        if not self.stage.calm:
            tank.stack.jolt(tank.side.board, impact.cell)
        tank.debris.pop(popped, impact.shot)
        tank.debris.drop(fallen)
        tank.debris.explode(impact.bombs)
        if not mine:
            return
        self.play(sounds.MATCH if popped else sounds.STICK)
        heard = range(min(len(popped), MOST_POPS_HEARD))
        self._pops = [(self.time + n * POP_GAP_SECONDS, 1 + 0.12 * n) for n in heard]
        for kind, x, y in popped[:12]:
            self.effects.burst(*place.at(x, y), sprites.tint(kind), 4, size=7 * self._zoom)
        for bomb in impact.bombs:
            at = place.at(bomb.x, bomb.y)
            self.effects.burst(*at, theme.GOLD, 10, size=9, speed=420, gravity=200)
        if impact.bombs:
            self.effects.shake(9)
            self.play(sounds.BLAST)
        self._show_points(popped, POP_POINTS, theme.INK)
        self._show_points(fallen, FALL_POINTS, theme.GOLD)
        if praise := next((say for least, say in PRAISE if len(popped + fallen) >= least), None):
            self._announce(_(praise), 300)
            self.effects.shake(4)
            self.play(sounds.AVALANCHE)

    def _show_points(self, bubbles: list[Bubble], each: int, colour: str) -> None:
        if count := len(bubbles):
            x, y = sum(b.x for b in bubbles) / count, sum(b.y for b in bubbles) / count
            at, size = self.place.at(x, max(y, HIGHEST_POPUP_Y)), 24 * self._zoom
            self.effects.popup(*at, f"+{count * each:,}", colour, size=size)

    def _announce(self, words: str, y: float) -> None:
        size = 34 * self._zoom
        self.effects.popup(*self.place.at(WIDTH / 2, y), words, theme.GOLD, size=size, seconds=1)

    def _cleared(self) -> None:
        bonus = "" if self.rules.mode == "puzzle" else f" +{CLEAR_POINTS:,}"
        self._announce(_("All clear!") + bonus, 220)
        for index, kind in enumerate("RYGBP"):
            at = self.place.at(WIDTH * (index + 1) / 6, 130 + index % 2 * 50)
            self.effects.burst(*at, sprites.tint(kind), 14, size=10, speed=320, seconds=1.1)
        if not self.rules.over:
            self.play(sounds.WIN)

    def _ended(self, tank: Tank) -> None:
        self.cannon.guiding = False
        self.play(sounds.WIN if self.rules.won else sounds.LOSE)
        if tank.side.board.overflowing:
            self.effects.shake(8)
            tank.stack.petrify()
            for _kind, x, y in tank.side.board.bubbles():
                if y > LINE_Y:
                    self.effects.burst(*tank.place.at(x, y), theme.CORAL, 16)

    @override
    def update(self, seconds: float) -> None:
        for seat, tank in enumerate(self._tanks):
            tank.stack.update(seconds)
            tank.cannon.update(seconds)
            if (down := tank.debris.update(seconds)) and seat == PLAYER:
                self.play(sounds.PLINK, pitch=0.9 + 0.1 * min(down, 4))
        while self._pops and self._pops[0][0] <= self.time:
            self.play(sounds.POP, pitch=self._pops.pop(0)[1])
        if self._warning and not self._warned:
            self.play(sounds.WARNING)
        self._warned = self._warning

    @override
    def still(self) -> bool:
        rules, tanks = self.rules, self._tanks
        alarmed = self._warning or any(tank.in_danger for tank in tanks)
        racing = self._versus and rules.tick > 0
        alive = not rules.over and (racing or (alarmed and not self.stage.calm))
        return not (alive or self.effects.busy or any(tank.busy for tank in tanks))

    @override
    def draw(self, screen: Canvas, blend: float) -> None:
        screen.blit_around(self._backdrop, self._tanks[0].stack.rect)
        for tank in self._tanks:
            tank.draw(screen, blend, 0 if self.rules.over else self.time, self._warning)
            tank.draw_gauge(screen, *self._countdown)
            if tank.side.incoming:
                size = max(tank.place.px(20), self.viewport.px(12))
                captions.draw_queue(screen, tank.place, tank.side.incoming, size)
        self._draw_captions(screen)
        for tank in self._tanks:
            tank.debris.draw(screen)

    def _draw_captions(self, screen: Canvas) -> None:
        setup, place, rules = self.stage.setup, self.place, self.rules
        if level := setup.level:
            title = f"{setup.level_number} · {_(level.name)}" if setup.level_number else level.name
            stars = rules.stars() if rules.over else rules.stars_for(rules.player.shots + 1)
            captions.draw_title(screen, place, title, stars)
        if self._tip and rules.player.shots < TIP_SHOTS and not rules.over:
            kind, words = self._tip
            tip = captions.sign(_(words), kind, place.px(30), place.px(WIDTH - 16), captions.TIP)
            art.centre(screen, tip, *place.at(WIDTH / 2, HINT_Y if rules.tick else TIP_Y))
        if self._card:
            rival = setup.options["level"]
            name = _(captions.RIVAL_NAMES[rival])
            captions.draw_rival(screen, self._card, rival, self._mood(), name)

    def _mood(self) -> str:
        if self.rules.over:
            return "worried" if self.rules.won else "glad"
        if self.time < self._gloat_until:
            return "glad"
        rival = self._tanks[RIVAL]
        return "worried" if rival.in_danger or rival.side.incoming else "calm"

    @override
    def readouts(self) -> list[tuple[str, str]]:
        rules = self.rules
        if rules.mode == "puzzle":
            return [(_("Shots"), str(rules.player.shots)), (_("Par"), str(rules.par))]
        return [*super().readouts(), (_("Time"), text.clock(rules.tick))]

    @override
    def verdict(self) -> str:
        if self.rules.mode == "puzzle" and self.rules.won:
            return _("Level cleared!")
        if self._versus and not self.rules.won:
            name = captions.RIVAL_NAMES[self.stage.setup.options["level"]]
            return _("{name} wins").format(name=_(name))
        return super().verdict()

    @override
    def badge(self, size: Size) -> Surface | None:
        if not self._versus:
            return None
        return creatures.rival(self.stage.setup.options["level"], self._mood(), min(size))
