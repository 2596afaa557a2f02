"""The browser's own localStorage: shared between tabs, full, and blocked."""

import json

from tests.browser.pages import wait_for
from tests.browser.play.hands import opened, tap, with_saves
from tests.driver import Driver

NOT_SAVING = "Storage is blocked or full, so nothing is being saved."
BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
})"""
FILL = """for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`neighbour ${n++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""
LISTEN = """window.said = new Set();
new MutationObserver(() => said.add(document.querySelector("#mirror [role=status]")?.textContent))
    .observe(document, { subtree: true, childList: true, characterData: true })"""


def unfinished(*seeds):
    """Saves with a run of tiles for each seed."""
    storage = None
    for seed in seeds:
        driver = Driver(f"#game=tiles&mode=classic&seed={seed}", storage=storage)
        driver.let_bot_play(200 + 100 * seed)
        driver.key("escape")
        storage = driver.host.storage
    return storage


def test_two_tabs_keep_each_others_scores(phone, site_url):
    with_saves(phone, unfinished(1, 2))
    tabs = [opened(phone, f"{site_url}#game=tiles&seed=1", "paused"), phone.context.new_page()]
    opened(tabs[1], f"{site_url}#game=tiles&seed=2", "paused")
    scores = []
    for tab in tabs:
        tab.bring_to_front()
        tap(tab, "End game")
        scores.append(wait_for(tab, "over")["score"])
    stored = tabs[1].evaluate("() => ({ ...localStorage })")
    board = json.loads(stored["pocket-arcade:board.tiles.classic.columns-4.rows-4"])["data"]
    assert [entry["score"] for entry in board["entries"]] == scores[::-1]
    assert not any(key.startswith("pocket-arcade:run.") for key in stored)


def plays_and_says_that_nothing_is_saved(page, site_url):
    page.add_init_script(LISTEN)
    opened(page, f"{site_url}#game=flappy", "ready")
    page.keyboard.press("Space")
    wait_for(page, "over")
    return page.evaluate("notice => said.has(notice)", NOT_SAVING)


def test_blocked(phone, site_url):
    phone.add_init_script(BLOCK)
    assert plays_and_says_that_nothing_is_saved(phone, site_url)


def test_filled_by_another_site_of_the_origin(phone, site_url):
    phone.add_init_script(FILL)
    assert plays_and_says_that_nothing_is_saved(phone, site_url)
    assert phone.evaluate("() => Object.keys(localStorage).some((it) => it.startsWith('neigh'))")
