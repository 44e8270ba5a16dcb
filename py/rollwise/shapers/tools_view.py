"""What can be added to one side of a Shapers check: modifiers, helpers and Energy."""

from collections.abc import Iterator

from rollwise.characters import Character
from rollwise.controls import find, modifiers_note, named_modifiers
from rollwise.fields import Fields
from rollwise.game import TableView
from rollwise.icons import Icon
from rollwise.shapers.form import SideForm, Spend
from rollwise.shapers.sheet import SHAPING, Sheet
from rollwise.shapers.task import DIFFICULTIES
from rollwise.widgets import (
    Button,
    Children,
    Choice,
    Option,
    Stepper,
    Toggle,
    Widget,
    group,
    hint,
    tool,
)
from rollwise.wording import signed

_MOST_HELPERS_LISTED = 12
_SPENDS: dict[Spend, tuple[str, Icon, int]] = {
    "boost": ("Boost", "boost", 1),
    "defence": ("Defend", "defend", -1),
}


def tools(side: SideForm, form: Fields, table: TableView[Sheet], use: Spend) -> Iterator[Children]:
    character = table.cast([side.who])[0] if side.who in table.party else None
    yield modifiers(side, form)
    if character:
        yield spend_chips(form, character.sheet, use)
        yield form.error("spend")
    else:
        shaping = Stepper(form["shaping"], SHAPING, least=0)
        spend = spending(form, may_defend=form.values["opposed"])
        yield tool(
            "Energy", "boost", shaping, spend, note=_SPENDS[side.spend][0] if side.spend else ""
        )
    yield _helpers(side, form, character, table)


def modifiers(side: SideForm, form: Fields, *more: Children, note: str = "") -> Widget:
    modifier = Stepper(form["modifier"], "Modifier", steps=(5, 10))
    is_other = side.difficulty not in map(str, DIFFICULTIES)
    start = f"from {side.difficulty.replace('-', '−')}" * is_other
    return tool(
        "Modifier",
        "modifier",
        modifier,
        named_modifiers(form, modifier),
        Stepper(form["difficulty"], "Other difficulty", steps=(1, 10)),
        more,
        note=modifiers_note(form, start, note),
    )


def _helpers(
    side: SideForm, form: Fields, character: Character[Sheet] | None, table: TableView[Sheet]
) -> Widget:
    typed = [each.strip() for each in (side.skilled_helpers, side.unskilled_helpers)]
    counts = [str(len(side.helpers)) if character else "", *typed]
    return tool(
        "Helpers",
        "helpers",
        _team(side, form, character, table) if character else None,
        group(
            "pair",
            Stepper(form["skilled_helpers"], "Helpers with points", least=0),
            Stepper(form["unskilled_helpers"], "Helpers without", least=0),
        ),
        note=" + ".join(each for each in counts if each not in ("", "0")),
    )


def _team(
    side: SideForm, form: Fields, character: Character[Sheet], table: TableView[Sheet]
) -> Iterator[Children]:
    if role := form.hint(f"helpers.{character.id}"):
        yield hint(f"{character.name} {role}.")
    at_hand = here if len(here := table.in_scene) <= _MOST_HELPERS_LISTED else ()
    listed = table.roster.among([character.id, *side.helpers, *(each.id for each in at_hand)])
    tags, few = table.tags([each.id for each in listed]), len(listed) == len(table.roster)
    ticks = (
        Toggle(
            form.quiet("helpers"),
            each.name,
            note=form.hint(f"helpers.{each.id}"),
            item=each.id,
            tags=[tag.name for tag in tags[each.id]],
        )
        for each in listed
        if each.id != character.id
    )
    yield group("topic", ticks)
    yield not few and Button(
        "Add a helper…", find(form.quiet("helpers"), "Who helps", [character.id])
    )
    tied = [
        Option(each.id, each.name, note=note)
        for each in listed
        if (note := form.hint(f"roller.{each.id}"))
    ]
    if tied:
        roller = form.quiet("roller", form.hint("roller"))
        yield Choice(roller, "Tied for the highest Aptitude: who rolls?", tied, "wrap")
    yield hint("Others, who have no sheet here:")


def spend_chips(form: Fields, sheet: Sheet, use: Spend, whose: str = "") -> Choice | None:
    """For a row of tools, where there is no room to say what it would buy."""
    field, (name, icon, way) = form.quiet("spend"), _SPENDS[use]
    if not (sheet.shaping and sheet.energy) and field.value != use:
        return None
    option = Option(
        use, name, signed(way * sheet.shaping), whose and f"{whose}'s Energy", icon=icon
    )
    return Choice(field, "Spend Energy", [option], "alone", optional=True)


def spending(form: Fields, *, may_defend: bool) -> Choice:
    options = [
        Option(use, name, note=form.hint(f"spend.{use}"))
        for use, (name, _, _) in _SPENDS.items()
        if may_defend or use == "boost"
    ]
    return Choice(form["spend"], "Spend Energy", options, optional=True)
