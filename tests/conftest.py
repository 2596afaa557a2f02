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
