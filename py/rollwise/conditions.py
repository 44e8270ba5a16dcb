"""Conditions that the GM puts on a character. A game's own are worked out from the sheet."""

from dataclasses import dataclass

from rollwise.names import require_name
from rollwise.parsing import require_whole

MOST_CONDITIONS = 20
MOST_ROUNDS = 999


@dataclass(frozen=True)
class Condition:
    name: str
    modifier: int = 0
    """As the game's own modifiers go, so a plus may be harder."""
    stat: str = ""
    """The only one that the modifier is for."""
    scene: str = ""
    """The one that it ends with."""
    rounds: int = 0
    """How many more of its bearer's turns it lasts. With 0 they are not counted."""
    is_new: bool = False
    """It came during its bearer's turn, which therefore does not count."""

    def __post_init__(self) -> None:
        require_name(self.name)
        require_whole(self.modifier, "modifier")
        require_whole(self.rounds, "rounds", least=0, most=MOST_ROUNDS)


@dataclass(frozen=True)
class Tag:
    """Any condition, as it is shown beside a name."""

    name: str
    detail: str = ""
    is_out: bool = False
    """It keeps them out of group rolls and turns."""
    clear: str = ""
    """The game's action with which the GM can end it."""

    @property
    def text(self) -> str:
        return f"{self.name} · {self.detail}" if self.detail else self.name
