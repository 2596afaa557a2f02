import pytest

import games
from cabinet.levels import EMPTY
from cabinet.ui.sheet import Sheet
from tests.driver import Driver
from tests.scenes import press

GRIDS = [(game, mode) for game in games.catalogue() for mode in game.modes if mode.grid]


pytestmark = pytest.mark.parametrize("subject", GRIDS, ids=lambda pair: pair[0].name)


def open_editor(subject, storage=None):
    driver = Driver(f"#game={subject[0].name}", storage=storage)
    press(driver, "Modes", "Make a level")
    return driver


def draw_top_row(driver):
    board = driver.rect_of("Board")
    y = board.top + board.w * 0.05
    driver.drag((board.left + 2, y), (board.right - 2, y), frames=2)


def draft(driver, subject):
    return driver.arcade.saves.draft(*subject)


def test_the_middle_of_each_cell_is_that_cell(subject):
    game, mode = subject
    sheet = Sheet(game, mode.grid, (358, 500))
    for row in range(mode.grid.rows):
        for column in range(mode.grid.columns):
            x, y = sheet.corner((row, column))
            middle = x + sheet.cell_size[0] / 2, y + sheet.cell_size[1] / 2
            assert sheet.cell_at(*middle) == (row, column)


def test_a_quick_stroke_fills_every_cell_and_undo_takes_it_back(subject):
    driver, grid = open_editor(subject), subject[1].grid
    draw_top_row(driver)
    assert draft(driver, subject).rows == (next(iter(grid.cells)) * grid.columns,)
    press(driver, "Undo")
    assert draft(driver, subject) is None


def test_keys_draw_erase_and_leave_the_board(subject):
    driver, grid = open_editor(subject), subject[1].grid
    press(driver, "Eraser", next(iter(grid.cells.values())))
    for key in ("up", "right", "right", "space", "right", "space", "space"):
        driver.key(key)
    assert draft(driver, subject).rows[0][:3] == EMPTY + next(iter(grid.cells)) + EMPTY
    assert "Row 1, column 3: Empty" in driver.labels
    driver.key("up")
    assert driver.frame.mirror.nodes[driver.frame.mirror.focus].role == "button"


def test_a_draft_survives_a_reload(subject):
    driver = open_editor(subject)
    draw_top_row(driver)
    press(driver, "Name and settings")
    driver.type("Level name", " Mine:\n#1 ")
    again = open_editor(subject, driver.host.storage)
    press(again, "Keep")
    [kept] = again.arcade.saves.own_levels(*subject)
    assert (kept.name, len(kept.rows)) == ("Mine: #1", 1)


@pytest.mark.parametrize("action", ["Test", "Share", "Keep"])
def test_an_unplayable_level_is_explained(subject, action):
    driver = open_editor(subject)
    press(driver, action)
    assert "That did not work" in driver.labels
    assert not driver.host.links


def test_a_level_is_drawn_tested_kept_shared_and_deleted(subject):
    driver = open_editor(subject)
    draw_top_row(driver)
    press(driver, "Test")
    driver.let_bot_play(20_000)
    driver.until("over")
    driver.settle()
    press(driver, "Back to the editor", "Keep", "Share")
    [kept] = driver.arcade.saves.own_levels(*subject)
    assert Driver(driver.host.links[0]).show.run.setup.level == kept
    press(driver, "Back", subject[1].title, "Delete: My level 1", "Cancel")
    assert driver.arcade.saves.own_levels(*subject) == [kept]
    press(driver, "Delete: My level 1", "Delete")
    assert driver.arcade.saves.own_levels(*subject) == []


def test_editing_a_kept_level_asks_before_it_replaces_the_draft(subject):
    driver = open_editor(subject)
    draw_top_row(driver)
    press(driver, "Keep", "Back", "Make a level", [*subject[1].grid.cells.values()][1])
    draw_top_row(driver)
    unkept = draft(driver, subject)
    press(driver, "Back", subject[1].title, "Edit: My level 1", "Cancel")
    assert draft(driver, subject) == unkept


def test_winning_a_level_unlocks_the_next(subject):
    game, mode = subject
    driver = Driver(f"#game={game.name}&seed=1")
    press(driver, "Modes", mode.title)
    assert "Level 2, locked" in driver.labels
    press(driver, "Level 1,")
    driver.let_bot_play(20_000)
    driver.until("over")
    driver.settle()
    press(driver, "Next level")
    assert driver.show.run.setup.level_number == 2
    press(driver, "Modes", mode.title)
    assert {"Level 2, 0 of 3 stars", "Level 3, locked"} <= set(driver.labels)
