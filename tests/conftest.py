"""Settings and fixtures for every test."""

import pytest
from hypothesis import settings

from rollwise.site import builder
from rollwise.site.files import Files
from tests.sync.network import Network
from tests.table.evening import Evening

# The same examples on every run, and no deadline, which a busy machine would miss.
settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None)
settings.register_profile("thorough", max_examples=2000, deadline=None)
settings.load_profile("quick")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("first"))


@pytest.fixture(scope="session")
def site() -> Files:
    """The built site, as file names and their bytes."""
    return builder.build()


@pytest.fixture
def shapers():
    """Byron, Odile and Scamp, who have 2, 4 and 3 Energy."""
    return Evening("shapers")


@pytest.fixture
def chaos():
    """Ilya, Mara and Tomas. Mara has Stamina 6, Red 1 and Knockout 60."""
    return Evening("chaos")


@pytest.fixture
def night():
    """Chaos, live: Ilya has 5 Ki and no Red, and Mara has Stamina 6 and Red 1."""
    return Network("chaos")


@pytest.fixture
def tuesday():
    """Shapers, live: Byron, Odile and Scamp, who have 2, 4 and 3 Energy."""
    return Network("shapers")
