"""How long the build and the command line take. `--warm` leaves out the first build."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

REPEATS = 5


def seconds(project: Path, *arguments: str, cache: Path | None = None) -> float:
    variables = os.environ | {"POCKET_ARCADE_PROJECT": str(project)}
    if cache:
        variables["POCKET_ARCADE_CACHE"] = str(cache)
    start = time.perf_counter()
    command = [sys.executable, "-m", "builder", *arguments]
    subprocess.run(command, env=variables, check=True, capture_output=True)
    return time.perf_counter() - start


def rebuild_after_edit(project: Path) -> float:
    with (project / "games" / "edited" / "rules.py").open("a") as rules:
        rules.write(f"EDITED_AT = {time.time_ns()}\n")
    return seconds(project, "build")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch)
        rows: list[tuple[str, float, str]] = []
        if "--warm" not in sys.argv:
            first = seconds(project, "build", cache=project / "cache")
            rows.append(("First build, empty cache", first, "180"))
        seconds(project, "new", "edited")
        seconds(project, "build")
        rebuilds = [rebuild_after_edit(project) for _ in range(REPEATS)]
        rows.append(("Rebuild after a game edit", statistics.median(rebuilds), "3"))
        for command in ("--help", "list --json"):
            runs = [seconds(project, *command.split()) for _ in range(REPEATS)]
            rows.append((f"pocket-arcade {command}", statistics.median(runs), "-"))
    print(f"{'Wall clock':28}{'seconds':>9}{'limit':>7}")
    for name, taken, limit in rows:
        print(f"{name:28}{taken:9.2f}{limit:>7}")


if __name__ == "__main__":
    main()
