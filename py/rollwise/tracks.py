"""Counts that go up and down in play, such as Energy, arrows or the gap in a chase."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Literal, TypeVar, cast

from rollwise.names import require_name
from rollwise.outcomes import Tone
from rollwise.parsing import LARGEST, require_whole
from rollwise.wording import number

Sheet = TypeVar("Sheet")

MOST_OWN_TRACKS = 20
_LOW = 1 / 3


@dataclass(frozen=True)
class Level:
    """Where any kind of track stands."""

    key: str
    name: str
    left: int
    most: int = 0
    """With 0 it has no maximum to show."""
    ceiling: int = LARGEST
    is_known: bool = True
    is_folded: bool = False
    damage: int = 0
    """As its `Track` has it."""

    @property
    def tone(self) -> Tone:
        if not self.damage or self.share is None:
            return "plain"
        return "failure" if self.damage > 0 or self.share <= _LOW else "success"

    @property
    def reading(self) -> str:
        if not self.is_known:
            return "?"
        return f"{number(self.left)}/{number(self.most)}" if self.most else number(self.left)

    @property
    def share(self) -> float | None:
        return min(self.left / self.most, 1) if self.most else None

    def after(self, by: int) -> int:
        """As far as its bounds allow."""
        return max(min(self.left + by, max(self.ceiling, self.left)), 0)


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
    counts_loss: bool = False
    """The field holds what has been lost, so it starts full, and follows its maximum."""
    damage: Literal[-1, 0, 1] = 0
    """The way that damage moves it, if dice can be applied to it."""
    usual: int | None = None
    """It is folded away while it stands at this."""
    lacks: Callable[[Any], Mapping[str, str]] = lambda _: {}
    """The numbers to ask for before it can move: their names, by path in the sheet's form."""
    on_move: Callable[[Any, Any], Any] = lambda _before, after: after
    """Given a sheet before and after a move, applies what follows from it."""

    def left(self, sheet: object) -> int:
        held: int = getattr(sheet, self.key)
        return max(self.ceiling(sheet) - held, 0) if self.counts_loss else held

    def ceiling(self, sheet: object) -> int:
        return self.maximum(sheet) if self.maximum and not self.overflows else LARGEST

    def level(self, sheet: object) -> Level:
        left, most = self.left(sheet), self.maximum(sheet) if self.maximum else 0
        is_known = bool(most or left) or not self.lacks(sheet)
        ceiling, is_folded = self.ceiling(sheet), left == self.usual
        return Level(self.key, self.name, left, most, ceiling, is_known, is_folded, self.damage)

    def is_hurt(self, sheet: object) -> bool:
        held: int = getattr(sheet, self.key)
        if self.counts_loss or self.damage > 0:
            return bool(held)
        return held < (self.usual or self.level(sheet).most)

    def moved(self, sheet: Sheet, by: int) -> Sheet:
        """The sheet with this track moved as far as its bounds allow."""
        level = self.level(sheet)
        if (left := level.after(by)) == level.left:
            return sheet
        moved: Sheet = self.on_move(sheet, self.at(sheet, left))
        return moved

    def at(self, sheet: Sheet, left: int) -> Sheet:
        held = self.ceiling(sheet) - left if self.counts_loss else left
        return cast("Sheet", replace(cast("Any", sheet), **{self.key: held}))

    def is_set_by(self, change: Callable[[Sheet], Sheet], sheet: Sheet) -> bool:
        """Whether a change leaves it at one value whatever it was, as a rest does."""
        probes = (replace(cast("Any", sheet), **{self.key: held}) for held in (1, 2))
        return len({getattr(change(each), self.key) for each in probes}) == 1


@dataclass(frozen=True)
class OwnTrack:
    """One that a player has added to a sheet, such as arrows."""

    id: str
    name: str
    most: int = 0

    def __post_init__(self) -> None:
        require_name(self.name)
        require_whole(self.most, "most", least=0)

    def level(self, left: int) -> Level:
        return Level(self.id, self.name, left, self.most, self.most or LARGEST)


def under_new_maximum(left: int, was: int, now: int) -> int:
    """A full pool stays full, and one that was within its maximum stays within it."""
    if left > was:
        return max(left, now)
    return now if left == was else min(left, now)
