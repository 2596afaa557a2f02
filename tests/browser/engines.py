"""Firefox and WebKitGTK as the system has them. Playwright only drives builds of its own."""

import json
import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count
from urllib.request import urlopen

import websocket
from selenium import webdriver
from selenium.webdriver.remote.command import Command

from tests.browser.pages import TIMEOUT_MS, required_program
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


def eventually(attempt, what):
    """The first true result."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.05)
    raise TimeoutError(what)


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
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        return reply["result"]["value"]

    def perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])


class WebKit:
    def __init__(self, driver):
        self._driver, self.goto = driver, driver.get

    def text_of(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def perform(self, source):
        self._driver.execute(Command.W3C_ACTIONS, {"actions": [source]})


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
        with webdriver.Remote(address, options=webdriver.WebKitGTKOptions()) as driver:
            yield WebKit(driver)
