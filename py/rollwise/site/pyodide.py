"""Pyodide: the runtime that is shipped, and the same runtime under Node for the build."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rollwise.errors import RollwiseError
from rollwise.site import files, programs
from rollwise.site.cache import cached
from rollwise.site.files import Files
from rollwise.site.project import HERE, Project

STOCK = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
EXPECTED = "3685972878d5"

# How Pyodide keeps iOS off a crash in WebKit's wasm-gc (pyodide/pyodide#5428, #5670).
IOS_CHECK = (b"/iPad|iPhone|iPod/", b"maxTouchPoints")

# Has V8 compile the whole script at once, and so keep all of it for the next launch.
COMPILE_HINT = b"//# allFunctionsCalledOnLoad\n"


def runtime(project: Project) -> Files:
    """The interpreter and its glue code, trimmed. The loader is bundled with our worker."""
    stock = {name: (project.node_modules / "pyodide" / name).read_bytes() for name in STOCK}
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        if not all(part in stock[name] for part in IOS_CHECK):
            raise RollwiseError(f"This {name} would crash on iOS. Pin a Pyodide that detects iOS.")
    if (found := files.digest(*stock.values())) != EXPECTED:
        raise RollwiseError(
            f"This Pyodide ({found}) is not the one that site/trim.mjs and site/stand_ins were "
            "written for. Check them against it, then change EXPECTED in site/pyodide.py."
        )
    script = HERE / "trim.mjs"

    def trim() -> Files:
        print("Trimming Pyodide", file=sys.stderr)
        return _in_a_folder({}, "trim Pyodide", script, project.node_modules)

    pins = (project.web / "package-lock.json").read_bytes()
    trimmed = cached(project, "runtime", files.digest(pins, script.read_bytes()), trim)
    return trimmed | {"pyodide.asm.mjs": COMPILE_HINT + trimmed["pyodide.asm.mjs"]}


def lock_file(project: Project) -> str:
    """Pyodide's lock file without its long list of packages, none of which is ever loaded."""
    stock = json.loads((project.node_modules / "pyodide/pyodide-lock.json").read_bytes())
    return json.dumps(stock | {"packages": {}})


def run(project: Project, script: Path, inputs: Files) -> Files:
    """Run a script's `main()` in Pyodide, and return what it wrote to /job/out.

    The inputs are in /job. Any of `runtime`'s files, library.zip and rules.zip are used as in the
    browser.
    """
    purpose = f"run {script.name} in Pyodide"
    return _in_a_folder(inputs, purpose, HERE / "inside/run.mjs", project.node_modules, script)


def _in_a_folder(inputs: Files, purpose: str, *command: Path) -> Files:
    """A Node script's last argument is the folder, and it writes to out/ there."""
    with TemporaryDirectory() as name:
        job = Path(name)
        files.write(inputs, job)
        (job / "out").mkdir()
        programs.run(purpose, "node", *command, job)
        return files.read(job / "out")
