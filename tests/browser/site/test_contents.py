"""What a built site holds."""

import gzip
import json
import re
import sys
import tempfile
from pathlib import Path

from builder.paths import ROOT, cache_folder
from tests.browser.pages import wait_for
from tests.site.commands import arcade, contents

UNHASHED = {"build.json", "index.html", "licences.txt", "manifest.webmanifest", "sw.js"}


def everything(site):
    files = contents(site).items()
    return b"".join(gzip.decompress(data) if name.endswith(".gz") else data for name, data in files)


def test_every_other_name_carries_a_hash(site):
    for name in contents(site).keys() - UNHASHED:
        assert re.fullmatch(r"files/[\w-]+-[0-9a-f]{10,}(\.\w+)+", name)


def test_the_first_paint_needs_under_15_kb(site):
    assert len(gzip.compress((site / "index.html").read_bytes())) < 15_000


def test_no_path_of_this_machine_is_published(site):
    published = everything(site)
    scratch = Path(tempfile.gettempdir(), "pocket-arcade-")
    for path in (ROOT, cache_folder(), scratch, sys.prefix, f"{Path.home()}/."):
        assert str(path).encode() not in published


def test_licences(site):
    text = (site / "licences.txt").read_text("utf-8")
    runtime = "Python", "Pyodide", "Emscripten", "musl", "Mersenne Twister", "pygame-ce", "SDL"
    for work in (*runtime, "FreeType", "FreeSans", "Open Font License"):
        assert work.lower() in text.lower()


def test_the_policy_stops_other_origins_and_eval(new_page, site_url):
    page = new_page()
    page.goto(site_url)
    wait_for(page, "menu")
    assert "'unsafe-" not in page.get_attribute("[http-equiv]", "content")
    other = site_url.replace("127.0.0.1", "other.test")
    tried = "url => fetch(url, { mode: 'no-cors' }).then(() => 'allowed', () => 'refused')"
    assert [page.evaluate(tried, url) for url in (site_url, other)] == ["allowed", "refused"]
    # The driver's own scripts may use eval, but a timer's text is the page's.
    violation = """() => new Promise((resolve) => {
        document.onsecuritypolicyviolation = (it) => it.blockedURI === "eval" && resolve("refused");
        window.ran = resolve;
        setTimeout("ran('allowed')");
    })"""
    assert page.evaluate(violation) == "refused"


def test_chosen_games_and_nothing_stray(tmp_path, site, new_page):
    arcade("new", "mine", cwd=tmp_path)
    strays = "notes.txt", "games/mine/.env", "games/mine/todo.txt", "assets/mine/sketch.xcf"
    for name in strays:
        (tmp_path / name).write_text("STRAY")
    (tmp_path / "assets/mine/link.txt").symlink_to(tmp_path / "notes.txt")
    title = '</script><b>"Ours" & 游戏'
    options = "--games", "Flappy, mine", "--title", title, "--url", "https://example.org/a"
    said = arcade("build", *options, cwd=tmp_path)
    assert "sketch.xcf" in said

    small = tmp_path / "build/site"
    published = everything(small)
    assert b"STRAY" not in published
    assert b"games/pool" in everything(site)
    assert b"games/pool" not in published
    assert len(published) < len(everything(site))
    assert json.loads((small / "manifest.webmanifest").read_bytes())["name"] == title

    page = new_page()
    page.goto((small / "index.html").as_uri())
    assert page.title() == page.get_attribute("[property='og:title']", "content") == title
    assert page.evaluate("() => arcade.status().screen") == "error"  # So the script is whole.
    picture = page.get_attribute("[property='og:image']", "content")
    assert (small / picture.removeprefix("https://example.org/a/")).is_file()


def test_the_same_sources_give_the_same_site(site, tmp_path):
    arcade("build", "--out", tmp_path)
    assert contents(tmp_path) == contents(site)
