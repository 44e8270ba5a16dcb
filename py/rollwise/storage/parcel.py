"""What a code holds: characters, an invite, a shared table's messages, or a format 1 call."""

from dataclasses import dataclass, field
from typing import Any

from rollwise.storage.cells import Cells
from rollwise.storage.schema import OPENING_SCENE, Scene, require_rules
from rollwise.storage.sharing import require_key


@dataclass(frozen=True)
class Invite:
    gm: str
    key: str
    serial: int = 1
    origin: str = ""
    relays: Cells = field(default_factory=dict)
    """With their timestamp, so that an old invite never moves the table back."""
    live: bool = False
    served_at: str = ""
    """The address of the app, if the table is on that app's own relay."""
    gm_key: str = ""
    """Only in the invite for the GM's other device, with the secret that the GM signs with."""
    gm_secret: str = ""

    def __post_init__(self) -> None:
        for key in (self.gm, self.key, *((self.gm_key, self.gm_secret) * bool(self.gm_secret))):
            require_key(key)


@dataclass(frozen=True)
class Parcel:
    game: str
    table: str
    sent: str
    scene: Scene = OPENING_SCENE
    rules: dict[str, int] = field(default_factory=dict)
    characters: tuple[Any, ...] = ()
    notes: bool = False
    """The sender chose to send the characters' notes."""
    check: Any = None
    updates: bool = False
    """Its characters are meant to replace those with their ids, as in format 1."""
    id: str = ""
    """Of a shared table."""
    invite: Invite | None = None
    events: tuple[Any, ...] = ()
    """Messages, signed and encrypted just as for a relay."""

    def __post_init__(self) -> None:
        require_rules(self.rules)
