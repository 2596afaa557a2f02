"""`play`: the arcade in a desktop window."""

import argparse
import runpy
import sys

from builder.commands import Subparsers
from builder.errors import BuildError
from builder.paths import ROOT


def register(subparsers: Subparsers) -> None:
    about = "play in a desktop window"
    parser = subparsers.add_parser("play", help=about, description=f"{about.capitalize()}.")
    parser.add_argument("game", nargs="?", metavar="GAME", help="skip the launcher")
    parser.set_defaults(run=_play)


def _play(arguments: argparse.Namespace) -> None:
    from builder.languages import asset_folders, build_languages
    from cabinet import language

    try:
        language.look_in(build_languages(asset_folders()).folder)
    except BuildError as error:
        print(f"Playing in English, in pygame's own font: {error}", file=sys.stderr)
    sys.argv[1:] = [arguments.game] if arguments.game else []
    runpy.run_path(str(ROOT / "main.py"), run_name="__main__")
