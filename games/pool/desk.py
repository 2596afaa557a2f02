"""Everything drawn around the table: the scoreboard, the referee's line and the dials."""

from pygame import Rect, Surface, Vector2

from cabinet import art, text, theme
from cabinet.art import Canvas
from cabinet.easing import ease_out
from cabinet.view import Stage
from games.pool import actions, words
from games.pool.aim import Aim, power_of
from games.pool.camera import Camera
from games.pool.floorplan import Floorplan
from games.pool.look import dials, marks, scoreboard
from games.pool.physics import CUE, Contact

LESSON_SECONDS = 1.8  # one pull of the finger that shows how to shoot
ALARM = "#ffb3bd"


class Desk:
    def __init__(self, aim: Aim, plan: Floorplan, stage: Stage) -> None:
        self._aim, self._rules, self._plan, self._stage = aim, aim.rules, plan, stage
        self.wheel_travel = 0.0  # pixels
        self._news, self._alarm = "", False
        self._board: tuple[object, Surface] | None = None
        self._line: tuple[str, Surface] | None = None

    def say(self, news: str, alarm: bool = False) -> None:
        self._news, self._alarm = news, alarm

    def still(self) -> bool:
        return not self._teaching and self._aim.pull is None and not self._aim.steered

    def draw(self, screen: Canvas, camera: Camera, time: float) -> None:
        aim, plan = self._aim, self._plan
        screen.blit(self._scoreboard(), plan.board)
        if line := self._message():
            art.centre(screen, line, *plan.message.center)
        if aim.focus:
            self._draw_focus(screen, aim.focus[1])
        classic = aim.match.mode == "classic"
        dials.draw_gauge(screen, plan.gauge, self._power(), with_cue=not classic)
        dials.draw_wheel(screen, plan.wheel, self.wheel_travel)
        if aim.pull is not None and aim.open and not aim.keyed:
            way_out = plan.spin.center if classic else plan.gauge.midtop
            art.centre(screen, marks.cross(plan.px(40 if classic else 28)), *way_out)
        if not classic:
            dials.draw_spin(screen, plan.spin, aim.side, aim.height)
        if classic and aim.pull is not None:
            beside = camera.heading(aim.angle).rotate(90) * plan.px(44)
            at = camera.to_screen(aim.layout[CUE]) + beside
            dials.draw_meter(screen, at, (plan.px(14), plan.px(60)), aim.pull)
        if aim.picking_spin:
            halo = art.disc(plan.picker.w + plan.px(20), (13, 10, 36, 200))
            art.centre(screen, halo, *plan.picker.center)
            dials.draw_spin(screen, plan.picker, aim.side, aim.height)
        if self._teaching:
            pull = ease_out(time % LESSON_SECONDS / LESSON_SECONDS * 1.6 - 0.3) * 0.5
            finger = marks.finger(plan.px(46))
            at = Vector2(plan.gauge.centerx - finger.width / 2, plan.gauge.y + plan.gauge.w)
            screen.blit(finger, at + Vector2(0, pull * plan.gauge.h))

    @property
    def _teaching(self) -> bool:
        aim, stage = self._aim, self._stage
        idle = aim.open and aim.pull is None and not (aim.keyed or stage.spectating or stage.calm)
        return idle and not any(self._rules.shots) and aim.match.mode != "classic"

    def _power(self) -> float:
        aim, rules = self._aim, self._rules
        if rules.shot and not rules.simulation:
            return power_of(actions.stroke_of(rules.shot).speed)
        if aim.pull is not None:
            return aim.pull
        return aim.power if aim.keyed and aim.open and aim.match.mode != "classic" else 0

    def _scoreboard(self) -> Surface:
        """A ball leaves the board as it drops, without waiting for the verdict."""
        rules, match = self._rules, self._rules.match
        events = rules.simulation.events if rules.simulation else ()
        potted = [event.ball for event in events if event.kind is Contact.POCKET]
        shown = match, potted
        if self._board is None or self._board[0] != shown:
            down = frozenset(rules.balls).difference(match.layout).union(potted)
            self._board = shown, scoreboard.paint(rules, self._plan.board.size, down)
        return self._board[1]

    def _message(self) -> Surface | None:
        prompt = "" if self._stage.spectating else words.prompt(self._aim)
        line = f"{self._news} {prompt}".strip()
        if not line:
            return None
        if self._line is None or self._line[0] != line:
            self._line = line, self._set(line)
        return self._line[1]

    def _set(self, line: str) -> Surface:
        """As large as fits, on one line or two."""
        box, px = self._plan.message, self._plan.px
        for size in map(px, range(17, 9, -1)):
            rows, pitch = text.wrap(line, size, box.w), round(size * 1.15)
            if len(rows) * pitch + px(2) <= box.h:
                break
        ink = ALARM if self._alarm and self._news else theme.INK
        sprites = [text.render(row, size, ink, outline=theme.DEEP_NIGHT) for row in rows]
        width = max(sprite.width for sprite in sprites)
        block = art.sprite((width, pitch * (len(rows) - 1) + sprites[0].height))
        for row, sprite in enumerate(sprites):
            block.blit(sprite, ((width - sprite.width) // 2, row * pitch))
        return block

    def _draw_focus(self, screen: Canvas, rect: Rect) -> None:
        around = rect.inflate(self._plan.px(10), self._plan.px(10))
        screen.blit(marks.frame(around.size, self._plan.px(3)), around)
