"""A Resist: 00–99, at or under the sheet's score."""

from dataclasses import KW_ONLY, dataclass
from fractions import Fraction

from rollwise.dice import Die
from rollwise.parsing import require_whole
from rollwise.parts import Part, itemise, require_modifiers, total

PERCENTILE = Die(100, lowest=0)
RESISTS = {
    "stun": "Stun",
    "distraction": "Distraction (Concentration Loss)",
    "magic": "Magic",
    "knockout": "Knockout/Death",
    "poison": "Poison",
    "primal_nature": "Primal Nature",
}
ALWAYS_HOLDS = 0
ALWAYS_FAILS = 99
PER_RED = -10
PER_KI = 10
MOST_KI = 2


def holds(target: int, face: int) -> bool:
    return face == ALWAYS_HOLDS or (face != ALWAYS_FAILS and face <= target)


@dataclass(frozen=True)
class ResistResult:
    target: int
    face: int

    @property
    def success(self) -> bool:
        return holds(self.target, self.face)


@dataclass(frozen=True)
class Resist:
    score: int
    modifier: int = 0
    red: int = 0
    ki: int = 0
    _: KW_ONLY
    modifiers: tuple[Part, ...] = ()
    name: str = "Resist"

    def __post_init__(self) -> None:
        require_whole(self.score, "score")
        require_whole(self.modifier, "modifier")
        require_whole(self.red, "red", least=0)
        require_whole(self.ki, "ki", least=0, most=MOST_KI)
        require_modifiers(self.modifiers)

    @property
    def parts(self) -> tuple[Part, ...]:
        return itemise(
            Part(self.name, self.score),
            Part("modifier", self.modifier),
            *self.modifiers,
            Part(f"Red {self.red}:", self.red * PER_RED),
            Part(f"Ki {self.ki}:", self.ki * PER_KI),
        )

    @property
    def target(self) -> int:
        return total(self.parts)

    @property
    def chance(self) -> Fraction:
        target = self.target
        return PERCENTILE.chance(lambda face: holds(target, face))

    def resolve(self, face: int) -> ResistResult:
        return ResistResult(self.target, PERCENTILE.require(face))

    def roll(self) -> ResistResult:
        return self.resolve(PERCENTILE.roll())
