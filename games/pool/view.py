"""Draws the table, the shot being lined up, and what the referee has to say."""

from math import sqrt
from typing import ClassVar, override

from pygame import Surface

from cabinet import art, theme
from cabinet.art import Canvas, Size
from cabinet.easing import clamp
from cabinet.language import _
from cabinet.rules import Action, Event
from cabinet.view import BaseView, Stage
from games.pool import actions, physics, sounds, words
from games.pool.aim import Aim
from games.pool.camera import Camera
from games.pool.desk import Desk
from games.pool.floorplan import Floorplan
from games.pool.forecast import Forecast
from games.pool.lens import Lens
from games.pool.look import balls, lines, marks, scoreboard, table
from games.pool.match import Match, Verdict
from games.pool.notice import Notice
from games.pool.physics import CUE, Contact, Point, Stroke
from games.pool.rolling import Rolling
from games.pool.rules import Rules
from games.pool.stick import Stick

SOUNDS_PER_TICK = 3
QUIETEST_SPEED, LOUDEST_SPEED = 0.03, 5.0  # m/s


class View(BaseView[Rules]):
    SOUNDS: ClassVar = sounds.ALL
    OUTRO_SECONDS: ClassVar = 2.4  # time to read why the game ended
    HINT_HEIGHT = 0.2

    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        match, viewport = rules.match, stage.viewport
        self.plan = plan = Floorplan(viewport, match, stage.spectating)
        wide = plan.camera
        self._room = table.room(
            viewport.size, match.table_name, wide.upright, wide.scale, *wide.centre
        )
        self.aim = Aim.of(rules)
        self.desk = Desk(self.aim, plan, stage, self._room)
        self.notice = Notice(self.aim, plan, stage.spectating)
        self._lens = Lens(wide, stage.calm)
        self._stick = Stick(self.aim, viewport.density)
        self._balls = Rolling(rules.simulation.layout() if rules.simulation else match.layout, wide)
        self.forecast = Forecast()
        self._heard = 0

    @property
    def camera(self) -> Camera:
        return self._lens.camera

    @override
    def readouts(self) -> list[tuple[str, str]]:
        return words.figures(self.rules) if self.plan.readouts else []

    @override
    def verdict(self) -> str:
        rules, winner = self.rules, self.rules.match.winner
        if rules.solo or winner is None:
            return _("Table cleared!") if rules.won else super().verdict()
        if rules.level is None:
            return _("{player} wins!").format(player=words.player(rules, winner))
        return super().verdict() if rules.won else _("The computer wins")

    @override
    def badge(self, size: Size) -> Surface | None:
        return scoreboard.badge(self.rules.match, size)

    @override
    def remember(self) -> None:
        self._heard = 0
        if self.aim.dropped:
            self.aim.carried, self.aim.dropped = None, False

    @override
    def react(self, event: Event) -> None:
        match event.name:
            case "struck":
                self._strike((event.x, event.y), event.value)
            case "contact":
                self._contact(event.value)
            case "judged":
                self._judged(*event.value)
            case "chose":
                self.aim.reset()
                self.notice.add(words.chosen(event.value))
            case "arranged":
                self.play(sounds.PLACE)
            case "racked" | "undone":
                self._go_back(event.value)

    @override
    def update(self, seconds: float) -> None:
        rules, aim = self.rules, self.aim
        self._balls.update(seconds)
        if rules.simulation is None:
            self._balls.settle(aim.layout, seconds, aim.carried[0] if aim.carried else "")
        if self._guiding and rules.match.mode == "practice":
            self.forecast.update(rules.match.table, aim.layout, aim.stroke)
        subject = None
        if aim.zoomed and self._guiding:
            subject = aim.guide.approach[-1]
        self._lens.update(seconds, subject, held=bool(aim.carried))
        self._stick.update(seconds)
        self.desk.update(seconds)

    @override
    def still(self) -> bool:
        forecasting = self._guiding and self.forecast.busy
        moving = self._balls.busy or self._lens.busy or self.desk.busy or forecasting
        return self.rules.shot is None and not moving

    @override
    def draw(self, screen: Canvas, blend: float) -> None:
        camera = self.camera
        screen.blit(self._room)
        self.desk.draw_under_cue(screen)
        self._lens.draw(screen)
        if self.rules.simulation:
            self._balls.follow(self.rules.simulation, blend)
        if self._guiding:
            self._draw_guide(screen)
        self._balls.draw(screen, camera)
        self._stick.draw(screen, camera, self._balls.at(CUE), blend)
        if self._guiding:
            self._draw_hand(screen)
        screen.set_clip(None)
        self.notice.draw(screen)
        self.desk.draw_on_top(screen, camera)

    @property
    def _guiding(self) -> bool:
        return self.aim.open and not self.stage.spectating

    def _draw_guide(self, screen: Canvas) -> None:
        camera, aim = self.camera, self.aim
        weight = max(self.viewport.px(1.4), round(self.plan.camera.ball / 13), 1)
        if aim.carried:
            lines.draw_zone(screen, camera, aim.match.hand)
        if aim.match.mode == "practice":
            lines.draw_paths(screen, camera, self.forecast.paths, max(weight - 1, 1))
        elif not self.rules.solo:
            lines.draw_targets(screen, camera, aim)
        lines.draw_guide(screen, camera, aim, weight)

    def _draw_hand(self, screen: Canvas) -> None:
        """Arrows round a ball that can be moved, or a cross by one that is being thrown out."""
        camera, aim = self.camera, self.aim
        if aim.pull is not None or not (aim.carried or aim.movable == (CUE,)):
            return
        ball, point = aim.carried or (CUE, aim.layout[CUE])
        x, y = camera.to_screen(point)
        if ball in aim.layout:
            reach = max(camera.ball * 3, self.viewport.px(theme.TARGET))
            art.centre(screen, marks.arrows(reach), x, y)
        else:
            art.centre(screen, balls.upright(ball, camera.ball), x, y)
            art.centre(screen, marks.cross(camera.ball), x, y - camera.ball)

    def _go_back(self, shot: Action | None) -> None:
        """A shot that is taken back is lined up again, ready to be adjusted."""
        self.aim.reset()
        if shot:
            self.aim.take_up(actions.stroke_of(shot))
        self.notice.say("")
        self.play(sounds.PLACE)

    def _strike(self, at: Point, stroke: Stroke) -> None:
        self._stick.strike(at, stroke)
        self.aim.pull = None
        if not self.rules.computer_to_play:  # who would leave no time to read it
            self.notice.say("")
        self.play(sounds.STRIKE, _loudness(stroke.speed))
        x, y = self.camera.to_screen(at)
        self.effects.burst(x, y, "#9fd0ff", 5, speed=45, size=3, gravity=0, seconds=0.35)

    def _contact(self, contact: physics.Event) -> None:
        if contact.kind is Contact.POCKET:
            self._pot(contact)
        elif self._heard < SOUNDS_PER_TICK and contact.speed > QUIETEST_SPEED:
            self._heard += 1
            loudness = _loudness(contact.speed)
            sound = sounds.CLICK if contact.kind is Contact.BALL else sounds.THUD
            self.play(sound, loudness, 0.85 + 0.25 * loudness)
            if contact.kind is Contact.BALL and contact.speed > LOUDEST_SPEED:
                self.effects.shake(3)

    def _pot(self, contact: physics.Event) -> None:
        pocket = self.camera.table.pockets[contact.pocket]
        self._balls.drop(contact.ball, contact.at, pocket.centre)
        self.play(sounds.DROP, 0.5 + _loudness(contact.speed) / 2)
        x, y = self.camera.to_screen(pocket.mouth)
        if contact.ball != CUE:
            flash = art.glow(4 * self.plan.camera.ball, (255, 236, 170, 170))
            self.effects.burst(x, y, flash, 1, speed=0, gravity=0, seconds=0.5)
        self.effects.burst(x, y, balls.PAINTS[contact.ball], 12, speed=120, size=6, gravity=0)
        if self.rules.solo and contact.ball != CUE:
            self.effects.popup(x, y, "+1", theme.GOLD, size=24, seconds=0.8)

    def _judged(self, before: Match, verdict: Verdict) -> None:
        rules, middle = self.rules, self.plan.window.center
        self.aim.reset()
        self.notice.say(words.explain(rules, before, verdict), alarm=bool(verdict.foul))
        if rules.over:
            self.play(sounds.WIN if rules.won else sounds.LOSE)
            for colour in (theme.GOLD, theme.CORAL, theme.SKY) * rules.won:
                self.effects.burst(*middle, colour, 30, speed=420, size=10, seconds=1.3)
        elif verdict.foul:
            self.play(sounds.FOUL)
            if not (rules.solo or rules.match.choices):
                self.effects.popup(*middle, _("Foul"), theme.CORAL, size=40, seconds=1)
        elif verdict.points:
            self.play(sounds.SCORE, 0.7)
            if before.mode == "snooker":
                self.effects.popup(*middle, f"+{verdict.points}", theme.GOLD, size=40, seconds=0.9)
        elif not (rules.solo or rules.computer_to_play or rules.match.choices):
            self.play(sounds.YOUR_TURN)
            name = words.player(rules, rules.match.turn) if rules.level is None else _("Your turn")
            if not self.stage.spectating:
                self.effects.popup(*middle, name, size=30, seconds=0.9)


def _loudness(speed: float) -> float:
    return sqrt(clamp(speed / LOUDEST_SPEED))
