"""What one phone sends of each record to one audience. What is left out here never leaves it."""

from dataclasses import dataclass, replace

from rollwise.records import dump_lean
from rollwise.storage.cells import Cells
from rollwise.storage.layouts import audience_of, may_see
from rollwise.storage.schema import Audience, Entry
from rollwise.storage.timestamps import GM, phone_of
from rollwise.sync.messages import ONLY_HERE, SentEntry


@dataclass(frozen=True)
class Sender:
    phone: str
    """A player's sends only its own changes. The GM's devices vouch for anyone's."""
    to: Audience

    def cells(self, cells: Cells, *, made_here: bool = False) -> Cells:
        return {
            path: cell
            for path, cell in cells.items()
            if may_see(self.to, audience_of(path))
            and (self.phone == GM or (phone_of(cell[0]) == self.phone if cell[0] else made_here))
        }

    def character(self, who: str, cells: Cells) -> Cells:
        time, is_npc = cells.get("/npc", ("", False))
        if is_npc and self.to == "table":
            # Players who knew them as one of the party are told only that they no longer are.
            return self.cells({"/npc": (time, True)} if time else {})
        return self.cells(cells, made_here=who.startswith(self.phone))

    def entry(self, entry: Entry, cells: Cells) -> SentEntry | None:
        cells = self.cells(cells)
        if self.phone not in (GM, phone_of(entry.id)):
            return SentEntry(entry.id, cells) if cells else None
        if not (seen := self._seen(entry)):
            return None
        record = {key: value for key, value in dump_lean(seen).items() if key not in ONLY_HERE}
        return SentEntry(entry.id, cells, record)

    def _seen(self, entry: Entry) -> Entry | None:
        if self.to == "phone":
            return entry
        if not may_see(self.to, entry.audience):
            return None
        texts = {n: t for n, t in entry.texts.items() if may_see(self.to, audience_of(f"/{n}"))}
        entry = replace(entry, changes=(), own_lines=(), texts=texts)
        return entry if self.to == "gm" else _for_players(entry)


def _for_players(entry: Entry) -> Entry | None:
    # Format 1 did not note which of its lines were about NPCs, so only its rolls are sent.
    if (entry.secret and not entry.reveals) or not (entry.timestamp or entry.throws):
        return None
    if entry.undone and phone_of(entry.id) == GM:
        # It may be a Reveal, or a step that followed one, which would give the roll away.
        return entry.withheld_from_players()
    hidden = () if entry.throws else entry.npcs
    return replace(
        entry,
        who=tuple(who for who in entry.who if who not in hidden),
        names=tuple(n for who, n in zip(entry.who, entry.names, strict=False) if who not in hidden),
        lines=entry.lines if entry.timestamp else (),
        gm_lines=(),
        npcs=(),
        consequences=None,
        applies="",
        fell={who: text for who, text in entry.fell.items() if who not in entry.npcs},
    )
