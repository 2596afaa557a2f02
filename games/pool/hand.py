"""Ball in hand: carrying a ball about before the rules hear where it went."""

from cabinet.easing import clamp
from cabinet.rules import Action
from games.pool import actions, markings
from games.pool.aim import Aim
from games.pool.balls import EVERY_BALL
from games.pool.match import Match, Zone
from games.pool.physics import CUE, Point, direction, distance, moved

CLEARANCE_M = 0.0003  # more than an action's rounding
OFF_THE_TABLE_M = 0.14  # beyond the cushions


def pick_up(aim: Aim, ball: str) -> None:
    """A ball that is down comes back on the foot spot."""
    match = aim.match
    spot = markings.near_spot(match.table, match.layout, markings.foot_spot(match.table))
    aim.pivot = aim.guide.approach[-1] if ball == CUE and aim.first_ball else None
    aim.carried, aim.dropped = (ball, match.layout.get(ball, spot)), False


def carry(aim: Aim, wish: Point) -> None:
    """Go as near to `wish` as the zone, the cushions and the other balls allow."""
    if aim.carried is None:
        return
    match, ball = aim.match, aim.carried[0]
    if ball != CUE and distance(wish, _on_bed(match, wish)) > OFF_THE_TABLE_M:
        aim.carried = ball, wish
        return
    at = _in_zone(match, _on_bed(match, wish))
    apart = 2 * match.table.radius + CLEARANCE_M
    for name, other in match.layout.items():
        if name != ball and 0 < distance(other, at) < apart:
            at = moved(other, direction(other, at), apart)
    at = actions.point_of(actions.place(at))
    if markings.can_place(match, at, ball):
        aim.carried = ball, at
        if aim.pivot:
            aim.point_at(aim.pivot)


def put_down(aim: Aim, discard: bool = False) -> list[Action]:
    """Off the table, or with `discard`, a ball is taken out of play."""
    if aim.carried is None:
        return []
    ball, at = aim.carried
    aim.dropped = True
    if ball != CUE and (discard or not aim.match.table.holds(at)):
        return [(actions.REMOVE, EVERY_BALL.index(ball))]
    return [] if discard or at == aim.match.layout.get(ball) else [actions.place(at, ball)]


def _on_bed(match: Match, point: Point) -> Point:
    table = match.table
    edge = table.radius + CLEARANCE_M
    return clamp(point[0], edge, table.width - edge), clamp(point[1], edge, table.length - edge)


def _in_zone(match: Match, point: Point) -> Point:
    if match.hand not in {Zone.KITCHEN, Zone.D}:
        return point
    spot = markings.head_spot(match.table)
    point = point[0], min(point[1], spot[1] - CLEARANCE_M)
    reach = markings.D_RADIUS - CLEARANCE_M
    if match.hand is Zone.D and distance(spot, point) > reach:
        return moved(spot, direction(spot, point), reach)
    return point
