"""The `pocket-arcade` command. Each group of commands imports its heavy parts only when run."""

import argparse
import os
import sys
from collections.abc import Sequence

from builder.commands import new, play, runs, site
from builder.errors import BuildError
from builder.project import include_own_games
from cabinet.errors import BadInput

INTERRUPTED = 130


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import

        print(parser.prog, version("pocket-arcade"))
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pocket-arcade",
        description="Classic games in Python: play them here, or publish them as a static site.",
        epilog="For a command's options, run: pocket-arcade COMMAND --help",
        suggest_on_error=True,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(run=lambda _: parser.print_help())
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for group in (play, site, new, runs):
        group.register(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    arguments = _parser().parse_args(argv)
    include_own_games()
    try:
        return arguments.run(arguments) or 0
    except (BuildError, BadInput, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
