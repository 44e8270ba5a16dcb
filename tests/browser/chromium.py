"""Finds, or gets, a Chromium to test with, and spares it needless work."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from rollwise.site.cache import locked
from rollwise.site.project import Project

SETTING = "ROLLWISE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

# Optimising Python's wasm takes as much processor time as the rest of a launch, and a test is over
# before that pays off.
UNOPTIMISED_WASM = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
# Each new window, even a headless one, would load two pages for its address bar's suggestions.
UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"


def find(playwright):
    """The one in the setting or on PATH, else Playwright's own, else Debian's."""
    # Of several test processes one installs, and the others do not take a half-installed browser.
    with locked(Project.find(), "chromium"):
        found = os.environ.get(SETTING) or _on_path() or _from_playwright(playwright) or _from_apt()
    if not found:
        raise RuntimeError(f"The tests need Chromium: put it on PATH, or its path in {SETTING}.")
    return shutil.which(found) or found


def without_unused_features(playwright, path):
    """An argument that adds to Playwright's disabled features, as Chromium heeds only one list."""
    with playwright.chromium.launch(executable_path=path) as browser:
        command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    theirs = re.findall(r"--disable-features=([^\s\"]+)", command)[-1]
    return f"--disable-features={theirs},{UNUSED_FEATURES}"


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
