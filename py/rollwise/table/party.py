"""Making, changing and reading the characters at a table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any

from rollwise.errors import RollwiseError, within
from rollwise.game import NOTES, Character, Sheets
from rollwise.names import read_name, read_note, unused_name
from rollwise.outcomes import Card
from rollwise.records import dump, load
from rollwise.storage.schema import MOST_CHARACTERS
from rollwise.storage.timestamps import GM
from rollwise.table import log
from rollwise.table.edits import Draft, merged_form, resumed
from rollwise.table.pins import following_renames
from rollwise.table.transaction import Transaction

NOT_A_SHEET = "That is not a sheet of this table's game."


@dataclass(frozen=True)
class CharacterForm:
    name: str = ""
    npc: bool = False
    notes: str = ""
    sheet: Any = None
    shared_notes: str = ""
    gm_notes: str = ""


def character_form(tx: Transaction, who: str) -> CharacterForm:
    character = tx.character(who)
    sheet = dump(tx.game.sheets.write(character.sheet))
    notes = {name: getattr(character, name) for name in NOTES}
    return CharacterForm(character.name, character.npc, sheet=sheet, **notes)


def sheet_draft(tx: Transaction, who: str, draft: Draft | None = None) -> Draft:
    """The form to edit, with any edits that were left unsaved. `who` is empty for a new sheet."""
    blank = CharacterForm(sheet=tx.game.sheets.form())
    return resumed(draft, character_form(tx, who) if who else blank)


def add_character(tx: Transaction, form: CharacterForm) -> str:
    who = enrol(tx, form)
    log.write(tx, log.draft(tx, "New character"))
    return who


def enrol(tx: Transaction, form: CharacterForm) -> str:
    character = _read(tx, tx.new_id(), form, before=None)
    admit(tx, character)
    return character.id


def admit(tx: Transaction, character: Character[Any]) -> None:
    """A character who is new to a shared table is played by the phone that brings them."""
    if len(tx.party) >= MOST_CHARACTERS and character.id not in tx.party:
        raise RollwiseError(f"A table holds up to {MOST_CHARACTERS} characters. Delete one first.")
    own = replace(character, npc=False, gm_notes="") if tx.phone != GM else character
    tx.put_character(replace(own, player=tx.phone, played_until={}))


def put_as_written(tx: Transaction, character: Character[Any]) -> None:
    """A number that was typed is meant as it stands, whatever other phones have added to it."""
    before, tracks = tx.readable(character.id), tx.game.sheets.tracks
    sets = [
        track.key
        for track in tracks
        if before and getattr(before.sheet, track.key) != getattr(character.sheet, track.key)
    ]
    tx.put_character(character, sets)


def edit_character(tx: Transaction, who: str, opened: CharacterForm, form: CharacterForm) -> str:
    edits = merged_form(opened, form, character_form(tx, who))
    edited = _read(tx, who, edits, tx.character(who))
    with following_renames(tx):
        put_as_written(tx, edited)
        log.write_if_changed(tx, "Sheet changed")
    return who


def _read(
    tx: Transaction, who: str, form: CharacterForm, before: Character[Any] | None
) -> Character[Any]:
    name, sheets = read_name(form.name, "name"), tx.game.sheets
    with within("sheet"):
        sheet = sheets.read(load(form.sheet, sheets.form, NOT_A_SHEET), before and before.sheet)
    notes: dict[str, Any] = {each: read_note(getattr(form, each), each) for each in NOTES}
    kept = before or Character(who, name, sheet)
    return replace(kept, name=name, sheet=sheet, npc=form.npc, **notes)


def duplicate_character(tx: Transaction, who: str) -> str:
    original = tx.character(who)
    name = unused_name(original.name, (each.name for each in tx.everyone()), "copy")
    copy = replace(original, id=tx.new_id(), name=name, as_of="")
    admit(tx, copy)
    log.write(tx, log.draft(tx, f"{original.name} duplicated"))
    return copy.id


def delete_character(tx: Transaction, who: str) -> str:
    if who not in tx.party:
        raise RollwiseError("That character has been deleted already.")
    character = tx.readable(who)
    name = character.name if character else "A damaged sheet"
    tx.remove_character(who)
    return log.write(tx, log.draft(tx, f"{name} deleted")).title


def act(tx: Transaction, ids: list[str], action: str) -> str:
    """For one or many, move a track (`energy+`) or carry out one of the game's actions."""
    sheets = tx.game.sheets
    title, change = _action(sheets, action)
    for character in tx.cast(ids):
        before, after = character.sheet, change(character.sheet)
        # A rest counts even where it changes nothing here, as another phone may have spent some.
        counts = action in sheets.actions and (tx.table.sharing or after != before)
        sets = [each.key for each in sheets.tracks if counts and each.is_set_by(change, before)]
        tx.put_character(replace(character, sheet=after), sets)
    entry = log.write_if_changed(tx, title)
    return ("; ".join((*entry.lines, *entry.gm_lines)) or title) if entry else "Nothing to change."


def _action(sheets: Sheets[Any, Any], action: str) -> tuple[str, Callable[[Any], Any]]:
    moves = {
        track.key + sign: (f"{track.full_name or track.name} {way}", partial(track.moved, by=by))
        for track in sheets.tracks
        for sign, way, by in (("+", "up", 1), ("-", "down", -1))
    }
    if not (found := moves.get(action) or sheets.actions.get(action)):
        raise RollwiseError("This game has no such action.")
    return found


def cards(tx: Transaction, ids: list[str]) -> dict[str, Card]:
    tx.need(("character", who) for who in ids)
    return {who: _card(tx, who) for who in ids}


def _card(tx: Transaction, who: str) -> Card:
    try:
        character, sheets = tx.character(who), tx.game.sheets
    except RollwiseError as error:
        return Card(error.message)
    sheet = character.sheet
    facts = (f"{name} {value}" for name, value in islice(sheets.facts(sheet).items(), 3))
    return Card(
        summary=sheets.summary(sheet) if sheets.summary else " · ".join(facts),
        prompts=list(sheets.prompts(character, tx)),
    )
