"""Keyboard, gamepad and screen reader, through the DOM mirror."""

import pytest
from playwright.sync_api import expect

import games
from tests.browser.pages import TIMEOUT_MS, faults_found_by_axe, wait_for
from tests.browser.play.hands import button, opened, tap

expect.set_options(timeout=TIMEOUT_MS)
GAMEPAD = """window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({})) };
    navigator.getGamepads = () => [null, pad];"""
PUSH = """async (index) => {
    for (const pressed of [true, false]) {
        pad.buttons[index].pressed = pressed;
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
}"""
BOTTOM, START, DOWN = 0, 9, 13
TOUR = (
    *("Settings", "Back", "Daily challenge", "Back", "Breakout", "Ranking", "Back", "Modes"),
    *("Campaign", "Make a level", "Test", "OK", "Name and settings", "Done", "Back", "Level 1,"),
)


def test_axe_finds_nothing_on_any_screen(phone, site_url):
    def check(*names):
        for name in names:
            button(phone, name).wait_for(state="attached")
            assert faults_found_by_axe(phone) == [], f"before {name}"
            tap(phone, name)

    opened(phone, site_url, "menu")
    check(*TOUR)
    wait_for(phone, "ready")
    phone.touchscreen.tap(200, 700)
    check("Pause", "End game", "Replay", "Beat this run", "Back", "Tiles", "Modes", "Zen", "Play")


def test_a_screen_readers_click_presses_a_button(phone, site_url):
    opened(phone, site_url, "menu")
    button(phone, "Flappy").evaluate("button => button.click()")
    assert wait_for(phone, "ready")["game"] == "flappy"


def test_tab_arrows_enter_and_escape_work_the_menus(phone, site_url):
    opened(phone, site_url, "menu")
    expect(button(phone, "Breakout")).to_be_focused()
    for key, name in (("Tab", "Bubbles"), ("ArrowDown", "Pool"), ("Shift+Tab", "Flappy")):
        phone.keyboard.press(key)
        expect(button(phone, name)).to_be_focused()
    for key, screen in (("Enter", "ready"), ("Space", "playing"), ("Escape", "paused")):
        phone.keyboard.press(key)
        wait_for(phone, screen)
    expect(button(phone, "Resume")).to_be_focused()


def test_a_gamepad_chooses_starts_and_pauses_a_game(phone, site_url):
    phone.add_init_script(GAMEPAD)
    opened(phone, site_url, "menu")
    phone.evaluate(PUSH, DOWN)
    for index, screen in ((BOTTOM, "ready"), (BOTTOM, "playing"), (START, "paused")):
        phone.evaluate(PUSH, index)
        assert wait_for(phone, screen)["game"] == "flappy"


@pytest.mark.parametrize(("locale", "code"), [("en-GB", "en"), ("zh-HK", "zh-Hant"), ("ja", "ja")])
def test_only_the_players_own_language_is_downloaded(new_page, site_url, locale, code):
    page, packs = new_page(site_url, locale=locale, service_workers="block"), []
    page.on("request", lambda request: ".pack" in request.url and packs.append(request.url))
    opened(page, f"{site_url}#game={games.catalogue().names[0]}", "ready")
    expect(page.locator("html")).to_have_attribute("lang", code)
    assert [code in url for url in packs] == [True] * (code != "en")
