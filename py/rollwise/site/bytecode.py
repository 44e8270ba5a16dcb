"""Compiles the Python that the browser runs, and trims the library to what is used."""

import json
import sys
from dataclasses import dataclass

from rollwise.errors import RollwiseError
from rollwise.site import files, pyodide, wheels
from rollwise.site.cache import cached
from rollwise.site.files import Files
from rollwise.site.project import HERE, Project

STAND_INS = {
    "asyncio/__init__.pyc": "stand_ins/asyncio.pyc",
    "asyncio/_original.pyc": "asyncio/__init__.pyc",
    "pyodide/__init__.pyc": "stand_ins/pyodide.pyc",
    "pyodide/_package_loader.pyc": "stand_ins/package_loader.pyc",
    "sitecustomize.pyc": "stand_ins/sitecustomize.pyc",
}


@dataclass(frozen=True)
class Bytecode:
    """Two zips in Zstandard, so that an update to our code leaves the library as it was."""

    library: bytes
    rules: bytes
    manifest: str


def build(project: Project, games: Files) -> Bytecode:
    micropip, dependencies = wheels.pinned(project)
    stock = files.unpack((project.node_modules / "pyodide/python_stdlib.zip").read_bytes())
    sources = files.pack(stock | files.read(HERE, "stand_ins/*.py"))

    inputs = {"micropip.whl": micropip, "sources.zip": sources, **_as_wheels(dependencies)}
    library = _step(project, "library", "install.py", inputs)

    whole = {"library.zip": files.pack(library)}
    inputs = {"micropip.whl": micropip, **whole, **_as_wheels(wheels.ours(project) | games)}
    rules = _step(project, "rules", "install.py", inputs)

    library |= {name: library[source] for name, source in STAND_INS.items()}
    zips = {"library.zip": files.pack(library), "rules.zip": files.pack(rules)}
    survey = _step(project, "imports", "survey.py", pyodide.runtime(project) | zips)
    used = {"asyncio/_original.pyc", *json.loads(survey["used.json"])}
    return Bytecode(
        _compressed(project, {name: library[name] for name in used}),
        _compressed(project, rules | {"dataclass_methods.pyc": survey["methods.pyc"]}),
        survey["manifest.json"].decode(),
    )


def _compressed(project: Project, modules: Files) -> bytes:
    return _step(project, "downloads", "compress.py", {"plain": files.pack(modules)})["compressed"]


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
