"""What a screen is made of. The page has one renderer for each kind, and knows nothing else."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias

from rollwise.outcomes import Slice, Tone

Changes = dict[str, Any]
"""What one tap sets in a form, by paths such as `first.modifiers.0.amount`."""


@dataclass(frozen=True)
class Call:
    """An action of the screens, by name."""

    name: str
    args: dict[str, Any] = field(default_factory=dict)
    repeats: bool = False
    """Each of several quick taps counts. Any other call ignores taps until it is answered."""


@dataclass(frozen=True)
class Job:
    """Something that only the browser can do. `after` is called next, with its `result` if any."""

    name: str
    args: dict[str, Any] = field(default_factory=dict)
    after: Call | None = None


@dataclass(frozen=True)
class Field:
    """A place in a form. The page shows a change to it at once, until Python has answered."""

    form: str
    path: str
    value: Any
    error: str = ""


class Widget:
    """Sent to the page with the name of its class as its `kind`."""


Children: TypeAlias = "Widget | Literal[False, 0, ''] | Iterable[Children] | None"


def flat(*children: Children) -> list[Widget]:
    """One list, so that a screen can say `is_shown and widget`, and nest its parts."""
    widgets: list[Widget] = []
    for child in children:
        if isinstance(child, Widget):
            widgets.append(child)
        elif child:
            widgets += flat(*child)
    return widgets


@dataclass(frozen=True)
class Text(Widget):
    text: str
    style: Literal["body", "hint", "error", "heading", "title", "headline", "label", "note"] = (
        "body"
    )
    _: KW_ONLY
    lead: str = ""
    """Words in bold, ahead of the rest."""
    tag: str = ""
    announced: Literal["", "politely", "at once"] = ""


def hint(text: str) -> Text | None:
    return Text(text, "hint") if text else None


def error(text: str) -> Text | None:
    return Text(text, "error", announced="at once") if text else None


Layout = Literal[
    "stack",
    "row",
    "wrap",
    "pair",
    "numbers",
    "keys",
    "strip",
    "folds",
    "footer",
    "named-row",
    "cards",
    "character",
    "inset",
    "prompt",
    "topic",
    "welcome",
    "next-steps",
    "meters",
    "bars",
    "clocks",
    "targets",
    "score-row",
    "turn",
    "roster",
    "member",
    "chance-row",
    "answer",
    "pin",
    "banner",
    "warning",
]


@dataclass(frozen=True)
class Group(Widget):
    layout: Layout
    children: list[Widget] | None
    """None where the page still has them from the last time: see `App.steady`."""
    _: KW_ONLY
    label: str = ""
    """Its name for a screen reader."""
    key: str = ""


def group(layout: Layout, *children: Children, label: str = "", key: str = "") -> Group:
    return Group(layout, flat(*children), label=label, key=key)


@dataclass(frozen=True)
class Fold(Widget):
    """Rare options, folded away until they are opened or in use."""

    summary: str
    in_use: bool
    children: list[Widget]


def fold(summary: str, *children: Children, in_use: bool = False) -> Fold:
    return Fold(summary, in_use, flat(*children))


@dataclass(frozen=True)
class Button(Widget):
    label: str
    does: Call | Job | None
    """With None it is disabled."""
    style: Literal["", "primary", "offer", "danger", "roll"] = ""
    _: KW_ONLY
    icon: str = ""
    """Drawn in place of the label."""
    note: str = ""
    tag: str = ""


@dataclass(frozen=True)
class TextField(Widget):
    field: Field
    label: str
    _: KW_ONLY
    keyboard: Literal["text", "numeric", "tel", "none"] = "text"
    size: Literal["labelled", "bare", "large", "lines"] = "labelled"
    placeholder: str = ""
    also: Changes | None = None
    """Set along with each thing typed."""


@dataclass(frozen=True)
class Stepper(Widget):
    """A number that can be set without the keyboard, and made negative without a minus key."""

    field: Field
    label: str
    _: KW_ONLY
    steps: tuple[int, ...] = (1,)
    least: int | None = None
    """Where the buttons stop. With None, there is a button for the sign, unless it is compact."""
    compact: bool = False
    ends: tuple[str, str] | None = None
    """Words for down and up, in place of − and +."""
    placeholder: str = "0"
    hint: str = ""


@dataclass(frozen=True)
class Toggle(Widget):
    field: Field
    label: str
    _: KW_ONLY
    note: str = ""
    style: Literal["box", "name", "chip"] = "box"
    item: str = ""
    """Where the field is a list, what a tick puts in it."""
    tags: Sequence[str] = ()


@dataclass(frozen=True)
class Option:
    value: Any
    label: str
    number: str = ""
    note: str = ""
    _: KW_ONLY
    changes: Changes | None = None
    """What it sets, where that is not just the choice's own field to its value."""
    call: Call | None = None
    """Made in place of any change."""


@dataclass(frozen=True)
class Choice(Widget):
    field: Field
    label: str
    options: list[Option]
    layout: Literal[
        "row",
        "wrap",
        "strip",
        "list",
        "keys",
        "presets",
        "sheet",
        "tiles",
        "wide-tiles",
        "menu",
        "alone",
        "tabs",
    ] = "row"
    _: KW_ONLY
    labelled: bool = True
    """Whether the label is shown. A screen reader always gets it."""
    optional: bool = False
    """A tap on the chosen option empties the field."""
    hint: str = ""


@dataclass(frozen=True)
class Meter(Widget):
    """One of a character's tracks, such as hit points."""

    name: str
    reading: str
    share: float | None
    down: Button
    up: Button
    by_more: Button


@dataclass(frozen=True)
class Bar(Widget):
    """A track where there is little room. A tap opens it."""

    name: str
    reading: str
    share: float | None
    call: Call | None = None


@dataclass(frozen=True)
class Turn:
    score: str
    name: str
    tags: list[str]
    is_current: bool
    is_out: bool
    reading: str = ""
    share: float | None = None
    call: Call | None = None


@dataclass(frozen=True)
class TurnOrder(Widget):
    label: str
    turns: list[Turn]


@dataclass(frozen=True)
class Title(Widget):
    """The heading of a character or a log entry, which opens it."""

    name: str
    tags: list[str]
    about: list[str]
    link: str
    call: Call
    time: str = ""
    """Added to the first line of `about`, in the phone's own style."""


@dataclass(frozen=True)
class Odds(Widget):
    target: str
    chance: str
    bar: list[Slice] = field(default_factory=list)
    sums: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    details: Button | None = None


@dataclass(frozen=True)
class NoOdds(Widget):
    """Stands in for the odds. With no message, the page says how Python's start is going."""

    message: str = ""
    refused: bool = False
    remedy: Button | None = None


@dataclass(frozen=True)
class Gauge(Widget):
    chance: Slice


@dataclass(frozen=True)
class OddsTable(Widget):
    columns: tuple[str, str]
    rows: list[Slice]


@dataclass(frozen=True)
class Column:
    label: str
    height: float
    tone: Tone = "plain"
    mark: float | None = None


@dataclass(frozen=True)
class Chart(Widget):
    description: str
    columns: list[Column]


@dataclass(frozen=True)
class DieFace:
    sides: int
    shown: str
    dropped: str = ""
    """The word for a screen reader, if it did not count."""


@dataclass(frozen=True)
class Thrown:
    faces: list[DieFace]
    verdict: str
    tone: Tone
    working: str
    name: str = ""
    meaning: tuple[str, ...] = ()
    sum: str = ""


@dataclass(frozen=True)
class Outcome(Widget):
    """A log entry's dice and verdicts."""

    headline: str
    throws: list[Thrown]
    lines: tuple[str, ...]
    party: bool


Standing = Literal["", "struck", "struck undone"]


@dataclass(frozen=True)
class Result(Widget):
    """The latest roll, with what can be done about it. It is announced whenever `key` changes."""

    key: str
    caption: str
    standing: Standing
    outcome: Outcome
    folded: bool
    steps: list[Widget]


@dataclass(frozen=True)
class LogEntry:
    number: int
    heading: str
    standing: Standing
    children: list[Widget]
    note: str = ""


@dataclass(frozen=True)
class Log(Widget):
    label: str
    entries: list[LogEntry]


@dataclass(frozen=True)
class QrCode(Widget):
    label: str
    frames: list[str]
    """Several are shown in turn."""


@dataclass(frozen=True)
class Address(Widget):
    """A link, to select and copy."""

    label: str
    text: str


@dataclass(frozen=True)
class Link(Widget):
    label: str
    href: str


@dataclass(frozen=True)
class Camera(Widget):
    """Runs its job for as long as it is on screen."""

    label: str
    job: Job


@dataclass(frozen=True)
class FilePicker(Widget):
    """Takes any file, as messengers and editors change names and types."""

    label: str
    call: Call


@dataclass(frozen=True)
class Progress(Widget):
    """How far the job in hand has got."""

    label: str


@dataclass(frozen=True)
class Dock:
    """The part of a screen that stays under the thumb."""

    result: Result | None
    odds: Widget
    actions: list[Widget]


@dataclass(frozen=True)
class Screen:
    main: list[Widget]
    dock: Dock | None = None


@dataclass(frozen=True)
class Dialog:
    title: str
    children: list[Widget]
    submit: Call | None = None
    """What the Enter key does."""
    key: int = 0


@dataclass(frozen=True)
class Mark:
    """How a shared table's connection stands."""

    text: str
    tone: Tone


@dataclass(frozen=True)
class Header:
    name: str
    about: str
    menu: Call
    steps: list[Widget]
    tools: list[Widget]
    mark: Mark | None = None


@dataclass(frozen=True)
class Page:
    key: str
    """The same for as long as the screen should keep its place and its focus."""
    header: Header
    banners: list[Widget]
    screen: Screen | None
    """None where the page still has it, behind a dialog."""
    links: Choice
    dialogs: list[Dialog]
    accent: tuple[str, str] | None = None
