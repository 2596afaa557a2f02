"""Tiles in the whole arcade. The fingers here go by the pixels on the screen."""

from itertools import product

import pytest
from pygame import Color, image, transform

from cabinet import records
from cabinet.controls import Pointer
from cabinet.dice import Dice
from cabinet.inputs import Key, Touch
from games.tiles import GAME, sounds
from games.tiles.keys import layouts
from games.tiles.melody import place_in_recital
from tests.driver import Driver

MODES = [mode.name for mode in GAME.modes]
SCREENS = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]
SMALL = SCREENS[0]
PATCH = list(product((-8, 0, 8), (0, 6, 12)))  # larger than any letter's dark outline


def arcade(mode="classic", size=SMALL, columns=4, rows=4, **device):
    address = f"#game=tiles&mode={mode}&seed=5&columns={columns}&rows={rows}"
    driver = Driver(address, size, **device)
    driver.settle()
    return driver


def is_black(driver, x, y):
    return driver.host.screen.get_at((int(x), int(y))).grayscale().r < 70


def brightness(driver, x, y):
    """Over an area, so that a spark or a word does not decide it."""
    return (
        Color(transform.average_color(driver.host.screen, (x - 30, y - 10, 60, 20))).grayscale().r
    )


def middle(driver, column):
    board = driver.view.board.rect
    return board.left + (column + 0.5) * board.w / driver.rules.columns


def lowest_black(driver):
    """A point well inside the lowest black tile in sight, if there is one."""
    board = driver.view.board.rect
    for y in range(board.bottom - 2, board.top + 14, -4):
        for column in range(driver.rules.columns):
            x = middle(driver, column)
            if all(is_black(driver, x + side, y - rise) for side, rise in PATCH):
                return x, y - 12
    return None


def picture(driver):
    return image.tobytes(driver.host.screen, "RGB")


@pytest.mark.parametrize("mouse", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_tapping_what_looks_black_scores_and_what_looks_white_ends_the_run(mode, mouse):
    driver = arcade(mode)
    driver.key("space")  # takes the dark hint off the board
    for _ in range(12):
        while not (point := lowest_black(driver)):
            driver.frames()
        driver.tap(*point, mouse=mouse)
        driver.frames(13)
    assert driver.status.score == 12
    y = driver.view.board.rect.centery + 20
    white = next(
        x
        for column in range(4)
        if min(driver.host.screen.get_at((x := int(middle(driver, column)), y))) > 200
    )
    driver.tap(white, y, mouse=mouse)
    driver.until("over", 200)
    assert "That tile was white" in driver.labels


@pytest.mark.parametrize("rate", [30, 60, 144])
@pytest.mark.parametrize("mode", ["sprint", "zen", "relay"])
def test_two_thumbs_at_twelve_taps_a_second_lose_no_tap(mode, rate):
    """They keep to the second row without waiting to see it arrive, and their presses overlap."""
    driver, dice = arcade(mode), Dice(rate)
    board = driver.view.board.rect
    script = []
    for row in range(50):
        at = row / 12 + dice.uniform(0, 0.05)
        x = middle(driver, driver.rules.black(row)) + dice.uniform(-30, 30)
        thumb = Pointer(row, x, board.bottom - board.h / 4 * dice.uniform(1.02, 1.9))
        script += [(at, Touch("down", thumb)), (at + 0.12, Touch("up", thumb))]
    script.sort()
    for frame in range(5 * rate):
        due = [touch for at, touch in script if frame <= at * rate < frame + 1]
        driver.send(*due, seconds=1 / rate)
    assert (driver.rules.score, driver.rules.fault) == (50, None)


def test_two_thumbs_keep_up_with_a_board_that_scrolls_twelve_rows_a_second():
    driver = arcade("rush", rows=8)
    driver.let_bot_play(1)
    driver.rules.score = 120  # at which the board moves 11.4 rows a second, and rising
    for finger in range(24):
        rules, board = driver.rules, driver.view.board
        while not board.rect.contains(board.place(0, rules.next_row)):
            driver.frames()
        point = board.place(rules.black(rules.next_row), rules.next_row).center
        driver.touch("down", *point, finger)
        driver.frames(3)
        driver.touch("up", *point, finger - 1)
    assert (driver.rules.score, driver.rules.fault) == (144, None)


@pytest.mark.parametrize("rate", [20, 60, 144])
@pytest.mark.parametrize(("rise", "fault"), [(2, False), (-3, True)])
def test_a_tap_is_judged_against_the_picture_last_shown(rate, rise, fault):
    """On a tile's very top edge, which has moved on by the time that the tap is played."""
    driver = arcade("rush")
    driver.let_bot_play(1)
    rules = driver.rules
    while rules.black(rules.next_row) == rules.black(rules.next_row + 1):
        driver.let_bot_play(1)
    driver.frames(rate // 4 + 1, rate)
    x, y = lowest_black(driver)
    while driver.host.screen.get_at((int(x), y - 1)).grayscale().r < 190:
        y -= 1
    score = rules.score
    driver.send(Touch("down", Pointer(1, x, y + rise)), seconds=1 / rate)
    driver.frames(2, 144)
    assert (rules.score - score, rules.over) == (not fault, fault)


def test_each_tap_sounds_the_next_note_and_lights_its_tile_in_the_same_frame():
    driver = arcade("zen")
    melody = place_in_recital(5, 0)[0]
    board = driver.view.board.rect
    for row, note in enumerate(melody.notes[:20]):
        driver.host.played.clear()
        x, y = middle(driver, driver.rules.black(row)), board.bottom - board.h * 0.3
        assert brightness(driver, x, y) < 100
        driver.touch("down", x, y, row)
        assert [pitch for _, _, pitch in driver.host.played] == [sounds.piano(note)[1]]
        assert brightness(driver, x, y) > 140
        driver.frames(8)


def test_a_cancelled_touch_has_played_once_and_blocks_nothing():
    driver = arcade("zen")
    board = driver.view.board.rect
    for row in range(2):
        point = middle(driver, driver.rules.black(row)), board.bottom - board.h * 0.4
        driver.touch("down", *point)
        driver.touch("move", point[0], point[1] - 100)
        driver.touch("cancel", *point)
        driver.frames(15)
    assert (driver.rules.score, driver.rules.over) == (2, False)


@pytest.mark.parametrize(("columns", "layout"), list(product(range(3, 7), range(3))))
def test_letters_digits_and_a_gamepad_each_play_every_column(columns, layout):
    driver, keys = arcade("zen", columns=columns), layouts(columns)[layout]
    driver.key("space")
    for row in range(30):
        driver.key(keys[driver.rules.black(row)])
    assert driver.rules.score == 30
    assert driver.view.key_names == keys


def test_a_held_key_plays_once():
    driver = arcade("zen")
    key = "dfjk"[driver.rules.black(0)]
    driver.send(Key(key, True))
    for _ in range(30):
        driver.send(Key(key, True, repeat=True))
    assert (driver.rules.score, driver.rules.over) == (1, False)


def test_the_keys_are_named_only_for_those_who_have_them():
    def whites_on_the_rail(driver):
        y = driver.view.board.rect.bottom + 22
        return sum(min(driver.host.screen.get_at((x, y))) > 200 for x in range(SMALL[0]))

    assert whites_on_the_rail(arcade(touch=True)) == 0 < whites_on_the_rail(arcade(touch=False))


def test_a_missed_tile_comes_back_into_view_marked():
    driver = arcade()
    driver.let_bot_play(1)
    while not driver.rules.over:
        driver.frames()
    driver.frames(26)
    place = driver.view.board.place(*driver.rules.fault)
    assert driver.view.board.rect.inflate(0, 2).contains(place)
    assert Color(driver.host.screen.get_at((place.x + 3, place.centery))).hsva[0] > 340
    assert driver.host.buzzes
    driver.until("over", 200)
    assert "Missed a black tile" in driver.labels


def test_a_run_goes_on_after_the_phone_is_turned():
    driver = arcade("zen")
    driver.let_bot_play(60)
    score = driver.rules.score
    driver.resize(SMALL[::-1])
    driver.settle()
    driver.press("Resume")
    driver.frames(40)
    driver.tap(*lowest_black(driver))
    assert (driver.rules.score, driver.rules.over) == (score + 1, False)


@pytest.mark.parametrize("size", SCREENS)
@pytest.mark.parametrize(("columns", "rows"), [(3, 4), (6, 8)])
def test_the_board_is_large_and_clear_of_the_top_bar(size, columns, rows):
    driver = arcade(size=size, columns=columns, rows=rows, insets=(20, 0, 20, 0))
    board, play = driver.view.board.rect, driver.host.viewport.play
    assert play.inflate(2 * columns, 0).contains(board)
    assert board.h > 0.8 * play.h


def test_a_waiting_board_is_not_drawn_again():
    driver = arcade("sprint")
    driver.let_bot_play(20)
    driver.frames(60)
    assert driver.view.still()
    before = picture(driver)
    driver.view.draw(driver.host.screen, 1)
    below_bar = 3 * SMALL[0] * 60
    assert picture(driver)[below_bar:] == before[below_bar:]


def test_two_minutes_at_eight_uneven_taps_a_second_fit_in_a_short_link():
    driver, dice = arcade("relay"), Dice(1)
    driver.show.start()
    show, board = driver.show, driver.view.board
    while driver.rules.tick < 7200:
        row = driver.rules.next_row
        board.scroll = driver.rules.scroll
        show.controls.pointer_down(Pointer(1, *board.place(driver.rules.black(row), row).center))
        show.advance(max(round(7.5 + dice.normal(1.8)), 1))
    assert driver.rules.score > 900
    assert len(records.replay_link(show.run.record())) < 2000
