"""`new`: a small working game to start from."""

import argparse
import keyword
import re

import games
from builder.commands import Subparsers
from builder.errors import BuildError
from builder.paths import ROOT
from builder.project import project_folder

STARTER = ROOT / "builder" / "starter"
NAME = re.compile(r"[a-z][a-z0-9_]{0,23}")
# assets/cabinet/ is shared, and `games.catalogue` is a function.
RESERVED = {"cabinet", "catalogue"}
OWN_CONFTEST = '''"""Lets tests import this folder's games."""

from builder.project import include_own_games

include_own_games()
'''


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "new",
        help="start a game of your own",
        description="Write a small working game, with a test, into games/, assets/ and tests/.",
    )
    parser.add_argument("name", metavar="NAME", help="such as snake or space_race")
    parser.set_defaults(run=_new)


def _new(arguments: argparse.Namespace) -> None:
    name: str = arguments.name
    if not NAME.fullmatch(name) or keyword.iskeyword(name) or name in RESERVED:
        raise BuildError(
            f"{name!r} cannot name a game. Use up to 24 lower-case letters, digits and "
            "underscores, starting with a letter, and no word that Python or the arcade reserves."
        )
    project = project_folder()
    code, assets, tests = (project / part / name for part in ("games", "assets", "tests/games"))
    if name in games.catalogue().names or any(it.exists() for it in (code, assets, tests)):
        raise BuildError(f"There is already a game or a folder called {name}. Choose another name.")

    copies = {code / file.name: file for file in sorted(STARTER.glob("game/*.py"))}
    copies[assets / "poster.svg"] = STARTER / "poster.svg"
    copies[tests / f"test_{name}.py"] = STARTER / "test_game.py.txt"
    title = name.replace("_", " ").title()
    texts = {
        target: source.read_text("utf-8").replace("$name", name).replace("$title", title)
        for target, source in copies.items()
    }
    if project != ROOT:
        texts[tests / "conftest.py"] = OWN_CONFTEST
    for target, text in texts.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, "utf-8")
        print(f"Wrote {target.relative_to(project)}")
    arcade = "./build.sh" if project == ROOT else "pocket-arcade"
    test = "./build.sh test" if project == ROOT else "pytest"
    print(f"\nPlay it:  {arcade} play {name}\nTest it:  {test} tests/games/{name}")
