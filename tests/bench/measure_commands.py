"""The command line, from its start to its end, on a usual input and a large one"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench import stopwatch
from tests.bench.rig import Figures
from tests.test_games import EXAMPLE

ROLLWISE = (sys.executable, "-c", "import sys; from rollwise.cli import main; sys.exit(main())")
MODIFIERS = " --modifier 7" * 200
COMMANDS = {
    "task": ("--attribute 6", f"--attribute 900 --skilled-helpers 199 --json{MODIFIERS}"),
    "opposed": ("--face 58 48", f"--difficulty -900 900 --json{MODIFIERS}"),
    "check": ("speed --score 7", f"stamina --score 17+3 --repeats 99 --red 50{MODIFIERS}"),
    "resist": ("--score 60", f"--score 900 --red 50 --ki 2 --json{MODIFIERS}"),
    "dice": ("4d6kh3+2", "150d100kh20+50d6!"),
}


def measure(_rig):
    with TemporaryDirectory() as folder:
        # With its bytecode kept, as an installed package has.
        kept = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        environment = os.environ | kept

        def whole(*line, runs=3):
            def run():
                subprocess.run(line, env=environment, check=True, capture_output=True)

            return median(stopwatch.timed(run) for _ in range(runs))

        def until_serving():
            line = [*ROLLWISE, "serve", "--port", "0"]
            with subprocess.Popen(line, env=environment, stdout=subprocess.PIPE) as server:
                ms = stopwatch.timed(server.stdout.readline)
                server.terminate()
            return ms

        whole(*ROLLWISE, "task", runs=1)
        yield Figures("Milliseconds", ["Usual", "large"])
        yield Figures("python -c pass", [whole(sys.executable, "-c", "pass")])
        yield Figures("import rollwise", [whole(sys.executable, "-c", "import rollwise")])
        for name, inputs in COMMANDS.items():
            yield Figures(name, [whole(*ROLLWISE, name, *each.split()) for each in inputs])
        yield Figures("site, once built", [whole(*ROLLWISE, "site", f"{folder}/site", runs=1)])
        added = ("site", f"{folder}/added", "--game", EXAMPLE)
        yield Figures("site --game, once built", [whole(*ROLLWISE, *added, runs=1)])
        yield Figures("serve, until it listens", [until_serving()])
