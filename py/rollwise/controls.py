"""Controls that any game's screens may want."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, Literal

from rollwise.avatars import avatar_of
from rollwise.characters import ANYONE, Character, RosterLine
from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.game import TableView
from rollwise.modifiers import Modifier, read_modifiers
from rollwise.names import bare
from rollwise.parsing import read_number
from rollwise.records import load
from rollwise.tracks import Level
from rollwise.widgets import (
    Bar,
    Button,
    Call,
    Children,
    Choice,
    Field,
    Meter,
    Option,
    Stepper,
    TextField,
    Widget,
    flat,
    group,
    square,
)
from rollwise.wording import signed

MOST_CHIPS = 10


def who_choice(
    table: TableView[Any],
    field: Field,
    label: str,
    nobody: str | None = ANYONE,
    among: Sequence[RosterLine] | None = None,
    layout: Literal["strip", "wrap", "faces"] = "strip",
    but: Collection[str] = (),
) -> Choice:
    """Picks one of those in the scene, or none. The rest are a search away, `but` for some."""
    among = table.in_scene if among is None else among
    among = [each for each in among if each.id not in but] if but else among
    shown = table.roster.among([field.value, *(each.id for each in among[:MOST_CHIPS])])
    tags = table.tags([each.id for each in shown])
    options = [
        Option(
            each.id,
            each.name,
            note=", ".join(tag.name for tag in tags[each.id]),
            avatar=avatar_of(each),
        )
        for each in shown
    ]
    options += [Option("", nobody, icon="anyone")] if nobody else []
    if len(among) > MOST_CHIPS or len(table.in_scene) < len(table.roster):
        place = 0 if len(among) > MOST_CHIPS else len(options)
        options.insert(place, Option(None, "Find…", icon="search", call=find(field, label, but)))
    return Choice(field, label, options, layout, labelled=False)


def find(field: Field, title: str, but: Collection[str] = ()) -> Call:
    """Opens a search of the party. The one picked is set in the field, or added if it is a list."""
    return Call("find", {"form": field.form, "path": field.path, "title": title, "but": [*but]})


def meter(level: Level, whose: str, move: Call | None, by_more: Call | None) -> Meter:
    """`move` is given how far, as `by`."""

    def step(way: str, by: int) -> Button:
        is_free = level.after(by) != level.left or not level.is_known
        does = replace(move, args=move.args | {"by": str(by)}) if move and is_free else None
        return Button(f"{whose}{level.name} {way}", does)

    more = Button(f"{whose}{level.name} {level.reading}, change by an amount", by_more)
    return Meter(
        level.name, level.reading, level.share, step("down", -1), step("up", 1), more, level.tone
    )


def bars(character: Character[Any], levels: Sequence[Level]) -> list[Bar]:
    opens = Call("open_character", {"who": character.id})
    return [
        Bar(each.name, each.reading, each.share, opens, each.tone)
        for each in levels
        if not each.is_folded
    ]


def presets(form: Fields, path: str, named: Mapping[int, str]) -> Choice:
    options = [Option(str(value), name, str(value)) for value, name in named.items()]
    return Choice(form.quiet(path), "Difficulty", options, "presets", labelled=False)


def named_rows(
    form: Fields,
    path: str,
    *,
    noun: str,
    add: str,
    blank: object,
    placeholder: str = "",
    suggestions: Sequence[str] = (),
    rest: Callable[[Fields, str], Children] | None = None,
) -> list[Widget]:
    """A list that rows can be added to and taken from. `rest` is what a row has besides a name."""
    where = {"form": form.form, "path": form.prefix + path}

    def row(place: int) -> Widget:
        fields, label = form.below(f"{path}.{place}"), f"{noun} {place + 1}"
        name = TextField(fields["name"], f"{label} name", size="bare", placeholder=placeholder)
        remove = square(f"Remove {label}", Call("remove_row", where | {"place": place}), "close")
        like = [Option(each, each) for each in _like(name.field.value, known, used)]
        offered = bool(like) and Choice(fields.quiet("name"), "In use at this table", like, "strip")
        return group("named-row", group("row", name, remove), offered, rest and rest(fields, label))

    typed = [each["name"] for each in form.value(path)]
    known, used = {bare(each): each for each in suggestions}, set(map(bare, typed))
    rows = map(row, range(len(typed)))
    return flat(
        rows, form.error(path), Button(add, Call("add_row", where | {"row": blank}), icon="add")
    )


def _like(typed: str, names: Mapping[str, str], used: Collection[str]) -> list[str]:
    """The names that what has been typed could be, unless it is one of them already."""
    if (start := bare(typed)) in names:
        return []
    like = (n for key, n in names.items() if key not in used and (start in key or key in start))
    return list(islice(like, MOST_CHIPS))


def named_modifiers(form: Fields, like: Stepper) -> list[Widget]:
    """Modifiers with names, such as "bribe +10", which stack. Each steps as `like` does."""
    return named_rows(
        form,
        "modifiers",
        noun="Named modifier",
        add="Add a named modifier",
        blank=Modifier(),
        placeholder="Reason, such as bribe",
        rest=lambda row, label: replace(like, field=row["amount"], label=f"{label} amount"),
    )


def modifiers_note(form: Fields, *others: str) -> str:
    """What a closed tool says of a form's `modifier` and named `modifiers`."""
    try:
        named = read_modifiers(load(form.value("modifiers"), tuple[Modifier, ...], ""))
        amounts = [read_number(form.value("modifier"), ""), *(each.value for each in named)]
    except RollwiseError:
        return "?"
    return " ".join([*filter(None, others), *[signed(sum(amounts))] * any(amounts)])
