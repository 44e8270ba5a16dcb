"""A Chaos check as it is picked and typed."""

from dataclasses import dataclass, field

from rollwise.chaos.check import STANDARD
from rollwise.chaos.sheet import Wear
from rollwise.chaos.stats import STARTING_SCORE
from rollwise.modifiers import Modifier


@dataclass(frozen=True)
class StatForm:
    stat: str = "perception"
    score: str = str(STARTING_SCORE)
    difficulty: str = str(STANDARD)
    modifier: str = ""
    modifiers: tuple[Modifier, ...] = ()
    repeats: dict[str, str] = field(default_factory=dict)
    """Anyone's earlier checks in this scene, by stat."""
    repeats_as_of: dict[str, str] = field(default_factory=dict)
    """Where the table's own count stood for each. Once that moves on, it takes over."""


@dataclass(frozen=True)
class ResistForm:
    name: str = "stun"
    scores: dict[str, str] = field(default_factory=dict)
    """By Resist, so that one typed for Stun is never taken for Poison."""
    modifier: str = ""
    modifiers: tuple[Modifier, ...] = ()
    failed_by: str = ""
    """How badly the check that led here failed. A character's comes from the sheet."""
    unrelated: bool = False
    """This is not the Resist that the sheet has due, though it is of that kind."""
    death: bool = False
    """It is against Death, which has one score with Knockout."""


@dataclass(frozen=True)
class CheckForm:
    """With a `who`, scores, Red damage and repeats come from the sheet instead."""

    who: str = ""
    resisting: bool = False
    # A plus is harder on a check and easier on a Resist, so they share no modifiers.
    check: StatForm = field(default_factory=StatForm)
    resist: ResistForm = field(default_factory=ResistForm)
    red: str = ""
    ki: str = ""
    gm_wear: dict[str, Wear] = field(default_factory=dict)
    """In a format 1 call, the repeats that the GM's phone has counted for each character."""
