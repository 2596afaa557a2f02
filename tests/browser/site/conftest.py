import pytest

from tests.browser.servers import Stalling, serving


@pytest.fixture
def stalling(site):
    """A host that keeps the loading page up, until `closing` is set."""
    with serving({"/": site}, Stalling) as server:
        yield server
