"""The one merge. A relay, a code and a backup all bring their records through here."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from rollwise.errors import RollwiseError
from rollwise.storage.cells import Cells, merged, newer
from rollwise.storage.migrations import loaded
from rollwise.storage.schema import MOST_MERGED, Entry
from rollwise.storage.timestamps import clock_of, device_of
from rollwise.sync.messages import MOST_CELLS, ONLY_HERE, Body, SentEntry
from rollwise.table.merging import cells_at, layout_of, put_cells, shown_by
from rollwise.table.permissions import Player
from rollwise.table.transaction import TABLE, Key, Transaction
from rollwise.upgrades import Json

_ENTRY_TO_COME: Key = ("entry", "0")
"""Stands for any that a message changes, and that has yet to come from its own phone."""


@dataclass
class Merge:
    """Takes in some bodies in one transaction."""

    tx: Transaction
    numbers: dict[str, int] = field(default_factory=dict)
    """This phone's number for each entry that the bodies name and that is here."""
    changed: set[Key] = field(default_factory=set)
    _last: int = 0

    def fetch(self, bodies: Iterable[Body]) -> None:
        """Ask the page for every record at once, and move the clock past all that will be seen."""
        tx, bodies = self.tx, list(bodies)
        ids = {each.id for body in bodies for each in body.entries}
        keys: list[Key] = [("character", who) for body in bodies for who in body.characters]
        self.look_up(ids, [*keys, *(("scene", key) for body in bodies for key in body.scenes)])
        clocks = (clock_of(time) for body in bodies for time in body.timestamps())
        tx.put_table(replace(tx.table, clock=max([tx.table.clock, *clocks]), merged=True))

    def look_up(self, ids: set[str], also: Iterable[Key] = ()) -> None:
        tx, ids = self.tx, ids - self.numbers.keys()
        untimed = {
            each: number
            for each in ids
            if not device_of(each) and 0 < (number := clock_of(each)) <= tx.table.untimed
        }
        keys: list[Key] = [*also, *(("entry", str(number)) for number in untimed.values())]
        asked = sorted(ids - untimed.keys())
        tx.need(keys, [["named", asked]] if asked else [])
        found = tx.entries_from("named", asked) if asked else []
        self.numbers |= untimed
        for number in found:
            match tx.saved(("entry", str(number))):
                case {"timestamp": str(name)}:
                    self.numbers[name] = number

    def entry(self, name: str) -> Entry | None:
        self.look_up({name})
        return self.tx.readable_entry(self.numbers[name]) if name in self.numbers else None

    def plays(self, phone: str, who: str, time: str) -> bool:
        cells = cells_at(self.tx, ("character", who))
        player, npc, until = (
            cells.get(path, ("", ""))[1] for path in ("/player", "/npc", f"/played_until/{phone}")
        )
        return player == phone or (not npc and "" < time < str(until or ""))

    def take(self, body: Body, phone: str) -> dict[Key, Cells]:
        """Merge all that its sender may change, and give back the cells that were refused."""
        player = Player(phone, partial(self.plays, phone), self.entry) if phone else None
        arrivals = [self._arrival(each) for each in sorted(body.entries, key=lambda each: each.id)]
        tx = self.tx
        for sent, entry in arrivals:
            if entry:
                self._add(sent.id, entry)
        if self._last > tx.table.entries:
            tx.put_table(replace(tx.table, entries=self._last))
        offered: dict[Key, Cells] = {TABLE: body.table}
        # A player's own characters go first, as they vouch for a roll shared with another.
        for who in sorted(body.characters, key=lambda who: "/player" not in body.characters[who]):
            offered["character", who] = body.characters[who]
        offered |= {("scene", key): cells for key, cells in body.scenes.items()}
        for sent, _ in arrivals:
            offered["entry", str(self.numbers.get(sent.id, 0))] = sent.cells
        refused = {key: self._take(key, cells, player) for key, cells in offered.items() if cells}
        return {key: cells for key, cells in refused.items() if cells}

    def _arrival(self, sent: SentEntry) -> tuple[SentEntry, Json | None]:
        """With the entry, if that is new here. All are checked before any is taken."""
        if sent.record is None:
            return sent, None
        if sent.id in self.numbers:
            here = self.tx.record(("entry", str(self.numbers[sent.id])))
            if sent.record.get("withheld") or not (isinstance(here, dict) and here.get("withheld")):
                return sent, None
        record = {name: value for name, value in sent.record.items() if name not in ONLY_HERE}
        loaded(record | {"number": 1}, Entry)
        return sent, record | {"timestamp": sent.id}

    def _add(self, name: str, record: Json) -> None:
        tx, is_new = self.tx, name not in self.numbers
        if is_new:
            self._last = self.numbers[name] = max(self._last, tx.table.entries) + 1
        key: Key = ("entry", str(self.numbers[name]))
        tx.merged[key] = cells = {} if is_new else cells_at(tx, key)
        facts = shown_by(tx, key, cells) if cells else {}
        tx.put(key, record | facts | {"number": self.numbers[name]})
        self.changed.add(key)

    def _take(self, key: Key, offered: Cells, player: Player | None) -> Cells:
        tx, kind = self.tx, key[0]
        if key == _ENTRY_TO_COME:
            return offered
        held, layout = cells_at(tx, key), layout_of(tx, key)
        if not (later := newer(held, offered, layout)):
            return {}
        if not (taken := self._allowed(player, key, held, later) if player else later):
            return later
        cells = merged(held, taken, layout)
        shown = shown_by(tx, key, cells)
        spoils = (
            not shown and kind != "entry" and (player or key == TABLE or shown_by(tx, key, held))
        )
        if len(cells) > MOST_CELLS or spoils:
            return later
        if kind == "character" and not held and len(tx.party) >= MOST_MERGED:
            return later
        try:
            put_cells(tx, key, cells, shown)
        except RollwiseError:
            return later
        self.changed.add(key)
        return {path: cell for path, cell in later.items() if path not in taken}

    def _allowed(self, player: Player, key: Key, held: Cells, later: Cells) -> Cells:
        kind, name = key
        if kind != "character":
            entry = self.tx.readable_entry(int(name)) if kind == "entry" else None
            return later if entry and player.may_change_entry(entry, later) else {}
        if "/name" in held and not all(time for time, _ in later.values()):
            return {}
        if player.may_change_character(name, held, later, layout_of(self.tx, key)):
            return later
        return player.while_they_played(name, later)

    def overrule(self, key: Key, refused: Cells) -> bool:
        """Write what the GM has over refused changes, so that a phone that took them drops them.

        Gives false if the record itself has yet to come.
        """
        tx = self.tx
        held = {} if key == _ENTRY_TO_COME else cells_at(tx, key)
        shown = shown_by(tx, key, held) if held else {}
        if is_here := bool(shown) or (key[0] == "entry" and key != _ENTRY_TO_COME):
            again = {path: (tx.timestamp, held.get(path, ("", None))[1]) for path in refused}
            put_cells(tx, key, held | again, shown)
        return is_here
