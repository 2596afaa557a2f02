"""A shot, run from one event to the next. Plain data, so it can be saved at any moment."""

from dataclasses import dataclass, field
from math import sqrt

from games.pool.physics.events import Contact, Event, is_jammed
from games.pool.physics.impacts import collide, rebound
from games.pool.physics.motion import NEVER, Motion, Spin, State, launched, resting
from games.pool.physics.pack import SOFTEST_BLOW_M_S, Link, burst, pack_links
from games.pool.physics.table import TABLES, Layout, Point, Table, direction
from games.pool.physics.timing import (
    DROP,
    LOOK_AGAIN,
    MEET_BALL,
    MEET_JAW,
    MEET_WALL,
    SLOW,
    meeting_time,
    next_obstacle,
)

# Work is counted, never timed, so every machine slices a shot alike.
TICK_WORK = 1000
STEP_WORK = 12
PAIR_WORK = 2
LINK_WORK = 0.7  # for one step
NOSES_PER_POCKET = 2


@dataclass(slots=True)
class Simulation:
    """Each ball keeps only its own next step. A step with a ball that has since changed course is
    found out when it falls due, so an event costs one look around for each ball that it touches.
    """

    table: str
    names: list[str]
    motions: list[Motion]
    earlier: list[list[Motion]]  # each ball's past phases; `advance` drops those no longer needed
    up: list[int]  # the balls not potted
    due: list[float]
    steps: list[tuple[int, int, int]]  # kind, then ball and its turn count, or pocket and part
    turns: list[int]  # how often each ball has changed course
    traced: bool = False  # keep every phase
    time: float = 0.0
    previous_time: float = 0.0
    work: int = 0
    events: list[Event] = field(default_factory=list)

    @classmethod
    def begin(
        cls, table: Table, layout: Layout, moving: dict[str, State], traced: bool = False
    ) -> Simulation:
        names = sorted(layout)
        motions = [
            launched(0.0, moving[name], table.radius)
            if name in moving
            else resting(0.0, *layout[name])
            for name in names
        ]
        count = len(names)
        return cls(
            table.name,
            names,
            motions,
            earlier=[[] for _ in names],
            up=list(range(count)),
            due=[NEVER if motion.end == NEVER else 0.0 for motion in motions],
            steps=[(LOOK_AGAIN, 0, 0)] * count,
            turns=[0] * count,
            traced=traced,
            work=STEP_WORK + count,
        )

    @property
    def done(self) -> bool:
        """No ball will move again, though one may still spin where it stands."""
        return min(self.due, default=NEVER) == NEVER

    def advance(self, seconds: float, work: int = TICK_WORK) -> list[Event]:
        """Goes `seconds` on, or as far as `work` allows. Returns what happened."""
        self.previous_time = self.time
        if not self.traced:
            for phases in self.earlier:
                phases.clear()
        seen = len(self.events)
        until, limit = self.time + seconds, self.work + work
        while min(self.due, default=NEVER) <= until:
            if self.work >= limit:
                break
            self.step()
        else:
            self.time = until
        return self.events[seen:]

    def run(self, work: int | None = None) -> bool:
        """Goes to the end, or as far as `work` allows. Returns whether the shot is over."""
        limit = NEVER if work is None else self.work + work
        while self.work < limit and self.step():
            pass
        return self.done

    def run_to_contact(self) -> None:
        """Goes to the shot's first event, or to the end if there is none."""
        while not self.events and self.step():
            pass

    def step(self) -> bool:
        """Takes the next step of any ball, if there is one."""
        now = min(self.due, default=NEVER)
        if now == NEVER:
            return False
        self.time = now
        table = TABLES[self.table]
        ball = self.due.index(now)
        kind, target, detail = self.steps[ball]
        if kind == SLOW:
            self._turn(ball, self.motions[ball].following(table.radius))
        elif kind == MEET_BALL:
            if self.turns[target] == detail:
                self._collide(table, ball, target)
                self._look(table, target)
        elif kind == DROP:
            self._drop(table, ball, target)
            return True
        elif kind != LOOK_AGAIN:
            self._rebound(table, ball, kind, target, detail)
        self._look(table, ball)
        return True

    def layout(self) -> Layout:
        return {self.names[i]: self.motions[i].position(self.time) for i in self.up}

    def position(self, name: str, time: float) -> Point:
        return self._phase(name, time).position(time)

    def velocity(self, name: str, time: float) -> Point:
        return self.state(name, time)[2:4]

    def spin(self, name: str, time: float) -> Spin:
        return self.state(name, time)[4:]

    def state(self, name: str, time: float) -> State:
        return self._phase(name, time).state(time, TABLES[self.table].radius)

    def _phase(self, name: str, time: float) -> Motion:
        ball = self.names.index(name)
        motion = self.motions[ball]
        for earlier in reversed(self.earlier[ball]):
            if motion.start <= time:
                break
            motion = earlier
        return motion

    def _turn(self, ball: int, motion: Motion) -> None:
        self.earlier[ball].append(self.motions[ball])
        self.motions[ball] = motion
        self.turns[ball] += 1

    def _bounce(self, ball: int, state: State, radius: float) -> None:
        now = self.time
        if is_jammed(self.names[ball], state, self.events):
            self._turn(ball, resting(now, state[0], state[1]))
        else:
            self._turn(ball, launched(now, state, radius))

    def _collide(self, table: Table, first: int, second: int) -> None:
        now, radius = self.time, table.radius
        a, b = self.motions[first].state(now, radius), self.motions[second].state(now, radius)
        if a[2] * a[2] + a[3] * a[3] < b[2] * b[2] + b[3] * b[3]:
            first, second, a, b = second, first, b, a
        a, b, speed = collide(a, b, radius)
        names = self.names
        self.events.append(Event(now, Contact.BALL, names[first], names[second], -1, speed, a[:2]))
        if links := self._pack(radius, first, second, speed):
            self._burst(radius, links)
        else:
            self._bounce(first, a, radius)
            self._bounce(second, b, radius)

    def _pack(self, radius: float, striker: int, struck: int, speed: float) -> list[Link]:
        motions = self.motions
        if speed < SOFTEST_BLOW_M_S or motions[struck].end != NEVER:
            return []
        points = {i: (motions[i].x, motions[i].y) for i in self.up if motions[i].end == NEVER}
        points[striker] = motions[striker].position(self.time)
        self.work += len(points) // 2
        return pack_links(struck, points, radius, speed)

    def _burst(self, radius: float, links: list[Link]) -> None:
        now = self.time
        changed, steps = burst(links, [motion.state(now, radius) for motion in self.motions])
        for ball, state in changed.items():
            self._bounce(ball, state, radius)
            self.due[ball], self.steps[ball] = now, (LOOK_AGAIN, 0, 0)
        self.work += int(LINK_WORK * len(links) * steps)

    def _rebound(self, table: Table, ball: int, kind: int, pocket: int, part: int) -> None:
        now, radius = self.time, table.radius
        state = self.motions[ball].state(now, radius)
        at = state[:2]
        if kind == MEET_JAW:
            jaw = table.pockets[pocket].jaws[part]
            state, speed = rebound(state, *direction(jaw.centre, at), radius + jaw.radius, radius)
        else:
            wall = table.pockets[pocket].walls[part]
            state, speed = rebound(state, wall.normal_x, wall.normal_y, radius, radius)
        on_nose = kind == MEET_WALL and part < NOSES_PER_POCKET
        contact, pocket = (Contact.CUSHION, -1) if on_nose else (Contact.JAW, pocket)
        self.events.append(Event(now, contact, self.names[ball], "", pocket, speed, at))
        self._bounce(ball, state, radius)

    def _drop(self, table: Table, ball: int, pocket: int) -> None:
        x, y, vx, vy, *_ = self.motions[ball].state(self.time, table.radius)
        self._turn(ball, resting(self.time, x, y))
        self.up.remove(ball)
        self.due[ball] = NEVER
        speed = sqrt(vx * vx + vy * vy)
        name = self.names[ball]
        self.events.append(Event(self.time, Contact.POCKET, name, "", pocket, speed, (x, y)))

    def _look(self, table: Table, ball: int) -> None:
        """Finds a ball's next step. This is where the time goes, hence the unrolled arithmetic."""
        now, motions = self.time, self.motions
        own = motions[ball]
        t = now - own.start
        ax, ay = own.ax, own.ay
        vx, vy = own.vx + ax * t, own.vy + ay * t
        x, y = own.x + (own.vx + vx) * t / 2, own.y + (own.vy + vy) * t / 2
        reach = 2 * table.radius
        if own.end == NEVER:
            soonest, kind, target, detail = NEVER, SLOW, 0, 0
            left = right = low = high = NEVER
        else:
            horizon = own.end - now
            soonest, kind, target, detail = next_obstacle(table, x, y, vx, vy, ax, ay, horizon)
            left, right = _span(x, vx, ax, soonest, reach)
            low, high = _span(y, vy, ay, soonest, reach)
        pairs = 0
        for index in self.up:
            other = motions[index]
            if other.end == NEVER:
                if not (left < other.x < right and low < other.y < high):
                    continue
                t = meeting_time(x - other.x, y - other.y, vx, vy, ax, ay, reach, soonest)
            elif index == ball:
                continue
            else:
                t = now - other.start
                ux, uy = other.vx + other.ax * t, other.vy + other.ay * t
                dx = x - other.x - (other.vx + ux) * t / 2
                dy = y - other.y - (other.vy + uy) * t / 2
                t = other.end - now
                horizon = min(soonest, t)
                t = meeting_time(
                    dx, dy, vx - ux, vy - uy, ax - other.ax, ay - other.ay, reach, horizon
                )
            pairs += 1
            if t < soonest:
                soonest, kind, target, detail = t, MEET_BALL, index, self.turns[index]
        self.due[ball] = own.end if kind == SLOW else now + soonest
        self.steps[ball] = kind, target, detail
        self.work += STEP_WORK + PAIR_WORK * pairs


def _span(start: float, speed: float, acceleration: float, time: float, margin: float) -> Point:
    """Bounds on a coordinate over `time`: a parabola stays inside its Bézier control points."""
    middle = start + speed * time / 2
    end = middle + (speed + acceleration * time) * time / 2
    return min(start, middle, end) - margin, max(start, middle, end) + margin
