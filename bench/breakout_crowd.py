"""Classic with 200 balls, in Chromium with a phone's profile.

python -m bench.breakout_crowd [SITE]
"""

import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from bench.breakout_speed import juggler
from cabinet.records import Run, replay_link
from games.breakout import GAME
from games.breakout.rules import Rules
from tests.browser.pages import CHROMIUM_FLAGS, PHONE, program
from tests.browser.servers import serving

FULL_TICK, SPRINGING_TICK, LAST_TICK = 60, 300, 900
LATE_MS = 25
SLOWDOWNS = 1, 4
TIME_PICTURES = """(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    window.pictures = new Map();
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
        pictures.set(document.timeline.currentTime, arcade.status());
        return putImageData.apply(this, values);
    };
})()"""


def crowded_run() -> tuple[str, list[int]]:
    """A link, and the balls at each tick. They hop at first, and then are sprung at the wall."""
    run, balls = Run(GAME, GAME.setup("classic")), []
    rules = run.rules
    assert isinstance(rules, Rules)
    while not rules.over and rules.tick < LAST_TICK:
        run.play(juggler(springing=rules.tick >= SPRINGING_TICK)(rules))
        balls.append(len(rules.balls))
    return replay_link(run.record()), balls


def watch(page: Page, url: str, slowdown: int, last_tick: int) -> str:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_seconds_at(tick: int) -> float:
        reached = "tick => window.arcade?.status().tick >= tick"
        page.wait_for_function(reached, arg=tick, polling=100, timeout=120_000)
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    page.add_init_script(TIME_PICTURES)
    page.goto(url)
    busy_seconds_at(1)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    busy = -busy_seconds_at(FULL_TICK) + busy_seconds_at(last_tick)
    pictures = page.evaluate("() => [...pictures]")
    times = [time for time, status in pictures if FULL_TICK <= status["tick"] < last_tick]
    gaps = [later - earlier for earlier, later in pairwise(times)]
    return (
        f"CPU slowed {slowdown}×: {1000 / fmean(gaps):.1f} fps,"
        f" {fmean(gap > LATE_MS for gap in gaps):.1%} of frames later than {LATE_MS} ms,"
        f" {1000 * busy / len(times):.1f} ms of the main thread a frame"
    )


def measure(site: Path) -> None:
    link, balls = crowded_run()
    print(f"{fmean(balls[FULL_TICK:]):.0f} balls on average, for {len(balls) - FULL_TICK} ticks")
    with serving({"/": site}) as server, sync_playwright() as playwright:
        path = program("CHROMIUM", "chromium", "chromium-browser", "google-chrome")
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        for slowdown in SLOWDOWNS:
            with browser.new_context(**PHONE) as context:
                print(watch(context.new_page(), server.url("/") + link, slowdown, len(balls)))
        browser.close()


def main() -> None:
    if sys.argv[1:] and Path(sys.argv[1], "index.html").exists():
        measure(Path(sys.argv[1]))
        return
    with TemporaryDirectory() as site:
        build = [sys.executable, "-m", "builder", "build", "--out", site, "--games", GAME.name]
        subprocess.run(build, check=True)
        measure(Path(site))


if __name__ == "__main__":
    main()
