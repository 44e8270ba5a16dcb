"""The pytest plugin behind `build.py test --quick`: it leaves out browsers and builds."""

from pathlib import Path

TESTS = Path(__file__).parent
SLOW_PATHS = {
    TESTS / "browser",
    TESTS / "site/test_installed.py",
    TESTS / "site/test_game_packages.py",
}


def pytest_ignore_collect(collection_path):
    return collection_path in SLOW_PATHS or None  # False would overrule pytest's own choices.


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if "site" in item.fixturenames])
    items[:] = [item for item in items if "site" not in item.fixturenames]
