"""The preview: pygbag's server over the built site, which a reload brings up to date."""

import errno
import subprocess
import sys
import threading
from contextlib import redirect_stderr
from functools import partial
from html import escape
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from io import BytesIO, StringIO
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

import ifaddr
import segno

from builder.errors import BuildError
from builder.paths import ROOT
from builder.project import project_folder

with redirect_stderr(StringIO()):  # Importing it warns of things that do not matter here.
    from pygbag import testserver

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
HOME_NETWORKS = ip_network("192.168.0.0/16"), ip_network("10.0.0.0/8")  # the likeliest first
# An offline copy would outlive the preview, on an address that other projects use too.
RETIRING_WORKER = b"skipWaiting(); onactivate = () => registration.unregister();"
FAILURE_PAGE = """<!doctype html><title>The build failed</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><h1>The build failed</h1>
<pre style="white-space: pre-wrap">{}</pre><p>Fix it, then reload this page."""


class Builder:
    """Builds in a new process each time, because this one cannot import an edited game again."""

    def __init__(self, options: list[str]) -> None:
        self._command = [sys.executable, "-P", "-m", "builder", "build", *options]
        self._built: dict[Path, int] | None = None
        self._lock = threading.Lock()

    def refresh(self) -> str | None:
        """Build if a source has changed. Returns what a failed build said."""
        with self._lock:
            sources = _sources()
            if sources == self._built:
                return None
            said = []
            with subprocess.Popen(self._command, stderr=subprocess.PIPE, text=True) as build:
                for line in build.stderr or ():
                    print(line, end="", file=sys.stderr)
                    said.append(line)
            self._built = None if build.returncode else sources
            return "".join(said) if build.returncode else None


def _sources() -> dict[Path, int]:
    folders = [ROOT / name for name in ("cabinet", "games", "assets", "web")]
    folders += [project_folder() / name for name in ("games", "assets")]
    files = [ROOT / "main.py", ROOT / "default.tmpl"]
    files += [file for folder in folders for file in folder.rglob("*")]
    written = (it for it in files if it.parent.name not in {"__pycache__", "generated"})
    return {file: file.stat().st_mtime_ns for file in written if file.is_file()}


class Handler(testserver.CodeHandler):  # type: ignore[misc]
    """pygbag's handler, kept from its CDN and from the browser's cache."""

    def __init__(self, builder: Builder, *connection: object, directory: Path) -> None:
        self._builder = builder
        super().__init__(*connection, directory=directory)

    def send_head(self) -> BinaryIO | None:
        del self.headers["If-Modified-Since"]
        path = urlsplit(self.path).path
        if path == "/sw.js":
            return self._reply(HTTPStatus.OK, "text/javascript", RETIRING_WORKER)
        if path in {"/", "/index.html"}:
            if failure := self._builder.refresh():
                page = FAILURE_PAGE.format(escape(failure)).encode()
                return self._reply(HTTPStatus.OK, "text/html; charset=utf-8", page)
        elif not Path(self.translate_path(self.path)).is_file():
            return self._reply(HTTPStatus.NOT_FOUND, "text/plain", b"Not found")
        body: BinaryIO | None = super().send_head()
        return body

    def _reply(self, status: HTTPStatus, kind: str, body: bytes) -> BinaryIO:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)

    def end_headers(self) -> None:
        # In place of pygbag's cross-origin headers, which the site does not need.
        self.send_header("Cache-Control", "no-store")
        super(testserver.CodeHandler, self).end_headers()

    def log_message(self, *_: object) -> None:
        """A line for every file would bury the address and the build's messages."""


def serve(site: Path, build_options: list[str], *, port: int, lan: bool) -> None:
    testserver.VERB, testserver.BCDN, testserver.BPROXY = False, b"", b""
    builder = Builder(build_options)
    handler = partial(Handler, builder, directory=site)
    phone_hosts = lan_addresses() if lan else []
    try:
        server = ThreadingHTTPServer((EVERY_NETWORK if lan else LOOPBACK, port), handler)
    except OSError as error:
        cause = "is taken" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise BuildError(f"Port {port} {cause}. Choose another with --port.") from None
    with server:
        if builder.refresh():
            raise SystemExit(1)
        if phone_hosts:
            invite(*(f"http://{host}:{server.server_port}/" for host in phone_hosts))
        print(f"Play at http://localhost:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()


def invite(address: str, *others: str) -> None:
    segno.make(address, micro=False).terminal(compact=True)
    print(f"On a phone on this network, scan the code or open {address}")
    if others:
        print(f"If that does not open, try {' or '.join(others)}")


def lan_addresses() -> list[str]:
    """This machine's, with a home network's ahead of those of containers and tunnels."""
    ips = (it for adapter in ifaddr.get_adapters() for it in adapter.ips if it.is_IPv4)
    found = [ip_address(str(it.ip)) for it in ips]
    usable = [it for it in found if not (it.is_loopback or it.is_link_local)]
    if not usable:
        raise BuildError("This machine is on no network. Join one, or leave out --lan.")
    usable.sort(key=lambda it: [it not in network for network in HOME_NETWORKS])
    return list(map(str, usable))
