"""The controls and the view, inside the whole arcade."""

import random

import pytest

from cabinet.records import replay_link
from games.bubbles import flight, layout, sounds
from games.bubbles.bot import Bot
from games.bubbles.hexes import LINE_Y, WIDTH, centre
from games.bubbles.rules import SHOOT
from tests.driver import PHONE, Driver

SCREENS = [(320, 568), PHONE, (844, 390), (820, 1180), (1440, 900), (600, 560)]
SAND = 184, 560


def arcade(mode="classic", size=PHONE, **options):
    driver = Driver(f"#game=bubbles&seed=7&mode={mode}", size, **options)
    driver.settle()
    return driver


def at(driver, x, y):
    return driver.view.place.at(x, y)


def toward(driver, angle):
    across, up = flight.heading(angle)
    return at(driver, flight.CANNON_X + 150 * across, flight.CANNON_Y - 150 * up)


def fired(driver):
    """The angle of the shot in the air, or None."""
    driver.frames(2)
    shot = driver.rules.player.shot
    return shot and shot.angle


@pytest.mark.parametrize("size", SCREENS[:3])
@pytest.mark.parametrize("mouse", [False, True])
def test_a_drag_aims_and_release_fires(size, mouse):
    driver = arcade(size=size)
    driver.drag(toward(driver, -60), toward(driver, 120), lift=False, mouse=mouse)
    assert (fired(driver), driver.view.cannon.guiding) == (None, True)
    driver.touch("up", *toward(driver, 120), mouse=mouse)
    assert fired(driver) == 120
    driver.frames(200)
    assert driver.rules.player.shots == 1


def test_the_guide_marks_the_cell_where_a_bounced_shot_lands():
    driver = arcade()
    unmarked = driver.host.screen.copy()
    driver.touch("down", *toward(driver, 200))
    marked = driver.host.screen.copy()
    driver.touch("up", *toward(driver, 200))
    fired(driver)
    side = driver.rules.player
    x, y = map(round, at(driver, *centre(side.shot.cell, side.board.shift)))
    assert flight.bounces(200, side.shot.length) == 1
    assert marked.get_at((x, y)) != unmarked.get_at((x, y))


def test_a_thumb_on_the_sand_slides_the_aim_and_a_tap_there_wastes_nothing():
    driver = arcade()
    x, y = at(driver, *SAND)
    driver.tap(x, y)
    assert fired(driver) is None
    driver.drag((x, y), (x - 40, y))
    assert fired(driver) == -80


@pytest.mark.parametrize("way", ["cancel", "below the cannon", "pause", "rotation"])
def test_an_aim_can_be_given_up(way):
    driver = arcade()
    end = at(driver, *SAND) if way == "below the cannon" else toward(driver, 50)
    driver.drag(toward(driver, 0), end, lift=False)
    match way:
        case "cancel":
            driver.touch("cancel", *end)
        case "pause":
            driver.key("p")
            driver.key("p")
        case "rotation":
            driver.resize((844, 390))
            driver.key("p")
    driver.touch("up", *end)
    driver.frames(30)
    side = driver.rules.player
    assert (side.shot, side.shots, driver.status.screen) == (None, 0, "playing")
    driver.tap(*toward(driver, -40))
    assert fired(driver) == -40


@pytest.mark.parametrize(
    "way", ["shell", "cannon", "second finger", "right click", "down", "pad-b"]
)
def test_each_way_to_swap_swaps_once_and_fires_nothing(way):
    driver = arcade()
    side = driver.rules.player
    side.loaded, side.next = "R", "G"
    match way:
        case "shell":
            driver.tap(*at(driver, *layout.NEXT_AT))
        case "cannon":
            driver.tap(*at(driver, flight.CANNON_X, flight.CANNON_Y))
        case "second finger":
            driver.touch("down", *toward(driver, 0))
            driver.tap(*toward(driver, 90), finger=2)
        case "right click":
            driver.tap(*toward(driver, 0), mouse=True, secondary=True)
        case key:
            driver.key(key)
    assert (fired(driver), side.loaded, side.next) == (None, "G", "R")


def test_space_starts_without_a_shot_and_keys_aim_finely():
    driver = arcade()
    driver.key("space")
    assert (fired(driver), driver.status.screen) == (None, "playing")
    driver.key("left")
    assert -4 <= driver.view.cannon.angle < 0
    driver.key("right", 120)
    driver.key("space")
    assert fired(driver) == flight.MAX_ANGLE


def test_a_stick_aims():
    driver = arcade()
    driver.key("space")
    driver.stick(-1, 0)
    driver.frames(20)
    driver.stick(0, 0)
    driver.key("space")
    assert fired(driver) < -40


def test_a_tap_during_a_shot_fires_when_it_lands():
    driver = arcade()
    driver.tap(*toward(driver, 0))
    driver.frames(5)
    driver.tap(*toward(driver, 80))
    driver.frames(120)
    assert driver.rules.player.shots == 2


@pytest.mark.parametrize("mode", ["classic", "versus&level=2"])
def test_two_minutes_of_a_shaky_finger_fit_in_a_link(mode):
    driver, shake = arcade(mode, (320, 568)), random.Random(1)
    driver.key("space")
    show, bot = driver.show, Bot(driver.show.run.setup)
    while driver.rules.tick < 7200 and not driver.rules.over:
        for kind, *angle in bot.act(driver.rules):
            x, y = toward(driver, *angle) if kind == SHOOT else at(driver, *layout.NEXT_AT)
            driver.drag((x + shake.gauss(0, 2), y), (x, y + shake.gauss(0, 0.2)), 2)
        show.advance(1)
    assert driver.rules.tick > 3600
    assert len(replay_link(show.run.record())) * 7200 / driver.rules.tick < 2000


def test_a_warning_comes_one_shot_before_a_row():
    driver, heard = arcade(), []
    driver.view.play = lambda sound, *_, **__: heard.append(sound)
    for number, angle in enumerate((-120, -60, 0, 60, 120), 1):
        driver.tap(*toward(driver, angle))
        driver.frames(150)
        assert (sounds.WARNING in heard, sounds.LOWER in heard) == (number >= 4, number == 5)
        assert driver.view.still() == (number != 4)


@pytest.mark.parametrize("mode", ["classic", "puzzle&level=22", "versus"])
@pytest.mark.parametrize("calm", [False, True])
def test_a_still_view_would_draw_the_same_picture(mode, calm):
    driver = arcade(mode, (320, 568), calm=calm)
    view, screen, before, stills = driver.view, driver.host.screen.copy(), None, 0
    for frame in range(450):
        if frame in (10, 230):
            driver.tap(*toward(driver, -110))
            before = None
        driver.frames()
        view.draw(screen, 1)
        now = screen.get_buffer().raw if view.still() else None
        if before and now:
            stills += 1
            assert before == now, frame
        before = now
    assert stills > 5


@pytest.mark.parametrize("size", SCREENS)
@pytest.mark.parametrize("mode", ["puzzle", "versus"])
def test_fields_are_large_apart_and_clear_of_notches(size, mode):
    insets = (47, 0, 34, 0) if size[0] < size[1] else (0, 47, 21, 47)
    viewport = arcade(mode, size, insets=insets).host.viewport
    places, card = layout.arrange(viewport, mode == "versus")
    player, *others = [place.rect for place in places] + [card] * bool(card)
    assert all(viewport.safe.contains(rect) for rect in (player, *others))
    assert player.collidelist(others) < 0
    assert max(player.w / viewport.safe.w, player.h / viewport.safe.h) > 0.55


@pytest.mark.parametrize("mode", ["classic", "puzzle&level=60", "versus"])
def test_careless_taps_reach_the_result_screen(mode):
    driver = arcade(mode, (320, 568))
    while not driver.rules.over:
        driver.tap(*at(driver, WIDTH / 2, LINE_Y / 2))
        driver.show.advance(40)
    driver.until("over")
    assert not driver.rules.won


def test_a_puzzle_is_won_by_taps():
    driver = arcade("puzzle", (320, 568))
    bot = Bot(driver.show.run.setup)
    while not driver.rules.over:
        for kind, *angle in bot.act(driver.rules):
            driver.tap(*toward(driver, *angle) if kind == SHOOT else at(driver, *layout.NEXT_AT))
        driver.frames()
    driver.until("over")
    assert driver.rules.stars() == 3
