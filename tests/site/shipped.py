"""Runs requests against the very bytecode that the site ships, in Pyodide under Node."""

import json
import sys
from importlib import import_module
from pathlib import Path

from rollwise.site import pyodide
from rollwise.site.project import Project

zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")


def named(site, part):
    """The name of the one file that has `part` in its name."""
    [name] = [name for name in site if part in name]
    return name


def zip_in(site, part):
    return zstd.decompress(site[named(site, f"/{part}-")])


def answers(site, requests):
    """The bridge's answer to each text and attachment, from one interpreter that starts cold."""
    inputs = {
        **{name: site[named(site, name)] for name in ("pyodide.asm.mjs", "pyodide.asm.wasm")},
        "library.zip": zip_in(site, "library"),
        "rules.zip": zip_in(site, "rules"),
        "requests.json": json.dumps([(text, data.hex()) for text, data in requests]).encode(),
    }
    written = pyodide.run(Project.find(), Path(__file__).with_name("answering.py"), inputs)
    return json.loads(written["answers.json"])
