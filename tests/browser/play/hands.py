"""Real touch events, and frames that come only when the test says so."""

import json

from tests.browser.pages import wait_for

PHASES = {"down": "touchStart", "move": "touchMove", "up": "touchEnd", "cancel": "touchCancel"}
# With time in the test's hands, a busy machine plays exactly as an idle one.
HELD_CLOCK = """(() => {
    let now = 1000;
    let waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    performance.now = () => now;
    window.runFrames = (count, rate) => {
        for (let frame = 0; frame < count; frame++) {
            now += 1000 / rate;
            for (const callback of waiting.splice(0)) callback(now);
        }
    };
})()"""
COUNT_PICTURES = """(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    const { requestAnimationFrame } = window;
    window.counts = { pictures: 0, frames: 0 };
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
        counts.pictures++;
        return putImageData.apply(this, values);
    };
    window.requestAnimationFrame = (callback) => (counts.frames++, requestAnimationFrame(callback));
})()"""


class Finger:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def touch(self, phase, x, y):
        points = [{"x": x, "y": y}] if phase in {"down", "move"} else []
        self._session.send(
            "Input.dispatchTouchEvent", {"type": PHASES[phase], "touchPoints": points}
        )

    def drag(self, start, end, steps=8):
        self.touch("down", *start)
        for step in range(1, steps + 1):
            self.touch(
                "move", *(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            )
        self.touch("up", *end)


def button(page, name):
    return page.get_by_role("button", name=name).first


def tap(page, *names):
    for name in names:
        button(page, name).tap()


def opened(page, url, screen):
    page.goto(url)
    wait_for(page, screen)
    return page


def with_saves(page, storage):
    """Gives the page these saves, before its first load."""
    script = """for (const [key, value] of Object.entries(%s))
        localStorage["pocket-arcade:" + key] ??= value"""
    page.add_init_script(script % json.dumps(storage))
