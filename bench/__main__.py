"""Runs every benchmark in turn, or one with its own arguments."""

import argparse
import pkgutil
import subprocess
import sys
from pathlib import Path


def benchmarks() -> list[str]:
    """The modules that can be run. The rest are their helpers."""
    folder = Path(__file__).parent
    return [
        name
        for _finder, name, is_package in pkgutil.iter_modules([str(folder)])
        if not (is_package or name == "__main__")
        and '"__main__"' in (folder / f"{name}.py").read_text("utf-8")
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench", description=__doc__)
    parser.add_argument("name", nargs="?", choices=benchmarks())
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options, failed = parser.parse_args(), []
    for name in [options.name] if options.name else benchmarks():
        print(f"\n== {name}", flush=True)
        if subprocess.call([sys.executable, "-m", f"bench.{name}", *options.arguments]):
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


main()
