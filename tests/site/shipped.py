"""Runs requests against the very bytecode that the site ships, in Pyodide under Node."""

import json
from pathlib import Path

from rollwise.site import pyodide
from rollwise.site.project import Project


def named(site, part):
    """The name of the one file that has `part` in its name."""
    [name] = [name for name in site if part in name]
    return name


def answers(site, requests):
    """The bridge's answer to each request string, from one interpreter that starts cold."""
    inputs = {
        "library.zip": site[named(site, "/library-")],
        "rules.zip": site[named(site, "/rules-")],
        "requests.json": json.dumps(list(requests)).encode(),
    }
    written = pyodide.run(Project.find(), Path(__file__).with_name("answering.py"), inputs)
    return json.loads(written["answers.json"])
