"""Firefox and WebKitGTK as the system has them. Playwright only drives builds of its own."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from itertools import count
from urllib.request import Request, urlopen

import websocket

from tests.browser.pages import TIMEOUT_MS, eventually, required_program
from tests.browser.servers import free_port

# A proxy that is not there keeps Firefox's own requests on this machine. Loopback bypasses it.
FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "network.dns.disablePrefetch": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


@contextmanager
def _process_group(*command, **variables):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        command, env=os.environ | variables, start_new_session=True, **quiet
    ) as leader:
        try:
            yield
        finally:
            os.killpg(leader.pid, signal.SIGTERM)


class Firefox:
    """Over WebDriver BiDi, which needs no driver program."""

    def __init__(self, connection):
        self._connection, self._ids = connection, count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        asked = next(self._ids)
        self._connection.send(json.dumps({"id": asked, "method": method, "params": params}))
        while (reply := json.loads(self._connection.recv())).get("id") != asked:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def text_of(self, expression):
        target = {"context": self._tab}
        reply = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        return reply["result"]["value"]

    def perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])


class WebKit:
    """Over classic WebDriver."""

    def __init__(self, driver):
        self._address = driver
        self._address += "/session/" + self._send("session", capabilities={})["sessionId"]

    def _send(self, command, **params):
        request = Request(f"{self._address}/{command}", json.dumps(params).encode())
        with urlopen(request, timeout=TIMEOUT_MS / 1000) as reply:
            return json.load(reply)["value"]

    def goto(self, url):
        self._send("url", url=url)

    def text_of(self, expression):
        return self._send("execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self._send("actions", actions=[source])


@contextmanager
def firefox(profile):
    port, nowhere = free_port(), free_port()
    ports = {"network.proxy.http_port": nowhere, "network.proxy.ssl_port": nowhere}
    lines = (f"user_pref({json.dumps(it)[1:-1]});" for it in (FIREFOX_PREFERENCES | ports).items())
    (profile / "user.js").write_text("\n".join(lines))
    program = required_program("FIREFOX", "firefox-esr", "firefox")
    options = "--headless", "--no-remote", "--window-size=640,640", "--profile", profile
    with _process_group(program, *options, "--remote-debugging-port", str(port), HOME=str(profile)):
        address = f"ws://127.0.0.1:{port}/session"
        connection = eventually(lambda: _connect(address), "Firefox did not start")
        yield Firefox(connection)
        connection.close()


def _connect(address):
    with suppress(websocket.WebSocketBadStatusException):  # It listens a moment before it is ready.
        return websocket.create_connection(address, TIMEOUT_MS / 1000, suppress_origin=True)


@contextmanager
def webkit(home):
    port = free_port()
    screen = required_program("XVFB_RUN", "xvfb-run"), "--auto-servernum"
    program = required_program("WEBKIT_DRIVER", "WebKitWebDriver")
    with _process_group(*screen, program, f"--port={port}", HOME=str(home)):
        address = f"http://127.0.0.1:{port}"
        eventually(lambda: urlopen(f"{address}/status").read(), "WebKit's driver did not start")
        yield WebKit(address)
