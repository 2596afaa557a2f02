"""Copies the app into a clean folder by allow-list, and has pygbag pack that."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import games
from builder.errors import BuildError
from builder.paths import ROOT

CODE = {".py"}
ASSETS = {
    *(".bmp", ".jpeg", ".jpg", ".png", ".svg"),
    *(".flac", ".mp3", ".ogg", ".wav"),
    *(".csv", ".json", ".txt"),
    *(".otf", ".ttf"),
}
# Translations are compiled into packs of their own, which the build adds.
UNSTAGED_FOLDERS = {"__pycache__", "generated", "locales"}
# pygbag's own runtime needs sounds turned into Ogg. Ours has the browser decode them.
AS_THEY_ARE = ("--no_opt", "--disable-sound-format-error")
# pygbag only goes to its CDN for a template or an icon, and it is given both.
NO_CDN = "http://127.0.0.1:9/"


def choose_games(wanted: str | None) -> list[str]:
    """The games of a list such as "pool,flappy", or all of them."""
    catalogue = games.catalogue()
    names = set(catalogue.names if wanted is None else wanted.lower().replace(",", " ").split())
    if not names or not names <= set(catalogue.names):
        unknown = ", ".join(sorted(names.difference(catalogue.names)))
        raise BuildError(f"There is no game called “{unknown}”. Try: {', '.join(catalogue.names)}.")
    return sorted(names)


def asset_folders(names: list[str]) -> list[Path]:
    """The shared assets, then each game's."""
    return [ROOT / "assets" / "cabinet", *(_home(name) / "assets" / name for name in names)]


def _home(name: str) -> Path:
    """The project that holds a game, found without running any of the game's code."""
    folders = map(Path, games.__path__)
    return next(it.parent for it in folders if (it / name / "__init__.py").is_file())


def stage(names: list[str], app: Path) -> None:
    folders = {"cabinet": (ROOT / "cabinet", CODE)}
    folders |= {f"games/{name}": (_home(name) / "games" / name, CODE) for name in names}
    folders |= {f"assets/{folder.name}": (folder, ASSETS) for folder in asset_folders(names)}
    copies = {Path(name): ROOT / name for name in ("main.py", "games/__init__.py")}
    for target, (source, suffixes) in folders.items():
        copies |= {target / file.relative_to(source): file for file in _allowed(source, suffixes)}
    for name, source in copies.items():
        (app / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, app / name)


def _allowed(folder: Path, suffixes: set[str]) -> Iterator[Path]:
    for file in sorted(folder.glob("*")):
        if (
            file.name.startswith(".")
            or file.name in UNSTAGED_FOLDERS
            or file.stem.endswith("-pygbag")
        ):
            continue
        if file.is_symlink():
            print(f"Left out {file}: links are not followed", file=sys.stderr)
        elif file.is_dir():
            yield from _allowed(file, suffixes)
        elif file.suffix.lower() in suffixes:
            yield file
        else:
            kinds = " ".join(sorted(suffixes))
            print(f"Left out {file}: this folder ships only {kinds}", file=sys.stderr)


def pack(app: Path) -> Path:
    """Run pygbag on the staged app, and return its .apk."""
    command: list[str | Path] = [sys.executable, "-m", "pygbag", "--build", *AS_THEY_ARE]
    command += ["--cdn", NO_CDN, "--template", ROOT / "default.tmpl"]
    command += ["--icon", ROOT / "favicon.png", app]
    quiet = os.environ | {"PYTHONWARNINGS": "ignore"}
    result = subprocess.run(command, cwd=app, env=quiet, capture_output=True, text=True)
    if result.returncode:
        last_line = (result.stdout + result.stderr).strip().splitlines()[-1]
        raise BuildError(f"pygbag could not pack the games: {last_line}")
    return app / "build" / "web" / f"{app.name}.apk"
