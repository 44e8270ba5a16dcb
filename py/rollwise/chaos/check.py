"""A stat check: d10 + stat against a target."""

from collections import Counter
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cached_property

from rollwise.chaos.resist import MOST_KI
from rollwise.chaos.rules import DEFAULT_RULES, Rules
from rollwise.chaos.stats import BROKEN_LIMIT, STATS, stat_key
from rollwise.dice import Die
from rollwise.parsing import require_whole
from rollwise.parts import Part, itemise, require_modifiers, total

D10 = Die(10)
STANDARD = 10
CLOSE = 2
"""A margin up to this, either way, is just enough or a near miss."""


@dataclass(frozen=True)
class Band:
    name: str
    lowest: int
    meaning: str


BANDS = (
    Band("Easy", 1, "Below the standard target, and hardly worth a roll."),
    Band("Standard", STANDARD, "Nothing in particular is against you."),
    Band("Tricky", 11, "Small things are against you: a face in a crowd, a car in a ditch."),
    Band("Hard", 14, "Major obstacles: a distant face at night, a deep ditch, thick brush."),
    Band("Extreme", 20, "Beyond most people: running down a wooded hill, a stranger in the rain."),
    Band("Hopeless", 26, "All but impossible."),
)


@dataclass(frozen=True)
class Check:
    stat: str
    score: int
    difficulty: int = STANDARD
    modifier: int = 0
    """Added to the target, so a plus is harder."""
    red: int = 0
    repeats: int = 0
    """Earlier checks of this stat in the scene. Only Stamina and Fortitude count them."""
    ki: int = 0
    _: KW_ONLY
    modifiers: tuple[Part, ...] = ()
    rules: Rules = DEFAULT_RULES
    conditions: tuple[Part, ...] = ()
    """Like Red, these belong to the character, and so leave the band as it is."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "stat", stat_key(self.stat))
        require_whole(self.score, "score", least=1, most=BROKEN_LIMIT)
        require_whole(self.difficulty, "difficulty")
        require_whole(self.modifier, "modifier")
        require_whole(self.red, "red", least=0)
        require_whole(self.repeats, "repeats", least=0)
        require_whole(self.ki, "ki", least=0, most=MOST_KI)
        require_modifiers((*self.modifiers, *self.conditions))

    @property
    def band(self) -> Band:
        """How hard the task is in itself, whoever tries it."""
        asked = self.difficulty + self.modifier + total(self.modifiers)
        return next((band for band in reversed(BANDS) if asked >= band.lowest), BANDS[0])

    @property
    def parts(self) -> tuple[Part, ...]:
        wear = self.repeats * self.rules.repeat_step if STATS[self.stat].resists else 0
        return itemise(
            Part("Standard" if self.difficulty == STANDARD else "Target", self.difficulty),
            Part("harder" if self.modifier > 0 else "easier", self.modifier),
            *self.modifiers,
            *self.conditions,
            Part("Red", self.red),
            Part("repeats this scene", wear),
        )

    @cached_property
    def target(self) -> int:
        return total(self.parts)

    @property
    def hopeless(self) -> bool:
        """Whether the table's rule for low scores fails this check, whatever the die."""
        return (
            self.rules.low_scores_fail and self.score + self.ki <= STATS[self.stat].hopeless_up_to
        )

    @property
    def results(self) -> list["Result"]:
        return [Result(self, face) for face in D10.faces]

    @property
    def chance(self) -> Fraction:
        return D10.chance(lambda face: Result(self, face).success)

    @property
    def odds(self) -> dict[int, Fraction]:
        """The chance of succeeding with each bonus. Together they make up `chance`."""
        counts = Counter(result.bonus for result in self.results if result.success)
        return {bonus: Fraction(count, D10.sides) for bonus, count in counts.items()}

    def resolve(self, face: int) -> "Result":
        return Result(self, D10.require(face))

    def roll(self) -> "Result":
        return self.resolve(D10.roll())


@dataclass(frozen=True)
class Result:
    check: Check
    face: int

    @property
    def target(self) -> int:
        return self.check.target

    @property
    def total(self) -> int:
        return self.face + self.check.score + self.check.ki

    @property
    def margin(self) -> int:
        margin = self.total - self.target
        return min(margin, -1) if self.check.hopeless else margin

    @property
    def success(self) -> bool:
        return self.margin >= 0

    @property
    def near_miss(self) -> bool:
        return -CLOSE <= self.margin < 0

    @property
    def bonus(self) -> int:
        if STATS[self.check.stat].resists:
            return 0  # Stamina and Fortitude have nothing to buy.
        return max(self.margin - (0 if self.check.rules.whole_margin else CLOSE), 0)

    @property
    def resists(self) -> tuple[str, ...]:
        """The Resist that this leads to. Where there are two, the GM picks."""
        return () if self.success else STATS[self.check.stat].resists

    @property
    def resist_modifier(self) -> int:
        return failure_penalty(-self.margin, self.check.rules) if self.resists else 0


def failure_penalty(failed_by: int, rules: Rules) -> int:
    return -failed_by * rules.resist_penalty
