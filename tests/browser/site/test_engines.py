"""Every game in Firefox and in WebKitGTK."""

import json

import pytest

from cabinet.records import bot_run, replay_link
from games import catalogue
from tests.browser import engines
from tests.browser.pages import eventually
from tests.browser.servers import GitHubPages, serving

REPLAY_TICKS = 240
STATE = """JSON.stringify({
    ...window.arcade.status(),
    problem: document.querySelector("#problem:not([hidden])")?.textContent,
})"""
COLOURS = """String(new Set(new Uint32Array(
    (({ width, height }) => {
        const copy = new OffscreenCanvas(width, height).getContext("2d");
        copy.drawImage(document.querySelector("#screen"), 0, 0);
        return copy.getImageData(0, 0, width, height).data.buffer;
    })(document.querySelector("#screen"))
)).size)"""


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as running:
        yield running


def reach(browser, *screens):
    def arrived():
        now = json.loads(browser.text_of(STATE))
        assert now["screen"] != "error", now["problem"]
        return now["screen"] in screens and now

    return eventually(arrived, f"Never reached {screens}")


def load(browser, url):
    browser.goto("about:blank")
    browser.goto(url)


def press(browser, key):
    steps = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
    browser.perform({"type": "key", "id": "keys", "actions": steps})


def click(browser, x, y):
    steps = [{"type": "pointerMove", "x": x, "y": y}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    browser.perform({"type": "pointer", "id": "mouse", "actions": steps})


@pytest.mark.parametrize("name", catalogue().names)
def test_a_game_is_drawn_takes_input_and_replays_exactly(browser, site_url, name):
    load(browser, f"{site_url}#game={name}&seed=7")
    reach(browser, "ready")
    assert int(browser.text_of(COLOURS)) > 100
    click(browser, 250, 300)
    assert reach(browser, "playing", "over")["game"] == name

    game = catalogue()[name]
    record = bot_run(game, game.setup(seed=7), REPLAY_TICKS).record()
    load(browser, site_url + replay_link(record))
    reach(browser, "playing")
    press(browser, "p")
    reach(browser, "paused")
    press(browser, "p")
    end = reach(browser, "over")
    assert (end["tick"], end["score"]) == (record.ticks, record.score)


def test_it_plays_offline_in_japanese_after_one_visit(browser, site):
    with serving({"/a/": site}, GitHubPages) as server:
        load(browser, server.url("/a/"))
        reach(browser, "menu")
        controlled = "String(Boolean(navigator.serviceWorker.controller))"
        eventually(lambda: browser.text_of(controlled) == "true", "No service worker")
        server.reachable = False
        load(browser, server.url("/a/index.html") + "#game=flappy&lang=ja")
        reach(browser, "ready")
        assert browser.text_of("document.documentElement.lang") == "ja"
