"""Bytes and time from navigation to a game's first picture, beside plain Pyodide with pygame-ce."""

import argparse
import gzip
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

import games
from bench.baseline import baseline_site
from bench.phone import PROBE, PROFILE, built_site, chromium
from tests.browser.servers import PlainHost, serving

SLOW_LINE = {"latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
SETTLING_MS = 2500  # for a browser to finish starting, or to store what it has fetched
BASELINE, FIRST_GAME = "baseline", "flappy"
ARRIVAL = """() => {
    const { at } = probe.pictures[0];
    const fetched = performance.getEntries().filter((it) => it.startTime < at);
    return [at, fetched.reduce((sum, it) => sum + (it.encodedBodySize ?? 0), 0)];
}"""
IS_READY = "() => probe.pictures.length && (window.arcade?.status().screen ?? 'ready') === 'ready'"
MEASURES = "bytes", "10 Mbit/s ms", "loopback ms", "repeat ms"

compressed = cache(gzip.compress)


class GzipHost(PlainHost):  # type: ignore[misc]
    def prepare(self, file: Path, body: bytes) -> tuple[dict[str, str], bytes]:
        headers = {"Content-Type": self.guess_type(file), "Cache-Control": "max-age=600"}
        if file.suffix == ".gz":
            return headers, body
        return headers | {"Content-Encoding": "gzip"}, compressed(body)


@contextmanager
def new_phone(playwright: Playwright) -> Iterator[BrowserContext]:
    """With a profile on disk, since a private window has no cache of compiled code."""
    with tempfile.TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(folder, **chromium(), **PROFILE)
        context.add_init_script(PROBE)
        context.pages[0].wait_for_timeout(SETTLING_MS)
        yield context
        context.close()


def visit(context: BrowserContext, url: str, *, slow: bool = False) -> tuple[float, int]:
    """Milliseconds and bytes, in a new tab."""
    page = context.new_page()
    if slow:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_LINE | {"offline": False})
    page.wait_for_timeout(SETTLING_MS / 5)
    page.goto(url, wait_until="commit")
    page.wait_for_function(IS_READY, polling=250, timeout=60_000)
    page.wait_for_timeout(SETTLING_MS)
    milliseconds, size = page.evaluate(ARRIVAL)
    page.close()
    return milliseconds, size


def measure(playwright: Playwright, url: str) -> tuple[float, ...]:
    with new_phone(playwright) as context:
        slow, size = visit(context, url, slow=True)
    with new_phone(playwright) as context:
        return size, slow, visit(context, url)[0], visit(context, url)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=games.catalogue().names)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    names = sorted(options.games, key=lambda name: name != FIRST_GAME)
    runs = defaultdict(list)
    with built_site() as site, sync_playwright() as playwright:
        mounts = {"/arcade/": site, "/baseline/": baseline_site()}
        for file in (file for folder in mounts.values() for file in folder.rglob("*.*")):
            compressed(file.read_bytes())
        with serving(mounts, GzipHost) as server:
            urls = {BASELINE: server.url("/baseline/")}
            urls |= {name: f"{server.url('/arcade/')}#game={name}" for name in names}
            for _ in range(options.rounds):
                for name, url in urls.items():
                    runs[name].append(measure(playwright, url))

    medians = {name: [*map(median, zip(*rows, strict=True))] for name, rows in runs.items()}
    print(f"median of {options.rounds}", *(f"{measure:>20}" for measure in MEASURES))
    for name, row in medians.items():
        pairs = zip(row, medians[BASELINE], strict=True)
        print(f"{name:<11}", *(f"{ours:13,.0f}{theirs / ours:6.2f}×" for ours, theirs in pairs))


if __name__ == "__main__":
    main()
