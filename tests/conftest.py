import os
import subprocess
import sys
from pathlib import Path

import pytest

from builder.languages import asset_folders, build_languages
from cabinet import language


@pytest.fixture(scope="session", autouse=True)
def _fonts():
    language.look_in(build_languages(asset_folders()).folder)


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    language.use(language.ENGLISH)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder. Set POCKET_ARCADE_SITE to test one that is already built."""
    if built := os.environ.get("POCKET_ARCADE_SITE"):
        return Path(built)
    out = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "builder", "build", "--out", out], check=True)
    return out
