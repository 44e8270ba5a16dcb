"""What Chaos leaves to the GM."""

from dataclasses import dataclass

from rollwise.parsing import require_whole

MOST_PENALTY = 100


@dataclass(frozen=True)
class Rules:
    whole_margin: bool = False
    """Whether every point of margin is a bonus, or only those past 2."""
    repeat_step: int = 1
    resist_penalty: int = 10
    low_scores_fail: bool = False
    speed_rate: int = 1

    def __post_init__(self) -> None:
        require_whole(self.repeat_step, "repeat_step", least=0, most=2)
        require_whole(self.resist_penalty, "resist_penalty", least=0, most=MOST_PENALTY)
        require_whole(self.speed_rate, "speed_rate", least=1, most=2)


DEFAULT_RULES = Rules()
