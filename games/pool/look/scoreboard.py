"""In the top bar: a card for each player, or a tray of the balls that have been potted."""

from functools import lru_cache

from pygame import Rect, Surface

from cabinet import art, text, theme
from cabinet.art import Size
from games.pool import referee, words
from games.pool.balls import EIGHT, NINE, REDS
from games.pool.look import balls, marks
from games.pool.match import Match
from games.pool.physics import CUE
from games.pool.referee.eight_ball import group
from games.pool.rules import COMPUTER, Rules

HOLLOW = (0, 0, 0, 110)
LEAST_PITCH = 0.42  # of the tray's height; any tighter, and it takes two rows


def tray_slots(rules: Rules, rect: Rect) -> dict[str, Rect]:
    """Each ball's place in the tray."""
    names = [ball for ball in rules.balls if ball != CUE]
    inside = rect.w - rect.h // 4
    rows = 1 if inside >= len(names) * rect.h * LEAST_PITCH else 2
    columns = -(-len(names) // rows)
    pitch = max(min(inside // columns, round(rect.h * (0.7 if rows == 1 else 0.45))), 1)
    left, top = rect.centerx - pitch * columns // 2, rect.centery - pitch * rows // 2
    return {
        ball: Rect(left + pitch * (n % columns), top + pitch * (n // columns), pitch, pitch)
        for n, ball in enumerate(names)
    }


def draw(screen: Surface, rect: Rect, rules: Rules, down: frozenset[str]) -> None:
    """`down` names the balls that are off the table."""
    if rules.solo:
        _tray(screen, rect, rules, down)
        return
    card = rect.move_to(w=(rect.w - rect.h // 9) // 2)
    _card(screen, card, rules, 0, down)
    _card(screen, card.move_to(right=rect.right), rules, 1, down)


def _tray(screen: Surface, rect: Rect, rules: Rules, down: frozenset[str]) -> None:
    slots = tray_slots(rules, rect)
    first, *others = slots.values()
    rail = first.unionall(others).inflate(rect.h // 4, rect.h // 4).clip(rect)
    screen.blit(_plate(rail.size, lit=False), rail)
    diameter = max(first.w * 9 // 10, 2)
    for ball, slot in slots.items():
        sprite = balls.upright(ball, diameter) if ball in down else art.disc(diameter, HOLLOW)
        art.centre(screen, sprite, *slot.center)


@lru_cache(maxsize=3)
def _plate(size: Size, lit: bool) -> Surface:
    radius, rim = size[1] * 3 // 10, max(size[1] // (22 if lit else 44), 1)
    plate = art.panel(size, radius, theme.GOLD if lit else theme.RAISED).copy()
    inside = max(size[0] - 2 * rim, 1), size[1] - 2 * rim
    plate.blit(art.panel(inside, radius - rim, theme.RAISED if lit else theme.PANEL), (rim, rim))
    return plate


def _card(screen: Surface, rect: Rect, rules: Rules, seat: int, down: frozenset[str]) -> None:
    match, unit = rules.match, rect.h / 46
    playing = seat == (match.turn if match.winner is None else match.winner)
    screen.blit(_plate(rect.size, playing), rect)
    left, right = rect.x + round(8 * unit), rect.right - round(8 * unit)
    title_right, title_y = right, rect.y + 13.5 * unit
    if match.mode == "snooker":
        score = text.render(str(match.scores[seat]), round(23 * unit), theme.INK)
        title_right = right = right - score.width
        art.centre(screen, score, right + score.width / 2, rect.centery)
    elif fouls := match.fouls[seat]:
        strike = marks.cross(round(13 * unit))
        title_right -= round(14 * unit) * fouls
        for n in range(fouls):
            art.centre(screen, strike, right - (n + 0.5) * 14 * unit, title_y)
    ink = theme.GOLD if playing else theme.MUTED
    face = marks.face(round(13 * unit), rules.level is not None and seat == COMPUTER, ink)
    art.centre(screen, face, left + 8 * unit, title_y)
    start = left + round(18 * unit)
    room = max(title_right - start - round(2 * unit), 1)
    name = text.render(words.player(rules, seat), round(13 * unit), ink, fit=room)
    art.centre(screen, name, start + name.width / 2, title_y)
    row = _row(rules, seat)
    pitch = min((right - left) / max(len(row), 1), 20 * unit)
    diameter = max(round(pitch - unit), 2)
    for place, ball in enumerate(row):
        gone = not ball or ball in down
        sprite = art.disc(diameter, HOLLOW) if gone else balls.upright(ball, diameter)
        art.centre(screen, sprite, left + pitch * (place + 0.5), rect.y + 32.5 * unit)


def _row(rules: Rules, seat: int) -> list[str]:
    """The balls that a player is after; "" is an empty place."""
    match = rules.match
    if match.mode == "eight-ball":
        own = list(group(match, seat))
        return [""] * 7 if not own else own if match.layout.keys() & own else [EIGHT]
    if match.mode == "nine-ball":
        return [ball if seat == match.turn else "" for ball in rules.balls if ball != CUE]
    if seat != match.turn:
        return []
    on = referee.targets(match)
    return on[:1] if on and on[0] in REDS else on


def badge(match: Match, size: Size) -> Surface:
    """For the result: the ball that decides the game, or a frame's score."""
    if match.mode == "snooker":
        return text.render("{} – {}".format(*match.scores), size[1] // 2, fit=size[0])
    return balls.upright(NINE if match.mode == "nine-ball" else EIGHT, min(size))
