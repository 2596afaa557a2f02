"""Words and small signs around the fields."""

from functools import lru_cache

from pygame import Rect, Surface

from cabinet import art, text, theme
from cabinet.art import Canvas
from cabinet.language import N_
from games.bubbles import creatures, props, sprites
from games.bubbles.hexes import WIDTH
from games.bubbles.kinds import BOMB, STONE, WILD
from games.bubbles.layout import Place
from games.bubbles.props import BEAM

# By the puzzle that teaches each: the bubble that it is about, and its words.
TIPS = {
    2: (None, N_("Shots bounce off the walls.")),
    3: (None, N_("Tap the shell to swap bubbles.")),
    4: (None, N_("Whatever you cut loose falls.")),
    6: (None, N_("When the dial runs out, the ceiling drops.")),
    11: (STONE, N_("Stones never pop. Cut them loose.")),
    21: (BOMB, N_("Hit a bomb to blast everything near it.")),
    31: (WILD, N_("A wild bubble matches every colour.")),
}
RIVAL_NAMES = (N_("Pinch"), N_("Puff"), N_("Queen Ink"))
SIGN, TIP = "#0d1440", "#1f6fd6"
QUEUE_SHOWN = 10


@lru_cache(maxsize=8)
def sign(words: str, kind: str | None, height: int, limit: int, paper: str = SIGN) -> Surface:
    """A pill with a line of text, after a bubble if `kind` is given."""
    lead = height * 11 // 10 if kind else height // 2
    line = text.render(words, height * 11 // 20, fit=limit - lead - height // 2)
    pill = art.panel((lead + line.width + height // 2, height), height // 2, paper).copy()
    pill.blit(line, (lead, (height - line.height) // 2))
    if kind:
        art.centre(pill, sprites.bubble(kind, height * 5 // 6), height / 2, height / 2)
    return pill


@lru_cache(maxsize=2)
def plaque(words: str, stars: int, height: int, limit: int) -> Surface:
    """A level's name, and the stars that can still be earned on it."""
    star, margin = height * 2 // 3, height * 2 // 5
    name = text.render(words, height * 11 // 20, fit=limit - 3 * star - 3 * margin)
    pill = art.panel((name.width + 3 * star + 3 * margin, height), height // 2, SIGN).copy()
    pill.blit(name, (margin, (height - name.height) // 2))
    for index in range(3):
        x = pill.width - margin - (2.5 - index) * star
        art.centre(pill, props.star(star, index < stars), x, height / 2)
    return pill


def draw_title(screen: Canvas, place: Place, words: str, stars: int) -> None:
    picture = plaque(words, stars, place.px(BEAM + 4), place.px(WIDTH - 130))
    art.centre(screen, picture, *place.at(WIDTH / 2, -BEAM / 2))


def draw_queue(screen: Canvas, place: Place, incoming: str, size: int) -> None:
    """The bubbles on their way to a side wait on its beam."""
    shown = incoming[: min(QUEUE_SHOWN, place.rect.w // size - 4)]
    count = text.render(f"+{len(incoming)}", size * 4 // 5, theme.GOLD)
    pill = art.panel((len(shown) * size + count.width + size, size * 5 // 4), size, SIGN)
    rect = art.centre(screen, pill, *place.at(WIDTH / 2, -BEAM / 2))
    for index, kind in enumerate(shown):
        art.centre(screen, sprites.bubble(kind, size), rect.x + (index + 0.7) * size, rect.centery)
    screen.blit(count, count.get_rect(midright=(rect.right - size // 2, rect.centery)))


def draw_rival(screen: Canvas, card: Rect, level: int, mood: str, name: str) -> None:
    """The portrait, with its name under it, or beside it where the card is low and wide."""
    if card.w > 1.8 * card.h:
        size = card.h
        label = sign(name, None, size * 2 // 5, card.w - size)
        left = card.centerx - (size + label.width) // 2
        face_at, label_at = (left, card.top), (left + size, card.centery - label.height // 2)
    else:
        size = min(card.w, card.h * 7 // 10)
        label = sign(name, None, size // 4, card.w)
        top = card.centery - (size + label.height) // 2
        face_at = card.centerx - size // 2, top
        label_at = card.centerx - label.width // 2, top + size
    screen.fblits(((creatures.rival(level, mood, size), face_at), (label, label_at)))
