"""The benchmark. Each measure_NAME.py here has a `measure(rig)` that yields rows."""

import importlib
import os
import platform
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from rollwise.site import builder
from tests.bench.rig import Rig
from tests.browser import chromium
from tests.browser.pages import Pages

PARTS = sorted(p.stem.removeprefix("measure_") for p in Path(__file__).parent.glob("measure_*.py"))


def main(names):
    if not set(names) <= set(PARTS):
        sys.exit(f"Choose from: {', '.join(PARTS)}.")
    site = builder.build()
    with sync_playwright() as playwright, Pages(site) as pages:
        browser = subprocess.check_output([chromium.find(playwright), "--version"], text=True)
        print(f"{browser.strip()}; {platform.machine()}, {os.cpu_count()} cores")
        rig = Rig(playwright, site, pages.url)
        for name in names or PARTS:
            part = importlib.import_module(f"tests.bench.measure_{name}")
            print(f"\n{part.__doc__.splitlines()[0]}")
            start = time.monotonic()
            for row in part.measure(rig):
                print(f"  {row}", flush=True)
            print(f"  ({name} took {time.monotonic() - start:.0f} s)")


if __name__ == "__main__":
    main(sys.argv[1:])
