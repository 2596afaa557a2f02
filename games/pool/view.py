"""Draws the table, the shot being lined up, and what the referee has to say."""

from math import remainder, sqrt, tau
from typing import ClassVar, override

from pygame import Surface, Vector2

from cabinet import art, theme
from cabinet.art import Canvas, Size
from cabinet.easing import approach, clamp, ease_out, lerp
from cabinet.language import _
from cabinet.rules import Event
from cabinet.view import BaseView, Stage
from games.pool import actions, physics, sounds, words
from games.pool.aim import Aim, power_of
from games.pool.balls import BLACK, EIGHT, NINE
from games.pool.camera import Camera
from games.pool.desk import Desk
from games.pool.floorplan import Floorplan
from games.pool.forecast import Forecast
from games.pool.look import balls, cue, lines, marks, table
from games.pool.match import Match, Verdict
from games.pool.physics import CUE, Contact, Point, Stroke
from games.pool.referee.snooker import points_left
from games.pool.rolling import Rolling
from games.pool.rules import ADDRESS_TICKS, STROKE_TICKS, Rules

ZOOM = 2
ZOOM_BELOW = 14  # CSS pixels across a ball
PAN_HALF_LIFE_SECONDS = 0.08
TURN_HALF_LIFE_SECONDS = 0.05
FOLLOW_THROUGH_SECONDS = 0.3
CUE_LENGTH_M, CUE_WIDTH_M = 1.25, 0.036
LONGEST_PULL_M = 0.26
SOUNDS_PER_TICK = 3
LOUDEST_SPEED = 5.0  # m/s


class View(BaseView[Rules]):
    SOUNDS: ClassVar = sounds.ALL
    OUTRO_SECONDS: ClassVar = 2.0  # time to read why the game ended
    HINT_HEIGHT: ClassVar = 0.48

    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        match, viewport = rules.match, stage.viewport
        tools = {"classic": 0, "nine-ball": 0, "practice": 2}.get(match.mode, 1)
        self.plan = Floorplan(viewport, match.table, tools)
        self.zooms = match.table_name == "snooker" and self.plan.camera.ball < viewport.px(
            ZOOM_BELOW
        )
        if self.zooms:
            self.plan = Floorplan(viewport, match.table, tools + 1)
        self.camera = wide = self.plan.camera
        self.aim = Aim(rules)
        self.desk = Desk(self.aim, self.plan, stage)
        self._room = table.room(
            viewport.size, match.table_name, wide.upright, wide.scale, *wide.centre
        )
        self._balls = Rolling(rules.simulation.layout() if rules.simulation else match.layout, wide)
        self._forecast = Forecast()
        self._struck: tuple[float, Point, float] | None = None  # when, where and at what angle
        self._heard = 0
        self._panning = False

    @override
    def readouts(self) -> list[tuple[str, str]]:
        rules = self.rules
        if rules.match.mode == "snooker":
            return [(_("Break"), str(rules.run)), (_("Left"), str(points_left(rules.match)))]
        shots = _("Shots"), str(rules.shots[rules.match.turn if rules.level is None else 0])
        return [(_("Potted"), str(rules.score)), shots]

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
        prize = {"nine-ball": NINE, "snooker": BLACK}.get(self.rules.match.mode, EIGHT)
        return balls.upright(prize, min(size)) if self.rules.won else None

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
                self.desk.say(words.chosen(event.value))
            case "arranged":
                self.play(sounds.PLACE)

    @override
    def update(self, seconds: float) -> None:
        rules, aim = self.rules, self.aim
        self._balls.update(seconds)
        if rules.simulation is None:
            self._balls.settle(aim.layout, seconds, aim.carried[0] if aim.carried else "")
        if rules.shot and not rules.simulation:
            stroke = actions.stroke_of(rules.shot)
            off = remainder(aim.angle - stroke.angle, tau)
            aim.angle = stroke.angle + approach(off, 0, seconds, TURN_HALF_LIFE_SECONDS)
            aim.side, aim.height = stroke.side, stroke.height
        if self._guiding and rules.match.mode == "practice":
            self._forecast.update(rules.match.table, aim.layout, aim.stroke)
        self._pan(seconds)

    @override
    def still(self) -> bool:
        moving = self._balls.busy or self._panning or self._forecast.busy or self.effects.busy
        return self.rules.shot is None and not moving and self.desk.still()

    @override
    def draw(self, screen: Canvas, blend: float) -> None:
        camera, aim = self.camera, self.aim
        screen.blit(self._room)
        if camera is not self.plan.camera:
            screen.set_clip(self.plan.window)
            close_up = table.close_up(camera.table.name, camera.upright, camera.scale)
            screen.blit(close_up, camera.rect)
        if self.rules.simulation:
            self._balls.follow(self.rules.simulation, blend)
        if self._guiding:
            self._draw_guide(screen)
        self._balls.draw(screen, camera)
        if self._guiding and (aim.carried or aim.movable == (CUE,)) and aim.pull is None:
            held = aim.carried[1] if aim.carried else aim.layout[CUE]
            reach = max(camera.ball * 3, self.viewport.px(theme.TARGET))
            art.centre(screen, marks.arrows(reach), *camera.to_screen(held))
        self._draw_cue(screen, blend)
        screen.set_clip(None)
        self.desk.draw(screen, camera, self.time)

    @property
    def _guiding(self) -> bool:
        return self.aim.open and not self.stage.spectating

    def _draw_guide(self, screen: Canvas) -> None:
        camera, aim = self.camera, self.aim
        weight = max(self.viewport.px(1.4), 1)
        if aim.carried:
            lines.draw_zone(screen, camera, aim.match.hand)
        if aim.match.mode == "practice":
            lines.draw_paths(screen, camera, self._forecast.paths, max(weight - 1, 1))
        elif not self.rules.solo:
            lines.draw_targets(screen, camera, aim)
        lines.draw_guide(screen, camera, aim, weight)

    def _draw_cue(self, screen: Canvas, blend: float) -> None:
        rules, aim, camera = self.rules, self.aim, self.camera
        ball, angle = self._balls.at(CUE), aim.angle
        gap = camera.table.radius * 0.7
        if rules.simulation:
            if not self._struck or self.time - self._struck[0] > FOLLOW_THROUGH_SECONDS:
                return
            when, ball, angle = self._struck
            gap *= -3 * ease_out((self.time - when) / FOLLOW_THROUGH_SECONDS * 2)
        elif rules.shot:
            left = max(rules.wait - blend, 0)
            drawn_back = gap + LONGEST_PULL_M * power_of(actions.stroke_of(rules.shot).speed)
            if left > STROKE_TICKS:
                gap = lerp(
                    gap, drawn_back, ease_out(1.5 - 2.2 * (left - STROKE_TICKS) / ADDRESS_TICKS)
                )
            else:
                gap = drawn_back * sqrt(left / STROKE_TICKS)
        elif rules.over or rules.match.choices or aim.carried:
            return
        else:
            gap += LONGEST_PULL_M * (aim.pull or 0)
        if ball:
            heading = camera.heading(angle)
            tip = camera.to_screen(ball) - heading * (camera.table.radius + gap) * camera.scale
            width = max(CUE_WIDTH_M * camera.scale, self.viewport.px(8))
            cue.draw_shadow(screen, tip, heading, CUE_LENGTH_M * camera.scale, width)
            cue.draw(screen, tip, heading, CUE_LENGTH_M * camera.scale, width)

    def _pan(self, seconds: float) -> None:
        """Zoomed in, keep the ghost ball in the middle, as far as the table's edges allow."""
        wide, window = self.plan.camera, self.plan.window
        if not (self.aim.zoomed and self._guiding):
            self.camera, self._panning = wide, False
            return
        subject = wide.to_screen(self.aim.guide.approach[-1]) - wide.centre
        spare = Vector2(window.size) * (ZOOM - 1) / 2 - (1, 1)
        goal = wide.centre - [clamp(subject[n] * ZOOM, -spare[n], spare[n]) for n in (0, 1)]
        if self.camera is wide:
            self.camera = Camera(wide.table, wide.upright, wide.scale * ZOOM, round(goal))
        away = goal - self.camera.centre
        self._panning = away.length() > 4
        if self._panning:
            step = away * max(approach(0, 1, seconds, PAN_HALF_LIFE_SECONDS), 1 / away.length())
            self.camera.centre = round(self.camera.centre + step)

    def _strike(self, at: Point, stroke: Stroke) -> None:
        self._balls.settle(self.rules.match.layout, seconds=1)
        self._struck = self.time, at, stroke.angle
        self.aim.pull = None
        self.desk.say("")
        self.play(sounds.STRIKE, _loudness(stroke.speed))
        chalk = self.plan.camera.to_screen(at)
        self.effects.burst(*chalk, "#9fd0ff", 5, speed=45, size=3, gravity=0, seconds=0.35)

    def _contact(self, contact: physics.Event) -> None:
        if contact.kind is Contact.POCKET:
            self._pot(contact)
        elif self._heard < SOUNDS_PER_TICK and contact.speed > 0.03:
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
        at = self.camera.to_screen(pocket.mouth)
        self.effects.burst(*at, balls.PAINTS[contact.ball], 12, speed=120, size=6, gravity=0)
        if self.rules.solo and contact.ball != CUE:
            self.effects.popup(*at, "+1", theme.GOLD, size=24, seconds=0.8)

    def _judged(self, before: Match, verdict: Verdict) -> None:
        rules, middle = self.rules, self.plan.window.center
        self.aim.reset()
        self.desk.say(words.explain(rules, before, verdict), alarm=bool(verdict.foul))
        if rules.over:
            self.play(sounds.WIN if rules.won else sounds.LOSE)
            for colour in (theme.GOLD, theme.CORAL, theme.SKY) * rules.won:
                self.effects.burst(*middle, colour, 30, speed=420, size=10, seconds=1.3)
        elif verdict.foul:
            self.play(sounds.FOUL)
            if not rules.solo:
                self.effects.popup(*middle, _("Foul"), theme.CORAL, size=40, seconds=1)
        elif verdict.points:
            self.play(sounds.SCORE, 0.7)
            if before.mode == "snooker":
                self.effects.popup(*middle, f"+{verdict.points}", theme.GOLD, size=40, seconds=0.9)
        elif not rules.solo and not rules.computer_to_play:
            self.play(sounds.YOUR_TURN)
            name = words.player(rules, rules.match.turn) if rules.level is None else _("Your turn")
            self.effects.popup(*middle, name, size=30, seconds=0.9)


def _loudness(speed: float) -> float:
    return sqrt(clamp(speed / LOUDEST_SPEED))
