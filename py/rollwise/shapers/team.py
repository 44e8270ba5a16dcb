"""Characters who assist each other: who rolls, and what the others add."""

from dataclasses import dataclass
from functools import cached_property

from rollwise.errors import RollwiseError
from rollwise.shapers.task import Task


@dataclass(frozen=True)
class Member:
    name: str
    attribute: int
    aptitude: int


@dataclass(frozen=True)
class Team:
    members: tuple[Member, ...]
    learned: bool = False
    chosen: Member | None = None
    """The players' pick among those tied for the highest Aptitude."""

    def __post_init__(self) -> None:
        if not self.members:
            raise RollwiseError("A team needs at least one member.", "members")

    @property
    def candidates(self) -> list[Member]:
        """Those who may roll, the higher Attribute first."""
        best = max(member.aptitude for member in self.members)
        tied = [member for member in self.members if member.aptitude == best]
        return sorted(tied, key=lambda member: -member.attribute)

    @cached_property
    def roller(self) -> Member:
        candidates = self.candidates
        return self.chosen if self.chosen and self.chosen in candidates else candidates[0]

    @property
    def others(self) -> list[Member]:
        others = list(self.members)
        others.remove(self.roller)
        return others

    @property
    def skilled(self) -> list[Member]:
        return [member for member in self.others if member.aptitude]

    @property
    def unskilled(self) -> list[Member]:
        return [] if self.learned else [member for member in self.others if not member.aptitude]

    @property
    def barred(self) -> list[Member]:
        """Those who cannot help, having no points in a Learned Aptitude."""
        return [member for member in self.others if not member.aptitude] if self.learned else []

    def task(self, difficulty: int, unskilled_modifier: int | None = None) -> Task:
        return Task(
            difficulty,
            self.roller.attribute,
            self.roller.aptitude,
            learned=self.learned,
            unskilled_modifier=unskilled_modifier,
            skilled_helpers=len(self.skilled),
            unskilled_helpers=len(self.unskilled),
        )
