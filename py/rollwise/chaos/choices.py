"""How long each choice on a Chaos form lasts."""

from collections.abc import Sequence
from dataclasses import replace

from rollwise.chaos.check import Check
from rollwise.chaos.form import CheckForm, StatForm
from rollwise.chaos.resist import Resist
from rollwise.chaos.sheet import WEARING, Sheet
from rollwise.chaos.stats import ROLLED_ONCE
from rollwise.game import TableView

_RESIST = ("resist.modifier", "resist.modifiers", "resist.unrelated")
ENDS_WITH = {
    "check.stat": ("check.difficulty", "check.modifier", "check.modifiers"),
    "resist.name": _RESIST,
    "resisting": _RESIST,
}


def revise(before: CheckForm, after: CheckForm) -> CheckForm:
    if after.who != before.who:
        resist = replace(after.resist, scores={}, failed_by="", unrelated=False, death=False)
        after = replace(after, ki="", resist=resist)
    if (after.resisting, after.resist.name) != (before.resisting, before.resist.name):
        resist = replace(after.resist, failed_by="", unrelated=False, death=False)
        after = replace(after, ki="", resist=resist)
    if after.check.stat != before.check.stat:
        after = replace(after, gm_wear={})
    return after


def after_a_roll(form: CheckForm) -> CheckForm:
    form = replace(form, ki="")
    if form.resisting and form.who:  # The score is on the sheet now.
        form = replace(form, resist=replace(form.resist, scores={}, unrelated=False))
    if form.resisting and form.resist.name in ROLLED_ONCE:
        form = replace(form, resist=replace(form.resist, failed_by=""))
    return form


def pin(form: CheckForm, table: TableView[Sheet]) -> CheckForm:
    """Only the half of the form that is rolled, so that the same check is the same pin."""
    red = "" if form.who else form.red
    if form.resisting:
        return CheckForm(form.who, resisting=True, resist=form.resist, red=red)
    check = replace(form.check, repeats={}, repeats_as_of={}) if form.who else form.check
    return refresh(CheckForm(form.who, check=check, red=red), table, ())


def refresh(form: CheckForm, table: TableView[Sheet], _party: Sequence[str]) -> CheckForm:
    return form if form.who else replace(form, check=with_repeats_counted(form.check, table))


def with_repeats_counted(asked: StatForm, table: TableView[Sheet]) -> StatForm:
    """A number typed for Anyone stands until the next roll of that stat, or the next scene."""
    as_of = {stat: f"{table.scene} {table.anyone.get(_rolls(stat), 0)}" for stat in WEARING}
    typed = {
        stat: text
        for stat, text in asked.repeats.items()
        if stat in WEARING and asked.repeats_as_of.get(stat) in (None, as_of[stat])
    }
    counts = {stat: str(table.anyone.get(stat, "")) for stat in WEARING}
    return replace(asked, repeats=counts | typed, repeats_as_of=as_of)


def counted(roll: Check | Resist, table: TableView[Sheet]) -> dict[str, int]:
    """What the table keeps for Anyone, once a roll is made."""
    if not isinstance(roll, Check) or roll.stat not in WEARING:
        return {}
    rolls = _rolls(roll.stat)
    return {roll.stat: roll.repeats + 1, rolls: table.anyone.get(rolls, 0) + 1}


def _rolls(stat: str) -> str:
    """Kept beside the repeats, which can be typed over and so come round to the same number."""
    return f"{stat} rolls"
