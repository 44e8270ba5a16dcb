"""Finds, or gets, a Chromium to test with."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SETTING = "ROLLWISE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find(playwright):
    """The one in the setting or on PATH, else Playwright's own, else Debian's."""
    found = os.environ.get(SETTING) or _on_path() or _from_playwright(playwright) or _from_apt()
    if not found:
        raise RuntimeError(f"The tests need Chromium: put it on PATH, or its path in {SETTING}.")
    return shutil.which(found) or found


def _on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def _from_playwright(playwright):
    path = Path(playwright.chromium.executable_path)
    if not path.exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(install, check=False)
    return str(path) if path.exists() else None


def _from_apt():
    if shutil.which("apt-get") and os.geteuid() == 0:
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-yqq", "chromium"], env=environment, check=True)
    return _on_path()
