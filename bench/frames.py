"""Frames that reach the canvas in every mode, with the bot playing and the CPU slowed.

A frame is late by its `refresh` if the screen's refresh that it was drawn for came late, and by its
`copy` if its picture reached the canvas late, which also counts a slow frame after a quick one.
"""

import argparse
from statistics import median

from bench.phone import bot_addresses, phone

LATE_MS = 25
SETTLING_MS = 1000
CSS_WIDTH = 390


def late(intervals: list[float]) -> float:
    return sum(interval > LATE_MS for interval in intervals) / len(intervals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", help="words from the names of the modes to run")
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--seconds", type=int, default=15)
    options = parser.parse_args()
    print(f"CPU slowed {options.slowdown:g}×    frames    fps  refresh   copy  work ms  density")
    with phone() as open_page:
        for name, address in bot_addresses(options.modes).items():
            page = open_page(address)
            session = page.context.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": options.slowdown})
            page.wait_for_timeout(SETTLING_MS)
            page.evaluate("() => { probe.pictures = [] }")
            page.wait_for_timeout(options.seconds * 1000)
            pictures = page.evaluate("() => probe.pictures")
            beats, gaps, work = ([it[key] for it in pictures] for key in ("beat", "gap", "work"))
            print(
                f"{name:<18}{len(beats):6}{1000 * len(beats) / sum(beats):7.1f}"
                f"{late(beats):9.1%}{late(gaps):7.1%}{median(work):9.1f}"
                f"{pictures[-1]['width'] / CSS_WIDTH:9.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
