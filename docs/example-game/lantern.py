"""Lantern, a small game for Rollwise: 2d6 + a stat, and a miss burns a measure of oil."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from rollwise import odds
from rollwise.characters import ANYONE, Character
from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.game import Checks, Game, Plan, Roller, Sheets, TableView
from rollwise.outcomes import Offer, Topic, Verdict
from rollwise.parsing import read_number
from rollwise.parts import Part, itemise, written
from rollwise.tracks import Track
from rollwise.widgets import Choice, Option, Stepper, Widget, group
from rollwise.wording import number, signed

STATS = ("Grit", "Wits", "Heart")
LOWEST, HIGHEST = -1, 3
PARTIAL, FULL = 7, 10
FULL_LANTERN = 5


@dataclass(frozen=True)
class Sheet:
    stats: dict[str, int]
    oil: int = FULL_LANTERN


@dataclass(frozen=True)
class SheetForm:
    stats: dict[str, str] = field(default_factory=lambda: dict.fromkeys(STATS, "0"))


def read_sheet(form: SheetForm, before: Sheet | None) -> Sheet:
    stats = {
        stat: read_number(form.stats.get(stat, ""), f"stats.{stat}", least=LOWEST, most=HIGHEST)
        for stat in STATS
    }
    return replace(before, stats=stats) if before else Sheet(stats)


def sheet_fields(_values: SheetForm, form: Fields, _is_new: bool) -> Widget:
    return group("pair", (Stepper(form[f"stats.{stat}"], stat, least=LOWEST) for stat in STATS))


@dataclass(frozen=True)
class Form:
    who: str = ""
    stat: str = STATS[0]
    modifier: str = ""


@dataclass(frozen=True)
class Attempt:
    title: str
    stat: str
    score: int
    modifier: int = 0
    conditions: tuple[Part, ...] = ()

    @property
    def dice(self) -> tuple[Die, ...]:
        return Die(6), Die(6)

    @property
    def added(self) -> str:
        modifiers = (Part("modifier", self.modifier), *self.conditions)
        return written(itemise(Part(self.stat, self.score), *modifiers))

    def judge(self, faces: Sequence[int]) -> Verdict:
        total = (
            sum(faces) + self.score + self.modifier + sum(each.value for each in self.conditions)
        )
        working, margin = (
            f"{faces[0]} + {faces[1]} + {self.added} = {number(total)}",
            total - PARTIAL,
        )
        if total >= FULL:
            return Verdict("Full success", "success", working, margin=margin, success=True)
        if total >= PARTIAL:
            cost = ("You do it, at a cost.",)
            return Verdict("Partial success", "near", working, "", cost, margin, success=True)
        return Verdict("Miss", "failure", working, margin=margin, success=False)


def plan(form: Form, table: TableView[Sheet]) -> Plan:
    if form.stat not in STATS:
        raise RollwiseError("Pick a stat.", "stat")
    character = table.cast([form.who])[0] if form.who else None
    score = character.sheet.stats[form.stat] if character else 0
    modifier = read_number(form.modifier, "modifier")
    title = f"{form.stat} {signed(modifier)}" if modifier else form.stat
    conditions = character.modifiers(table.scene, form.stat) if character else ()
    attempt = Attempt(title, form.stat, score, modifier, conditions)
    roller = Roller(form.who, character.name if character else ANYONE, attempt)
    target, added = f"{PARTIAL} or more", f"2d6 + {attempt.added}"
    return Plan(title, [roller], lambda: odds.forecast(attempt, target, added))


def check_fields(values: Form, form: Fields, table: TableView[Sheet]) -> Iterator[Widget]:
    scores = table.cast([values.who])[0].sheet.stats if values.who else {}
    stats = [Option(stat, stat, signed(scores[stat]) if scores else "") for stat in STATS]
    yield Choice(form["stat"], "Stat", stats)
    yield Stepper(form["modifier"], "Modifier")


OIL = Track("oil", "Oil", lambda _: FULL_LANTERN)


def settle(sheet: Sheet, attempt: Attempt, faces: Sequence[int], again: bool) -> Sheet:
    """Oil burns as the dice fall. Amending the roll afterwards leaves it to the players."""
    return sheet if again or attempt.judge(faces).success else OIL.moved(sheet, -1)


RULES = [
    f"Roll 2d6 and add a stat. {FULL} or more is a full success, and {PARTIAL} a partial one.",
    "Anything less is a miss, and burns one measure of oil.",
]

LANTERN = Game(
    title="Lantern",
    die="2d6 + stat",
    credit="Lantern is Rollwise's own example of a game.",
    example_table="The long dark",
    accent=("#8a4a06", "#f4b342"),
    reference=[Topic("rolls", "Rolls", RULES)],
    sheets=Sheets(
        kind=Character[Sheet],
        form=SheetForm,
        read=read_sheet,
        write=lambda sheet: SheetForm({stat: str(score) for stat, score in sheet.stats.items()}),
        editor=sheet_fields,
        facts=lambda sheet: {stat: signed(sheet.stats[stat]) for stat in STATS},
        tracks=[OIL],
        stats=lambda _: {stat: stat for stat in STATS},
        actions={"refill": ("Lantern refilled", lambda sheet: OIL.moved(sheet, FULL_LANTERN))},
        rest=Offer("Refill", action="refill"),
        examples={
            "Bram": SheetForm({"Grit": "2", "Wits": "0", "Heart": "-1"}),
            "Nessa": SheetForm({"Grit": "-1", "Wits": "2", "Heart": "1"}),
        },
    ),
    checks=Checks(form=Form, attempt=Attempt, plan=plan, fields=check_fields, settle=settle),
)
