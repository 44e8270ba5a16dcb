"""What a screen is made of. The page has one renderer for each kind, and knows nothing else.

None is ever changed. They are not frozen only because that would treble what each costs to make.
"""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias

from rollwise.icons import Icon
from rollwise.outcomes import Column, Slice, Tone

Changes = dict[str, Any]
"""What one tap sets in a form, by paths such as `first.modifiers.0.amount`."""


@dataclass
class Call:
    """An action of the screens, by name."""

    name: str
    args: dict[str, Any] = field(default_factory=dict)
    repeats: bool = False
    """Each of several quick taps counts. Any other call ignores taps until it is answered."""


@dataclass
class Job:
    """Something that only the browser can do. `after` is called next, with its `result` if any."""

    name: str
    args: dict[str, Any] = field(default_factory=dict)
    after: Call | None = None


@dataclass
class Field:
    """A place in a form. The page shows a change to it at once, until Python has answered."""

    form: str
    path: str
    value: Any
    error: str = ""


@dataclass
class Avatar:
    initial: str
    colour: str = ""
    npc: bool = False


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


@dataclass
class Text(Widget):
    text: str
    style: Literal["body", "hint", "error", "heading", "title", "headline", "label", "note"] = (
        "body"
    )
    _: KW_ONLY
    lead: str = ""
    """Words in bold, ahead of the rest."""
    tag: str = ""
    icon: Icon = ""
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
    "tools",
    "ways",
    "folds",
    "footer",
    "named-row",
    "cards",
    "character",
    "inset",
    "prompt",
    "called",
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
    "line",
    "pin",
    "banner",
    "warning",
]


@dataclass
class Group(Widget):
    layout: Layout
    children: list[Widget] | None
    """None where the page still has them from the last time: see `App.steady`."""
    _: KW_ONLY
    label: str = ""
    """Its name for a screen reader."""
    key: str = ""
    announced: bool = False


def group(
    layout: Layout, *children: Children, label: str = "", key: str = "", announced: bool = False
) -> Group:
    return Group(layout, flat(*children), label=label, key=key, announced=announced)


@dataclass
class DieFace:
    sides: int
    shown: str
    dropped: str = ""
    """The word for a screen reader, if it did not count."""
    tone: Tone = "plain"


@dataclass
class Dice(Widget):
    faces: list[DieFace]


@dataclass
class Figure:
    """What ends a row: a chance, a target or a result."""

    text: str = ""
    tone: Tone = "plain"
    _: KW_ONLY
    icon: Icon = ""
    faces: Sequence[DieFace] = ()
    more: str = ""
    """Stands for the faces that there is no room for."""
    share: float | None = None


Standing = Literal["", "dim", "struck", "current"]


@dataclass
class Row(Widget):
    """A character, a log entry or a scene, in a list. A tap opens it."""

    name: str
    call: Call | None = None
    _: KW_ONLY
    avatar: Avatar | None = None
    icon: Icon = ""
    """In place of an avatar."""
    said: str = ""
    """What comes after the name, in `tone`."""
    tone: Tone = "plain"
    tags: Sequence[str] = ()
    """Conditions."""
    marks: Sequence[str] = ()
    """Any other words to set beside the name."""
    about: str = ""
    note: str = ""
    figure: Figure | None = None
    standing: Standing = ""


@dataclass
class Fold(Widget):
    """Rare options, folded away until they are opened or in use."""

    summary: str
    in_use: bool
    children: list[Widget]
    row: Row | None = None
    """Drawn in place of the summary."""


def fold(summary: str, *children: Children, in_use: bool = False, row: Row | None = None) -> Fold:
    return Fold(summary, in_use, flat(*children), row)


@dataclass
class Tool(Widget):
    """One of a row of `tools`, which opens its options beneath the row."""

    label: str
    icon: Icon
    note: str
    """What is set, so that it shows while the options are closed."""
    children: list[Widget]


def tool(label: str, icon: Icon, *children: Children, note: str = "") -> Tool:
    return Tool(label, icon, note, flat(*children))


@dataclass
class Button(Widget):
    label: str
    does: Call | Job | None
    """With None it is disabled."""
    style: Literal["", "primary", "offer", "danger", "roll", "square", "chip"] = ""
    """A square one has its icon in place of its label."""
    _: KW_ONLY
    icon: Icon = ""
    avatar: Avatar | None = None
    note: str = ""
    tag: str = ""
    shortcut: str = ""
    """As `aria-keyshortcuts` writes it."""


def square(label: str, does: Call | Job | None, icon: Icon, shortcut: str = "") -> Button:
    return Button(label, does, "square", icon=icon, shortcut=shortcut)


@dataclass
class TextField(Widget):
    field: Field
    label: str
    _: KW_ONLY
    keyboard: Literal["text", "numeric", "tel", "none"] = "text"
    size: Literal["labelled", "bare", "large", "lines", "search"] = "labelled"
    placeholder: str = ""
    also: Changes | None = None
    """Set along with each thing typed."""
    submit: Call | None = None
    """What the Enter key does."""


@dataclass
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


@dataclass
class Toggle(Widget):
    field: Field
    label: str
    _: KW_ONLY
    note: str = ""
    style: Literal["box", "name", "chip", "square", "face"] = "box"
    icon: Icon = ""
    avatar: Avatar | None = None
    item: str = ""
    """Where the field is a list, what a tick puts in it."""
    tags: Sequence[str] = ()


@dataclass
class Option:
    value: Any
    label: str
    number: str = ""
    note: str = ""
    _: KW_ONLY
    icon: Icon = ""
    avatar: Avatar | None = None
    changes: Changes | None = None
    """What it sets, where that is not just the choice's own field to its value."""
    call: Call | None = None
    """Made in place of any change."""


@dataclass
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
        "wide-sheet",
        "grid",
        "faces",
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
    heads: tuple[Sequence[str], Sequence[str]] | None = None
    """Of a grid's rows, and of its columns."""


@dataclass
class Meter(Widget):
    """One of a character's tracks, such as hit points."""

    name: str
    reading: str
    share: float | None
    down: Button
    up: Button
    by_more: Button
    tone: Tone = "plain"


@dataclass
class Bar(Widget):
    """A track where there is little room. A tap opens it."""

    name: str
    reading: str
    share: float | None
    call: Call | None = None
    tone: Tone = "plain"


@dataclass
class Turn:
    score: str
    name: str
    avatar: Avatar
    tags: list[str]
    is_current: bool
    is_out: bool
    reading: str = ""
    share: float | None = None
    tone: Tone = "plain"
    call: Call | None = None


@dataclass
class TurnOrder(Widget):
    label: str
    turns: list[Turn]


@dataclass
class Odds(Widget):
    target: str
    chance: str
    bar: list[Slice] = field(default_factory=list)
    sums: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    details: Button | None = None


@dataclass
class NoOdds(Widget):
    """Stands in for the odds. With no message, the page says how Python's start is going."""

    message: str = ""
    refused: bool = False
    remedy: Button | None = None


@dataclass
class OddsTable(Widget):
    columns: tuple[str, str]
    rows: list[Slice]


@dataclass
class Chart(Widget):
    description: str
    columns: list[Column]


@dataclass
class Result:
    """The latest roll, in the odds' place. It is announced whenever `key` changes."""

    key: str
    caption: str
    """For a screen reader."""
    outcome: Figure
    lines: list[str]
    struck: bool
    details: Button
    step: Button | None
    """What is most likely to come next."""


@dataclass
class LogEntry:
    number: int
    heading: str
    row: Row


@dataclass
class Log(Widget):
    label: str
    entries: list[LogEntry]


@dataclass
class QrCode(Widget):
    label: str
    frames: list[str]
    """Several are shown in turn."""


@dataclass
class Address(Widget):
    """A link, to select and copy."""

    label: str
    text: str


@dataclass
class Link(Widget):
    label: str
    href: str


@dataclass
class Camera(Widget):
    """Runs its job for as long as it is on screen."""

    label: str
    job: Job


@dataclass
class FilePicker(Widget):
    """Takes any file, as messengers and editors change names and types."""

    label: str
    call: Call


@dataclass
class Progress(Widget):
    """How far the job in hand has got."""

    label: str


@dataclass
class Dock:
    """The part of a screen that stays under the thumb."""

    result: Result | None
    odds: Widget
    actions: list[Widget]


@dataclass
class Screen:
    main: list[Widget]
    dock: Dock | None = None
    left: list[Widget] = field(default_factory=list)
    """What a laptop shows beside it."""
    right: list[Widget] = field(default_factory=list)


@dataclass
class Dialog:
    title: str
    children: list[Widget]
    submit: Call | None = None
    """What the Enter key does."""
    key: int = 0
    _: KW_ONLY
    avatar: Avatar | None = None
    tools: list[Widget] = field(default_factory=list)


@dataclass
class Mark:
    """How a shared table's connection stands."""

    text: str
    tone: Tone


@dataclass
class Header:
    name: str
    about: str
    menu: Call
    steps: list[Widget]
    tools: list[Widget]
    mark: Mark | None = None
    avatar: Avatar | None = None
    tags: Sequence[str] = ()
    faces: Choice | None = None


@dataclass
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
