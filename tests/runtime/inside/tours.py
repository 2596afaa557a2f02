"""Draws every screen, so that anything which a site wrongly left out is missed."""

import pytest

from cabinet import language
from tests import scenes


@pytest.mark.parametrize("locale", language.NAMES)
@pytest.mark.parametrize("tour", [scenes.menu_scenes, scenes.mode_scenes])
def test_each_scene_has_a_picture_of_its_own(tour, locale):
    driver = scenes.open_arcade("small", locale)
    pictures = [hash(driver.host.screen.get_buffer().raw) for _name in tour(driver)]
    assert len(set(pictures)) == len(pictures) > 1
