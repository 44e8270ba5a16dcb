"""Compiles the Python that the browser runs, and trims the library to what is used."""

import json
import sys
from dataclasses import dataclass

from rollwise.errors import RollwiseError
from rollwise.site import files, pyodide, wheels
from rollwise.site.cache import cached
from rollwise.site.files import Files
from rollwise.site.project import HERE, Project

# The standard library imports these inside functions, where the survey cannot see them.
IMPORTED_LATE = {
    "_py_warnings.pyc",
    "copy.pyc",
    "encodings/ascii.pyc",
    "encodings/cp437.pyc",
    "encodings/cp1252.pyc",
    "encodings/latin_1.pyc",
    "encodings/utf_8_sig.pyc",
    "encodings/utf_16.pyc",
    "encodings/utf_16_be.pyc",
    "encodings/utf_16_le.pyc",
    "heapq.pyc",
    "_pylong.pyc",
}


@dataclass(frozen=True)
class Bytecode:
    """Two zips, so that an update to our code leaves the larger one as it was."""

    library: bytes
    rules: bytes
    manifest: str


def build(project: Project, games: Files) -> Bytecode:
    micropip, dependencies = wheels.pinned(project)
    stock = (project.node_modules / "pyodide/python_stdlib.zip").read_bytes()

    inputs = {"micropip.whl": micropip, "sources.zip": stock, **_as_wheels(dependencies)}
    library = _step(project, "library", "install.py", inputs)

    whole = {"library.zip": files.pack(library)}
    inputs = {"micropip.whl": micropip, **whole, **_as_wheels(wheels.ours(project) | games)}
    rules = files.pack(_step(project, "rules", "install.py", inputs))

    survey = _step(project, "imports", "survey.py", {**whole, "rules.zip": rules})
    used = IMPORTED_LATE.union(json.loads(survey["used.json"]))
    trimmed = files.pack({name: library[name] for name in used})
    return Bytecode(trimmed, rules, survey["manifest.json"].decode())


def _as_wheels(named: Files) -> Files:
    return {f"wheels/{name}": wheel for name, wheel in named.items()}


def _step(project: Project, step: str, script: str, inputs: Files) -> Files:
    def run() -> Files:
        print(f"Preparing Python's {step}", file=sys.stderr)
        made = pyodide.run(project, HERE / "inside" / script, inputs)
        if "error.txt" in made:
            raise RollwiseError(made["error.txt"].decode())
        return made

    tools = [(HERE / "inside" / name).read_bytes() for name in (script, "run.mjs")]
    return cached(project, step, files.digest(*tools, *inputs.values()), run)
