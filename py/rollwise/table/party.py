"""Making, changing and reading the characters at a table."""

from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError, within
from rollwise.game import Character
from rollwise.names import read_name, read_note, unused_name
from rollwise.records import dump, load
from rollwise.shown import Card
from rollwise.storage.schema import MOST_CHARACTERS
from rollwise.table import log
from rollwise.table.book import Book
from rollwise.table.edits import Draft, merged_form, resumed
from rollwise.table.pins import following_renames

_NOT_A_SHEET = "That is not a sheet of this table's game."


@dataclass(frozen=True)
class CharacterForm:
    name: str = ""
    npc: bool = False
    notes: str = ""
    sheet: Any = None


def character_form(book: Book, who: str) -> CharacterForm:
    character = book.character(who)
    sheet = dump(book.game.sheets.write(character.sheet))
    return CharacterForm(character.name, character.npc, character.notes, sheet)


def sheet_draft(book: Book, who: str, draft: Draft | None = None) -> Draft:
    """The form to edit, with any edits that were left unsaved. `who` is empty for a new sheet."""
    blank = CharacterForm(sheet=book.game.sheets.form())
    return resumed(draft, character_form(book, who) if who else blank)


def add_character(book: Book, form: CharacterForm) -> str:
    who = enrol(book, form)
    log.write(book, log.draft(book, "New character"))
    return who


def enrol(book: Book, form: CharacterForm) -> str:
    character = _read(book, book.new_id(), form, before=None)
    seat(book, character)
    return character.id


def seat(book: Book, character: Character[Any]) -> None:
    if character.id not in book.party and len(book.party) >= MOST_CHARACTERS:
        raise RollwiseError(f"A table holds up to {MOST_CHARACTERS} characters. Delete one first.")
    book.put_character(character)


def edit_character(book: Book, who: str, opened: CharacterForm, form: CharacterForm) -> str:
    edits = merged_form(opened, form, character_form(book, who))
    before = book.character(who)
    edited = _read(book, who, edits, before.sheet)
    with following_renames(book):
        book.put_character(replace(edited, as_of=before.as_of))
        log.write_if_changed(book, "Sheet changed")
    return who


def _read(book: Book, who: str, form: CharacterForm, before: object) -> Character[Any]:
    name, sheets = read_name(form.name, "name"), book.game.sheets
    with within("sheet"):
        sheet = sheets.read(load(form.sheet, sheets.form, _NOT_A_SHEET), before)
    return Character(who, name, sheet, form.npc, read_note(form.notes, "notes"))


def duplicate_character(book: Book, who: str) -> str:
    original = book.character(who)
    name = unused_name(original.name, (each.name for each in book.everyone()), "copy")
    copy = replace(original, id=book.new_id(), name=name, as_of="")
    seat(book, copy)
    log.write(book, log.draft(book, f"{original.name} duplicated"))
    return copy.id


def delete_character(book: Book, who: str) -> str:
    if who not in book.party:
        raise RollwiseError("That character has been deleted already.")
    character = book.readable(who)
    name = character.name if character else "A damaged sheet"
    book.remove_character(who)
    return log.write(book, log.draft(book, f"{name} deleted")).title


def act(book: Book, ids: list[str], action: str) -> str:
    """Carry out an action from a character's card, such as a rest, for one or many."""
    title = ""
    for character in book.cast(ids):
        sheet, title = book.game.sheets.act(character.sheet, action)
        book.put_character(replace(character, sheet=sheet))
    entry = log.write_if_changed(book, title)
    return "; ".join(entry.lines) if entry else "Nothing to change."


def cards(book: Book, ids: list[str]) -> dict[str, Card]:
    book.borrow(("character", who) for who in ids)
    return {who: _card(book, who) for who in ids}


def _card(book: Book, who: str) -> Card:
    try:
        return book.game.sheets.card(book.character(who), book)
    except RollwiseError as error:
        return Card(error.message, [])
