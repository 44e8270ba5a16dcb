"""A few seeds, or 200 with `--hypothesis-profile=thorough`."""

import pytest
from hypothesis import settings

from tests.sync.simulation import Simulation

IS_THOROUGH = settings.get_current_profile_name() == "thorough"


@pytest.mark.parametrize("seed", [0, 1])
def test_once_in_touch_all_agree_each_roll_is_there_once_and_no_secret_was_sent(seed):
    done = Simulation(seed).run(1_000).check().done
    assert len(done) == 15, "Some kind of step was always refused."


if IS_THOROUGH:

    @pytest.mark.parametrize("seed", range(2, 200))
    def test_the_same_from_many_seeds(seed):
        assert Simulation(seed).run(1_000).check().done
