"""What the GM prepares for a scene. It is saved, and only the GM's devices have it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.names import read_name, read_note, require_name
from rollwise.parsing import LARGEST, require_whole
from rollwise.tracks import Level

MOST_SCENES = 500
MOST_CLOCKS = 20
MOST_CHECKS = 30
LONGEST_LINE = 1_000


@dataclass(frozen=True)
class Clock:
    """A scene's own track."""

    id: str
    name: str
    most: int = 0
    at: int = 0
    shown: bool = False
    """To the players."""

    def __post_init__(self) -> None:
        require_name(self.name)
        require_whole(self.most, "most", least=0)
        require_whole(self.at, "at", least=0)

    @property
    def level(self) -> Level:
        return Level(self.id, self.name, self.at, self.most, self.most or LARGEST)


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
    checks: tuple[PreparedCheck, ...] = ()

    def __post_init__(self) -> None:
        read_name(self.name, "name", required=False)
        read_note(self.gm_notes, "gm_notes")
        require_whole(self.place, "place", least=0, most=2**40)


@dataclass(frozen=True)
class ExampleScene:
    """Comes with a game's example table, ready to start."""

    scene: PreparedScene
    npcs: Mapping[str, Any] = field(default_factory=dict)
    """Each one's sheet as it is typed, by a name such as `Guard ×3`."""
    hidden: Collection[str] = ()
    rolls: Mapping[str, str] = field(default_factory=dict)
    """For any of the NPCs or the party, a named roll such as `Knife d6+1`."""
