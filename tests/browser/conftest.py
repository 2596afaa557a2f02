"""The built site, served under a sub-path, and Chromium to open it in."""

import subprocess
import sys
from urllib.parse import urljoin

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.pages import CHROMIUM_FLAGS, PHONE, TIMEOUT_MS, program
from tests.browser.servers import serving

SUB_PATH = "/some/arcade/"


@pytest.fixture(scope="session")
def site_url(site):
    """Ends in a slash."""
    with serving({SUB_PATH: site}) as server:
        yield server.url(SUB_PATH)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium_path(playwright):
    if found := program("CHROMIUM", "chromium", "chromium-browser", "google-chrome"):
        return found
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return playwright.chromium.executable_path


@pytest.fixture(scope="session")
def chromium(playwright, chromium_path):
    browser = playwright.chromium.launch(executable_path=chromium_path, args=CHROMIUM_FLAGS)
    yield browser
    browser.close()


@pytest.fixture
def new_page(chromium):
    """`new_page(within, **options)`: a phone with a new profile, or whatever the options make it.

    The test fails on a console error, or on a request outside the address `within`. With no
    address, neither is checked. `page.problems` lists them, for a test that expects some.
    """
    contexts, problems = [], []

    def make(within=None, **options):
        context = chromium.new_context(**PHONE | options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        page = context.new_page()
        page.problems = problems
        if within:
            inside = (urljoin(within, "."), "blob:", "data:")
            context.on("weberror", lambda it: problems.append(f"exception: {it.error}"))
            context.on("console", lambda it: it.type == "error" and problems.append(it.text))
            context.on("request", lambda it: it.url.startswith(inside) or problems.append(it.url))
        return page

    yield make
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def phone(new_page, site_url):
    """A blank page on a 390 × 844 touch screen, ready for `phone.goto(site_url + "#game=…")`."""
    return new_page(site_url)
