"""MONKEY_EVENTS=100000 makes it the long run."""

import os
from itertools import cycle
from pathlib import Path

import games
from tests.browser.pages import status
from tests.browser.play.hands import opened

EVENTS = int(os.environ.get("MONKEY_EVENTS", "3000"))
EVENTS_BETWEEN_TURNS = 500
SIZES = ({"width": 568, "height": 320}, {"width": 320, "height": 568})
# Escape pauses a game and closes a menu, so it leads from anywhere to a pause or the launcher.
ESCAPE = """async () => {
    for (let tries = 0; tries < 200; tries++) {
        const { screen } = arcade.status();
        if (screen === "paused" || (screen === "menu" && !history.state?.arcadeDepth
            && document.querySelectorAll("#mirror button").length > 5)) return true;
        for (const type of ["keyup", "keydown", "keyup"]) {
            document.body.dispatchEvent(new KeyboardEvent(type, { code: "Escape", bubbles: true }));
        }
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    }
    return false;
}"""


def test_random_input_raises_nothing_and_sticks_nowhere(new_page, site_url):
    page = new_page(site_url, viewport=SIZES[1], device_scale_factor=1)
    page.on("filechooser", lambda _chooser: None)
    opened(page, site_url, "menu")
    addresses = [
        f"#game={it.name}&mode={mode.name}" for it in games.catalogue() for mode in it.modes
    ]
    source = Path(__file__).with_name("monkey.js").read_text("utf-8")
    page.evaluate(f"(it) => {{ {source}; window.monkey = createMonkey(1, it) }}", addresses)
    for _round, size in zip(range(EVENTS // EVENTS_BETWEEN_TURNS), cycle(SIZES), strict=False):
        seen = page.evaluate("(events) => monkey(events)", EVENTS_BETWEEN_TURNS)
        assert "error" not in seen, page.locator("#problem").text_content()
        page.set_viewport_size(size)
        assert page.evaluate(ESCAPE), status(page)
    assert {"menu", "playing", "paused", "over"} <= set(seen)
