"""Build, serve, test or benchmark Rollwise, setting up whatever is missing.

python3 build.py                 write the static site to dist/
python3 build.py --game PATH     the same, with a game added from a folder or wheel
python3 build.py serve [ARGS]    build and serve it; --help lists the options
python3 build.py test [ARGS]     lint, types and every test; with ARGS, only pytest ARGS
python3 build.py test --quick    lint, types and the tests that need no browser and no build
python3 build.py bench [NAMES]   the benchmark, or the named parts of it
"""

from __future__ import annotations

import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "tests/requirements.txt"
BIOME = "web/node_modules/@biomejs/biome/bin/biome"
TSC = "web/node_modules/typescript/bin/tsc"
# A spare process uses the time that others spend waiting on a browser. Tests differ a hundredfold
# in length, so one that runs out takes over some of another's.
IN_PARALLEL = (f"--numprocesses={min((os.cpu_count() or 1) + 1, 6)}", "--dist=worksteal")


def run(*command: str | Path) -> None:
    """Run a command, and stop with its status if it fails."""
    if status := subprocess.call(command):
        sys.exit(status)


def run_captured(command: tuple[str | Path, ...]) -> subprocess.CompletedProcess[bytes]:
    """Run a command, and keep its output for later."""
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)


def finish_with(module: str, *arguments: str) -> None:
    """Become a module's process where the system allows it, so that signals reach the module."""
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)
    run(*command)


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
    """Run the linters side by side, and stop if any fails, once all have had their say."""
    commands: list[tuple[str | Path, ...]] = [
        (PYTHON, "-m", "ruff", "check"),
        (PYTHON, "-m", "ruff", "format", "--check"),
        ("node", BIOME, "ci", "--error-on-warnings"),
        (PYTHON, "-m", "mypy"),
        ("node", TSC, "--project", "web/tsconfig.json"),
        ("node", TSC, "--project", "web/tsconfig.workers.json"),
    ]
    failure = 0
    with ThreadPoolExecutor() as pool:
        for done in pool.map(run_captured, commands):
            sys.stdout.buffer.write(done.stdout)
            sys.stdout.buffer.flush()
            failure = failure or done.returncode
    if failure:
        sys.exit(failure)


def run_tests(*options: str) -> None:
    install_tools()
    if not options:
        lint()
        finish_with("pytest", *IN_PARALLEL)
    elif options == ("--quick",):
        lint()
        finish_with("pytest", *IN_PARALLEL, "-p", "tests.quick")
    else:
        finish_with("pytest", *options)


def main(command: str = "build", *options: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - This file runs on older ones, to say so.
        sys.exit("Rollwise needs Python 3.11 or later.")
    if command.startswith("--game"):
        command, options = "build", (command, *options)
    if command in ("test", "bench"):
        os.chdir(ROOT)  # The others take paths from where they were typed.
    if command == "build":
        install("cattrs")
        finish_with("rollwise.site", "site", str(ROOT / "dist"), *options)
    elif command == "serve":
        install("cattrs", "segno", "nostr-sdk")
        finish_with("rollwise.site", "serve", *options)
    elif command == "test":
        run_tests(*options)
    elif command == "bench":
        install_tools()
        finish_with("tests.bench", *options)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    os.environ["PYTHONPATH"] = str(ROOT / "py")
    main(*sys.argv[1:])
