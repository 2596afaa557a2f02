"""Runs alone, because WebAssembly's memory never shrinks."""

import page

import games
from cabinet import inputs
from tests.driver import Driver

MOST_BYTES = 96 << 20


def test_the_pictures_of_other_games_and_sizes_are_freed():
    driver = Driver(density=2)
    for size in [(844, 390), (390, 844)] * 2:
        driver.resize(size, density=2)
        for game in games.catalogue():
            for mode in game.modes:
                driver.send(inputs.Visit(f"#game={game.name}&mode={mode.name}&player=bot"))
                driver.frames(30, rate=15)
    assert page.heapBytes() < MOST_BYTES
