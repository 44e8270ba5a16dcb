"""No package is loaded at run time. This is all that Pyodide's start-up asks of its loader."""

from pathlib import Path
from site import getsitepackages

from pyodide_js import loadedPackages  # noqa: F401 (a snapshot expects Python to hold it)

SITE_PACKAGES = DSO_DIR = Path(getsitepackages()[0])


def init_loaded_packages() -> None:
    pass
