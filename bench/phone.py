"""The built site in Chromium, as an emulated phone, with a probe on what reaches the canvas."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

import games
from tests.browser.pages import CHROMIUM_FLAGS, PHONE, program
from tests.browser.servers import serving

PROFILE = PHONE | {"device_scale_factor": 3}
# Each picture notes when it was shown, and how long after the frame before it, drawn or not.
PROBE = """(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    const { requestAnimationFrame } = window;
    const probe = (window.probe = { pictures: [], frames: 0, began: 0, ended: 0 });
    window.requestAnimationFrame = (callback) => requestAnimationFrame((time) => {
        probe.frames++;
        probe.began = performance.now();
        probe.beat = time - probe.time;
        probe.time = time;
        callback(time);
        probe.ended = performance.now();
    });
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
        putImageData.call(this, image, ...place);
        const at = performance.now();
        probe.heap = image.data.buffer.byteLength;
        const [gap, work] = [at - probe.ended, at - probe.began];
        probe.pictures.push({ at, gap, work, beat: probe.beat, width: image.width });
    };
})()"""

type Opener = Callable[[str], Page]


def bot_addresses(wanted: list[str]) -> dict[str, str]:
    """Of every mode, or of those whose name has one of the wanted words."""
    addresses = {}
    for game in games.catalogue():
        for mode in game.modes:
            level = f"&level={len(game.level_files()) * 3 // 4}" if mode.grid else ""
            address = f"#game={game.name}&mode={mode.name}&player=bot&seed=11{level}"
            addresses[f"{game.name} {mode.name}"] = address
    return {name: it for name, it in addresses.items() if any(w in name for w in wanted or [""])}


@contextmanager
def built_site() -> Iterator[Path]:
    if built := os.environ.get("POCKET_ARCADE_SITE"):
        yield Path(built)
        return
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "builder", "build", "--out", folder], check=True)
        yield Path(folder)


def chromium() -> dict[str, Any]:
    """The options that launch it."""
    path = program("CHROMIUM", "chromium", "chromium-browser", "google-chrome")
    return {"executable_path": path, "args": CHROMIUM_FLAGS}


@contextmanager
def phone() -> Iterator[Opener]:
    """Gives a function that opens an address on a new phone, and closes the one before."""
    with built_site() as site, serving({"/": site}) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium())

        def open_page(address: str) -> Page:
            for old in browser.contexts:
                old.close()
            page = browser.new_context(**PROFILE).new_page()
            page.add_init_script(PROBE)
            page.goto(server.url("/") + address)
            page.wait_for_function("() => arcade.status().screen !== 'loading'", polling=50)
            return page

        yield open_page
        browser.close()
