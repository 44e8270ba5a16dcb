"""One roll against a Target Number."""

from collections import Counter
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import lru_cache

from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.parsing import require_whole
from rollwise.parts import Part, itemise, require_modifiers, total
from rollwise.wording import counted

D100 = Die(100)
HARD, AVERAGE = 30, 50
DIFFICULTIES = {10: "Very Hard", HARD: "Hard", AVERAGE: "Average", 70: "Easy", 90: "Very Easy"}
LUCKY = range(1, 6)
UNLUCKY = range(96, 101)
POINTS_A_DEGREE = 10
MILDEST_UNSKILLED = -20
SKILLED_HELP = 10
UNSKILLED_HELP = 5


def points(target: int, face: int) -> int:
    """Luck overrides the Target Number, so that any success outscores any failure."""
    if face in LUCKY:
        return max(target - face, 0)
    if face in UNLUCKY:
        return min(target - face, -1)
    return target - face


def succeeds(scored: int) -> bool:
    return scored >= 0


def degrees(scored: int) -> int:
    return abs(scored) // POINTS_A_DEGREE


@lru_cache(maxsize=256)  # A party shares a few Target Numbers.
def _chance(target: int) -> Fraction:
    return D100.chance(lambda face: succeeds(points(target, face)))


def scores_at(target: int) -> list[int]:
    """The points that each face would score."""
    return [points(target, face) for face in D100.faces]


def odds_at(target: int) -> dict[tuple[bool, int], Fraction]:
    counts = Counter((succeeds(scored), degrees(scored)) for scored in scores_at(target))
    return {outcome: Fraction(count, D100.sides) for outcome, count in counts.items()}


@dataclass(frozen=True)
class Result:
    target: int
    face: int

    @property
    def points(self) -> int:
        return points(self.target, self.face)

    @property
    def success(self) -> bool:
        return succeeds(self.points)

    @property
    def degrees(self) -> int:
        return degrees(self.points)

    @property
    def energy(self) -> int:
        """The Shaper Energy that the roller gains."""
        return int(self.face in LUCKY)


@dataclass(frozen=True)
class Task:
    difficulty: int = AVERAGE
    attribute: int = 0
    aptitude: int = 0
    modifier: int = 0
    learned: bool = False
    unskilled_modifier: int | None = None
    skilled_helpers: int = 0
    unskilled_helpers: int = 0
    _: KW_ONLY
    modifiers: tuple[Part, ...] = ()
    attribute_name: str = "Attribute"
    aptitude_name: str = "Aptitude"

    def __post_init__(self) -> None:
        for field in ("difficulty", "attribute", "modifier"):
            require_whole(getattr(self, field), field)
        for field in ("aptitude", "skilled_helpers", "unskilled_helpers"):
            require_whole(getattr(self, field), field, least=0)
        require_modifiers(self.modifiers)
        if self.unskilled_modifier is not None:
            require_whole(self.unskilled_modifier, "unskilled_modifier", most=MILDEST_UNSKILLED)
        elif self.untrained:
            raise RollwiseError(
                "A Learned Aptitude needs at least 1 point, or the GM's leave to try without.",
                "aptitude",
            )
        if self.learned and self.unskilled_helpers:
            raise RollwiseError(
                "Only those with points in a Learned Aptitude can help with it.",
                "unskilled_helpers",
            )

    @property
    def untrained(self) -> bool:
        return self.learned and not self.aptitude

    @property
    def parts(self) -> tuple[Part, ...]:
        skilled, unskilled = self.skilled_helpers, self.unskilled_helpers
        return itemise(
            Part(DIFFICULTIES.get(self.difficulty, "Difficulty"), self.difficulty),
            Part(self.attribute_name, self.attribute),
            Part(self.aptitude_name, self.aptitude),
            Part("untrained", (self.unskilled_modifier or 0) if self.untrained else 0),
            Part("modifier", self.modifier),
            *self.modifiers,
            Part(counted(skilled, "skilled helper"), skilled * SKILLED_HELP),
            Part(counted(unskilled, "unskilled helper"), unskilled * UNSKILLED_HELP),
        )

    @property
    def target(self) -> int:
        return total(self.parts)

    @property
    def scores(self) -> list[int]:
        return scores_at(self.target)

    @property
    def chance(self) -> Fraction:
        return _chance(self.target)

    @property
    def odds(self) -> dict[tuple[bool, int], Fraction]:
        """The chance of each `(success, degrees)`, best first."""
        return odds_at(self.target)

    def resolve(self, face: int) -> Result:
        return Result(self.target, D100.require(face))

    def roll(self) -> Result:
        return self.resolve(D100.roll())
