"""Through the whole cabinet, as a player."""

import random
from math import sin

import pytest

from cabinet import inputs
from cabinet.controls import Pointer
from cabinet.records import level_link, replay_link
from games.breakout import GAME, prompt_art
from games.breakout.bot import Bot, Skill
from games.breakout.forecast import next_landing
from games.breakout.grid import GRID
from games.breakout.prompt_art import prompt
from games.breakout.rules import AIM, AIM_STEP, PRESS, RELEASE
from games.breakout.view import View
from tests.driver import Driver
from tests.games.breakout.scenes import level

CLASSIC, CAMPAIGN = "#game=breakout&mode=classic&seed=7", "#game=breakout&mode=campaign&level=1"
SCREENS = [(320, 568), (390, 844), (568, 320), (844, 390), (820, 1180), (1440, 900), (600, 600)]
both_modes = pytest.mark.parametrize("address", [CLASSIC, CAMPAIGN])
TWO_MINUTES = 7200


def under(driver, x):
    """The place on the deck that lies under this x of the rules."""
    layout = driver.view.layout
    return layout.field.to_screen(x, 0)[0], layout.decks[0].centery


def until_landing(driver):
    while next_landing(driver.rules).ticks > 4:
        driver.frames()


@both_modes
def test_the_paddle_follows_a_finger_on_the_deck(address):
    driver = Driver(address)
    driver.drag(under(driver, 200), under(driver, 100), lift=False)
    driver.frames(12)
    assert driver.rules.paddle.x == pytest.approx(100, abs=3)
    assert driver.rules.paddle.pressed


def test_lifting_the_finger_springs_the_ball():
    driver = Driver(CLASSIC)
    driver.touch("down", *under(driver, 250))
    until_landing(driver)
    driver.touch("up", *under(driver, 250))
    driver.frames(40)
    assert driver.rules.score == 10


def test_a_second_finger_springs_it_and_leaves_the_paddle_held():
    driver = Driver(CLASSIC)
    driver.touch("down", *under(driver, 250))
    until_landing(driver)
    driver.tap(*under(driver, 20), finger=2)
    driver.frames(40)
    assert (driver.rules.score, driver.rules.paddle.pressed) == (10, True)
    assert driver.rules.paddle.x == pytest.approx(250, abs=2)


def test_a_cancelled_touch_lets_go_without_a_spring():
    driver = Driver(CAMPAIGN)
    driver.touch("down", *under(driver, 100))
    driver.touch("cancel", *under(driver, 100))
    driver.frames(5)
    assert (driver.rules.paddle.pressed, driver.rules.serving) == (False, True)


@pytest.mark.parametrize("size", [(844, 390), (390, 800)])
def test_a_resize_lets_go_without_a_spring(size):
    driver = Driver(CAMPAIGN)
    driver.touch("down", *under(driver, 100))
    driver.resize(size)
    if driver.status.screen == "paused":
        driver.key("escape")
    driver.frames(60)
    assert driver.status.screen == "playing"
    assert (driver.rules.paddle.pressed, driver.rules.serving) == (False, True)


def test_beside_the_field_a_thumb_drags_the_paddle_from_where_it_is():
    driver = Driver(CAMPAIGN, (844, 390))
    x, y = driver.view.layout.decks[1].center
    driver.touch("down", x, y)
    driver.frames(10)
    assert driver.rules.paddle.x == 182
    driver.touch("move", x - 40, y)
    driver.frames(10)
    assert 90 < driver.rules.paddle.x < 120


def test_the_mouse_hovers_springs_and_adds_a_ball():
    driver = Driver(CLASSIC, (1440, 900), touch=False)
    field = driver.view.layout.field
    driver.touch("down", *field.rect.center, mouse=True)
    until_landing(driver)
    driver.touch("up", *field.rect.center, mouse=True)
    driver.frames(5)
    driver.touch("move", *field.to_screen(400, 200), mouse=True)
    driver.frames(12)
    assert (driver.rules.springs, round(driver.rules.paddle.x)) == (1, 400)
    driver.tap(*field.rect.center, mouse=True, secondary=True)
    assert len(driver.rules.balls) == 2


def test_keys():
    driver = Driver(CLASSIC, touch=False)
    driver.send(inputs.Key("space", True))
    until_landing(driver)
    driver.send(inputs.Key("space", False))
    driver.frames(5)
    driver.key("left", 15)
    driver.key("b")
    assert (driver.rules.springs, len(driver.rules.balls)) == (1, 2)
    assert driver.rules.paddle.x < 180


def test_a_gamepad():
    driver = Driver(CAMPAIGN)
    driver.key("pad-b")
    driver.stick(1, 0)
    driver.frames(40)
    assert (driver.rules.serving, round(driver.rules.paddle.x, -1)) == (False, 310)


def test_the_button_adds_one_ball_and_only_in_classic():
    driver = Driver(CLASSIC)
    driver.tap(*under(driver, 250))
    driver.press("Add a ball")
    driver.frames()
    assert len(driver.rules.balls) == 2
    driver = Driver(CAMPAIGN)
    driver.key("b")
    assert "Add a ball" not in driver.labels


@both_modes
@pytest.mark.parametrize("size", SCREENS)
def test_no_thumb_hides_the_field(address, size):
    driver = Driver(address, size, insets=(20, 0, 20, 0))
    layout, safe = driver.view.layout, driver.host.viewport.safe
    parts = [layout.field.rect, *layout.decks, *filter(None, [layout.button])]
    assert min(min(deck.size) for deck in layout.decks) >= 44
    for index, part in enumerate(parts):
        assert safe.contains(part)
        assert part.collidelistall(parts) == [index]


@both_modes
@pytest.mark.parametrize("reaction_ticks", [12, 15, 18])
def test_copying_the_prompts_picture_springs_the_ball_within_ten_seconds(
    address, reaction_ticks, monkeypatch
):
    """This player reads nothing, and does what the hand does, a reaction time later."""
    shown, seen, down = [True], [True] * reaction_ticks, False

    def watched(size, *, down, keys):
        shown[0] = down
        return prompt(size, down=down, keys=keys)

    driver = Driver(address, (320, 568))
    monkeypatch.setattr(prompt_art, "prompt", watched)
    place = under(driver, driver.rules.paddle.x)
    while not driver.rules.springs:
        assert driver.status.screen in ("ready", "playing")
        assert driver.rules.tick < 600
        if driver.rules.tick and (landing := next_landing(driver.rules)):
            place = under(driver, landing.x)
        wanted = seen[-reaction_ticks]
        driver.touch("move" if wanted == down else "down" if wanted else "up", *place)
        down = wanted
        seen.append(shown[0])


def test_a_perfect_spring_is_seen_heard_and_felt():
    driver = Driver(CAMPAIGN)
    driver.tap(*under(driver, 182))
    rules, host = driver.rules, driver.host
    driver.touch("down", *under(driver, 182))
    driver.frames(25)
    heard, rules.balls[0].x, rules.balls[0].y, rules.balls[0].vy = len(host.played), 182, 515, 300
    host.buzzes.clear()
    driver.touch("up", *under(driver, 182))
    driver.frames(2)
    assert rules.balls[0].smash
    assert driver.view.effects.busy
    assert host.buzzes
    assert host.played[-1][0] not in {sound for sound, *_ in host.played[:heard]}


@pytest.mark.parametrize(
    ("address", "calm", "still"),
    [(CLASSIC, False, False), (CLASSIC, True, True), (CAMPAIGN + "9", False, True)],
)
def test_a_ready_screen_is_still_unless_it_mimes(address, calm, still):
    driver = Driver(address, calm=calm)
    before = driver.host.screen.get_buffer().raw
    driver.view.time += 0.5
    driver.show.draw(driver.host.screen)
    assert driver.view.still() is still
    assert (driver.host.screen.get_buffer().raw == before) is still


def test_every_cell_has_its_own_picture():
    assert len({View.cell(kind, (28, 20)).get_buffer().raw for kind in GRID.cells}) == 20


@pytest.mark.parametrize("restless", [0, 25])
def test_two_minutes_of_a_noisy_finger_fit_in_a_link(restless):
    """It chases the ball with a tremor, and if restless it never stops weaving as well."""
    armour = level(*["A" * 13] * 10, nets=9, paddle=110)
    driver = Driver(level_link(GAME, GAME.mode("campaign"), armour))
    show, rules, noise = driver.show, driver.rules, random.Random(1)
    bot, aim = Bot(show.run.setup, Skill(15, 8, 3, 16)), 182
    while rules.tick < TWO_MINUTES:
        assert not rules.over
        phases = ["move"]
        for kind, *arguments in bot.act(rules):
            aim = arguments[0] * AIM_STEP if kind == AIM else aim
            phases += {PRESS: ["down"], RELEASE: ["up"]}.get(kind, [])
        x, y = under(driver, aim + restless * sin(rules.tick / 7) + noise.gauss(0, 1.5))
        for phase in phases:
            show.handle(inputs.Touch(phase, Pointer(1, x, y)))
        show.advance(1)
    assert rules.springs > 60
    assert len(replay_link(show.run.record())) < 4000
