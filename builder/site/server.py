"""The preview: pygbag's server over the built site, which a reload brings up to date."""

import errno
import socket
import subprocess
import sys
import threading
from contextlib import redirect_stderr
from functools import partial
from html import escape
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from io import BytesIO, StringIO
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

import segno

from builder.errors import BuildError
from builder.paths import ROOT
from builder.project import project_folder

with redirect_stderr(StringIO()):  # Importing it warns of things that do not matter here.
    from pygbag import testserver

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
UNROUTED_EXAMPLE = "192.0.2.1", 9  # set aside for documentation by RFC 5737
# An offline copy would outlive the preview, on an address that other projects use too.
RETIRING_WORKER = b"skipWaiting(); onactivate = () => registration.unregister();"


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
    files += [file for folder in folders for file in folder.rglob("*") if file.suffix != ".pyc"]
    return {file: file.stat().st_mtime_ns for file in files if file.is_file()}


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
                page = f"<h1>The build failed</h1><pre>{escape(failure)}</pre>".encode()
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
    phone_host = lan_address() if lan else None
    try:
        server = ThreadingHTTPServer((EVERY_NETWORK if lan else LOOPBACK, port), handler)
    except OSError as error:
        cause = "is taken" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise BuildError(f"Port {port} {cause}. Choose another with --port.") from None
    with server:
        if builder.refresh():
            raise SystemExit(1)
        if phone_host:
            invite(f"http://{phone_host}:{server.server_port}/")
        print(f"Play at http://localhost:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()


def invite(address: str) -> None:
    segno.make(address, micro=False).terminal(compact=True)
    print(f"On a phone on this network, scan the code or open {address}")


def lan_address() -> str:
    """This machine's address on its network. Connecting a UDP socket sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(UNROUTED_EXAMPLE)
        except OSError:
            raise BuildError(
                "This machine is on no network. Join one, or leave out --lan."
            ) from None
        return str(probe.getsockname()[0])
