"""How soon the picture answers a tap or a rotation, and what a still screen costs."""

from statistics import median
from time import perf_counter

from playwright.sync_api import Page

import games
from bench.phone import Opener, phone

TRIES = 5
REST_MS = 700
SETTLING_MS, IDLE_MS = 8000, 30_000
# From an event's own timestamp to the first picture after it. `frames` is 1 for the next frame.
WATCH = """([type, width]) => {
    window.answer = new Promise((done) => addEventListener(type, ({ timeStamp }) => {
        const { frames } = probe;
        probe.pictures = [];
        probe.pictures.push = (picture) => {
            if (picture.width === width) done([picture.at - timeStamp, probe.frames - frames]);
        };
    }, { once: true, capture: true }));
}"""
UPRIGHT_PIXELS, TURNED_PIXELS = 780, 1688


def answer(page: Page) -> tuple[float, int]:
    milliseconds, frames = page.evaluate("() => answer")
    page.wait_for_timeout(REST_MS)
    return milliseconds, frames


def one_visit(open_page: Opener, title: str) -> list[float]:
    page = open_page("")
    page.wait_for_timeout(REST_MS)
    page.evaluate(WATCH, ["pointerup", UPRIGHT_PIXELS])
    page.get_by_role("button", name=title).tap()
    opening = answer(page)[0]
    page.evaluate(WATCH, ["resize", TURNED_PIXELS])
    page.set_viewport_size({"width": 844, "height": 390})
    turning = answer(page)[0]
    page.evaluate(WATCH, ["pointerdown", TURNED_PIXELS])
    page.touchscreen.tap(422, 250)
    return [opening, turning, *answer(page)]


def idle(page: Page) -> str:
    """The CPU time of all the browser's processes."""
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()

    def now() -> tuple[float, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(process["cpuTime"] for process in processes), perf_counter()

    page.wait_for_timeout(SETTLING_MS)
    page.evaluate("() => { probe.pictures = [] }")
    cpu, clock = now()
    page.wait_for_timeout(IDLE_MS)
    cpu_after, clock_after = now()
    pictures = page.evaluate("() => probe.pictures.length")
    return f"{(cpu_after - cpu) / (clock_after - clock):6.1%} of a core, {pictures} pictures"


def main() -> None:
    with phone() as open_page:
        print(f"median of {TRIES}   first open ms  first turn ms  tap ms  tap frames")
        for game in games.catalogue():
            visits = [one_visit(open_page, game.title) for _ in range(TRIES)]
            opening, turning, tap, frames = map(median, zip(*visits, strict=True))
            print(f"{game.name:<14}{opening:13.0f}{turning:15.0f}{tap:8.0f}{frames:12}", flush=True)
        print("launcher      ", idle(open_page("")))
        page = open_page("#game=pool")
        page.keyboard.press("ArrowLeft")
        print("pool, waiting ", idle(page))
        page.keyboard.press("Escape")
        print("paused        ", idle(page))


if __name__ == "__main__":
    main()
