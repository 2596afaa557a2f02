"""The loading page, and the message for each way that loading can fail."""

import shutil

import pytest

from games import catalogue
from tests.browser.pages import eventually, faults_found_by_axe, status, wait_for
from tests.browser.servers import GitHubPages, PlainHost, largest, serving
from tests.site.commands import arcade

BAR = "() => document.querySelector('progress').value"


class HangingUp(PlainHost):
    def send_body(self, file, body):
        self.close_connection = file == largest(self.server.mounts["/"])
        self.wfile.write(body[: len(body) // 2] if self.close_connection else body)


def message(page):
    wait_for(page, "error")
    return page.get_by_role("alert").get_by_role("heading").inner_text()


def test_the_bar_is_real_and_a_game_can_be_picked_meanwhile(new_page, site, stalling):
    page = new_page(stalling.url("/"))
    page.goto(stalling.url("/"))
    assert status(page) == {"screen": "loading", "game": None, "mode": None, "tick": 0, "score": 0}
    assert page.locator("button b").all_inner_texts() == [game.title for game in catalogue()]
    needed = sum(it.stat().st_size for it in site.glob("files/*.gz") if ".pack" not in it.name)
    arrived = 1 - largest(site).stat().st_size / 2 / needed
    page.wait_for_function(f"least => ({BAR})() > least", arg=arrived - 0.06)
    assert page.evaluate(BAR) < arrived
    assert faults_found_by_axe(page) == []

    for name in ("tiles", "flappy"):
        page.get_by_role("button", name=catalogue()[name].title).tap()
    stalling.closing.set()
    assert wait_for(page, "ready")["game"] == "flappy"
    assert page.locator("#loading").count() == 0
    page.go_back()
    wait_for(page, "menu")


@pytest.mark.parametrize(
    ("locale", "address", "language", "hint"),
    [
        ("fr-FR", "", "en", "Loading"),
        ("zh-CN", "", "zh-Hans", "加载中"),
        ("zh-HK", "", "zh-Hant", "載入中"),
        ("ja-JP", "#lang=fr", "en", "Loading"),
        ("zh-CN", "#lang=JA", "ja", "読み込み中"),
    ],
)
def test_it_speaks_the_players_language(new_page, stalling, locale, address, language, hint):
    page = new_page(locale=locale)
    page.goto(stalling.url("/") + address)
    assert page.get_attribute("html", "lang") == language
    assert page.inner_text("#hint").startswith(hint)
    assert page.inner_text("[name=flappy] b").isascii() == (language == "en")


def test_it_speaks_the_language_chosen_in_the_settings(new_page, site_url):
    page = new_page(locale="en-US")
    page.goto(site_url)
    wait_for(page, "menu")
    for label in ("Settings", "日本語"):
        page.get_by_role("button", name=label).click()
    page.wait_for_function("() => document.documentElement.lang === 'ja'")
    page.add_init_script("delete window.WebAssembly")  # So Python has no say.
    page.reload()
    assert "ブラウザが古すぎます" in message(page)


@pytest.mark.parametrize("pattern", ["app-*.js", "python-*.gz"])
@pytest.mark.parametrize("damage", ["missing", "cut off", "answered with the page"])
def test_a_bad_file_is_named_and_a_retry_gets_the_good_one(
    new_page, site, tmp_path, pattern, damage
):
    broken = shutil.copytree(site, tmp_path / "site")
    file = next(broken.glob(f"files/{pattern}"))
    if damage == "missing":
        file.unlink()
    elif damage == "cut off":
        file.write_bytes(file.read_bytes()[:5000])
    else:  # as hosts of single-page apps do for a missing file
        shutil.copyfile(site / "index.html", file)
    with serving({"/": broken}, GitHubPages) as server:
        page = new_page()
        page.goto(server.url("/"))
        assert "could not be downloaded" in message(page)
        assert file.name in page.text_content("pre")
        server.mounts["/"] = site
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").tap()
        wait_for(page, "menu")


def test_a_dropped_connection(new_page, site):
    with serving({"/": site}, HangingUp) as server:
        page = new_page()
        page.goto(server.url("/"))
        assert "could not be downloaded" in message(page)
        assert faults_found_by_axe(page) == []


def test_a_stalled_download(new_page, stalling):
    page = new_page()
    page.clock.install()
    page.goto(stalling.url("/"))
    page.clock.run_for(15_000)
    assert status(page)["screen"] == "loading"
    eventually(lambda: page.clock.run_for(5_000) or status(page)["screen"] == "error", "No message")
    assert "stalled" in message(page)
    assert page.get_by_role("button", name="Try again").is_visible()


@pytest.mark.parametrize(
    "ageing",
    ["delete window.DecompressionStream", "delete window.WebAssembly"],
)
def test_an_old_browser(new_page, site_url, ageing):
    page = new_page()
    page.add_init_script(ageing)
    page.goto(site_url)
    assert "too old" in message(page)
    assert page.get_by_role("button").count() == 0


def test_without_javascript(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url)
    assert "need JavaScript" in page.get_by_role("alert").inner_text()
    assert not page.locator("progress").is_visible()


def test_opened_as_a_file(new_page, site):
    page = new_page()
    page.goto((site / "index.html").as_uri())
    assert "needs a web server" in message(page)


def test_a_python_error_is_readable(new_page, tmp_path):
    arcade("new", "faulty", cwd=tmp_path)
    rules = tmp_path / "games/faulty/rules.py"
    rules.write_text(rules.read_text().replace("FIRST_SPEED + self.score", "int('<b>')"))
    arcade("build", "--games", "faulty", cwd=tmp_path)
    with serving({"/": tmp_path / "build/site"}) as server:
        page = new_page()
        page.goto(server.url("/"))
        wait_for(page, "ready")
        page.keyboard.press("Space")
        assert "went wrong" in message(page)
        details = page.inner_text("pre")
        assert "games/faulty/rules.py" in details
        assert "ValueError: invalid literal for int() with base 10: '<b>'" in details
