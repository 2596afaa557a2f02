"""The referee's line, beside the table."""

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Canvas
from games.pool import words
from games.pool.aim import Aim
from games.pool.floorplan import Floorplan

TEXT_SIZES = (16, 14, 13, 12, 11, 10)  # CSS pixels
PADDING = 12
ALARM_PAPER = (178, 32, 62, 240)
PAPER = (9, 6, 28, 235)


class Notice:
    def __init__(self, aim: Aim, plan: Floorplan, spectating: bool) -> None:
        self._aim, self._plan, self._spectating = aim, plan, spectating
        self._news, self.alarm = "", False
        self._shown: tuple[str, Surface] | None = None

    def say(self, news: str, alarm: bool = False) -> None:
        self._news, self.alarm = news, alarm

    def add(self, news: str) -> None:
        self._news = f"{self._news} {news}".strip()

    @property
    def line(self) -> str:
        """News and what it calls for; or else advice; or else what the top bar has no room for."""
        aim, line = self._aim, self._news
        if not self._spectating:
            busy = aim.picker or (aim.focus and not aim.match.choices)
            line = f"{'' if busy else line} {words.prompt(aim)}".strip() or words.advice(aim)
        if line or self._plan.readouts:
            return line
        return "  ·  ".join(f"{title} {value}" for title, value in words.figures(aim.rules))

    def draw(self, screen: Canvas) -> None:
        if self._aim.rules.tick and (line := self.line):  # The ready screen has its own hint.
            if self._shown is None or self._shown[0] != line:
                self._shown = line, self._set(line)
            box, label = self._plan.notice, self._shown[1]
            middle = self._plan.window.centerx, box.centery
            screen.blit(label, label.get_rect(center=middle).clamp(box))

    def _set(self, line: str) -> Surface:
        """As large as fits, on one line or two."""
        box, px = self._plan.notice, self._plan.px
        room, natural = box.w - px(2 * PADDING), text.width(line, px(TEXT_SIZES[0]))
        for points in TEXT_SIZES:
            size, pitch = px(points), px(points * 1.15)
            if natural * points / TEXT_SIZES[0] < room * 0.98:
                rows = [line]
                break
            rows = text.wrap(line, size, room) if 2 * pitch <= box.h else [line]
            if len(rows) > 1 and len(rows) * pitch + px(2) <= box.h:
                break
        sprites = [text.render(row, size, theme.INK, fit=room) for row in rows]
        width = max(sprite.width for sprite in sprites) + px(2 * PADDING)
        height = max(min(pitch * len(rows) + px(10), box.h - px(2)), 1)
        alarm = self.alarm and self._news and line.startswith(self._news)
        label = art.panel((width, height), px(14), ALARM_PAPER if alarm else PAPER).copy()
        for row, sprite in enumerate(sprites):
            art.centre(label, sprite, width / 2, height / 2 + (row - (len(rows) - 1) / 2) * pitch)
        return label
