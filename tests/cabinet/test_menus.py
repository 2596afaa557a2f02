import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import games
from cabinet import inputs, language, theme
from tests import scenes
from tests.driver import Driver, MemoryStorage
from tests.scenes import press

LAYOUTS = [(screen, "en") for screen in scenes.SCREENS] + [
    ("small", "ja"),
    ("turned", "zh-Hans"),
    ("small", "zh-Hant"),
]


def reachable_by_arrows(page):
    found, frontier, start = {page.focus}, [page.focus], (page.focus, page.scroll)
    while frontier:
        here = frontier.pop()
        for direction in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            page.focus = here
            page._step_focus(*direction)
            if page.focus not in found:
                found.add(page.focus)
                frontier.append(page.focus)
    page.focus, page.scroll = start
    return found


@pytest.mark.parametrize(("screen", "locale"), LAYOUTS)
@pytest.mark.parametrize("tour", [scenes.menu_scenes, scenes.mode_scenes])
def test_controls_are_large_apart_clear_of_notches_and_in_reach(tour, screen, locale):
    driver = scenes.open_arcade(screen, locale)
    safe = driver.host.viewport.safe
    for scene in tour(driver):
        mirror = driver.frame.mirror
        controls = {n: node for n, node in enumerate(mirror.nodes) if node.focusable}
        for node in controls.values():
            where = scene, node.label, node.rect
            assert node.label, where
            assert min(node.rect.size) >= theme.TARGET, where
            assert (
                safe.inflate(0, mirror.reach)
                .move(0, mirror.reach // 2)
                .inflate(0, 2)
                .contains(node.rect)
            ), where
            rects = [other.rect for other in controls.values()]
            assert len(node.rect.collidelistall(rects)) == 1, where
        if mirror.menu:
            assert reachable_by_arrows(driver.arcade.screens.top.page) == set(controls), scene
        if mirror.menu and driver.arcade.screens.top.address is None:
            assert mirror.reach == 0, f"{scene} does not fit"


def test_a_gamepad_goes_from_the_launcher_into_a_game_and_back():
    driver = Driver()
    for tilt in (1, 1, 0):
        driver.stick(0, tilt)
    driver.key("space")
    assert driver.status[:2] == ("ready", "flappy")
    driver.key("escape")
    driver.settle()
    for key in ("down", "down", "space"):
        driver.key(key)
    assert driver.status.screen == "menu"
    assert driver.frame.trail == ("",)


def test_a_finger_that_slides_off_a_button_does_not_press_it():
    driver = Driver()
    driver.drag(driver.rect_of("Flappy").center, (5, 5))
    assert driver.status.screen == "menu"


def test_mute_and_vibration_are_obeyed_and_remembered():
    def crash(storage):
        driver = Driver("#game=flappy", storage=storage)
        driver.key("space")
        driver.until("over")
        return bool(driver.host.played), bool(driver.host.buzzes)

    storage = MemoryStorage()
    assert crash(storage) == (True, True)
    press(Driver(storage=storage), "Mute")
    assert crash(storage) == (False, True)
    press(Driver(storage=storage), "Settings", "Vibration", "Sound")
    assert crash(storage) == (True, False)


def test_the_language_follows_the_system_until_one_is_chosen():
    driver = Driver(locale="zh-TW")
    assert driver.frame.mirror.language == "zh-Hant"
    press(driver, language._("Settings"), "日本語")
    assert Driver(locale="zh-TW", storage=driver.host.storage).frame.mirror.language == "ja"
    assert Driver("#lang=zh-Hans", storage=driver.host.storage).frame.mirror.language == "zh-Hans"


def test_with_reduced_motion_screens_change_at_once():
    for calm in (False, True):
        driver = Driver(calm=calm)
        driver.press("Settings")
        assert driver.frame.idle == calm


def test_blocked_storage_is_mentioned_once_and_games_still_play():
    class Blocked(MemoryStorage):
        def set(self, *_):
            raise OSError

    driver, said = Driver("#game=flappy", storage=Blocked()), [""]
    for _ in range(2):
        driver.key("space")
        for _ in range(600):
            driver.send()
            if driver.frame.mirror.announcement != said[-1]:
                said.append(driver.frame.mirror.announcement)
        assert driver.status.screen == "over"
        driver.press("Play again")
    assert len([words for words in said if words]) == 1


def test_a_backup_moves_scores_to_another_device():
    driver = Driver("#game=flappy&seed=7")
    driver.let_bot_play(400)
    driver.until("over")
    driver.settle()
    press(driver, "Home", "Settings", "Export")
    [backup] = driver.host.files.values()
    other = Driver()
    other.send(inputs.FileChosen("\ufeff" + backup))
    assert any(it.startswith("Flappy") and "Best" in it for it in other.labels)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("#game=chess", "“chess”"),
        ("#game=flappy&mode=hard", "“hard”"),
        ("#game=flappy&seed=x", "“seed”"),
        ("#game=flappy&seed=99999999999", "seed"),
        ("#game=breakout&mode=campaign&level=999", "level 999"),
        ("#game=tiles&columns=9", "columns"),
        ("#replay=AAAA", "link"),
        ("#level=AAAA", "link"),
    ],
)
def test_a_bad_address_names_its_cause_and_leads_to_the_launcher(address, cause):
    driver = Driver(address)
    assert any(cause in label for label in driver.labels)
    driver.settle()
    press(driver, "OK")
    assert "Pocket Arcade" in driver.labels
    assert not driver.host.storage


def test_addresses_ignore_letter_case():
    assert Driver("#Game=Flappy&Mode=GAUNTLET").status[:3] == ("ready", "flappy", "gauntlet")


FIELD = st.tuples(
    st.sampled_from(["game", "mode", "seed", "level", "player", "replay", "lang", "rows", ""]),
    st.sampled_from(["flappy", "tiles", "campaign", "bot", "7", "٣", "²"]) | st.text(max_size=9),
)


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(FIELD.map("=".join), max_size=4))
def test_any_address_opens_something(fields):
    driver = Driver("#" + "&".join(fields), size=(320, 320))
    assert driver.labels


@pytest.mark.parametrize("size", [(140, 140), (140, 900), (900, 140)])
@pytest.mark.parametrize("name", games.catalogue().names)
def test_a_tiny_window_still_plays(name, size):
    driver = Driver(size=size)
    for mode in games.catalogue()[name].modes:
        scenes.visit(driver, f"#game={name}&mode={mode.name}")
        driver.key("space")
        driver.key("escape")
        assert driver.status.screen == "paused"
