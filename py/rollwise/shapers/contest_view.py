"""An opposed roll as one card: who attacks, who defends, and with what."""

from collections.abc import Iterator
from itertools import chain

from rollwise.avatars import avatar_in
from rollwise.characters import ANYONE, RosterLine
from rollwise.controls import who_choice
from rollwise.fields import Fields
from rollwise.game import TableView
from rollwise.shapers.form import SIDES, CheckForm, SideForm, Spend
from rollwise.shapers.picks import aptitude_of, attribute_of
from rollwise.shapers.sheet import Sheet
from rollwise.shapers.sheet_view import picks
from rollwise.shapers.tools_view import spend_chips, tools
from rollwise.widgets import Changes, Children, Choice, Figure, Option, Row, Widget, fold, group

_USUAL_SPENDS: tuple[Spend, Spend] = ("boost", "defence")
_PICKS = ("attribute_name", "aptitude_name")


def versus(values: CheckForm, form: Fields, table: TableView[Sheet]) -> Choice:
    """The rival starts with the same picks, less a Learned Aptitude, which they may well lack."""
    first = values.first
    rows = [aptitude_of(each, first) for each in table.present([first.who])]
    is_learned = first.learned or not all(row and not row.learned for row in rows)
    same = form.below("second").changes(
        attribute_name=first.attribute_name, aptitude_name="" if is_learned else first.aptitude_name
    )
    if rival := _first_rival(values, table):
        same["second.who"] = rival.id
    option = Option(True, "Versus", icon="versus", changes={"opposed": True, **same})
    return Choice(form["opposed"], "Versus", [option], "alone")


def _first_rival(values: CheckForm, table: TableView[Sheet]) -> RosterLine | None:
    """The one from last time if they are still here, or else an NPC for preference."""
    npcs = table.in_scene[len(table.roster.players) :]
    last = [
        each for each in table.roster.among([values.second.who]) if not each.npc or each in npcs
    ]
    rivals = chain(last, npcs, table.roster.players)
    return next((each for each in rivals if each.id != values.first.who), None)


def card(values: CheckForm, form: Fields, table: TableView[Sheet]) -> Iterator[Children]:
    who = who_choice(
        table, form["second.who"], "Who opposes", "Someone else", but=[values.first.who]
    )
    sides = [_side(values, path, form, table) for path in SIDES]
    yield bool(table.party) and who
    yield group("roster", sides[::-1] if values.swapped else sides, label="Opposed roll")
    yield group(
        "tools",
        _leads(form, Option(None, "Swap", icon="swap", changes=_swapped(values))),
        (
            spend_chips(form.below(path), each.sheet, use, whose=each.name)
            for path, use in zip(
                SIDES[::-1] if values.swapped else SIDES, _USUAL_SPENDS, strict=True
            )
            for each in table.present([getattr(values, path).who])
        ),
        _leads(form, Option(None, "Cancel", icon="close", changes={"opposed": False})),
    )


def _leads(form: Fields, option: Option) -> Choice:
    return Choice(form.quiet("swapped"), option.label, [option], "alone")


def _swapped(values: CheckForm) -> Changes:
    """The attack and the defence change hands. Typed numbers stay with whoever has them."""
    changes: Changes = {"swapped": not values.swapped, "first.spend": "", "second.spend": ""}
    if values.first.who and values.second.who:
        for path, other in zip(SIDES, (values.second, values.first), strict=True):
            changes |= {f"{path}.{name}": getattr(other, name) for name in _PICKS}
    return changes


def _side(values: CheckForm, path: str, form: Fields, table: TableView[Sheet]) -> Widget:
    side: SideForm = getattr(values, path)
    own, is_first = form.below(path), path == SIDES[0]
    attacks = is_first != values.swapped
    line = table.roster.line(side.who)
    name = line.name if line else ANYONE if is_first else "Opponent"
    row = Row(
        name,
        avatar=avatar_in(table.roster, side.who, name),
        said="attacks" if attacks else "defends",
        tags=[tag.text for tag in table.tags([side.who])[side.who]],
        about=" · ".join(filter(None, (_picked(side, table), own.hint("extras")))),
        figure=Figure(own.hint("target")),
    )
    is_damaged = side.who in table.party and not table.present([side.who])
    options = not is_damaged and group(
        "stack",
        picks(side, own, table, with_shaping=True),
        group("tools", tools(side, own, table, "defence" if attacks else "boost")),
        label=name if is_first else "Opponent",
    )
    return fold(path, options, in_use=not (side.who or table.party), row=row)


def _picked(side: SideForm, table: TableView[Sheet]) -> str:
    for character in table.present([side.who]):
        attribute, aptitude = attribute_of(character, side), aptitude_of(character, side)
        parts = [f"{side.attribute_name} {attribute.points if attribute else '?'}"]
        parts += [f"{aptitude.name} {aptitude.points}"] if aptitude else []
        return " + ".join(parts)
    return f"Attribute {side.attribute or 0} + Aptitude {side.aptitude or 0}"
