"""The user's project: this checkout, or any folder with its own games/ and assets/."""

import os
from pathlib import Path

import games
from builder.paths import ROOT


def project_folder() -> Path:
    """Where new games and builds go. build.sh sets POCKET_ARCADE_PROJECT to its own folder."""
    here = Path(os.environ.get("POCKET_ARCADE_PROJECT", ".")).resolve()
    return ROOT if here.is_relative_to(ROOT) else here


def include_own_games() -> None:
    """List the project's games beside the arcade's, and ahead of any with the same name."""
    own = str(project_folder() / "games")
    if own not in games.__path__:
        games.__path__.insert(0, own)
