"""Exact odds, uncached, with every chance made a Fraction, against icepool"""

import json
from pathlib import Path

from rollwise.site import pyodide
from rollwise.site.project import Project
from tests.bench import peer, racing
from tests.bench.rig import Row
from tests.site.shipped import zip_in

TARGETS = {"Opposed odds": 10, "24d20": 30, "200d6": 30}


def measure(rig):
    inputs = {
        "icepool.zip": peer.icepool_wheel()[1],
        "ours.zip": zip_in(rig.site, "rules"),
    }
    written = pyodide.run(Project.find(), Path(racing.__file__), inputs)
    runtimes = {"CPython": racing.race(), "Pyodide": json.loads(written["medians.json"])}
    for runtime, medians in runtimes.items():
        for name, (ours, theirs) in medians.items():
            yield Row(f"{name} in {runtime}", ours, "ms")
            ratio, least = theirs / ours, TARGETS.get(name, 2)
            yield Row(f"{name} in {runtime}, faster than icepool", ratio, "×", at_least=least)
