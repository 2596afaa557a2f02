"""Names, links, files and levels, in and out of the page."""

import pytest
from playwright.sync_api import expect

import games
from cabinet import inputs, records
from tests.browser.pages import TIMEOUT_MS, wait_for
from tests.browser.play import hands
from tests.browser.play.hands import Finger, button, opened, tap
from tests.driver import Driver

expect.set_options(timeout=TIMEOUT_MS)
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def finish_a_run(page, site_url):
    """Leaves the page on the result of a run that scored."""
    driver = Driver("#game=flappy&seed=7")
    driver.let_bot_play(400)
    driver.send(inputs.Away())
    hands.with_saves(page, driver.host.storage)
    opened(page, site_url, "paused")
    tap(page, "Resume")
    return wait_for(page, "over")


def test_a_name_typed_with_an_input_method_is_ranked_as_text(phone, site_url):
    finish_a_run(phone, site_url)
    phone.get_by_role("textbox").tap()
    phone.keyboard.type("<b>p ")
    session = phone.context.new_cdp_session(phone)
    session.send(
        "Input.imeSetComposition", {"text": "こば", "selectionStart": 2, "selectionEnd": 2}
    )
    session.send("Input.insertText", {"text": "小林"})
    phone.keyboard.press("Enter")
    tap(phone, "Ranking")
    expect(button(phone, "1, <b>p 小林,")).to_be_attached()
    assert phone.locator("b").count() == 0


def test_a_shared_link_plays_the_same_run_elsewhere(new_page, site_url):
    page = new_page(site_url, **CLIPBOARD)
    end = finish_a_run(page, site_url)
    tap(page, "Share")
    expect(page.get_by_role("status")).to_have_text("Link copied.")
    friend = opened(new_page(site_url), page.evaluate("navigator.clipboard.readText()"), "playing")
    tap(friend, "Skip to the end")
    assert wait_for(friend, "over") == end


def test_web_share_is_used_while_the_tap_still_counts(phone, site_url):
    phone.add_init_script(
        "navigator.share = async ({ url }) => { window.shared = [url, window.event?.type] }"
    )
    finish_a_run(phone, site_url)
    tap(phone, "Share")
    url, during = phone.evaluate("() => shared")
    assert (url.partition("=")[0], during) == (f"{site_url}#replay", "pointerup")


def test_an_exported_file_is_imported_on_another_device(new_page, site_url):
    page = new_page(site_url)
    score = finish_a_run(page, site_url)["score"]
    tap(page, "Home", "Settings")
    with page.expect_download() as download:
        tap(page, "Export")
    other = opened(new_page(site_url), site_url, "menu")
    tap(other, "Settings")
    with other.expect_file_chooser() as chooser:
        tap(other, "Import")
    chooser.value.set_files(download.value.path())
    expect(other.get_by_role("status")).to_contain_text("imported")
    tap(other, "Back")
    expect(button(other, "Flappy")).to_contain_text(f"Best {score}")


@pytest.mark.parametrize("name", ["bubbles", "breakout"])
def test_a_level_is_drawn_by_touch_and_shared(new_page, site_url, name):
    page = opened(new_page(site_url, **CLIPBOARD), f"{site_url}#game={name}", "ready")
    tap(page, "Modes", "Make a level")
    board = page.get_by_role("application").bounding_box()
    y = board["y"] + board["width"] * 0.05
    Finger(page).drag((board["x"] + 3, y), (board["x"] + board["width"] - 3, y))
    tap(page, "Share")
    expect(page.get_by_role("status")).to_have_text("Link copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    _game, mode, level = records.read_level_link(link, games.catalogue())
    assert level.rows == (next(iter(mode.grid.cells)) * mode.grid.columns,)
    assert wait_for(opened(new_page(site_url), link, "ready"), "ready")["mode"] == mode.name
