"""What lies around the table: the scoreboard and the dials, each repainted only when it changes."""

from collections.abc import Callable

from pygame import Rect, Vector2

from cabinet import art
from cabinet.art import Canvas
from cabinet.easing import ease_out
from cabinet.view import Stage
from games.pool.aim import Aim
from games.pool.camera import Camera
from games.pool.floorplan import Floorplan
from games.pool.look import dials, marks, scoreboard
from games.pool.physics import CUE

# In CSS pixels.
PICKER = 180
PICKER_RIM = 16
SMALL_METER = (15, 64)
METER_OFFSET = 44

LESSON_SECONDS = 1.8  # one pull of the finger that shows how to shoot
LESSON_PULL = 0.55
LESSONS = 3
VEIL = (18, 13, 46, 150)  # over the dials, while the computer plays


class Desk:
    def __init__(self, aim: Aim, plan: Floorplan, stage: Stage, room: Canvas) -> None:
        self._aim, self._rules, self._plan, self._stage = aim, aim.rules, plan, stage
        self._room = room
        self._classic = aim.match.mode == "classic"
        self._patches: dict[object, tuple[object, Canvas]] = {}
        self._lesson_left = 0.0
        self.wheel_travel = 0.0  # pixels
        if not any(aim.rules.shots):
            self.teach()

    @property
    def busy(self) -> bool:
        return bool(self._lesson_left) or self._aim.pull is not None or self._aim.steered

    def teach(self, times: int = LESSONS) -> None:
        """Show a finger pulling the cue down the gauge."""
        if not (self._classic or self._stage.spectating or self._stage.calm):
            self._lesson_left = times * LESSON_SECONDS

    def toggle_picker(self, camera: Camera) -> None:
        """It opens clear of the shot, so that the guide can be seen to answer."""
        aim, guide, size = self._aim, self._aim.guide, self._plan.px(PICKER)
        shot = [guide.approach[-1]] * 3 + [guide.approach[0], *guide.cue_after[-1:]]
        place = self._plan.clear_place((size, size), map(camera.to_screen, shot))
        aim.picker = None if aim.picker else place

    def update(self, seconds: float) -> None:
        aim = self._aim
        listening = aim.open and aim.pull is None and not aim.keyed
        self._lesson_left = max(self._lesson_left - seconds, 0) * listening

    def draw_under_cue(self, screen: Canvas) -> None:
        aim, plan = self._aim, self._plan
        if self._rules.tick or self._stage.spectating:  # Until then, the top bar is the cabinet's.
            self._draw_scoreboard(screen)
        if self._stage.spectating:
            return
        self._dial(screen, plan.wheel, dials.draw_wheel, self.wheel_travel)
        if self._classic:
            self._dial(screen, plan.gauge, dials.draw_meter, aim.pull or 0, True)
            return
        mark = aim.power if aim.match.mode == "practice" and not aim.keyed else None
        live = not self._lesson_left
        seat = 0 if self._rules.computer_to_play else aim.match.turn
        self._dial(screen, plan.gauge, dials.draw_gauge, self._power(), seat, mark, live)
        self._dial(screen, plan.spin, dials.draw_spin, aim.side, aim.height)

    def draw_on_top(self, screen: Canvas, camera: Camera) -> None:
        aim, plan, px = self._aim, self._plan, self._plan.px
        if aim.focus:
            around = aim.focus[1].inflate(px(10), px(10))
            screen.blit(marks.frame(around.size, px(3)), around)
        if self._classic and aim.pull is not None and aim.open:
            beside = camera.heading(aim.angle).rotate(90) * px(METER_OFFSET)
            meter = Rect(0, 0, *map(px, SMALL_METER))
            meter.center = camera.to_screen(aim.layout[CUE]) + beside
            dials.draw_meter(screen, meter.clamp(plan.window), aim.pull, False)
            if not aim.keyed:
                art.centre(screen, marks.cross(px(40)), *plan.spin.center)
        if aim.picker:
            rim = art.disc(aim.picker.w + px(PICKER_RIM), (13, 10, 36, 200))
            art.centre(screen, rim, *aim.picker.center)
            dials.draw_spin(screen, aim.picker, aim.side, aim.height)
        if self._lesson_left:
            finger = marks.finger(px(46))
            travel = self._lesson_pull() * plan.gauge.h * 0.85
            at = Vector2(plan.gauge.centerx - finger.width / 2, plan.gauge.y + plan.gauge.w)
            screen.blit(finger, at + Vector2(0, travel))

    def _lesson_pull(self) -> float:
        return ease_out(-self._lesson_left / LESSON_SECONDS % 1 * 1.6 - 0.3) * LESSON_PULL

    def _power(self) -> float:
        aim, rules = self._aim, self._rules
        if rules.simulation or rules.computer_to_play:
            return 0
        if aim.pull is not None:
            return aim.pull
        if self._lesson_left:
            return self._lesson_pull()
        return aim.power if aim.keyed and aim.open else 0

    def _dial(self, screen: Canvas, rect: Rect, draw: Callable[..., None], *state: object) -> None:
        veiled = self._rules.computer_to_play

        def paint(patch: Canvas) -> None:
            draw(patch, patch.get_rect(), *state)
            if veiled:
                radius = rect.w if rect.w == rect.h else min(rect.size) // 3
                patch.blit(art.panel(rect.size, radius, VEIL))

        self._patch(screen, rect, (state, veiled), paint)

    def _draw_scoreboard(self, screen: Canvas) -> None:
        """A ball leaves the board as it drops, without waiting for the verdict."""
        rules, match = self._rules, self._rules.match
        shot = rules.simulation

        def paint(patch: Canvas) -> None:
            down = frozenset(rules.balls).difference(shot.layout() if shot else match.layout)
            scoreboard.draw(patch, patch.get_rect(), rules, down)

        left = len(shot.up) if shot else len(match.layout)
        self._patch(screen, self._plan.board, (match, left), paint)

    def _patch(
        self, screen: Canvas, rect: Rect, state: object, paint: Callable[[Canvas], None]
    ) -> None:
        """Painted on a piece of the room, so that showing it is a plain copy."""
        kept = self._patches.get(rect.topleft)
        if kept is None or kept[0] != state:
            patch = kept[1] if kept else Canvas(rect.size)
            patch.blit(self._room, (0, 0), rect)
            paint(patch)
            kept = self._patches[rect.topleft] = state, patch
        screen.blit(kept[1], rect)
