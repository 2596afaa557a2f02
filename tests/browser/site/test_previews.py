"""`serve` and plain `pygbag .`: edit, reload, see it."""

import sys
from io import BytesIO
from urllib.error import HTTPError
from urllib.request import urlopen

import pygame
import pytest

from tests.browser.pages import wait_for
from tests.browser.servers import free_port, serving
from tests.site.commands import ARCADE, arcade, copy_checkout, running
from tests.site.snake import APPLE_COLOUR, make_snake

WATCH_DECODING = """
const decode = BaseAudioContext.prototype.decodeAudioData;
BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    const sound = await decode.call(this, bytes);
    window.decodedSeconds = sound.duration;
    return sound;
};
"""


def edit(file, old, new):
    file.write_text(file.read_text().replace(old, new, 1))


def score_after_reload(page):
    page.reload()
    return wait_for(page, "ready")["score"]


def test_serve_shows_the_guides_snake_and_each_edit(new_page, tmp_path):
    make_snake(tmp_path)
    command = *ARCADE, "serve", "--port", "0", "--games", "snake"
    with running(*command, cwd=tmp_path, until=r"http://\S+") as address:
        url, rules = address[0], tmp_path / "games/snake/rules.py"
        page = new_page(url)
        page.add_init_script(WATCH_DECODING)
        page.goto(url)
        wait_for(page, "ready")
        edit(rules, "(1, 7)])", "(1, 7)], score=40)")
        assert score_after_reload(page) == 40

        page.keyboard.press("Space")
        wait_for(page, "playing")
        picture = pygame.image.load(BytesIO(page.screenshot()))
        assert pygame.mask.from_threshold(picture, APPLE_COLOUR, (9, 9, 9)).count() > 500
        assert wait_for(page, "over")["score"] >= 41
        assert page.evaluate("() => window.decodedSeconds") > 1
        assert page.evaluate("() => caches.keys()") == []

        edit(rules, "SIZE = 15", "SIZE = = 15")
        page.reload()
        assert "games/snake/rules.py:6" in page.inner_text("pre")
        with pytest.raises(HTTPError, match="404"):
            urlopen(f"{url}games/snake/rules.py")


@pytest.mark.parametrize("sound", [".flac", ".mp3", ".wav"])
def test_other_kinds_of_sound_file(new_page, tmp_path, sound):
    make_snake(tmp_path, sound)
    arcade("build", "--games", "snake", cwd=tmp_path)
    with serving({"/": tmp_path / "build/site"}) as server:
        page = new_page(server.url("/"))
        page.add_init_script(WATCH_DECODING)
        page.goto(server.url("/"))
        page.wait_for_function("() => window.decodedSeconds > 1")


def test_plain_pygbag(new_page, tmp_path):
    checkout = copy_checkout(tmp_path / "My Arcade")
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    with serving({"/": tmp_path}) as cdn:
        asked = []
        cdn.verify_request = lambda *request: asked.append(request)
        options = "--cdn", cdn.url("/"), "--bind", "127.0.0.1", "--port", str(port)
        pygbag = sys.executable, "-m", "pygbag", *options, "."

        page = new_page()
        with running(*pygbag, cwd=checkout, until="Serving HTTP"):
            page.goto(url)
            assert wait_for(page, "error")
            assert "Run ./build.sh" in page.get_by_role("alert").inner_text()

        arcade("new", "mine", cwd=checkout)
        arcade("build", cwd=checkout)
        page = new_page(url)
        with running(*pygbag, cwd=checkout, until="Serving HTTP"):
            page.goto(f"{url}#game=mine&lang=ja")
            assert wait_for(page, "ready")["score"] == 0
            from_the_library = "score=int(__import__('statistics').median([1, 40, 99]))"
            edit(checkout / "games/mine/rules.py", "seed))", f"seed), {from_the_library})")
            assert score_after_reload(page) == 40
        assert asked == []
