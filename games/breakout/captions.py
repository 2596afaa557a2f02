"""Words on the field."""

from cabinet import art, text, theme
from cabinet.art import Canvas
from cabinet.easing import clamp
from games.breakout.layout import Shaft

SIZES = 0.8, 1.5  # words follow the field's scale, within these shares of their size in CSS pixels
SIDE_MARGIN = 12


class Captions:
    def __init__(self, field: Shaft, density: float) -> None:
        self.field = field
        self.unit = clamp(field.scale, SIZES[0] * density, SIZES[1] * density)

    def say(
        self,
        screen: Canvas,
        words: str,
        y: float,
        size: float,
        colour: str = theme.INK,
        opacity: float = 1,
    ) -> None:
        """Across the middle of the field. `y` is in the rules' units."""
        field = self.field
        fit = field.rect.w - 2 * field.px(SIDE_MARGIN)
        line = text.render(
            words, round(size * self.unit), colour, outline=theme.DEEP_NIGHT, fit=fit
        )
        art.centre(screen, art.faded(line, opacity), field.rect.centerx, field.to_screen(0, y)[1])
