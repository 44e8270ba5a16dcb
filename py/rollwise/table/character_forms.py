"""A character as they are typed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rollwise.characters import COLOURS, MOST_NAMED_ROLLS, NOTES, Character, NamedRoll
from rollwise.errors import RollwiseError, within
from rollwise.names import folded, read_name, read_note
from rollwise.parsing import LARGEST, read_number
from rollwise.records import dump, load
from rollwise.table.edits import Draft, resumed
from rollwise.table.transaction import Transaction
from rollwise.tracks import MOST_OWN_TRACKS, OwnTrack
from rollwise.tray.pool import parse

NOT_A_SHEET = "That is not a sheet of this table's game."


@dataclass(frozen=True)
class TrackRow:
    name: str = ""
    left: str = ""
    most: str = ""
    id: str = ""


@dataclass(frozen=True)
class RollRow:
    name: str = ""
    dice: str = ""


@dataclass(frozen=True)
class CharacterForm:
    name: str = ""
    npc: bool = False
    notes: str = ""
    sheet: Any = None
    shared_notes: str = ""
    gm_notes: str = ""
    tracks: tuple[TrackRow, ...] = ()
    rolls: tuple[RollRow, ...] = ()
    hidden: bool = False
    colour: str = ""


def character_form(tx: Transaction, who: str) -> CharacterForm:
    character = tx.character(who)
    return CharacterForm(
        character.name,
        character.npc,
        sheet=dump(tx.game.sheets.write(character.sheet)),
        tracks=tuple(
            TrackRow(
                each.name, str(character.counts.get(each.id, 0)), str(each.most or ""), each.id
            )
            for each in character.tracks
        ),
        rolls=tuple(RollRow(each.name, each.dice) for each in character.rolls),
        hidden=character.hidden,
        colour=character.colour,
        **{name: getattr(character, name) for name in NOTES},
    )


def sheet_draft(tx: Transaction, who: str, draft: Draft | None = None, npc: bool = False) -> Draft:
    """The form to edit, with any edits that were left unsaved. `who` is empty for a new sheet."""
    sheets = tx.game.sheets
    blank = CharacterForm(npc=npc, sheet=(npc and sheets.npc_form) or sheets.form())
    return resumed(draft, character_form(tx, who) if who else blank)


def read_character(
    tx: Transaction, who: str, form: CharacterForm, before: Character[Any] | None
) -> Character[Any]:
    name, sheets = read_name(form.name, "name"), tx.game.sheets
    with within("sheet"):
        sheet = sheets.read(load(form.sheet, sheets.form, NOT_A_SHEET), before and before.sheet)
    notes: dict[str, Any] = {each: read_note(getattr(form, each), each) for each in NOTES}
    tracks = dict(_read_tracks(tx, form.tracks))
    return replace(
        before or Character(who, name, sheet),
        name=name,
        sheet=sheet,
        npc=form.npc,
        hidden=form.hidden and form.npc,
        colour=form.colour if form.colour in COLOURS else "",
        tracks=tuple(tracks),
        counts={track.id: left for track, left in tracks.items() if left},
        rolls=tuple(_read_rolls(form.rolls)),
        **notes,
    )


def _read_tracks(tx: Transaction, rows: tuple[TrackRow, ...]) -> Iterator[tuple[OwnTrack, int]]:
    """One with a maximum starts full, unless it says otherwise."""
    if len(rows) > MOST_OWN_TRACKS:
        raise RollwiseError(f"A sheet can have up to {MOST_OWN_TRACKS} of these.", "tracks")
    names = {folded(each.name) for each in tx.game.sheets.tracks}
    for place, row in enumerate(rows):
        if (row.name + row.left + row.most).strip():
            with within(f"tracks.{place}"):
                name = _unique(read_name(row.name, "name"), names)
                most = read_number(row.most, "most", least=0)
                left = read_number(row.left, "left", least=0, most=most or LARGEST, empty=most)
            known_as = row.id if row.id.isalnum() else f"{tx.stamp}t{place}"
            yield OwnTrack(known_as, name, most), left


def _read_rolls(rows: tuple[RollRow, ...]) -> Iterator[NamedRoll]:
    if len(rows) > MOST_NAMED_ROLLS:
        raise RollwiseError(f"A sheet can have up to {MOST_NAMED_ROLLS} of these.", "rolls")
    names: set[str] = set()
    for place, row in enumerate(rows):
        if (row.name + row.dice).strip():
            with within(f"rolls.{place}"):
                name = read_name(row.name, "name")
                roll = NamedRoll(name, _read_dice(row.dice)) if row.dice.strip() else _split(name)
                _unique(roll.name, names)
            yield roll


def _read_dice(text: str) -> str:
    try:
        return str(parse(text))
    except RollwiseError as error:
        raise RollwiseError(error.message, "dice") from error


def _split(text: str) -> NamedRoll:
    """People say "Knife d6+1" in one breath, and type it so."""
    words = text.split()
    for place in range(1, len(words)):
        name = " ".join(words[:place]).rstrip(":,")
        try:
            roll = NamedRoll(name, _read_dice(" ".join(words[place:])))
        except RollwiseError:
            continue
        # In "Knife 2 d6" or "Sword +1 d8" the number may belong to either.
        if not any(map(str.isdigit, name.rpartition(" ")[2])):
            return roll
    raise RollwiseError("Enter its dice, such as d6+1.", "dice")


def _unique(name: str, taken: set[str]) -> str:
    if folded(name) in taken:
        raise RollwiseError(f"“{name}” is on the sheet twice. Rename one.", "name")
    taken.add(folded(name))
    return name
