"""What tests ask of an open page or frame."""

import os
import shutil
import time
from contextlib import suppress

import pytest

from builder.node import package

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
TIMEOUT_MS = 120_000  # Chromium can put off a service worker's update for a minute.
# Names under .test lead to this machine, and every other name leads nowhere.
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
ARRIVED = """screens => {
    const now = window.arcade?.status();
    const uncovered = !document.querySelector("#loading.leaving");
    return (now?.screen === "error" || (uncovered && screens.includes(now?.screen))) && now;
}"""


def status(page):
    return page.evaluate("() => window.arcade.status()")


def wait_for(page, *screens):
    """Wait for one of these screens, and return the status. The error screen fails at once."""
    now = page.wait_for_function(ARRIVED, arg=list(screens)).json_value()
    assert now["screen"] in screens, page.locator("#problem").text_content()
    return now


def eventually(attempt, what):
    """The first true result."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.05)
    raise TimeoutError(what)


def faults_found_by_axe(page):
    page.evaluate((package("axe-core") / "axe.min.js").read_text("utf-8"))
    return page.evaluate("async () => (await axe.run()).violations.map(({ id }) => id)")


def program(setting, *names):
    """The program that an environment variable names, or else the first of these on the path."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    found = (shutil.which(name, path=path) for name in names)
    return os.environ.get(setting) or next(filter(None, found), None)


def required_program(setting, *names):
    return program(setting, *names) or pytest.fail(
        f"{names[0]} was not found. Install it as .ci/run does, or set {setting}.", pytrace=False
    )
