"""A hard hit on a tight pack, as in the break.

A contact lasts long enough for the balls behind to feel it, so many push at once. Taken two at a
time, they would pass most of the energy to one corner ball and leave the rest in a heap.
"""

from math import sqrt

from games.pool.physics.impacts import BALL_RESTITUTION
from games.pool.physics.motion import State
from games.pool.physics.table import Point

type Link = tuple[int, int, float, float, float]  # two balls, the way between them, and their gap

SOFTEST_BLOW_M_S = 0.5
CONTACT_S = 0.0002
SQUEEZE_S = CONTACT_S / 2.94  # Hertz: two balls flatten by this times their closing speed
STEP_S = CONTACT_S / 8
MOST_STEPS = 48  # enough to cross a rack; whatever still closes then meets pair by pair
UNLOADING = BALL_RESTITUTION * BALL_RESTITUTION  # share of the force left as two balls part


def pack_links(struck: int, points: dict[int, Point], radius: float, speed: float) -> list[Link]:
    """The gaps that a blow at `speed` can close. None unless some ball is braced by two others:
    a mere chain passes a blow along one pair at a time.
    """
    reach = 2 * radius + speed * SQUEEZE_S
    links, reached, ahead = [], [struck], dict(points)
    for first in reached:
        x, y = ahead.pop(first)
        for second, (other_x, other_y) in ahead.items():
            dx, dy = other_x - x, other_y - y
            if -reach < dx < reach and (apart := sqrt(dx * dx + dy * dy)) < reach:
                links.append((first, second, dx / apart, dy / apart, max(apart - 2 * radius, 0.0)))
                if second not in reached:
                    reached.append(second)
    return links if len(links) >= len(reached) else []


def burst(links: list[Link], states: list[State]) -> tuple[dict[int, State], int]:
    """The balls that Hertz's springs change, and how many steps that took. Spin is untouched."""
    vx, vy = [state[2] for state in states], [state[3] for state in states]
    squared = max(vx[ball] * vx[ball] + vy[ball] * vy[ball] for link in links for ball in link[:2])
    deepest = sqrt(squared) * SQUEEZE_S
    loading = STEP_S * 5 / 8 * squared / (deepest * deepest * sqrt(deepest))
    unloading = loading * UNLOADING
    depths = [-link[4] for link in links]
    steps = 0
    while steps < MOST_STEPS:
        steps += 1
        pushes = []
        for index, (a, b, nx, ny, _) in enumerate(links):
            closing = (vx[a] - vx[b]) * nx + (vy[a] - vy[b]) * ny
            depths[index] = depth = depths[index] + closing * STEP_S
            if depth > 0:
                push = (loading if closing > 0 else unloading) * depth * sqrt(depth)
                pushes.append((a, b, push * nx, push * ny))
        if not pushes:
            break
        for a, b, push_x, push_y in pushes:
            vx[a] -= push_x
            vy[a] -= push_y
            vx[b] += push_x
            vy[b] += push_y
    changed = {
        ball: (x, y, vx[ball], vy[ball], wx, wy, wz)
        for ball, (x, y, old_x, old_y, wx, wy, wz) in enumerate(states)
        if vx[ball] != old_x or vy[ball] != old_y
    }
    return changed, steps
