"""Other features, in the page and at the command line"""

import subprocess
import sys
from statistics import median

from tests.bench import campaign, stopwatch
from tests.bench.rig import Row

ROLLWISE = "import sys; from rollwise.cli import main; sys.exit(main())"
COMMANDS = ("task --attribute 6", "opposed", "check speed --score 7", "dice 40d20kh10")


def middle(timings):
    return median(timing["dom"] for timing in timings)


def party(app, size):
    campaign.restore(app, campaign.backup(300, size))
    yield "Opening Party", [stopwatch.tap(app, "Party", ".cards .level")]
    yield "Opening a sheet", [stopwatch.tap(app, "Byron", "dialog .meter", 200)]
    yield (
        "One tap of Energy there",
        [stopwatch.tap(app, "Byron: Energy up", ".meter", 200) for _ in range(3)],
    )
    app.tap("Close")
    yield "Opening GM", [stopwatch.tap(app, "GM", ".figure")]
    yield (
        "The party's odds",
        [stopwatch.tap(app, name, ".figure", 200) for name in ("Hard", "Easy") * 3],
    )
    yield "Rolling for all", [stopwatch.roll(app, "Roll for") for _ in range(3)]
    yield "Aiming for a chance", [stopwatch.tap(app, "Aim", "dialog .headline", 200)]
    app.tap("Close")
    yield "Calling a check", [stopwatch.tap(app, "Call", ".odds", 200)]
    yield "Rolling the rest", [stopwatch.tap(app, "Roll the rest", ".odds", 200)]


def measure(rig):
    with rig.app() as app:
        for name, timings in party(app, 200):
            yield Row(f"{name}, 200 characters", middle(timings), "ms")
    with rig.app() as app:
        app.go("Dice")
        app.fill("Dice", "d4")
        for notation in ("3d6", "200d6", "40d20kh10", "100d100", "30d12kl7+9d8-2d100"):
            chart = stopwatch.type_in(app, "Dice", notation, ".odds")
            yield Row(f"The chart of {notation}", chart["dom"], "ms")
            yield Row(f"Rolling {notation}", stopwatch.roll(app)["dom"], "ms")
    for command in COMMANDS:
        line = [sys.executable, "-c", ROLLWISE, *command.split()]
        runs = [stopwatch.timed(lambda line=line: subprocess.check_output(line)) for _ in range(3)]
        yield Row(f"rollwise {command}", median(runs), "ms")
