"""Fair dice, and their faces as real dice show them."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from rollwise.errors import RollwiseError
from rollwise.parsing import plain, require_whole


@dataclass(frozen=True)
class Die:
    sides: int
    lowest: int = 1

    @property
    def faces(self) -> range:
        return range(self.lowest, self.lowest + self.sides)

    @property
    def name(self) -> str:
        return f"d{self.sides}" if self.lowest else f"d{self.sides} (00–{self.faces[-1]})"

    def roll(self) -> int:
        # `random` would repeat itself after every restore of a memory snapshot.
        return self.lowest + secrets.randbelow(self.sides)

    def chance(self, counts: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(map(counts, self.faces)), self.sides)

    def require(self, face: object, field: str = "face") -> int:
        return require_whole(face, field, least=self.lowest, most=self.lowest + self.sides - 1)

    def show(self, face: int) -> str:
        return f"{face:02}" if self.sides == 100 else str(face)

    def read(self, text: str, field: str = "face") -> int:
        """The face that a real die showed. Percentile dice may come as a pair, such as `60+0`."""
        tens, plus, units = (part.strip() for part in plain(text, field).lstrip("+").partition("+"))
        face = None
        if _digits(tens) and not plus:
            face = int(tens)
        elif self.sides == 100 and _digits(tens) and _digits(units):
            face = int(tens) + int(units) if int(tens) % 10 == 0 and int(units) < 10 else None
        if face == 0 and self.lowest and self.sides in (10, 100):
            return self.sides  # These dice print their highest face as 0 or 00.
        if face is None or face not in self.faces:
            low, high = self.show(self.lowest), self.show(self.faces[-1])
            raise RollwiseError(f"Enter what the die showed, from {low} to {high}.", field)
        return face


def _digits(text: str) -> bool:
    return text.isascii() and text.isdigit()
