"""What the page holds for the screens between calls, and what it tells them of the device."""

from dataclasses import dataclass, field
from typing import Any, Literal

from rollwise.widgets import Call, Changes, Job


@dataclass
class OpenDialog:
    key: int
    kind: str
    args: dict[str, Any] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    opened: Any = None
    """For a form over something saved, its values as they were."""
    draft: str = ""
    """The name that its unsaved edits are kept under."""
    refusal: tuple[str, str] | None = None
    """Why its last action failed, and at which field."""
    working: str = ""
    """What its job in the browser is doing."""


@dataclass
class Place:
    """Where the player is. It lasts until a reload, and the page never looks inside it."""

    table: str = ""
    screen: str = "check"
    dialogs: list[OpenDialog] = field(default_factory=list)
    dialogs_opened: int = 0
    peeking: bool = False
    log_who: str = ""
    log_search: str = ""
    pages: int = 1
    """How much of a long list is on screen."""
    reminded: bool = False


@dataclass(frozen=True)
class Dropped:
    """An unsaved step that no longer fitted once storage was back."""

    title: str
    cause: str


@dataclass(frozen=True)
class Connection:
    """How a live table stands with its relays."""

    phase: Literal["catching up", "live", "offline"] = "catching up"
    unsent: int = 0
    trouble: Literal["", "slow", "clock", "refused"] = ""


@dataclass(frozen=True)
class Device:
    table: str = "quick"
    """The open table's key in storage, which can be trusted even if its record is damaged."""
    kept: dict[str, str] = field(default_factory=dict)
    """Small things that outlast a reload. A name with a table's id in it goes with that table."""
    address: str = ""
    served_at: str = ""
    """Where other phones reach this app, if it is served with a relay of its own."""
    connection: Connection = field(default_factory=Connection)
    offline: Literal["unavailable", "saving", "ready", "failed"] = "saving"
    storage_fault: str = ""
    """The name of the error, while storage is failing."""
    unsaved: list[int] = field(default_factory=list)
    """The entries that storage has not taken yet."""
    dropped: list[Dropped] = field(default_factory=list)
    can: list[Literal["copy", "share", "share files", "download", "stay awake"]] = field(
        default_factory=list
    )
    iphone_tab: bool = False
    wide: bool = False
    """There is room for the party and the log beside the screen."""
    drawn: list[str] = field(default_factory=list)
    """The keys of the parts that the page has had since the table last changed."""


@dataclass(frozen=True)
class Event:
    """One tap or key: changes to a form, or a call."""

    form: str = ""
    changes: Changes = field(default_factory=dict)
    call: Call | None = None
    dialog: int = 0
    """The dialog that it came from, if any."""
    ends_job: bool = False


@dataclass(frozen=True)
class Started:
    job: Job
    dialog: int
    """The dialog that is waiting for it, if any."""
