"""The loading page turns into the launcher, and nothing moves."""

from io import BytesIO

import pygame
import pytest

from games import catalogue
from tests.browser.pages import wait_for

SHOWN = """async () => {
    await document.fonts.ready;
    await Promise.all([...document.images].map((image) => image.decode()));
}"""
NEARLY = (48, 48, 48, 255)  # The two draw edges differently.


def cards(page):
    boxes = (page.get_by_role("button", name=game.title).bounding_box() for game in catalogue())
    return [length for box in boxes for length in box.values()]


def picture(page):
    return pygame.image.load(BytesIO(page.screenshot(scale="css")))


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)])
def test_the_cards_stay_where_they_are(new_page, stalling, size):
    page = new_page(stalling.url("/"), viewport=dict(zip(("width", "height"), size, strict=True)))
    page.goto(stalling.url("/"))
    page.evaluate(SHOWN)
    places, before = cards(page), picture(page)
    stalling.closing.set()
    wait_for(page, "menu")
    assert cards(page) == pytest.approx(places, abs=1.5)

    after = picture(page)
    for first in range(0, len(places), 4):
        card = pygame.Rect(places[first : first + 4]).clip(after.get_rect())
        old, new = before.subsurface(card), after.subsurface(card)
        alike = pygame.transform.threshold(None, old, None, NEARLY, None, 0, new)
        assert alike >= 0.85 * card.w * card.h
