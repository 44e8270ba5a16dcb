"""A pool of dice and numbers, and what it came to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.tray.cost import estimate
from rollwise.tray.notation import FIELD, Handful, Term, read, write
from rollwise.tray.odds import Odds
from rollwise.wording import counted, number


def parse(text: str) -> "Pool":
    return Pool(read(text))


@dataclass(frozen=True)
class Pool:
    manifest: tuple[Term, ...]

    def __post_init__(self) -> None:
        if not self.handfuls:
            raise RollwiseError("Enter at least one die, such as d20 or 2d6+1.", FIELD)

    def __str__(self) -> str:
        return write(self.manifest)

    @property
    def handfuls(self) -> tuple[Handful, ...]:
        return tuple(term for term in self.manifest if isinstance(term, Handful))

    @property
    def modifier(self) -> int:
        return sum(term for term in self.manifest if isinstance(term, int))

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(die for h in self.handfuls for die in [Die(h.sides)] * h.count)

    @property
    def lowest(self) -> int:
        return self.modifier + sum(handful.lowest for handful in self.handfuls)

    @property
    def highest(self) -> int:
        return self.modifier + sum(handful.highest for handful in self.handfuls)

    def plus(self, notation: str) -> "Pool":
        """Tap more in: like dice join up, and the numbers become one, at the end."""
        handfuls, modifier = list(self.handfuls), self.modifier
        for term in read(notation):
            if isinstance(term, Handful):
                _join(handfuls, term)
            else:
                modifier += term
        return parse(write([*handfuls, modifier] if modifier else handfuls))  # Checks the limits.

    @property
    def effort(self) -> float:
        """Roughly the seconds that the odds take to count in Pyodide."""
        return estimate(self.handfuls).seconds

    @property
    def has_odds(self) -> bool:
        return estimate(self.handfuls).affordable

    @property
    def odds(self) -> Odds:
        return Odds(self.handfuls, self.lowest)

    @property
    def mean(self) -> Fraction:
        return self.odds.mean

    def at_least(self, total: int) -> Fraction:
        return self.between(total, self.highest)

    def at_most(self, total: int) -> Fraction:
        return self.between(self.lowest, total)

    def between(self, low: int, high: int) -> Fraction:
        return self.odds.between(low, high)

    def resolve(self, faces: Sequence[int]) -> "Result":
        dice = self.dice
        if len(faces) != len(dice):
            wanted = counted(len(dice), "face")
            raise RollwiseError(f"Enter {wanted} for {self}, one for each die.", "faces")
        pairs = zip(dice, faces, strict=True)
        return Result(self, tuple(die.require(face, "faces") for die, face in pairs))

    def roll(self) -> "Result":
        return self.resolve([die.roll() for die in self.dice])


@dataclass(frozen=True)
class Result:
    pool: Pool
    faces: tuple[int, ...]

    @property
    def dropped(self) -> tuple[bool, ...]:
        faces = iter(self.faces)
        return tuple(dropped for h in self.pool.handfuls for _, dropped in _take(h, faces))

    @property
    def total(self) -> int:
        return sum(self._counted())

    @property
    def working(self) -> str:
        """Such as `4 + 5 + 6 + 2`."""
        return " + ".join(map(number, self._counted())).replace("+ −", "− ")

    def _counted(self) -> Iterator[int]:
        """The kept faces and the numbers, each with its sign, in the order written."""
        faces = iter(self.faces)
        for term in self.pool.manifest:
            if isinstance(term, Handful):
                yield from (term.sign * face for face, dropped in _take(term, faces) if not dropped)
            else:
                yield term


def _take(handful: Handful, faces: Iterator[int]) -> list[tuple[int, bool]]:
    """The handful's own faces, and whether each is dropped. Of equal faces the first is kept."""
    own = list(islice(faces, handful.count))
    ranked = sorted(range(len(own)), key=own.__getitem__, reverse=not handful.keeps_lowest)
    dropped = set(ranked[handful.kept :])
    return [(face, place in dropped) for place, face in enumerate(own)]


def _join(handfuls: list[Handful], new: Handful) -> None:
    for place, old in enumerate(handfuls):
        if (old.sides, old.sign) == (new.sides, new.sign) and not (old.drops or new.drops):
            count = old.count + new.count
            handfuls[place] = replace(old, count=count, kept=count)
            return
    handfuls.append(new)
