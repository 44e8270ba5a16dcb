"""Controls that any game's screens may want."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from rollwise.fields import Fields
from rollwise.game import ANYONE, Character, RosterLine
from rollwise.modifiers import Modifier
from rollwise.names import bare
from rollwise.tracks import Track
from rollwise.widgets import (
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
)

MOST_CHIPS = 8


def who_choice(
    roster: Sequence[RosterLine], field: Field, label: str, nobody: str = ANYONE
) -> Choice:
    """Picks one character from a party of any size, or none."""
    options = [
        Option(each.id, each.name)
        for place, each in enumerate(roster)
        if place < MOST_CHIPS or each.id == field.value
    ]
    if len(roster) > MOST_CHIPS:
        options.insert(0, Option(None, "Find…", call=find(field, label)))
    return Choice(field, label, [*options, Option("", nobody)], "strip", labelled=False)


def find(field: Field, title: str) -> Call:
    """Opens a search of the party. The one picked is set in the field, or added if it is a list."""
    return Call("find", {"form": field.form, "path": field.path, "title": title})


def meters(
    character: Character[Any], tracks: Sequence[Track], *, fixed: bool = False
) -> list[Meter]:
    def step(track: Track, way: str, sign: str, possible: bool) -> Button:
        call = Call("act", {"ids": [character.id], "action": track.key + sign}, repeats=True)
        return Button(
            f"{character.name}: {track.name} {way}", call if possible and not fixed else None
        )

    sheet = character.sheet
    return [
        Meter(
            track.name,
            track.reading(sheet),
            step(track, "down", "-", track.moved(sheet, -1) != sheet),
            step(track, "up", "+", track.moved(sheet, 1) != sheet),
        )
        for track in tracks
    ]


def presets(form: Fields, path: str, named: Mapping[int, str]) -> Choice:
    options = [Option(str(value), name, str(value)) for value, name in named.items()]
    return Choice(form.quiet(path), "Difficulty", options, "presets")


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
        remove = Button(
            f"Remove {label}", Call("remove_row", where | {"place": place}), icon="close"
        )
        like = [Option(each, each) for each in _like(name.field.value, suggestions, typed)]
        offered = bool(like) and Choice(fields.quiet("name"), "In use at this table", like, "strip")
        return group("named-row", group("row", name, remove), offered, rest and rest(fields, label))

    typed = [each["name"] for each in form.value(path)]
    rows = map(row, range(len(typed)))
    return flat(rows, form.error(path), Button(add, Call("add_row", where | {"row": blank})))


def _like(typed: str, names: Sequence[str], taken: Sequence[str]) -> list[str]:
    """The names that what has been typed could be, unless it is one of them already."""
    start, used = bare(typed), {bare(each) for each in taken}
    if any(start == bare(name) for name in names):
        return []
    like = (n for n in names if bare(n) not in used and (start in bare(n) or bare(n) in start))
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
