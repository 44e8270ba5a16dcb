"""Pyodide: the runtime that is shipped, and the same runtime under Node for the build."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from rollwise.errors import RollwiseError
from rollwise.site import files, programs
from rollwise.site.files import Files
from rollwise.site.project import HERE, Project

# How Pyodide keeps iOS off a crash in WebKit's wasm-gc (pyodide/pyodide#5428, #5670).
IOS_CHECK = (b"/iPad|iPhone|iPod/", b"maxTouchPoints")

# Has V8 compile the whole script at once, and so keep all of it for the next launch.
COMPILE_HINT = b"//# allFunctionsCalledOnLoad\n"


def runtime(project: Project) -> Files:
    """The interpreter and its glue code. The loader, pyodide.mjs, is bundled with our worker."""
    folder = project.node_modules / "pyodide"
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        source = (folder / name).read_bytes()
        if not all(part in source for part in IOS_CHECK):
            raise RollwiseError(f"This {name} would crash on iOS. Pin a Pyodide that detects iOS.")
    shipped = files.read(folder, "pyodide.asm.*")
    return shipped | {"pyodide.asm.mjs": COMPILE_HINT + shipped["pyodide.asm.mjs"]}


def lock_file(project: Project) -> str:
    """Pyodide's lock file without its long list of packages, none of which is ever loaded."""
    stock = json.loads((project.node_modules / "pyodide/pyodide-lock.json").read_bytes())
    return json.dumps(stock | {"packages": {}})


def run(project: Project, script: Path, inputs: Files) -> Files:
    """Run a script's `async def main()` in Pyodide, and return what it wrote to /job/out.

    The inputs are in /job. One named library.zip replaces the standard library, and one named
    rules.zip is importable, both as in the browser.
    """
    with TemporaryDirectory() as name:
        job = Path(name)
        files.write(inputs, job)
        (job / "out").mkdir()
        arguments = (HERE / "inside/run.mjs", project.node_modules / "pyodide", job, script)
        programs.run(f"run {script.name} in Pyodide", "node", *arguments)
        return files.read(job / "out")
