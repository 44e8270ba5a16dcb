"""A Shapers check as it is picked and typed."""

from dataclasses import dataclass, field
from typing import Literal

from rollwise.modifiers import Modifier
from rollwise.shapers.sheet import ATTRIBUTES
from rollwise.shapers.task import AVERAGE, MILDEST_UNSKILLED

SIDES = ("first", "second")
Spend = Literal["", "boost", "defence"]


@dataclass(frozen=True)
class SideForm:
    """Names pick from the sheet of `who`. With no `who`, the points are typed."""

    who: str = ""
    attribute_name: str = ATTRIBUTES[0]
    aptitude_name: str = ""
    attribute_ids: dict[str, str] = field(default_factory=dict)
    """By character, the row that the name was found on, so that a rename changes nothing."""
    aptitude_ids: dict[str, str] = field(default_factory=dict)
    naming: bool = False
    """The Aptitude is being named by hand."""
    attribute: str = ""
    aptitude: str = ""
    shaping: str = ""
    learned: bool = False
    called: bool = False
    """The GM's phone has filled in `learned`, so the rest of this party has no say."""
    leave: bool = False
    unskilled_modifier: str = str(MILDEST_UNSKILLED)
    difficulty: str = str(AVERAGE)
    modifier: str = ""
    modifiers: tuple[Modifier, ...] = ()
    helpers: tuple[str, ...] = ()
    roller: str = ""
    skilled_helpers: str = ""
    unskilled_helpers: str = ""
    spend: Spend = ""
    contest: Literal["", "attacks", "defends"] = ""
    """In an opposed call, each side rolls on its own phone."""
    recovery: str = ""
    """The Health that this roll would bring back from 0."""


@dataclass(frozen=True)
class CheckForm:
    first: SideForm = field(default_factory=SideForm)
    second: SideForm = field(default_factory=SideForm)
    opposed: bool = False
    swapped: bool = False
    """The second side attacks."""
