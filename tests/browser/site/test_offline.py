"""After one visit everything plays with no network, and a new deploy replaces it whole."""

import shutil

import pytest

from cabinet.language import NAMES
from games import catalogue
from tests.browser.pages import CHROMIUM_FLAGS, eventually, status, wait_for
from tests.browser.servers import GitHubPages, largest, serving
from tests.site.commands import arcade

KEPT = """async () => {
    const names = await caches.keys();
    const lists = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => url.split("/").pop());
}"""
UNTIL_INSTALLED = """async (state) => {
    const registration = await navigator.serviceWorker.getRegistration();
    return registration?.scope === new URL(".", location).href && registration[state] && true;
}"""


def until(page, script, argument=None):
    eventually(lambda: page.evaluate(script, argument), f"Never true: {script}")


def launch(page, url, *screens):
    page.goto("about:blank")
    page.goto(url)
    return wait_for(page, *screens)


def install(page, url):
    launch(page, url, "menu", "ready", "paused")
    until(page, UNTIL_INSTALLED, "active")


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """The same arcade with one more game."""
    project = tmp_path_factory.mktemp("next")
    arcade("new", "added", cwd=project)
    arcade("build", "--title", "Next", cwd=project)
    return project / "build/site"


def test_every_game_and_language_plays_after_one_visit(new_page, site):
    with serving({"/a/": site}) as server:
        url = server.url("/a/")
        page = new_page(url)
        install(page, url)
        server.reachable = False
        for game, language in zip(catalogue().names, [*NAMES] * 9, strict=False):
            launch(page, f"{url}index.html#game={game}&lang={language}", "ready")
            assert page.get_attribute("html", "lang") == language
            page.keyboard.press("Space")
            assert wait_for(page, "playing")["game"] == game


def test_it_can_be_installed(playwright, chromium_path, site_url, tmp_path):
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=chromium_path, args=CHROMIUM_FLAGS
    ) as context:
        page = context.new_page()
        install(page, site_url)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_an_update_comes_with_the_next_launch(new_page, site, next_site, tmp_path):
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">Another page')
    with serving({"/a/": site, "/": tmp_path}, GitHubPages) as server:
        url = server.url("/a/")
        page = new_page(server.url("/"))
        install(page, url)
        launch(page, f"{url}#game=flappy&seed=7", "ready")
        page.keyboard.press("Space")
        wait_for(page, "over")
        launch(page, f"{url}#game=bubbles&seed=7", "ready")
        page.keyboard.press("Space")
        page.wait_for_function("() => arcade.status().tick > 30")
        page.keyboard.press("p")
        paused = wait_for(page, "paused")
        saves = page.evaluate("() => ({ ...localStorage })")
        assert any("flappy" in key for key in saves)

        server.mounts["/a/"] = next_site
        server.sent.clear()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        other = page.context.new_page()
        launch(other, url, "menu", "paused")
        assert other.title() == "Next"
        until(other, UNTIL_INSTALLED, "waiting")

        # The game in progress goes on, with all of its own build's files at hand.
        assert page.title() == "Pocket Arcade"
        assert status(page) == paused
        old, new = ({it.name for it in folder.glob("files/*.gz")} for folder in (site, next_site))
        assert old | new <= set(page.evaluate(KEPT))
        assert largest(site).name in new
        assert not old & set(server.sent)

        other.close()
        page.goto(server.url("/"))
        until(page, f"async old => !(await ({KEPT})()).some(it => old.includes(it))", [*old - new])

        server.reachable = False
        assert launch(page, f"{url}#game=bubbles", "paused") == paused
        assert page.title() == "Next"
        kept = page.evaluate("() => ({ ...localStorage })")
        assert all(kept[key] == value for key, value in saves.items() if "flappy" in key)


def test_half_a_deploy_leaves_the_offline_copy_whole(new_page, site, next_site, tmp_path):
    half = shutil.copytree(next_site, tmp_path / "half")
    next(half.glob("files/app-*.gz")).write_bytes(b"\x1f\x8b")
    with serving({"/a/": site}) as server:
        url = server.url("/a/")
        page = new_page()
        install(page, url)
        server.mounts["/a/"] = half
        launch(page, url, "error")
        page.evaluate("async () => { await (await navigator.serviceWorker.ready).update() }")
        until(page, "async () => !(await navigator.serviceWorker.ready).installing")
        server.reachable = False
        launch(page, url, "menu")
        assert page.title() == "Pocket Arcade"


def test_two_copies_on_one_origin(new_page, site, next_site):
    with serving({"/a/": site, "/a/inner/": next_site}) as server:
        page = new_page(server.url("/a/"))
        for path in server.mounts:
            install(page, server.url(path))
        server.reachable = False
        for path, title in (("/a/", "Pocket Arcade"), ("/a/inner/", "Next")):
            launch(page, server.url(path), "menu")
            assert page.title() == title
