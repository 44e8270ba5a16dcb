"""What the GM prepares for a scene. It is saved, and only the GM's devices have it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.names import read_name, read_note, require_name
from rollwise.parsing import require_whole
from rollwise.tracks import Level, OwnTrack

MOST_SCENES = 500
MOST_CLOCKS = 20
MOST_CHECKS = 30
LONGEST_LINE = 1_000


@dataclass(frozen=True)
class Clock(OwnTrack):
    """A scene's own track."""

    shown: bool = False
    """To the players."""


@dataclass(frozen=True)
class Consequences:
    """A line for each way that a check can go, which the GM sees with the result."""

    success: str = ""
    failure: str = ""

    def __post_init__(self) -> None:
        for name, line in vars(self).items():
            if len(line) > LONGEST_LINE:
                raise RollwiseError(f"This can have up to {LONGEST_LINE:,} letters.", name)


@dataclass(frozen=True)
class PreparedCheck:
    id: str
    name: str
    form: Any
    secret: bool = False
    consequences: Consequences = field(default_factory=Consequences)

    def __post_init__(self) -> None:
        require_name(self.name)


@dataclass(frozen=True)
class PreparedScene:
    id: str
    name: str = ""
    place: int = 0
    played: bool = False
    gm_notes: str = ""
    npcs: dict[str, bool] = field(default_factory=dict)
    """A set of ids, which two devices can each add to."""
    clocks: tuple[Clock, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)
    """Where each of those stands, unless it is at 0."""
    checks: tuple[PreparedCheck, ...] = ()

    def __post_init__(self) -> None:
        read_name(self.name, "name", required=False)
        read_note(self.gm_notes, "gm_notes")
        require_whole(self.place, "place", least=0, most=2**40)

    def level(self, clock: Clock) -> Level:
        return clock.level(self.counts.get(clock.id, 0))


@dataclass(frozen=True)
class ExampleScene:
    """Comes with a game's example table, ready to start."""

    scene: PreparedScene
    npcs: Mapping[str, Any] = field(default_factory=dict)
    """Each one's sheet as it is typed, by a name such as `Guard ×3`."""
    hidden: Collection[str] = ()
    rolls: Mapping[str, str] = field(default_factory=dict)
    """For any of the NPCs or the party, a named roll such as `Knife d6+1`."""
