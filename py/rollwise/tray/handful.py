"""Dice of one kind and the rules that they are rolled by, such as `4d6ro1kh3`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Literal

from rollwise.dice import Die

MOST_EXPLOSIONS = 10
"""The roll after so many stands, whatever it shows."""
D66 = 66
_D66_FACES = range(1, 7)

Again = Literal["", "once", "until", "explode", "compound"]


@dataclass(frozen=True)
class Faces:
    """Those that a rule applies to."""

    test: Literal["=", "<=", ">="]
    number: int

    def on(self, sides: int) -> range:
        low = 1 if self.test == "<=" else max(self.number, 1)
        return range(low, (sides if self.test == ">=" else min(self.number, sides)) + 1)

    def __contains__(self, face: int) -> bool:
        if self.test == "=":
            return face == self.number
        return face <= self.number if self.test == "<=" else face >= self.number


@dataclass(frozen=True)
class Handful:
    count: int
    sides: int
    kept: int
    keeps_lowest: bool = False
    again: Again = ""
    """A die that compounds is one die however often it rolls. One that explodes adds dice."""
    rerolled: Faces | None = None
    counted: Faces | None = None
    """With these, it is worth the number of dice that show them."""
    percentile: bool = field(default=False, compare=False)
    """Whether it was written `d%`."""

    @property
    def drops(self) -> bool:
        return self.kept < self.count

    @property
    def explodes(self) -> bool:
        return self.again in ("explode", "compound")

    @property
    def is_even(self) -> bool:
        """Each die is worth from 1 to its sides, with equal chances."""
        return not (self.again or self.counted or self.sides == D66)

    @property
    def is_plain(self) -> bool:
        return self.is_even and not self.drops

    @property
    def thrown(self) -> tuple[Die, ...]:
        """The real dice that one of these starts with."""
        return (Die(len(_D66_FACES)),) * 2 if self.sides == D66 else (Die(self.sides),)

    @property
    def rerolled_faces(self) -> range:
        return self.rerolled.on(self.sides) if self.rerolled else range(0)

    def rolls_again(self, faces: Sequence[int]) -> bool:
        """Given all that one die has shown so far."""
        if self.explodes:
            return faces[-1] == self.sides and len(faces) <= MOST_EXPLOSIONS
        if not self.rerolled or faces[-1] not in self.rerolled:
            return False
        return self.again == "until" or len(faces) == 1

    def scores(self, faces: Sequence[int]) -> list[int | None]:
        """What each face of one die adds, or None if it does not count."""
        if self.again == "explode":
            return [self._score(face) for face in faces]
        if self.again == "compound" and not self.counted:
            return list(faces)
        if self.rerolled:
            return [*[None] * (len(faces) - 1), self._score(faces[-1])]
        score = self._score(10 * faces[0] + faces[1] if self.sides == D66 else sum(faces))
        return [*[None if score is None else 0] * (len(faces) - 1), score]

    def _score(self, value: int) -> int | None:
        if not self.counted:
            return value
        return 1 if value in self.counted else None

    def worth(self, faces: Sequence[int]) -> int:
        return sum(filter(None, self.scores(faces)))

    @cached_property
    def weights(self) -> dict[int, int]:
        """The relative chance of each thing that one die can be worth."""
        if not (self.explodes or self.counted):
            return dict(self._last_faces())
        weights: dict[int, int] = {}
        if self.explodes:
            worths = [(self.worth(faces), weight) for faces, weight in self._explosions()]
        else:
            worths = [(self._score(value) or 0, weight) for value, weight in self._last_faces()]
        for worth, weight in worths:
            weights[worth] = weights.get(worth, 0) + weight
        return weights

    def _explosions(self) -> Iterator[tuple[tuple[int, ...], int]]:
        for depth in range(MOST_EXPLOSIONS + 1):
            so_far, weight = (self.sides,) * depth, self.sides ** (MOST_EXPLOSIONS - depth)
            rolls = ((*so_far, face) for face in range(1, self.sides + 1))
            yield from ((each, weight) for each in rolls if not self.rolls_again(each))

    def _last_faces(self) -> list[tuple[int, int]]:
        if self.sides == D66:
            return [(10 * tens + units, 1) for tens, units in product(_D66_FACES, repeat=2)]
        faces, again = range(1, self.sides + 1), self.rerolled_faces
        if self.again == "once":  # It shows at once and stands, or it shows second.
            return [(face, self.sides * (face not in again) + len(again)) for face in faces]
        return [(face, 1) for face in faces if face not in again]

    @property
    def bounds(self) -> tuple[int, int]:
        if self.is_even:
            return self.kept, self.kept * self.sides
        if self.explodes and not self.counted:
            return self.kept, self.kept * self.sides * (MOST_EXPLOSIONS + 1)
        return self.kept * min(self.weights), self.kept * max(self.weights)
