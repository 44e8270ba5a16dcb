"""A few seeds. The benchmark's part `simulation` runs 200."""

import pytest

from tests.sync.simulation import Simulation


@pytest.mark.parametrize("seed", [0, 1])
def test_once_in_touch_all_agree_each_roll_is_there_once_and_no_secret_was_sent(seed):
    done = Simulation(seed).run(1_000).check().done
    assert len(done) == 15, "Some kind of step was always refused."
