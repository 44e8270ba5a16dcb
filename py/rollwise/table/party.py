"""Making, changing and reading the characters at a table."""

from dataclasses import replace
from itertools import islice
from typing import Any

from rollwise.characters import COLOURS, Character
from rollwise.errors import RollwiseError
from rollwise.names import unused_name
from rollwise.outcomes import Card
from rollwise.storage.layouts import on_sheet, own_count
from rollwise.storage.schema import MOST_CHARACTERS
from rollwise.storage.timestamps import GM
from rollwise.table import log, turns
from rollwise.table.character_forms import CharacterForm, character_form, read_character
from rollwise.table.edits import merged_form
from rollwise.table.npcs import numbered_names, rest_of_group, with_sheet_of
from rollwise.table.pins import following_renames
from rollwise.table.scenes import bring_in
from rollwise.table.transaction import Transaction


def add_character(tx: Transaction, form: CharacterForm, scene: str = "") -> str:
    """An NPC goes into a scene, which is the present one unless another is named."""
    ids = enrol(tx, form)
    if form.npc and tx.phone == GM:
        bring_in(tx, scene or tx.table.scene.key, ids)
    log.write(tx, log.draft(tx, "New NPC" if form.npc else "New character"))
    return ids[0]


def enrol(tx: Transaction, form: CharacterForm) -> list[str]:
    names = numbered_names(tx, form.name) if form.npc else [form.name]
    ids: list[str] = []
    for name in names:
        ids.append(tx.new_id())
        character = read_character(tx, ids[-1], replace(form, name=name), before=None)
        admit(tx, character, group=ids[0] * (len(names) > 1))
    return ids


def admit(tx: Transaction, character: Character[Any], group: str = "") -> None:
    """A character who is new to a shared table is played by the phone that brings them."""
    if len(tx.party) >= MOST_CHARACTERS and character.id not in tx.party:
        raise RollwiseError(f"A table holds up to {MOST_CHARACTERS} characters. Delete one first.")
    if tx.phone != GM:
        character = replace(character, npc=False, hidden=False, gm_notes="", conditions={})
    colour = character.colour or ("" if character.npc else _freshest_colour(tx))
    own = replace(character, player=tx.phone, played_until={}, group=group, colour=colour)
    tx.put_character(own)


def _freshest_colour(tx: Transaction) -> str:
    listed = {each.id: each.colour for each in tx.roster}
    added = tx.present([who for who in tx.party if who not in listed])
    worn = [*listed.values(), *(each.colour for each in added)]
    return min(COLOURS, key=worn.count)


def put_as_written(tx: Transaction, character: Character[Any]) -> None:
    """A number that was typed is meant as it stands, whatever other phones have added to it."""

    def counts(each: Character[Any]) -> dict[str, int]:
        own = {own_count(track.id): each.counts.get(track.id, 0) for track in each.tracks}
        tracks = tx.game.sheets.tracks
        return own | {on_sheet(track.key): getattr(each.sheet, track.key) for track in tracks}

    was = counts(tx.readable(character.id) or character)
    tx.put_character(
        character, [p for p, now in counts(character).items() if was.get(p, now) != now]
    )


def edit_character(tx: Transaction, who: str, opened: CharacterForm, form: CharacterForm) -> str:
    edits = merged_form(opened, form, character_form(tx, who))
    edited = read_character(tx, who, edits, tx.character(who))
    others = [
        read_character(tx, each, with_sheet_of(tx, each, edits), tx.character(each))
        for each in (rest_of_group(tx, who) if edits.npc else ())
    ]
    with following_renames(tx):
        for character in (edited if edits.npc else replace(edited, group=""), *others):
            put_as_written(tx, character)
        log.write_if_changed(tx, "Sheet changed")
    return who


def duplicate_character(tx: Transaction, who: str) -> str:
    original = tx.character(who)
    name = unused_name(original.name, (each.name for each in tx.roster), "copy")
    copy = replace(original, id=tx.new_id(), name=name, as_of="", colour="")
    admit(tx, copy)
    if copy.npc:
        bring_in(tx, tx.table.scene.key, [copy.id])
    log.write(tx, log.draft(tx, f"{original.name} duplicated"))
    return copy.id


def delete_character(tx: Transaction, who: str) -> str:
    if who not in tx.party:
        raise RollwiseError("That character has been deleted already.")
    character = tx.readable(who)
    name = character.name if character else "A damaged sheet"
    turns.drop(tx, who)
    tx.remove(("character", who))
    is_secret = not character or character.npc
    return log.write(tx, log.draft(tx, f"{name} deleted"), "gm" if is_secret else None).title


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
