"""The desktop window: from the command to its first picture, and the work of a frame.

With no screen, run it under `xvfb-run`, or set SDL_VIDEODRIVER=dummy.
"""

import json
import os
import subprocess
import sys
import tempfile
from statistics import median, quantiles
from time import perf_counter, time

FRAMES = 480
STARTS = 5


def play(frames: int) -> None:
    """In the child: the real loop, which takes its address from the command line."""
    import games
    from cabinet import hosts
    from cabinet.arcade import Arcade
    from cabinet.hosts.base import Host

    async def timed(host: Host) -> None:
        arcade = Arcade(host, games.catalogue())
        frame, drawn_at, began = arcade.frame(0, ()), time(), perf_counter()
        work: list[float] = []
        while len(work) < frames and (news := await host.next_frame(frame)):
            start = perf_counter()
            frame = arcade.frame(*news)
            work.append(1000 * (perf_counter() - start))
        print(json.dumps([drawn_at, work, len(work) / (perf_counter() - began)]))

    hosts.run(timed)


def run(address: str, frames: int) -> tuple[float, list[float], float]:
    command = [sys.executable, "-c", f"from bench.desktop import play; play({frames})", address]
    with tempfile.TemporaryDirectory() as saves:
        start = time()
        output = subprocess.check_output(command, env=os.environ | {"POCKET_ARCADE_SAVES": saves})
    drawn_at, work, rate = json.loads(output.splitlines()[-1])
    return 1000 * (drawn_at - start), work, rate


def main() -> None:
    import games

    print("game        start ms    fps  work ms  p98 ms")
    for name in games.catalogue().names:
        start = median(run(name, 0)[0] for _ in range(STARTS))
        _start, work, rate = run(f"#game={name}&player=bot&seed=11", FRAMES)
        print(
            f"{name:<12}{start:8.0f}{rate:7.1f}{median(work):9.2f}{quantiles(work, n=50)[-1]:8.2f}"
        )


if __name__ == "__main__":
    main()
