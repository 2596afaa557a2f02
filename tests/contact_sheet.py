"""Draws every screen and mode, at each size and in each language, on sheets to look through."""

import argparse
import math
from pathlib import Path

import pygame

from builder.languages import asset_folders, build_languages
from cabinet import art, language, text, theme
from tests import scenes

SHEET_WIDTH = 2400
CAPTION, GAP = 26, 10
README_SCENES = (
    "launcher-new",
    "bubbles-versus-play",
    "pool-eight-ball-play",
    "breakout-campaign-play",
    "tiles-classic-play",
    "flappy-classic-play",
)
REFERENCES = (
    (scenes.menu_scenes, "phone", "en", {"launcher-new", "breakout-editor", "pause"}),
    (scenes.menu_scenes, "turned", "ja", {"settings"}),
    (scenes.mode_scenes, "phone", "en", {"bubbles-classic-ready", "tiles-classic-ready"}),
    (scenes.mode_scenes, "turned", "en", {"pool-eight-ball-ready", "flappy-classic-ready"}),
)


def photograph(tour, screen, locale):
    driver = scenes.open_arcade(screen, locale, density=2 if screen != "desktop" else 1)
    return {name: art.opaque(driver.host.screen.copy()) for name in tour(driver)}


def reference_pictures():
    """Small, so that they notice a change of layout or art but not of a library's rounding."""
    for tour, screen, locale, names in REFERENCES:
        driver = scenes.open_arcade(screen, locale)
        for name in filter(names.__contains__, tour(driver)):
            picture = art.opaque(pygame.transform.smoothscale_by(driver.host.screen, 0.5))
            yield Path(__file__).with_name("pictures") / f"{name}-{screen}-{locale}.png", picture


def sheet(pictures, columns, *, captions=True):
    width = SHEET_WIDTH // columns - GAP
    first = next(iter(pictures.values()))
    height = first.height * width // first.width
    pitch = height + GAP + CAPTION * captions
    page = art.Canvas((SHEET_WIDTH, pitch * math.ceil(len(pictures) / columns)))
    page.fill(theme.RAISED)
    for index, (name, picture) in enumerate(pictures.items()):
        x, y = index % columns * (width + GAP) + GAP // 2, index // columns * pitch + GAP // 2
        page.blit(art.opaque(pygame.transform.smoothscale(picture, (width, height))), (x, y))
        if captions:
            page.blit(text.render(name, 18), (x, y + height))
    return page


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.contact_sheet", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/contact-sheet"))
    parser.add_argument("--screens", nargs="+", choices=scenes.SCREENS, default=scenes.SCREENS)
    parser.add_argument("--languages", nargs="+", choices=language.NAMES, default=language.NAMES)
    parser.add_argument("--only", choices=("menus", "modes"))
    parser.add_argument("--readme", action="store_true", help="only redraw the README's picture")
    parser.add_argument("--references", action="store_true", help="only redraw the tests' pictures")
    options = parser.parse_args()
    language.look_in(build_languages(asset_folders()).folder)
    tours = {"menus": scenes.menu_scenes, "modes": scenes.mode_scenes}
    if options.references:
        for path, picture in reference_pictures():
            pygame.image.save(picture, path)
        return
    if options.readme:
        pictures = {}
        for tour in tours.values():
            pictures |= photograph(tour, "phone", language.ENGLISH)
        chosen = {name: pictures[name] for name in README_SCENES}
        pygame.image.save(sheet(chosen, len(chosen), captions=False), "docs/arcade.jpg")
        return
    options.out.mkdir(parents=True, exist_ok=True)
    for screen in options.screens:
        width, height = scenes.SCREENS[screen][0]
        for locale in options.languages:
            for kind in [options.only] if options.only else tours:
                path = options.out / f"{kind}-{screen}-{locale}.png"
                pictures = photograph(tours[kind], screen, locale)
                pygame.image.save(sheet(pictures, 9 if height > width else 3), path)
                print(path)


if __name__ == "__main__":
    main()
