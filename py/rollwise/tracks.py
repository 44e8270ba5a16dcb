"""Counts on a sheet that go up and down in play, such as Energy."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, TypeVar, cast

from rollwise.parsing import LARGEST

Sheet = TypeVar("Sheet")


@dataclass(frozen=True)
class Track:
    """Declaring one gives it a meter wherever the character is shown, and a line in the log."""

    key: str
    """The sheet's field."""
    name: str
    maximum: Callable[[Any], int] | None = None
    """Of a sheet."""
    _: KW_ONLY
    overflows: bool = False
    """It may go past its maximum."""
    full_name: str = ""

    def reading(self, sheet: object) -> str:
        left = getattr(sheet, self.key)
        return f"{left}/{self.maximum(sheet)}" if self.maximum else str(left)

    def ceiling(self, sheet: object) -> int:
        return self.maximum(sheet) if self.maximum and not self.overflows else LARGEST

    def moved(self, sheet: Sheet, by: int) -> Sheet:
        """The sheet with this track moved as far as its bounds allow."""
        return self._at(sheet, max(min(getattr(sheet, self.key) + by, self.ceiling(sheet)), 0))

    def is_set_by(self, change: Callable[[Sheet], Sheet], sheet: Sheet) -> bool:
        """Whether a change leaves it at one value whatever it was, as a rest does."""
        return len({getattr(change(self._at(sheet, left)), self.key) for left in (0, 1)}) == 1

    def _at(self, sheet: Sheet, left: int) -> Sheet:
        return cast("Sheet", replace(cast("Any", sheet), **{self.key: left}))


def under_new_maximum(left: int, was: int, now: int) -> int:
    """A full pool stays full, and one that was within its maximum stays within it."""
    if left > was:
        return max(left, now)
    return now if left == was else min(left, now)
