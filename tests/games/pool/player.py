"""The driver, with a pool player's moves. Positions are CSS pixels."""

from games.pool import actions
from games.pool.gestures import GAUGE_TRAVEL
from games.pool.match import Zone
from games.pool.physics import CUE
from tests.driver import PHONE, Driver

TWO_PLAYERS = "&opponent=3"


class Player(Driver):
    def __init__(self, mode, options="", size=PHONE, **more):
        super().__init__(f"#game=pool&mode={mode}&seed=7{options}", size, **more)
        self.settle()

    @property
    def aim(self):
        return self.view.aim

    @property
    def plan(self):
        return self.view.plan

    @property
    def stroke(self):
        """The one being played."""
        return actions.stroke_of(self.rules.shot)

    def set_up(self, layout, **state):
        state = {"hand": Zone.NONE, "breaking": False} | state
        self.show.start()
        self.rules.match = self.rules.match._replace(layout=layout, **state)
        self.aim.reset()
        self.settle()

    def spot(self, point):
        return tuple(self.view.camera.to_screen(point) / self.host.viewport.pixel_ratio)

    def ball(self, name=CUE):
        return self.spot(self.rules.match.layout[name])

    def pull(self, power, **how):
        """Down the gauge, from near its top. Returns where the finger started."""
        gauge, density = self.plan.gauge, self.host.viewport.pixel_ratio
        x, y = gauge.centerx / density, gauge.y / density + 20
        self.drag((x, y), (x, y + power * GAUGE_TRAVEL * gauge.h / density), **how)
        return x, y

    def turn_wheel(self, distance):
        wheel = self.plan.wheel
        x, y = wheel.center
        self.drag((x, y), (x + distance, y) if wheel.w > wheel.h else (x, y + distance), 2)

    def watch_shot(self):
        assert self.rules.shot, "no shot was played"
        while self.rules.shot:
            self.show.advance(1)
        self.frames(25)
