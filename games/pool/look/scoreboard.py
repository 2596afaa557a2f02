"""Above the table: a card for each player, or a tray of the balls that have been potted."""

from pygame import Rect, Surface

from cabinet import art, text, theme
from cabinet.art import Size
from games.pool import referee, words
from games.pool.balls import EIGHT, NUMBERED, REDS
from games.pool.look import balls
from games.pool.physics import CUE
from games.pool.referee.eight_ball import group
from games.pool.rules import Rules

HOLLOW = (0, 0, 0, 110)


def tray_slots(rules: Rules, rect: Rect) -> dict[str, Rect]:
    """Each ball's place in the tray."""
    names = [ball for ball in rules.balls if ball != CUE]
    pitch = min((rect.w - rect.h // 3) / len(names), rect.h * 0.72)
    left = rect.centerx - pitch * len(names) / 2
    return {ball: Rect(left + pitch * n, rect.y, pitch, rect.h) for n, ball in enumerate(names)}


def paint(rules: Rules, size: Size, down: frozenset[str]) -> Surface:
    """`down` names the balls that are off the table."""
    if rules.solo:
        return _tray(rules, size, down)
    board, gap = art.sprite(size), size[1] // 8
    width = (size[0] - gap) // 2
    for seat in (0, 1):
        board.blit(_card(rules, seat, (width, size[1]), down), (seat * (width + gap), 0))
    return board


def _tray(rules: Rules, size: Size, down: frozenset[str]) -> Surface:
    tray = art.sprite(size)
    slots = tray_slots(rules, tray.get_rect())
    first, *_, last = slots.values()
    rail = first.union(last).inflate(size[1] // 3, -size[1] // 6)
    tray.blit(art.panel(rail.size, rail.h // 2, theme.PANEL), rail)
    diameter = max(first.w * 9 // 10, 2)
    for ball, slot in slots.items():
        sprite = balls.upright(ball, diameter) if ball in down else art.disc(diameter, HOLLOW)
        art.centre(tray, sprite, *slot.center)
    return tray


def _card(rules: Rules, seat: int, size: Size, down: frozenset[str]) -> Surface:
    match, (width, height) = rules.match, size
    playing = seat == (match.turn if match.winner is None else match.winner)
    rim, pad = max(height // 22, 1), height // 5
    card = art.panel(size, height // 4, theme.GOLD if playing else theme.PANEL).copy()
    if playing:
        inside = width - 2 * rim, height - 2 * rim
        card.blit(art.panel(inside, height // 4 - rim, theme.RAISED), (rim, rim))
    right = width - pad
    if match.mode == "snooker":
        score = text.render(str(match.scores[seat]), height * 11 // 20, theme.INK)
        right -= score.width
        card.blit(score, (right, (height - score.height) / 2))
    elif note := words.standing(match, seat):
        label = text.render(note, height // 4, theme.MUTED, fit=width * 2 // 5)
        card.blit(label, (right - label.width, height * 0.12))
    ink = theme.GOLD if playing else theme.MUTED
    name = text.render(words.player(rules, seat), height * 3 // 10, ink, fit=width // 2)
    card.blit(name, (pad, height * 0.06))
    row = _row(rules, seat)
    pitch = min((right - pad) // max(len(row), 1), round(height * 0.46))
    for place, ball in enumerate(row):
        diameter = max(pitch - rim, 2)
        gone = not ball or ball in down
        sprite = art.disc(diameter, HOLLOW) if gone else balls.upright(ball, diameter)
        art.centre(card, sprite, pad + pitch * (place + 0.5), height * 0.7)
    return card


def _row(rules: Rules, seat: int) -> list[str]:
    """The balls that a player is after; "" is an empty place."""
    match = rules.match
    if match.mode == "eight-ball":
        own = list(group(match, seat))
        return [""] * 7 if not own else own if match.layout.keys() & own else [EIGHT]
    if seat != match.turn:
        return []
    if match.mode == "nine-ball":
        return [ball for ball in NUMBERED if ball in match.layout]
    on = referee.targets(match)
    return on[:1] if on and on[0] in REDS else on
