"""What the cabinet does around any run."""

import pygame
import pytest

import games
from cabinet import inputs
from tests.driver import Driver
from tests.scenes import press, visit

MODES = [f"#game={game.name}&mode={mode.name}" for game in games.catalogue() for mode in game.modes]


def flown(address="#game=flappy&seed=7", ticks=400, **options):
    """On the result screen of a run that scored."""
    driver = Driver(address, **options)
    driver.let_bot_play(ticks)
    driver.until("over")
    driver.settle()
    return driver


@pytest.mark.parametrize("address", MODES)
def test_space_starts_and_escape_and_p_pause(address):
    driver = Driver(address)
    driver.frames(5)
    assert (driver.status.screen, driver.status.tick) == ("ready", 0)
    driver.key("space")
    for key in ("escape", "p"):
        assert driver.status.screen == "playing"
        driver.key(key)
        tick = driver.status.tick
        driver.frames(30)
        assert (driver.status.screen, driver.status.tick) == ("paused", tick)
        driver.key(key)


@pytest.mark.parametrize("address", MODES)
def test_a_closed_page_comes_back_paused_in_the_same_state(address):
    first = Driver(address)
    first.let_bot_play(130)
    first.send(inputs.Away(), seconds=0)
    for reopened in (first.frame.trail[-1], ""):
        second = Driver(reopened, storage=first.host.storage)
        assert second.status == first.status._replace(screen="paused")
        assert second.rules == first.rules


def test_a_page_killed_without_warning_loses_at_most_two_seconds():
    first = Driver("#game=bubbles")
    first.key("space")
    first.frames(500)
    second = Driver(storage=first.host.storage)
    assert second.status.screen == "paused"
    assert 0 <= first.status.tick - second.status.tick <= 120


def test_starting_another_mode_keeps_the_unfinished_run():
    driver = Driver("#game=flappy&mode=classic")
    driver.let_bot_play(300)
    tick = driver.status.tick
    driver.key("escape")
    press(driver, "Modes", "Gauntlet")
    driver.let_bot_play(100)
    driver.key("escape")
    press(driver, "Modes")
    assert any(it.startswith("Classic") and it.endswith("Continue") for it in driver.labels)
    press(driver, "Classic")
    assert driver.status[:4] == ("paused", "flappy", "classic", tick)


def test_the_launcher_offers_to_continue_until_the_run_is_given_up():
    driver = Driver("#game=flappy")
    driver.let_bot_play(300)
    driver.key("escape")
    press(driver, "Home", "Flappy, Continue")
    assert driver.status.screen == "paused"
    press(driver, "Restart")
    assert (driver.status.screen, driver.status.tick) == ("ready", 0)
    press(driver, "Back")
    assert not any("Continue" in label for label in driver.labels)


def test_ending_a_game_early_ranks_its_points():
    driver = Driver("#game=flappy&seed=7")
    driver.let_bot_play(400)
    driver.key("escape")
    press(driver, "End game", "Home")
    assert any(it.startswith("Flappy") and "Best" in it for it in driver.labels)
    assert not any("Continue" in label for label in driver.labels)


@pytest.mark.parametrize("lapse", ["cancel", "away"])
def test_a_cancelled_touch_or_lost_focus_lets_go_without_firing(lapse):
    driver = Driver("#game=bubbles")
    driver.touch("down", 100, 300)
    driver.send(inputs.Key("left", True))
    if lapse == "cancel":
        driver.touch("cancel", 100, 300)
    else:
        driver.send(inputs.Away())
        press(driver, "Resume")
    driver.touch("up", 100, 300)
    driver.frames(90)
    untouched = Driver("#game=bubbles")
    untouched.show.start()
    untouched.show.advance(driver.status.tick)
    assert driver.show.run.record() == untouched.show.run.record()
    assert not driver.show.controls.held


def test_turning_the_phone_pauses_but_a_small_resize_does_not():
    driver = Driver("#game=bubbles")
    driver.key("left")
    driver.resize((390, 780))
    assert driver.status.screen == "playing"
    driver.resize((844, 390))
    assert driver.status.screen == "paused"


def test_taps_meant_for_the_game_press_nothing_on_the_result():
    again = flown(ticks=1).rect_of("Play again").center
    driver = Driver("#game=flappy&seed=7")
    driver.tap(*again)
    while not driver.rules.over:
        driver.send()
    for _ in range(12):  # two seconds of flapping at a dead bird
        driver.tap(*again)
        driver.frames(8)
    driver.until("over")
    driver.tap(*again)
    driver.settle()
    assert driver.status.screen == "over"
    driver.tap(*again)
    assert driver.status.screen == "ready"


@pytest.mark.parametrize("address", ["", "#game=flappy"])
def test_menus_and_pauses_ask_for_no_frames(address):
    driver = Driver(address)
    if address:
        driver.key("space")
        driver.key("escape")
    driver.frames(600)
    assert driver.frame.idle
    driver.send(inputs.Key("a", False))
    assert driver.frame.idle


def test_a_named_score_is_ranked_and_its_replay_ends_on_the_same_score():
    driver = flown()
    score = driver.status.score
    assert "New best!" in driver.labels
    driver.type("Your name", "<i>Zoë</i> 小林")
    driver = Driver("#game=flappy", storage=driver.host.storage)
    press(driver, "Ranking", f"1, <i>Zoë</i> 小林, {score}")
    press(driver, "Skip to the end")
    assert (driver.status.screen, driver.status.score) == ("over", score)


def test_a_friend_watches_a_shared_run_and_races_it_on_the_same_seed():
    driver = flown()
    press(driver, "Share")
    friend = Driver(driver.host.links[0])
    assert friend.status.screen == "playing"
    friend.until("over")
    assert friend.rules == driver.rules
    friend.settle()
    press(friend, "Beat this run")
    assert friend.show.run.setup.seed == 7
    friend.let_bot_play(200)
    assert friend.view.ghost.tick == friend.rules.tick
    friend.let_bot_play(700)
    friend.until("over")
    assert f"You beat {driver.status.score}!" in friend.labels


def test_a_resumed_race_keeps_its_ghost():
    driver = flown(ticks=900)
    press(driver, "Play again", "Race your best")
    driver.let_bot_play(500)
    driver.send(inputs.Away())
    driver = Driver(storage=driver.host.storage)
    press(driver, "Resume")
    assert driver.view.ghost.tick == driver.rules.tick


def test_a_replay_pauses_and_speeds_up():
    driver = flown()
    press(driver, "Replay", "Pause")
    tick = driver.status.tick
    driver.frames(10)
    assert (driver.status.screen, driver.status.tick) == ("paused", tick)
    press(driver, "Speed", "Speed")
    driver.press("Play")
    tick = driver.status.tick
    driver.frames(10)
    assert driver.status.tick == tick + 40


def test_the_daily_challenge_is_the_same_for_everyone_and_builds_a_streak():
    driver, other = Driver(), Driver()
    other.host.seed = 99
    press(other, "Daily challenge", "Flappy")
    seeds = []
    for day in (1, 2):
        press(driver, "Daily challenge", "Flappy")
        seeds.append(driver.show.run.setup.seed)
        driver.let_bot_play(300)
        driver.until("over")
        visit(driver, "#")
        assert any(f"{day}-day streak" in label for label in driver.labels)
        driver.host.day += 1
    assert seeds[0] == other.show.run.setup.seed != seeds[1]


def test_the_bot_plays_again_and_again():
    driver = Driver("#game=tiles&mode=sprint&player=bot&seed=3", size=(200, 300))
    for _ in range(600):
        driver.send(seconds=1 / 15)
    assert driver.show.run.setup.seed > 3
    assert driver.status.screen == "playing"


def test_an_address_that_leads_back_to_the_running_game_loses_no_tick():
    driver = Driver("#game=bubbles")
    driver.key("space")
    driver.frames(50)
    before = driver.status
    visit(driver, "#game=bubbles&mode=classic")
    assert driver.status == before._replace(screen="paused")


def test_a_player_who_thinks_lets_the_device_nap_while_the_clock_runs():
    driver = Driver("#game=pool&mode=eight-ball&seed=7")
    driver.key("left")
    driver.frames(600)
    assert driver.frame.idle
    before, nap = driver.rules.tick, driver.frame.nap
    for _ in range(10):
        driver.send(seconds=nap)
        assert not driver.frame.drawn
    assert driver.rules.tick - before == 10 * nap * 60 > 0
    driver.send(inputs.Key("left", True))
    assert (driver.frame.drawn, driver.frame.idle, driver.frame.nap) == (True, False, 0)


def test_a_game_that_moves_by_itself_never_naps():
    driver = Driver("#game=bubbles&seed=7")
    driver.key("left")
    driver.frames(600)
    assert not driver.frame.idle


@pytest.mark.parametrize("size", [(320, 568), (700, 320)])
@pytest.mark.parametrize("address", MODES)
def test_a_view_leaves_nothing_of_the_last_picture(address, size):
    driver = Driver(f"{address}&seed=7", size)
    screen = driver.host.screen
    for _ in range(6):
        driver.let_bot_play(37)
        pictures = []
        for leftover in ("black", "white") * 6:  # Pool repaints only a few balls each time.
            screen.fill(leftover)
            driver.view.draw(screen, 1)
            pictures.append(hash(pygame.image.tobytes(screen, "RGB")))
        assert pictures[-1] == pictures[-2]
