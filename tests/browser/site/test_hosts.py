"""The built site works by being copied."""

import sys
import zipfile
from pathlib import Path

import pytest

from tests.browser.pages import CHROMIUM_FLAGS, TIMEOUT_MS, required_program, wait_for
from tests.browser.servers import GitHubPages, ItchIo, PlainHost, free_port, serving
from tests.site.commands import arcade, running

NGINX_CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr notice;
events {{}}
http {{
    include {types}; default_type application/octet-stream; access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{ listen 127.0.0.1:{port}; root "{site}"; }}
}}
"""
BLOCK_THIRD_PARTY_STORAGE = '{"profile": {"default_content_setting_values": {"cookies": 2}}}'


def plays(new_page, url):
    page = new_page(url)
    page.goto(f"{url}#game=flappy&lang=ja")  # Japanese needs one more file.
    wait_for(page, "ready")
    page.touchscreen.tap(200, 500)
    assert wait_for(page, "playing", "over")["game"] == "flappy"
    return page


def test_nginx_with_its_stock_types(new_page, site, tmp_path):
    nginx = required_program("NGINX", "nginx")
    folders = "/etc/nginx", "/opt/homebrew/etc/nginx", "/usr/local/etc/nginx"
    types = next(file for it in folders if (file := Path(it, "mime.types")).exists())
    port = free_port()
    (tmp_path / "nginx.conf").write_text(NGINX_CONFIG.format(types=types, port=port, site=site))
    command = nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"
    with running(*command, until="getrlimit"):
        plays(new_page, f"http://127.0.0.1:{port}/")


def test_pythons_http_server(new_page, site):
    command = sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "0"
    with running(*command, cwd=site, until=r"\((http\S+)\)") as address:
        plays(new_page, address[1])


class WrongTypes(PlainHost):
    def guess_type(self, file):
        return super().guess_type(file) if file.suffix in {".html", ".svg"} else "text/plain"


@pytest.mark.parametrize(
    ("path", "host"), [("/my games/游戏 厅/", PlainHost), ("/repository/", GitHubPages)]
)
def test_a_sub_path(new_page, site, path, host):
    with serving({path: site}, host) as server:
        page = plays(new_page, server.url(path))
        assert page.evaluate("async () => (await navigator.serviceWorker.ready).scope") == (
            server.url(path)
        )


def test_wrong_types(new_page, site):
    with serving({"/": site}, WrongTypes) as server:
        page = plays(new_page, server.url("/"))
        # Browsers insist on a service worker's type, so this host cannot offer offline play.
        page.context.close()
        page.problems[:] = [it for it in page.problems if "unsupported MIME type" not in it]


def test_plain_http_as_on_a_home_network(new_page, site):
    with serving({"/": site}) as server:
        page = plays(new_page, server.url("/", name="laptop.test"))
        assert page.evaluate("() => isSecureContext") is False


def test_the_zip_in_a_frame_without_storage_as_on_itch_io(playwright, chromium_path, tmp_path):
    arcade("build", "--zip", "--games", "flappy", "--out", tmp_path / "site")
    upload = zipfile.ZipFile(tmp_path / "site.zip")
    assert len(upload.namelist()) < 1000
    upload.extractall(tmp_path / "upload")
    (tmp_path / "profile/Default").mkdir(parents=True)
    (tmp_path / "profile/Default/Preferences").write_text(BLOCK_THIRD_PARTY_STORAGE)

    with (
        serving({"/html/1/": tmp_path / "upload", "/shop/": tmp_path}, ItchIo) as server,
        playwright.chromium.launch_persistent_context(
            tmp_path / "profile", executable_path=chromium_path, args=CHROMIUM_FLAGS
        ) as context,
    ):
        game = server.url("/html/1/index.html?v=1", name="games.test").replace("%3Fv%3D", "?v=")
        frame_tag = f'<iframe src="{game}" width="640" height="480"></iframe>'
        (tmp_path / "game.html").write_text(f"<input autofocus><br>{frame_tag}")
        context.set_default_timeout(TIMEOUT_MS)
        page, errors = context.new_page(), []
        context.on("weberror", errors.append)
        page.goto(server.url("/shop/game.html", name="shop.test"))
        frame = page.frames[1]
        assert wait_for(frame, "ready")["game"] == "flappy"  # One game alone opens directly.
        assert frame.evaluate("() => { try { localStorage } catch { return 'blocked' } }")
        assert frame.title() == "Flappy"

        page.mouse.click(320, 350)
        wait_for(frame, "playing")
        page.keyboard.press("p")
        wait_for(frame, "paused")
        assert page.input_value("input") == ""
        assert errors == []
