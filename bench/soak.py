"""Memory in one page, while the bot plays every mode in turn and the phone is rotated."""

import argparse
from itertools import count

from bench.phone import bot_addresses, phone

ROUNDS = 6
SIZES = ((390, 844), (844, 390))
MEGABYTE = 1 << 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    minutes, addresses = parser.parse_args().minutes, bot_addresses([]).values()
    seeds = count()
    print("minute  wasm heap MB  JavaScript heap MB")
    with phone() as open_page:
        page = open_page("")
        session = page.context.new_cdp_session(page)
        for turn in range(1, ROUNDS + 1):
            width, height = SIZES[turn % 2]
            page.set_viewport_size({"width": width, "height": height})
            for address in addresses:
                page.evaluate("(it) => location.replace(it)", f"{address}&seed={next(seeds)}")
                page.wait_for_timeout(minutes * 60_000 / ROUNDS / len(addresses))
                screen = page.evaluate("() => (probe.pictures = []) && arcade.status().screen")
                assert screen == "playing", f"{address} is on the {screen} screen"
            session.send("HeapProfiler.collectGarbage")
            wasm = page.evaluate("() => probe.heap") / MEGABYTE
            script = session.send("Runtime.getHeapUsage")["usedSize"] / MEGABYTE
            print(f"{minutes * turn / ROUNDS:6g}{wasm:14.1f}{script:20.1f}", flush=True)


if __name__ == "__main__":
    main()
