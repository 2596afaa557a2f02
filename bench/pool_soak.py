"""10,000 awkward shots: no overlap, no escape, no gain of energy, and every one ends."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from math import dist, hypot, sqrt, tau

from cabinet.dice import Dice
from cabinet.exact import cos, sin
from games.pool.opponent.pots import bearing
from games.pool.physics import (
    CUE,
    MAX_OFFSET,
    MAX_SPEED,
    TABLES,
    Layout,
    Point,
    Simulation,
    Stroke,
    Table,
    is_free,
    moved,
    strike,
)
from games.pool.physics.motion import NEVER, energy

OVERLAP_M = 1e-8
ENERGY_ROUNDING = 1e-12  # relative
LONGEST_SHOT_S = 60
MOST_STEPS = 15_000  # well short of the engine's own last resort
SAMPLE_M = 0.02  # the fastest ball is checked each time it has gone this far

type Scene = Callable[[Table, Dice], tuple[Layout, Stroke]]


def anywhere(table: Table, dice: Dice) -> Point:
    r = table.radius
    return dice.uniform(r, table.width - r), dice.uniform(r, table.length - r)


def _fill(table: Table, count: int, propose: Callable[[Layout], Point]) -> Layout:
    layout: Layout = {}
    while len(layout) < count:
        point = propose(layout)
        if is_free(table, layout, point, ignore=""):
            layout[str(len(layout)) if layout else CUE] = point
    return layout


def _stroke(dice: Dice, angle: float) -> Stroke:
    speed = dice.choice([dice.uniform(0.01, 0.5), dice.uniform(0.5, 4), MAX_SPEED])
    offset = dice.choice([0, dice.uniform(0, MAX_OFFSET), MAX_OFFSET])
    clock = dice.choice([dice.uniform(0, tau), tau / 4, -tau / 4])
    return Stroke(angle, speed, offset * cos(clock), offset * sin(clock))


def _way(angle: float) -> Point:
    return cos(angle), sin(angle)


def scattered(table: Table, dice: Dice) -> tuple[Layout, Stroke]:
    layout = _fill(table, dice.between(2, 16), lambda _: anywhere(table, dice))
    return layout, _stroke(dice, bearing(layout[CUE], layout["1"]) + dice.normal(0.05))


def frozen(table: Table, dice: Dice) -> tuple[Layout, Stroke]:
    def touching(layout: Layout) -> Point:
        if not layout:
            return anywhere(table, dice)
        way = _way(dice.uniform(0, tau))
        return moved(dice.choice(list(layout.values())), way, 2 * table.radius)

    layout = _fill(table, dice.between(2, 8), touching)
    turn = dice.choice([0, tau / 4, dice.uniform(0, tau)])
    return layout, _stroke(dice, bearing(layout[CUE], layout["1"]) + turn)


def on_cushion(table: Table, dice: Dice) -> tuple[Layout, Stroke]:
    layout = _fill(table, dice.between(2, 6), lambda _: (table.radius, anywhere(table, dice)[1]))
    angle = dice.choice([tau / 4, -tau / 4, tau / 2, tau / 4 + dice.normal(0.02)])
    return layout, _stroke(dice, angle)


def touching_line(table: Table, dice: Dice) -> tuple[Layout, Stroke]:
    """A line that ends on the cushion, struck from its free end."""
    angle = dice.choice([0, dice.uniform(-0.5, 0.5)])
    end = table.radius, dice.uniform(0.2, 0.8) * table.length
    count = dice.between(2, 8)
    layout = {str(i): moved(end, _way(angle), 2 * table.radius * i) for i in range(count)}
    gap = dice.choice([0, dice.uniform(0, 0.2)])
    layout[CUE] = moved(end, _way(angle), 2 * table.radius * count + gap)
    return layout, _stroke(dice, angle + tau / 2)


def in_the_jaws(table: Table, dice: Dice) -> tuple[Layout, Stroke]:
    pocket = dice.choice(table.pockets)

    def near(layout: Layout) -> Point:
        return moved(pocket.mouth, _way(dice.uniform(0, tau)), dice.uniform(0, 0.2))

    layout = _fill(table, dice.between(1, 5), near)
    return layout, _stroke(dice, bearing(layout[CUE], pocket.centre) + dice.normal(0.4))


def wedged(table: Table, dice: Dice) -> tuple[Layout, Stroke]:
    """Two balls abreast in a pocket's mouth, and a third or fourth driven in behind them."""
    pocket = dice.choice(table.pockets)
    across = pocket.inward[1], -pocket.inward[0]
    half = table.radius + dice.choice([0, dice.uniform(0, 2e-4)])
    middle = moved(pocket.mouth, pocket.inward, -table.radius)
    while not all(table.holds(moved(middle, across, side), 0) for side in (half, -half)):
        middle = moved(middle, pocket.inward, 2e-4)
    layout = {"1": moved(middle, across, half), "2": moved(middle, across, -half)}
    if dice.below(2):
        layout["3"] = moved(middle, pocket.inward, dice.choice([sqrt(3), 2.5]) * table.radius)
    behind = moved(middle, pocket.inward, dice.uniform(0.14, 0.5))
    layout[CUE] = moved(behind, across, dice.uniform(-0.05, 0.05))
    return layout, _stroke(dice, bearing(layout[CUE], middle) + dice.normal(0.05))


def rack(table: Table, gap: float) -> Layout:
    pitch = 2 * table.radius + gap
    spots = [
        (table.width / 2 + (i - row / 2) * pitch, 0.75 * table.length + row * pitch * sqrt(0.75))
        for row in range(5)
        for i in range(row + 1)
    ]
    return {str(number): spot for number, spot in enumerate(spots, 1)}


def full_break(table: Table, dice: Dice) -> tuple[Layout, Stroke]:
    layout = rack(table, dice.choice([0, dice.uniform(0, 2e-4)]))
    layout[CUE] = table.width / 2 + dice.choice([0, dice.uniform(-0.3, 0.3)]), table.length / 4
    aim = _stroke(dice, bearing(layout[CUE], layout["1"]))
    return layout, Stroke(aim.angle, MAX_SPEED, aim.side, aim.height)


def into_a_pack(table: Table, dice: Dice) -> tuple[Layout, Stroke]:
    """Some of a rack, perhaps frozen to the foot cushion, hit from any side at any speed."""
    balls = rack(table, dice.choice([0, dice.uniform(0, 5e-4)]))
    shift = dice.choice([0, table.length - table.radius - balls["15"][1]])
    layout = {n: (x, y + shift) for n, (x, y) in balls.items() if n == "13" or dice.below(5)}
    while not is_free(table, layout, cue := anywhere(table, dice)):
        pass
    return layout | {CUE: cue}, _stroke(dice, bearing(cue, layout["13"]) + dice.normal(0.1))


SCENES: list[Scene] = [
    scattered,
    frozen,
    on_cushion,
    touching_line,
    in_the_jaws,
    wedged,
    full_break,
    into_a_pack,
]


def seeded_shot(seed: int, scene: Scene | None = None) -> tuple[str, Simulation]:
    dice = Dice(seed)
    scene, table = scene or SCENES[seed % len(SCENES)], dice.choice(list(TABLES.values()))
    return scene.__name__, strike(table, *scene(table, dice))


def faults(shot: Simulation) -> Iterator[str]:
    """Runs a shot, and checks it by brute force at each step and on the way there."""
    table = TABLES[shot.table]
    had = NEVER
    for _ in range(MOST_STEPS):
        states = [shot.motions[i].state(shot.time, table.radius) for i in shot.up]
        has = sum(energy(state, table.radius) for state in states)
        if has > had * (1 + ENERGY_ROUNDING):
            yield "energy"
        had = has
        if shot.done:
            break
        wait = min(shot.due) - shot.time
        if wait > 0:
            samples = 1 + int(wait * max(hypot(*state[2:4]) for state in states) / SAMPLE_M)
            for sample in range(1, samples + 1):
                yield from _misplaced(table, shot, shot.time + wait * sample / samples)
        shot.step()
    if not shot.done or shot.time > LONGEST_SHOT_S:
        yield "endless"


def _misplaced(table: Table, shot: Simulation, time: float) -> Iterator[str]:
    points: list[Point] = []
    for ball in sorted(shot.up, key=lambda i: shot.motions[i].end != NEVER):
        point = shot.motions[ball].position(time)
        if shot.motions[ball].end != NEVER:
            if not table.holds(point, OVERLAP_M):
                yield "escape"
            if any(dist(point, other) < 2 * table.radius - OVERLAP_M for other in points):
                yield "overlap"
        points.append(point)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--shots", type=int, default=10_000)
    totals: dict[str, Counter[str]] = {scene.__name__: Counter() for scene in SCENES}
    failed = []
    for seed in range(parser.parse_args().shots):
        scene, shot = seeded_shot(seed)
        found = set(faults(shot))
        totals[scene].update(["shots", *found])
        totals[scene]["most events"] = max(totals[scene]["most events"], len(shot.events))
        if found:
            failed.append(seed)
    columns = "shots", "overlap", "escape", "energy", "endless", "most events"
    print(f"{'':14}", *(f"{column:>11}" for column in columns))
    for scene, total in totals.items():
        print(f"{scene:14}", *(f"{total[column]:11}" for column in columns))
    if failed:
        raise SystemExit(f"Failed seeds: {failed[:20]}")


if __name__ == "__main__":
    main()
