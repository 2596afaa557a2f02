"""Where the project's files are, and where the user's cache is."""

import os
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parent.parent
"""The checkout, or the same tree inside an installed package, where it is read-only."""


def cache_folder() -> Path:
    """The user's cache. POCKET_ARCADE_CACHE moves it."""
    chosen = os.environ.get("POCKET_ARCADE_CACHE")
    return Path(chosen).resolve() if chosen else platformdirs.user_cache_path("pocket-arcade")
