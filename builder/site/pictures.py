"""Icons and the link preview, drawn from web/art/icon.svg and the games' posters."""

from pathlib import Path

import pygame
from pygame import Rect, Surface

from builder.cache import cached, digest
from builder.paths import ROOT
from cabinet import art, theme

ICON = ROOT / "web" / "art" / "icon.svg"
ICON_SIDES = (64, 192, 512)
SQUARE_SIDES = (180, 512)  # for systems that cut the shape themselves
PREVIEW_SIZE = 1200, 630
PREVIEW_COLUMNS = 3
PREVIEW_GAP = 24


def draw(posters: list[Path]) -> Path:
    """A folder of icon-SIDE.png, square-SIDE.png and preview.jpg."""

    def make(out: Path) -> None:
        for side in ICON_SIDES:
            pygame.image.save(icon(side), out / f"icon-{side}.png")
        for side in SQUARE_SIDES:
            pygame.image.save(art.load(ICON, (side, side)), out / f"square-{side}.png")
        pygame.image.save(_link_preview(posters), out / "preview.jpg")

    return cached("pictures", digest(Path(__file__), ICON, *posters), make)


def icon(side: int) -> Surface:
    picture = _covering(ICON, Rect(0, 0, side, side), zoom=1.2)
    art.round_corners(picture, side * 2 // 9)
    return picture


def _link_preview(posters: list[Path]) -> Surface:
    """A lone poster fills the picture. Otherwise the icon and the first five share a grid."""
    whole = Rect((0, 0), PREVIEW_SIZE)
    if len(posters) == 1:
        return _covering(posters[0], whole)
    picture = art.gradient(PREVIEW_SIZE, theme.NIGHT, theme.DEEP_NIGHT)
    tiles = [ICON, *posters][: 2 * PREVIEW_COLUMNS]
    split = len(tiles) if len(tiles) <= PREVIEW_COLUMNS else (len(tiles) + 1) // 2
    rows = [row for row in (tiles[:split], tiles[split:]) if row]
    inner = whole.inflate(-PREVIEW_GAP, -PREVIEW_GAP)
    for down, row in enumerate(rows):
        width, height = inner.w // len(row), inner.h // len(rows)
        for across, file in enumerate(row):
            cell = Rect(inner.x + across * width, inner.y + down * height, width, height)
            cell.inflate_ip(-PREVIEW_GAP, -PREVIEW_GAP)
            tile = _covering(file, cell)
            art.round_corners(tile, theme.RADIUS)
            picture.blit(tile, cell)
    return picture


def _covering(file: Path, area: Rect, zoom: float = 1.0) -> Surface:
    """The middle of a picture, filling the area's size."""
    natural = pygame.image.load(file).get_rect()
    scale = zoom * max(area.w / natural.w, area.h / natural.h)
    picture = art.load(file, (round(natural.w * scale) + 2, round(natural.h * scale) + 2))
    return art.adopt(picture.subsurface(area.move_to(center=picture.get_rect().center)))
