import pytest

from tests.table.evening import Evening


@pytest.fixture
def shapers():
    """Byron, Odile and Scamp, who have 2, 4 and 3 Energy."""
    return Evening("shapers")


@pytest.fixture
def chaos():
    """Ilya, Mara and Tomas. Mara has Stamina 6, Red 1 and Knockout 60."""
    return Evening("chaos")
