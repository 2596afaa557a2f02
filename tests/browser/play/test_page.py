"""The arcade as a page: history, input, the canvas, and being hidden."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import TIMEOUT_MS, status, wait_for
from tests.browser.play import hands
from tests.browser.play.hands import Finger, button, opened, tap

expect.set_options(timeout=TIMEOUT_MS)
DESKTOP = {"viewport": {"width": 1100, "height": 700}, "is_mobile": False, "has_touch": False}
CANVAS_SIZE = "() => (({ width, height }) => [width, height])(document.querySelector('#screen'))"
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_back_closes_one_screen_at_a_time(phone, site_url):
    opened(phone, site_url, "menu")
    tap(phone, "Bubbles")
    wait_for(phone, "ready")
    expect(phone).to_have_url(f"{site_url}#game=bubbles&mode=classic")
    tap(phone, "Modes", "Puzzle")
    for heading in ("Puzzle", "Bubbles"):
        expect(phone.get_by_role("heading", name=heading)).to_be_attached()
        phone.go_back()
    wait_for(phone, "ready")
    phone.go_back()
    wait_for(phone, "menu")
    expect(phone).to_have_url(site_url)


def test_leaving_by_the_screens_own_buttons_leaves_no_history_behind(phone, site_url):
    phone.goto("about:blank")
    opened(phone, site_url, "menu")
    tap(phone, "Flappy", "Modes", "Gauntlet", "Back")
    wait_for(phone, "menu")
    expect(phone).to_have_url(site_url)
    phone.go_back()
    expect(phone).to_have_url("about:blank")


def test_an_address_typed_over_the_open_page_is_followed(phone, site_url):
    opened(phone, f"{site_url}#game=flappy", "ready")
    phone.evaluate("() => { location.hash = '#game=tiles&mode=zen&player=bot&lang=ja' }")
    assert wait_for(phone, "playing")["mode"] == "zen"
    expect(phone.locator("html")).to_have_attribute("lang", "ja")


def test_hiding_pauses_and_a_reload_comes_back_to_that_tick(phone, site_url):
    opened(phone, f"{site_url}#game=bubbles", "ready")
    phone.touchscreen.tap(150, 300)
    phone.wait_for_function("() => arcade.status().tick > 30")
    phone.evaluate(HIDE)
    before = status(phone)
    assert before["screen"] == "paused"
    phone.reload()
    assert wait_for(phone, "paused") == before


def test_the_canvas_stays_sharp_through_rotation(phone, site_url):
    phone.add_init_script("performance.now = () => 0")  # A busy machine must not lower it.
    opened(phone, f"{site_url}#game=pool", "ready")
    assert phone.evaluate(CANVAS_SIZE) == [780, 1688]
    phone.set_viewport_size({"width": 844, "height": 390})
    phone.wait_for_function(f"() => ({CANVAS_SIZE})().join() === '1688,780'")
    assert phone.locator("#screen").bounding_box() == {"x": 0, "y": 0, "width": 844, "height": 390}


def test_a_device_that_cannot_keep_up_gets_fewer_pixels(phone, site_url):
    phone.add_init_script(hands.HELD_CLOCK)
    phone.goto(f"{site_url}#game=flappy&player=bot")
    phone.wait_for_function("() => arcade.status().screen === 'playing'", polling=50)
    phone.evaluate("() => runFrames(200, 30)")  # Low Power Mode: slow frames, but light work
    assert phone.evaluate(CANVAS_SIZE) == [780, 1688]
    finger = Finger(phone)
    finger.touch("down", 200, 500)
    phone.evaluate("() => { let t = 0; performance.now = () => (t += 25); runFrames(100, 30) }")
    assert phone.evaluate(CANVAS_SIZE) == [780, 1688]  # not while the player holds something
    finger.touch("up", 200, 500)
    phone.evaluate("() => runFrames(3, 30)")
    assert phone.evaluate(CANVAS_SIZE) == [585, 1266]


def test_play_never_scrolls_zooms_or_selects(phone, site_url):
    opened(phone, f"{site_url}#game=bubbles", "ready")
    Finger(phone).drag((200, 500), (200, 100))
    for _ in range(2):
        phone.touchscreen.tap(200, 300)
    session = phone.context.new_cdp_session(phone)
    for source in ("touch", "mouse"):  # A trackpad's pinch is the mouse's.
        pinch = {"x": 200, "y": 400, "scaleFactor": 2, "gestureSourceType": source}
        session.send("Input.synthesizePinchGesture", pinch)
    facts = """() => [scrollY, visualViewport.scale, String(getSelection()),
        document.elementFromPoint(200, 300).dispatchEvent(
            new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))]"""
    assert phone.evaluate(facts) == [0, 1, "", False]


def test_a_list_scrolls_under_a_finger_without_pressing_anything(phone, site_url):
    opened(phone, f"{site_url}#game=breakout", "ready")
    tap(phone, "Modes", "Campaign")
    first = button(phone, "Level 1,")
    box = first.bounding_box()
    Finger(phone).drag((box["x"] + 30, box["y"] + 90), (box["x"] + 30, box["y"] - 40))
    phone.wait_for_function("() => document.querySelector('.window').scrollTop > 50")
    assert status(phone)["screen"] == "menu"
    tap(phone, "Level 1,")
    assert wait_for(phone, "ready")["mode"] == "campaign"


@pytest.mark.parametrize("options", [{}, DESKTOP], ids=["touch", "mouse"])
def test_one_press_acts_once(new_page, site_url, options):
    page = opened(new_page(site_url, **options), site_url, "menu")
    press = "click" if options else "tap"
    getattr(button(page, "Settings"), press)()
    for pressed in ("false", "true"):
        getattr(button(page, "Sound"), press)()
        page.wait_for_timeout(500)  # A tap's echo would come as a click.
        expect(button(page, "Sound")).to_have_attribute("aria-pressed", pressed)


def test_a_paused_game_neither_draws_nor_asks_for_frames(phone, site_url):
    phone.add_init_script(hands.COUNT_PICTURES)
    opened(phone, f"{site_url}#game=bubbles", "ready")
    phone.touchscreen.tap(150, 300)
    tap(phone, "Pause")
    wait_for(phone, "paused")
    stopped = """async () => {
        const before = JSON.stringify(counts);
        await new Promise((done) => setTimeout(done, 1000));
        return counts.pictures > 0 && JSON.stringify(counts) === before;
    }"""
    assert any(phone.evaluate(stopped) for _ in range(20))


def test_sound_starts_with_the_first_gesture_and_comes_back_after_an_interruption(phone, site_url):
    phone.add_init_script("""const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
            window.voice = this;
            start.call(this);
        }""")
    opened(phone, f"{site_url}#game=bubbles", "ready")
    assert phone.evaluate("() => window.voice") is None
    heard = """() => window.voice?.context.state === "running"
        && voice.buffer.getChannelData(0).some((sample) => sample > 0.01)"""
    for _ in range(2):
        phone.touchscreen.tap(150, 300)
        phone.wait_for_function(heard)
        phone.evaluate("() => voice.context.suspend()")
