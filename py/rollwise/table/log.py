"""Writing the log."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rollwise.characters import NOTES, Character, colour_of
from rollwise.storage.layouts import WIDEST_FIRST, audience_of
from rollwise.storage.schema import Audience, Change, Entry
from rollwise.table.transaction import Transaction

_WATCHED = 40


def draft(tx: Transaction, title: str) -> Entry:
    table = tx.table
    number = table.entries + 1
    entry = Entry(number, tx.stamp, tx.now, table.scene, title, table.latest)
    return replace(entry, timestamp=tx.timestamp, scene_name=tx.scene_name)


def write(tx: Transaction, entry: Entry, audience: Audience | None = None) -> Entry:
    """Log everything that the call has changed so far, as one step of undo.

    With no `audience`, it goes to the widest that may see any of those changes.
    """
    changes = tx.changes()
    sheets = [change for change in changes if change.record == "character"]
    who = [throw.who for throw in entry.throws if throw.who]
    who += [helper.who for throw in entry.throws for helper in throw.helpers]
    who += [change.id for change in sheets]
    told = describe_sheets(tx, changes)
    lines = {each: tuple(line for to, line in told if to == each) for each in WIDEST_FIRST}
    if entry.throws:
        audience = "gm" if any(each.hidden for each in tx.present(who)) else "table"
    npcs = tuple(change.id for change in sheets if _is_npc(tx, change))
    entry = replace(
        entry,
        who=tuple(dict.fromkeys(who)),
        names=() if entry.throws else tuple(_name(tx, change) for change in sheets),
        lines=entry.lines + lines["table"],
        gm_lines=entry.gm_lines + lines["gm"],
        own_lines=lines["phone"],
        npcs=npcs,
        texts=_texts(sheets[0]) if len(sheets) == 1 else {},
        audience=audience or _audience(changes, npcs),
        changes=changes,
        fell=dict(each for change in sheets for each in _falls(tx, change)),
    )
    tx.put_entry(entry)
    answered = (*tx.table.answered, *entry.answers)[-_WATCHED:] if tx.table.sharing else ()
    number = entry.number
    tx.put_table(replace(tx.table, entries=number, latest=number, redo=(), answered=answered))
    return entry


def write_if_changed(tx: Transaction, title: str, *lines: str) -> Entry | None:
    return write(tx, replace(draft(tx, title), lines=lines)) if tx.has_changed else None


def describe_sheets(tx: Transaction, changes: tuple[Change, ...]) -> list[tuple[Audience, str]]:
    sheets = (change for change in changes if change.record == "character")
    return [line for change in sheets for line in _describe(tx, change)]


def summary(entry: Entry | None) -> str:
    """For the phone that made it."""
    if not entry:
        return "Nothing to change."
    return "; ".join((*entry.lines, *entry.gm_lines)) or entry.title


def _audience(changes: tuple[Change, ...], npcs: tuple[str, ...]) -> Audience:
    """The widest that any of its changes has."""

    def audiences(change: Change) -> Iterator[Audience]:
        widest: Audience = "gm" if change.id in npcs or change.record == "scene" else "table"
        for name in change.after if change.before and change.after else ["name"]:
            yield max(audience_of(f"/{name}"), widest, key=WIDEST_FIRST.index)

    found = (audience for change in changes for audience in audiences(change))
    return min(found, key=WIDEST_FIRST.index, default="table")


def _texts(change: Change) -> dict[str, str]:
    return {name: text for name in NOTES if (text := (change.after or {}).get(name))}


def _is_npc(tx: Transaction, change: Change) -> bool:
    """Or was one, or cannot be read and so may be."""
    was = tx.character_before(change.id)
    if change.after is None:
        return not was or was.npc
    return tx.character(change.id).npc or bool(was and was.npc)


def _name(tx: Transaction, change: Change) -> str:
    character = tx.character_before(change.id) if change.after is None else tx.character(change.id)
    return character.name if character else "A damaged sheet"


def _describe(tx: Transaction, change: Change) -> Iterator[tuple[Audience, str]]:
    """What changed on a sheet, and who may read that."""
    if change.after is None:
        return
    now, was = tx.character(change.id), tx.character_before(change.id)
    widest: Audience = "gm" if _is_npc(tx, change) else "table"
    if not was:
        how = (
            " joins the table" if change.before is None else ": takes the place of a damaged sheet"
        )
        yield widest, now.name + how
        return
    before, after = _facts(tx, was), _facts(tx, now)
    differences = [
        _difference(name, before.get(name), after.get(name))
        for name in before | after
        if before.get(name) != after.get(name)
    ]
    if differences := [*differences, *_condition_changes(tx, was, now)]:
        yield widest, f"{now.name}: {', '.join(differences)}"
    for name, label in NOTES.items():
        if getattr(was, name) != getattr(now, name):
            audience = max(audience_of(f"/{name}"), widest, key=WIDEST_FIRST.index)
            yield audience, f"{now.name}: {label[0].lower()}{label[1:]} changed"


def _falls(tx: Transaction, change: Change) -> Iterator[tuple[str, str]]:
    if change.after is None or not (was := tx.character_before(change.id)):
        return
    now = tx.character(change.id)
    before, after = (
        next((tag.name for tag in tx.game.sheets.tags(each, tx) if tag.is_out), "")
        for each in (was, now)
    )
    if before != after and not now.hidden:
        yield now.id, after and f"{now.name}: {after}"


def _condition_changes(tx: Transaction, was: Character[Any], now: Character[Any]) -> Iterator[str]:
    before, after = ({t.name: t for t in tx.game.sheets.tags(each, tx)} for each in (was, now))
    added = {each.name for key, each in now.conditions.items() if key not in was.conditions}
    yield from (
        f"now {tag.text}" for name, tag in after.items() if name in added or name not in before
    )
    yield from (f"no longer {name}" for name in before if name not in after)


def _difference(name: str, before: str | None, after: str | None) -> str:
    if before is None or after is None:
        return f"{name} {after or 'removed'}"
    return f"{name} {before} → {after}"


def _facts(tx: Transaction, character: Character[Any]) -> dict[str, str]:
    own = {"name": character.name, "played by": "the GM" if character.npc else "a player"}
    own["colour"] = colour_of(character.id, character.colour, npc=character.npc) or "none"
    return tx.game.sheets.all_facts(character) | own
