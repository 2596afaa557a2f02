"""Loopback web servers that behave as real hosts do."""

import gzip
import socket
import threading
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit


class PlainHost(SimpleHTTPRequestHandler):
    """Serves each of `server.mounts` under its path, and notes every file it sends in full."""

    protocol_version = "HTTP/1.1"
    missing = HTTPStatus.NOT_FOUND

    def find(self):
        path = unquote(urlsplit(self.path).path)
        for prefix in sorted(self.server.mounts, key=len, reverse=True):
            if path.startswith(prefix):
                return self.server.mounts[prefix] / (path.removeprefix(prefix) or "index.html")
        return None

    def prepare(self, file, body):
        """The headers and the body to send."""
        return {"Content-Type": self.guess_type(file), "Cache-Control": "no-cache"}, body

    def do_GET(self):
        if not self.server.reachable:
            self.close_connection = True
            return
        file = self.find()
        if file is None or not file.is_file():
            self.send_error(self.missing)
            return
        headers, body = self.prepare(file, file.read_bytes())
        tag = f'"{hash(body)}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        for name, value in {**headers, "ETag": tag, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if not unchanged:
            self.server.sent.append(file.name)
            self.send_body(file, body)

    def send_body(self, file, body):
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class GitHubPages(PlainHost):
    """Ten minutes of caching, and gzip for text. A .gz file arrives still compressed."""

    def prepare(self, file, body):
        kind = self.guess_type(file)
        headers = {"Content-Type": kind, "Cache-Control": "max-age=600"}
        if kind.startswith("text/") or kind.endswith(("+xml", "json")):
            return headers | {"Content-Encoding": "gzip"}, gzip.compress(body)
        return headers, body


class ItchIo(PlainHost):
    """Refuses folders and missing files with 403, and has .gz files unpacked on the way."""

    missing = HTTPStatus.FORBIDDEN

    def find(self):
        return None if urlsplit(self.path).path.endswith("/") else super().find()

    def prepare(self, file, body):
        if file.suffix == ".gz":
            return {"Content-Type": "application/octet-stream", "Content-Encoding": "gzip"}, body
        return super().prepare(file, body)


def largest(site):
    return max(site.glob("files/*"), key=lambda file: file.stat().st_size)


class Stalling(PlainHost):
    """Stops half way through the largest file, until `server.closing` is set."""

    def send_body(self, file, body):
        half = len(body) // 2
        self.wfile.write(body[:half])
        if file == largest(self.server.mounts["/"]):
            self.server.closing.wait()
        self.wfile.write(body[half:])


class Server(ThreadingHTTPServer):
    def __init__(self, mounts: dict[str, Path], host):
        super().__init__(("127.0.0.1", 0), host)
        self.mounts, self.sent = mounts, []
        self.closing = threading.Event()
        self.reachable = True

    def url(self, path, name="127.0.0.1"):
        return f"http://{name}:{self.server_port}{quote(path)}"

    def handle_error(self, *_):
        """Browsers hang up in mid-file whenever a page closes."""


@contextmanager
def serving(mounts, host=PlainHost):
    with Server(mounts, host) as server:
        threading.Thread(target=partial(server.serve_forever, 0.02), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


def free_port():
    """For a program that cannot pick its own and say which."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]
