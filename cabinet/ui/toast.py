"""A short message over any screen."""

from functools import lru_cache

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Canvas
from cabinet.viewport import Viewport

SECONDS_AT_LEAST = 2.0
SECONDS_A_CHARACTER = 0.05
WIDEST = 460  # CSS pixels


class Toast:
    def __init__(self) -> None:
        self.words = ""
        self._waiting: list[str] = []
        self._seconds_left = 0.0

    def say(self, words: str) -> None:
        if words != self.words and words not in self._waiting:
            self._waiting.append(words)

    def update(self, seconds: float) -> bool:
        """Whether the message changed."""
        self._seconds_left -= min(seconds, 0.1)
        if self._seconds_left > 0:
            return False
        last, self.words = self.words, self._waiting.pop(0) if self._waiting else ""
        if self.words:
            self._seconds_left = SECONDS_AT_LEAST + SECONDS_A_CHARACTER * len(self.words)
        return self.words != last

    def draw(self, screen: Canvas, viewport: Viewport) -> None:
        if self.words:
            widest = min(viewport.safe.w - viewport.px(2 * theme.MARGIN), viewport.px(WIDEST))
            note = balloon(self.words, widest, viewport.density, theme.INK, theme.NIGHT)
            screen.blit(note, note.get_rect(midtop=viewport.top_bar.midbottom))


@lru_cache(maxsize=4)
def balloon(words: str, widest: int, density: float, paper: art.Colour, ink: str) -> Surface:
    """Wrapped, centred words on a rounded panel that fits them."""
    size, margin = round(16 * density), round(14 * density)
    room = widest - 2 * margin
    lines = [text.render(line, size, ink, fit=room) for line in text.wrap(words, size, room)]
    pitch = round(size * text.LINE_HEIGHT)
    shape = max(line.width for line in lines) + 2 * margin, pitch * len(lines) + 3 * margin // 2
    surface = art.new_panel(shape, round(18 * density), paper)
    for index, line in enumerate(lines):
        art.centre(surface, line, shape[0] / 2, margin * 0.75 + (index + 0.5) * pitch)
    return surface
