import pytest

from tests.screens.phone import Phone


@pytest.fixture
def quick():
    return Phone()


@pytest.fixture
def at_shapers(shapers):
    return Phone(shapers)


@pytest.fixture
def at_chaos(chaos):
    return Phone(chaos)
