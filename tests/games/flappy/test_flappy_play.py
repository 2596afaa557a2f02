"""Flappy in the whole arcade."""

import pytest
from pygame import image, mask

from cabinet import art, records
from cabinet.dice import Dice
from cabinet.inputs import Key
from games.flappy import sprites
from games.flappy.bot import flap_line
from games.flappy.course import BIRD_RADIUS, GROUND, PIPE_PITCH, PIPE_WIDTH
from games.flappy.rules import FLAP_SPEED
from tests.driver import Driver

SCREENS = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]
SMALL = SCREENS[0]
DAY, NIGHT = 0, 3  # seeds
PRESSES = {
    "touch": lambda driver: driver.touch("down", 160, 500),
    "mouse": lambda driver: driver.touch("down", 160, 300, mouse=True),
    "space": lambda driver: driver.send(Key("space", True)),
    "arrow": lambda driver: driver.send(Key("up", True)),
    "gamepad": lambda driver: driver.send(Key("pad-r", True)),
}


def arcade(mode="classic", seed=DAY, size=SMALL, **device):
    driver = Driver(f"#game=flappy&mode={mode}&seed={seed}", size, **device)
    driver.settle()
    return driver


def crash_after(driver, ticks):
    driver.let_bot_play(ticks)
    driver.until("over", 400)
    driver.settle()


def picture(driver):
    return image.tobytes(driver.host.screen, "RGB")


@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
def test_a_press_flaps_and_sounds_in_its_own_frame_and_only_once(press):
    driver = arcade()
    press(driver)
    assert (driver.status.screen, driver.rules.speed) == ("playing", FLAP_SPEED)
    driver.frames(25)
    assert driver.rules.speed > 0
    assert len(driver.host.played) == 1


@pytest.mark.parametrize("ending", ["up", "cancel"])
def test_letting_go_does_not_flap(ending):
    driver = arcade()
    driver.touch("down", 160, 500)
    driver.frames(20)
    driver.touch(ending, 160, 500)
    assert driver.rules.speed > 0
    driver.touch("down", 160, 500)
    assert driver.rules.speed == FLAP_SPEED


def test_a_second_thumb_flaps_while_the_first_is_down():
    driver = arcade()
    driver.touch("down", 60, 500, finger=1)
    driver.frames(10)
    driver.touch("down", 260, 500, finger=2)
    assert driver.rules.speed == FLAP_SPEED


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_finger_flies_through_pipes_at_any_frame_rate(rate):
    driver = arcade()
    for _ in range(8 * rate):
        rules = driver.rules
        if not rules.tick or (rules.speed > -2 and rules.y + rules.speed > flap_line(rules)):
            driver.tap(160, 500)
        driver.frames(1, rate)
    assert driver.rules.score >= 5 and not driver.rules.over


def test_turning_the_phone_pauses_and_the_flight_goes_on():
    driver = arcade()
    driver.let_bot_play(200)
    driver.resize(SMALL[::-1])
    tick = driver.rules.tick
    driver.frames(60)
    assert (driver.status.screen, driver.rules.tick) == ("paused", tick)
    driver.press("Resume")
    driver.let_bot_play(200)
    assert driver.rules.score >= 3 and not driver.rules.over


@pytest.mark.parametrize("insets", [(0, 0, 0, 0), (47, 47, 34, 47)])
@pytest.mark.parametrize("size", SCREENS)
def test_every_screen_shows_two_pitches_ahead_and_leaves_no_bare_pixel(size, insets):
    driver = arcade(size=size, insets=insets)
    camera, safe, screen = driver.view.camera, driver.host.viewport.safe, driver.host.screen
    assert camera.x(2 * PIPE_PITCH, 0) <= safe.right
    assert safe.top < camera.y(0) < camera.y(GROUND) < safe.bottom
    screen.fill("magenta")
    driver.view.draw(screen, 1)
    assert not mask.from_threshold(screen, "magenta", (1, 1, 1, 255)).count()


@pytest.mark.parametrize("tilt", [-45, 0, 80])
def test_the_drawn_bird_fills_the_circle_that_crashes(tilt):
    zoom = 4
    bird = mask.from_surface(sprites.bird(round(sprites.BIRD_BOX * zoom), tilt, 1, "alive"))
    circle = mask.from_surface(art.disc(2 * BIRD_RADIUS * zoom, "white"))
    inset = (bird.get_size()[0] - circle.get_size()[0]) // 2
    assert bird.overlap_area(circle, (inset, inset)) > 0.98 * circle.count() > 0.7 * bird.count()


def test_the_drawn_pipe_is_where_the_rules_have_it():
    driver = arcade(size=(1440, 900), calm=True)
    camera, pipe, screen = driver.view.camera, driver.rules.course.pipe(0), driver.host.screen

    def is_pipe(x, y):
        colour = screen.get_at((camera.x(x, driver.rules.x), camera.y(y)))
        return colour.g > colour.b and colour.g > colour.r

    top, middle = pipe.top(0), pipe.left + PIPE_WIDTH / 2
    assert [is_pipe(middle, top + drop) for drop in (-1, 1)] == [True, False]
    sides = (-1, 1, PIPE_WIDTH - 1, PIPE_WIDTH + 1)
    assert [is_pipe(pipe.left + side, 20) for side in sides] == [False, True, True, False]


def test_the_seed_picks_day_or_night():
    day, night = (arcade(seed=seed).host.screen.get_at((5, 230)) for seed in (DAY, NIGHT))
    assert day.grayscale().r > 2 * night.grayscale().r


@pytest.mark.parametrize(("ticks", "verdict"), [(300, "Game over"), (900, "Bronze medal")])
def test_the_result_names_the_medal(ticks, verdict):
    driver = arcade()
    crash_after(driver, ticks)
    assert verdict in driver.labels
    assert driver.host.buzzes


def assert_races(driver, rival):
    """The ghost repeats the rival's run on the same course, is seen, and changes nothing."""
    driver.settle()
    assert driver.rules.course == rival.course
    driver.tap(160, 500)
    driver.frames(30)
    driver.view.draw(driver.host.screen, 1)
    haunted, ghost, driver.view.ghost = picture(driver), driver.view.ghost, None
    driver.view.draw(driver.host.screen, 1)
    assert picture(driver) != haunted
    driver.view.ghost = ghost
    driver.let_bot_play(rival.tick + 100)
    assert ghost == rival
    assert driver.rules.score > rival.score


@pytest.mark.parametrize("mode", ["classic", "gauntlet"])
def test_your_best_run_comes_back_as_a_ghost(mode):
    first = arcade(mode)
    crash_after(first, 300)
    driver = arcade(mode, seed=99, storage=first.host.storage)
    driver.press("Race your best")
    assert_races(driver, first.rules)


def test_a_friends_link_becomes_a_ghost():
    friend = arcade()
    crash_after(friend, 300)
    friend.press("Share")
    driver = Driver(friend.host.links[0], SMALL)
    driver.until("over", 600)
    driver.settle()
    driver.press("Beat this run")
    assert_races(driver, friend.rules)


def test_with_reduced_motion_the_ready_screen_is_still():
    driver = arcade("gauntlet", calm=True)
    driver.view.draw(driver.host.screen, 1)
    before = picture(driver)
    driver.show.animate(0.05)
    driver.view.draw(driver.host.screen, 1)
    assert driver.view.still() and picture(driver) == before


def test_two_minutes_of_uneven_flaps_fit_in_a_short_link():
    driver, dice = arcade(), Dice(1)
    show, rules = driver.show, driver.rules
    show.start()
    while rules.tick < 7200 and not rules.over:
        if rules.speed > -2 and rules.y + rules.speed > flap_line(rules) + dice.normal(3):
            show.controls.key_down("space")
        show.advance(1)
    assert not rules.over
    assert len(records.replay_link(show.run.record())) < 2000
