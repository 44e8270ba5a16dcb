"""Counting the log's dice, a stretch at a time, for "Are the dice fair?"."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import repeat
from operator import add

from rollwise import fairness
from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.storage.schema import Face
from rollwise.table.transaction import Transaction
from rollwise.wording import counted, decimal


@dataclass(frozen=True)
class _Verdict:
    success: bool | None = None


@dataclass(frozen=True)
class _Throw:
    faces: tuple[Face, ...]
    verdict: _Verdict
    who: str = ""
    entered: bool = False
    kept: bool = False
    chance: float = 0

    def __post_init__(self) -> None:
        if not 0 <= self.chance <= 1:
            raise RollwiseError("A chance is from 0 to 1.")


@dataclass(frozen=True)
class Tallied:
    """As much of an `Entry` as a tally reads."""

    throws: tuple[_Throw, ...] = ()
    undone: bool = False
    secret: bool = False


@dataclass
class Faces:
    die: Die
    counts: list[int]

    def __post_init__(self) -> None:
        if len(self.counts) != self.die.sides or not all(
            0 <= count < 2**53 for count in self.counts
        ):
            raise RollwiseError("A tally has one count for each face.")


@dataclass
class Source:
    """The app's dice, or real ones."""

    dice: dict[str, Faces] = field(default_factory=dict)
    tries: int = 0
    successes: int = 0
    expected: float = 0
    variance: float = 0

    def __post_init__(self) -> None:
        if not all(
            0 <= n < 2**53 for n in (self.tries, self.successes, self.expected, self.variance)
        ):
            raise RollwiseError("A tally cannot be negative, or endless.")


@dataclass
class Tally:
    rolled: Source = field(default_factory=Source)
    entered: Source = field(default_factory=Source)


@dataclass(frozen=True)
class Bar:
    label: str
    seen: int
    expected: float
    text: str


@dataclass(frozen=True)
class Finding:
    title: str
    verdict: fairness.Verdict
    bars: list[Bar]


@dataclass(frozen=True)
class Report:
    title: str
    findings: list[Finding]


def tally(
    tx: Transaction, numbers: list[int], who: str = "", so_far: Tally | None = None
) -> dict[str, Tally]:
    counts = so_far or Tally()
    for entry in tx.parts_of_entries(numbers, Tallied):
        # An amended roll counts as first rolled: the change was made knowing the die.
        for throw in () if entry.undone or entry.secret else entry.throws:
            if not throw.kept and who in ("", throw.who):
                _count(counts.entered if throw.entered else counts.rolled, throw)
    return {"so_far": counts}


def _count(source: Source, throw: _Throw) -> None:
    for face in throw.faces:
        die = face.die
        if (name := die.name) not in source.dice:
            source.dice[name] = Faces(die, [0] * die.sides)
        source.dice[name].counts[face.value - die.lowest] += 1
    if throw.verdict.success is not None:
        source.tries += 1
        source.successes += throw.verdict.success
        source.expected += throw.chance
        source.variance += throw.chance * (1 - throw.chance)


def added_up(tallies: list[Tally]) -> Tally:
    """A long log is shared out between workers, and each keeps its own."""
    return Tally(_sum([each.rolled for each in tallies]), _sum([each.entered for each in tallies]))


def _sum(sources: list[Source]) -> Source:
    total = Source()
    for source in sources:
        for name, faces in source.dice.items():
            before = total.dice[name].counts if name in total.dice else repeat(0)
            total.dice[name] = Faces(faces.die, list(map(add, faces.counts, before)))
        total.tries += source.tries
        total.successes += source.successes
        total.expected += source.expected
        total.variance += source.variance
    return total


def judge_dice(counts: Tally) -> list[Report]:
    sources = {"Rolled by the app": counts.rolled, "Real dice, entered": counts.entered}
    return [Report(title, _findings(source)) for title, source in sources.items() if source.dice]


def _findings(source: Source) -> list[Finding]:
    dice = sorted(source.dice.values(), key=lambda faces: faces.die.sides)
    findings = [_faces(faces) for faces in dice]
    if source.tries:
        verdict = fairness.judge_successes(
            source.successes, source.tries, source.expected, source.variance
        )
        title = f"Successes in {counted(source.tries, 'check')}"
        findings.insert(0, Finding(title, verdict, []))
    return findings


def _faces(faces: Faces) -> Finding:
    die, counts = faces.die, faces.counts
    bars = []
    for group in fairness.groups(die.sides):
        ends = dict.fromkeys(die.show(die.faces[place]) for place in (group[0], group[-1]))
        seen = sum(counts[group.start : group.stop])
        expected = Fraction(sum(counts) * len(group), die.sides)
        bars.append(
            Bar("–".join(ends), seen, float(expected), f"{seen:,}, expected {decimal(expected)}")
        )
    title = f"{die.name}, {counted(sum(counts), 'roll')}"
    return Finding(title, fairness.judge_faces(counts, lowest=die.lowest), bars)
