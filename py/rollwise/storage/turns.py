"""The turn order as the GM's devices save it, and the part of a scene that players are sent."""

from dataclasses import dataclass

from rollwise.errors import RollwiseError
from rollwise.tracks import Level

MOST_COMBATANTS = 100


@dataclass(frozen=True)
class Combatant:
    who: str
    score: int
    included: bool = False
    """They take their turns even while they are out."""


@dataclass(frozen=True)
class Turns:
    order: tuple[Combatant, ...]
    current: str
    round: int = 1
    done: tuple[str, ...] = ()
    """Those who have had their turn in this round, so that reordering gives nobody two, or none."""
    seen: str = ""
    """Whose turn the players take it to be. It stands still while a hidden NPC acts."""
    seen_round: int = 1
    dice: str = ""
    """What those who join late roll."""

    def __post_init__(self) -> None:
        if self.current not in self.ids:
            raise RollwiseError("A turn order needs someone whose turn it is.")

    @property
    def ids(self) -> list[str]:
        return [each.who for each in self.order]


@dataclass(frozen=True)
class SeenCombatant:
    score: int
    is_current: bool = False
    who: str = ""
    """One of the party, whose sheet has the rest. An NPC's id could show a gap."""
    name: str = ""
    conditions: tuple[str, ...] = ()
    is_out: bool = False


@dataclass(frozen=True)
class PlayersView:
    scene: str = ""
    name: str = ""
    clocks: tuple[Level, ...] = ()
    order: tuple[SeenCombatant, ...] = ()
    round: int = 0
