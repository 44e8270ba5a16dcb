"""The rows of each sheet that a form has picked, followed through any rename."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rollwise.characters import Character
from rollwise.errors import RollwiseError
from rollwise.game import TableView
from rollwise.names import read_name, tidy_name
from rollwise.shapers.form import SideForm
from rollwise.shapers.sheet import Aptitude, Attribute, Sheet, find, id_of

Cast = Sequence[Character[Sheet]]


def attribute_of(character: Character[Sheet], form: SideForm) -> Attribute | None:
    known_as = form.attribute_ids.get(character.id, "")
    return find(character.sheet.all_attributes, tidy_name(form.attribute_name), known_as)


def aptitude_of(character: Character[Sheet], form: SideForm) -> Aptitude | None:
    known_as = form.aptitude_ids.get(character.id, "")
    return find(character.sheet.aptitudes, tidy_name(form.aptitude_name), known_as)


def tied(form: SideForm, cast: Cast) -> SideForm:
    """The form with the ids of the rows that it picks now, and their present names."""
    attributes = {each.id: found for each in cast if (found := attribute_of(each, form))}
    aptitudes = {each.id: row for each in cast if (row := aptitude_of(each, form))}
    typed = form.aptitude_name
    return replace(
        form,
        attribute_name=_name(attributes, form.who, form.attribute_name),
        aptitude_name=typed if form.naming else _name(aptitudes, form.who, typed),
        attribute_ids={who: id_of(row) for who, row in attributes.items()},
        aptitude_ids={} if form.naming else {who: id_of(row) for who, row in aptitudes.items()},
    )


def _name(rows: Mapping[str, Attribute | Aptitude], who: str, was: str) -> str:
    names = [row.name for row in rows.values()]
    return rows[who].name if who in rows else names[0] if names and was not in names else was


def require_picks(form: SideForm, cast: Cast) -> None:
    """A row that has gone would otherwise count as no points, unnoticed."""
    for each in cast:
        if each.id in form.aptitude_ids and not aptitude_of(each, form):
            raise RollwiseError(f"{each.name} no longer has {form.aptitude_name}.", "aptitude")


def is_learned(form: SideForm, cast: Cast, table: TableView[Sheet]) -> bool:
    """The sheets taking part decide. If none of them has the Aptitude, the rest of the party do."""
    if not read_name(form.aptitude_name, "aptitude", required=False) or form.learned:
        return form.learned
    if not form.called and not any(aptitude_of(each, form) for each in cast):
        cast = table.everyone()
    return any(row.learned for each in cast if (row := aptitude_of(each, form)))
