"""What a game says of a check, before and after its roll, and of a character."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, Self, get_args

from rollwise.errors import RollwiseError
from rollwise.wording import listed, percent, whole_percent

Tone = Literal["plain", "success", "failure", "near", "lucky", "unlucky"]
_TONES = get_args(Tone)


@dataclass(frozen=True)
class Slice:
    """One outcome, as a piece of a bar and as a row of the odds."""

    label: str
    chance: str
    share: float
    tone: Tone
    rounded: str

    @classmethod
    def of(cls, label: str, chance: Fraction, tone: Tone = "plain") -> Self:
        return cls(label, percent(chance), float(chance), tone, whole_percent(chance))


@dataclass(frozen=True)
class Column:
    """One bar of a chart."""

    label: str
    height: float
    tone: Tone = "plain"
    mark: float | None = None
    width: int = 1


@dataclass(frozen=True)
class Forecast:
    """A check before its roll."""

    target: str
    chance: str
    sums: list[str]
    bar: list[Slice]
    odds: list[Slice]
    advice: list[str] = field(default_factory=list)
    hints: dict[str, str] = field(default_factory=dict)
    """Words to show beside parts of the form, by the path of the part."""
    rounded: str = ""
    """The chance as a whole percentage."""
    headline: str = ""
    """What a player would say in place of `target`, such as `Roll 6 or more`."""
    chart: list[Column] = field(default_factory=list)

    @classmethod
    def of(cls, target: str, chance: Fraction, **rest: Any) -> Self:
        return cls(target, percent(chance), rounded=whole_percent(chance), **rest)


@dataclass(frozen=True)
class Verdict:
    """A check after its roll."""

    text: str
    tone: Tone
    working: str
    sum: str = ""
    meaning: tuple[str, ...] = ()
    """What follows. A group's result says each line once, however many it is for."""
    margin: int = 0
    """How well it went, by which a group's rolls are ranked."""
    success: bool | None = None
    """None where there was nothing to beat, as with the dice tray."""
    dropped: tuple[int, ...] = ()
    """The places of the dice that did not count."""
    detail: str = ""
    """What is particular to this roll, such as its degrees."""

    def __post_init__(self) -> None:
        if self.tone not in _TONES:
            raise RollwiseError(f"A verdict's tone is {listed(_TONES, 'or')}, not “{self.tone}”.")

    @property
    def lines(self) -> tuple[str, ...]:
        return (f"{self.detail}.", *self.meaning) if self.detail else self.meaning


@dataclass(frozen=True)
class Contest:
    """How an opposed roll went."""

    winner: int | None
    """The place of the side that won, unless it is a draw."""
    text: str
    margin: str = ""
    """Such as `by 12`."""


@dataclass(frozen=True)
class Offer:
    """A next step, one tap away: a check to open, or an action on a sheet."""

    label: str
    changes: dict[str, Any] | None = None
    """What to set in the Check screen's form, by path. The rest of it stays as it is."""
    action: str = ""
    for_gm: bool = False


@dataclass(frozen=True)
class Prompt:
    text: str
    offers: list[Offer]


@dataclass(frozen=True)
class Card:
    """A character at a glance."""

    summary: str
    prompts: list[Prompt] = field(default_factory=list)


@dataclass(frozen=True)
class Topic:
    """A section of the rules reference."""

    key: str
    title: str
    paragraphs: list[str]
