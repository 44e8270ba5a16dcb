"""The ten stats, and scores as a sheet writes them."""

from dataclasses import dataclass
from functools import lru_cache

from rollwise.errors import RollwiseError
from rollwise.names import folded
from rollwise.parsing import plain, read_number
from rollwise.wording import listed

STARTING_SCORE = 5
USUAL_LIMIT = 15
BROKEN_LIMIT = 20


@dataclass(frozen=True)
class Stat:
    name: str
    checked_for: str = ""
    harder: str = ""
    hopeless_up_to: int = 0
    """The highest score at which every check fails, where the table plays that rule."""
    resists: tuple[str, ...] = ()
    """What a failure leads to. These stats also wear down through a scene."""


_STATS = (
    Stat(
        "Strength",
        "keeping a grip or a footing, pushing, pulling, or bearing a load at a bad angle",
        "a car that swerves, or ground that gives way",
        hopeless_up_to=2,
    ),
    Stat(
        "Stamina",
        "pushing on once exhausted",
        "each further check in the scene",
        hopeless_up_to=2,
        resists=("knockout",),
    ),
    Stat(
        "Agility",
        "balancing, squeezing through, reaching or a tricky crossing, but not holds or locks",
        "a narrow or shaky edge, or a tight gap",
        hopeless_up_to=2,
    ),
    Stat(
        "Speed",
        "holding a pace through snow, brush or a crowd, or catching someone who trips "
        "(a parry does that too)",
        "deep snow, or branches in the way",
        hopeless_up_to=2,
    ),
    Stat("Beauty"),
    Stat(
        "Intelligence",
        "seeing a connection, learning, or staying focused under pressure",
        "stress, a deadline, or a Resist failed not long ago",
        hopeless_up_to=2,
    ),
    Stat(
        "Fortitude",
        "bearing torture, interrogation or stress",
        "each further check in the scene",
        hopeless_up_to=2,
        resists=("primal_nature", "distraction"),
    ),
    Stat(
        "Wisdom",
        "dimly sensing magic, how strong it is, or what is about to happen",
        "magic that muddles the reading",
    ),
    Stat(
        "Perception",
        "spotting a detail, a lie or a follower; it is the most common check",
        "bad light, noise, a crowd, or someone who is hiding",
        hopeless_up_to=3,
    ),
    Stat("Charisma"),
)
STATS = {stat.name.lower(): stat for stat in _STATS}
ROLLED_ONCE = STATS["stamina"].resists
"""Fortitude's Resists keep coming instead, until their source is gone."""


def stat_key(name: str) -> str:
    key = folded(str(name))
    if key not in STATS:
        raise RollwiseError(f"Pick a stat: {listed([s.name for s in _STATS], 'or')}.", "stat")
    return key


@dataclass(frozen=True)
class Score:
    base: int = STARTING_SCORE
    bonus: int = 0

    @property
    def value(self) -> int:
        """A bonus cannot break the limit; only the base can."""
        return min(self.base + self.bonus, max(USUAL_LIMIT, self.base))

    def __str__(self) -> str:
        return f"{self.base}+{self.bonus}" if self.bonus else str(self.base)


@lru_cache(maxsize=256)  # Every sheet that is loaded reads ten.
def read_score(text: str, field: str) -> Score:
    """A score such as `7` or `7+3`."""
    base, plus, bonus = plain(text, field).removeprefix("+").partition("+")
    return Score(
        read_number(base, field, least=1, most=BROKEN_LIMIT, empty=None),
        read_number(bonus, field, least=0, empty=None) if plus else 0,
    )
