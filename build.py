"""Build, serve, test or benchmark Rollwise, setting up whatever is missing.

python3 build.py                 write the static site to dist/
python3 build.py serve [ARGS]    build and serve it; --help lists the options
python3 build.py test [ARGS]     lint, types and every test; with ARGS, only pytest ARGS
python3 build.py bench [NAMES]   the benchmark, or the named parts of it
"""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "tests/requirements.txt"
BIOME = "web/node_modules/@biomejs/biome/bin/biome"
TSC = "web/node_modules/typescript/bin/tsc"


def run(*command: str | Path) -> None:
    """Run a command in the checkout, and stop with its status if it fails."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    if status := subprocess.call(command, cwd=ROOT, env=environment):
        sys.exit(status)


def install(*requirements: str) -> None:
    """Bring .venv up to the pinned versions of some requirements."""
    VENV.mkdir(exist_ok=True)
    stamp = VENV / f"installed-{Path(requirements[-1]).stem}"
    # SQLite has the standard library's one portable file lock: two runs may start at once.
    with closing(sqlite3.connect(VENV / "lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if stamp.exists() and stamp.read_bytes() == PINS.read_bytes():
            return
        print("Installing Python packages into .venv", flush=True)
        run(sys.executable, "-m", "venv", VENV)
        pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        run(PYTHON, *pip, "--constraint", PINS, *requirements)
        stamp.write_bytes(PINS.read_bytes())


def install_tools() -> None:
    install("cattrs")
    run(PYTHON, "-m", "rollwise.site", "set-up")
    install("--requirement", str(PINS))


def lint() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run("node", BIOME, "ci", "--error-on-warnings")
    run(PYTHON, "-m", "mypy")
    run("node", TSC, "--project", "web/tsconfig.json")
    run("node", TSC, "--project", "web/tsconfig.workers.json")


def main(arguments: list[str]) -> None:
    match arguments:
        case []:
            install("cattrs")
            run(PYTHON, "-m", "rollwise.site", "site", "dist")
        case ["serve", *options]:
            install("cattrs")
            run(PYTHON, "-m", "rollwise.site", "serve", *options)
        case ["test", *options]:
            install_tools()
            if not options:
                lint()
            run(PYTHON, "-m", "pytest", *options)
        case ["bench", *names]:
            install_tools()
            run(PYTHON, "-m", "tests.bench", *names)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
