"""Six devices on a bad network, for 1,000 steps from each of 200 seeds"""

import traceback
from concurrent.futures import ProcessPoolExecutor

from tests.bench.rig import Row
from tests.sync.simulation import Simulation

SEEDS = range(200)


def holds(seed):
    try:
        Simulation(seed).run(1_000).check()
    except Exception:  # noqa: BLE001 (the other seeds are still worth running)
        print(f"Seed {seed}: {traceback.format_exc(limit=-3)}", flush=True)
        return False
    return True


def measure(rig):
    with ProcessPoolExecutor() as pool:
        count = sum(pool.map(holds, SEEDS))
    yield Row("Runs in which all agree, and no secret was sent", count, "", at_least=len(SEEDS))
