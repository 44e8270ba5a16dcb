"""Moving a character's tracks: by hand, by one of the game's actions, or by what dice showed."""

from dataclasses import replace
from typing import Any

from rollwise.characters import Character
from rollwise.errors import MissingNumbersError, RollwiseError
from rollwise.games import TRAY
from rollwise.parsing import read_number
from rollwise.storage.layouts import on_sheet
from rollwise.storage.schema import Entry
from rollwise.table import log
from rollwise.table.transaction import Transaction
from rollwise.tracks import Track

_GONE = "That track is no longer on the sheet."


def act(tx: Transaction, ids: list[str], action: str) -> str:
    """For one or many, move a track by 1 (`energy+`) or carry out one of the game's actions."""
    sheets = tx.game.sheets
    if action.endswith(("+", "-")):
        return move_track(tx, ids, action[:-1], f"{action[-1]}1")
    if action not in sheets.actions:
        raise RollwiseError("This game has no such action.")
    title, change = sheets.actions[action]
    for character in tx.cast(ids):
        before, after = character.sheet, change(character.sheet)
        # A rest counts even where it changes nothing here, as another phone may have spent some.
        counts = tx.table.sharing or after != before
        sets = [on_sheet(t.key) for t in sheets.tracks if counts and t.is_set_by(change, before)]
        tx.put_character(replace(character, sheet=after), sets)
    return log.summary(log.write_if_changed(tx, title))


def move_track(tx: Transaction, ids: list[str], track: str, by: str) -> str:
    amount = read_number(by, "by")
    names = [_move(tx, character, track, amount) for character in tx.cast(ids)]
    title = f"{names[0]} {'up' if amount > 0 else 'down'}" if names else ""
    return log.summary(log.write_if_changed(tx, title))


def _move(tx: Transaction, character: Character[Any], key: str, by: int) -> str:
    """Gives the track's name."""
    for track in tx.game.sheets.tracks:
        if track.key == key:
            if numbers := track.lacks(character.sheet):
                raise MissingNumbersError(character.id, character.name, numbers)
            tx.put_character(replace(character, sheet=track.moved(character.sheet, by)))
            return track.full_name or track.name
    for own in character.tracks:
        if own.id == key:
            counts = character.counts | {key: own.level(character.counts.get(key, 0)).after(by)}
            tx.put_character(replace(character, counts={k: n for k, n in counts.items() if n}))
            return own.name
    raise RollwiseError(_GONE)


def takes_damage(tx: Transaction) -> list[Track]:
    """A game that marks none has them all go down."""
    tracks = tx.game.sheets.tracks
    return [each for each in tracks if each.damage] or [replace(t, damage=-1) for t in tracks]


def total_of(entry: Entry) -> int | None:
    """Of dice that can be applied."""
    return entry.throws[0].verdict.margin if entry.game == TRAY and entry.stands else None


def apply_dice(
    tx: Transaction, number: int, ids: list[str], track: str, amount: str, heals: bool = False
) -> str:
    """`amount` is the roll's total, or what armour leaves of it."""
    entry, by = tx.entry(number), read_number(amount, "amount", least=0, empty=None)
    if total_of(entry) is None:
        raise RollwiseError("That roll no longer stands.")
    if not (chosen := next((each for each in takes_damage(tx) if each.key == track), None)):
        raise RollwiseError(_GONE, "track")
    if not ids:
        raise RollwiseError("Pick at least one character.", "ids")
    for character in tx.cast(list(dict.fromkeys(ids))):
        _move(tx, character, track, by * chosen.damage * (-1 if heals else 1))
    if not tx.has_changed:
        raise RollwiseError(f"That would leave {chosen.full_name or chosen.name} as it is.")
    step = log.draft(tx, f"{by} {'healing' if heals else 'damage'}")
    source = (f"From {entry.throws[0].name}'s {entry.title}",)
    is_open = entry.audience == "table" and not entry.secret
    step = replace(step, lines=source) if is_open else replace(step, gm_lines=source)
    written = log.write(tx, replace(step, applies=entry.id))
    return "; ".join(line for line in (*written.lines, *written.gm_lines) if line not in source)
