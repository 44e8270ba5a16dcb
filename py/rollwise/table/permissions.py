"""What a player's phone may change. It checks its own steps, and the others check them again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rollwise.storage.cells import Cell, Cells, Layout, field_of, parent
from rollwise.storage.layouts import audience_of
from rollwise.storage.schema import Entry
from rollwise.storage.timestamps import phone_of

NOT_YOUR_ROLL = "That roll is for the GM, or for its own player."


@dataclass(frozen=True)
class Player:
    phone: str
    plays: Callable[[str, str], bool]
    """Whether they play a character, or still did at a timestamp."""
    entry: Callable[[str], Entry | None]
    """By timestamp."""

    def may_change_character(self, who: str, held: Cells, new: Cells, layout: Layout) -> bool:
        shared = {path: cell for path, cell in new.items() if audience_of(path) != "phone"}
        if not self._takes(who, held, shared):
            return all(self._is_part_of_a_roll(who, *each, layout) for each in shared.items())
        return self._is_not_the_gms(shared)

    def while_they_played(self, who: str, new: Cells) -> Cells:
        """What they changed while the character still counted as theirs, however late it comes."""
        early = {
            path: cell
            for path, cell in new.items()
            if path != "/player" and self.plays(who, cell[0])
        }
        return early if self._is_not_the_gms(early) else {}

    def _is_not_the_gms(self, shared: Cells) -> bool:
        allowed: dict[str, tuple[object, ...]] = {
            "npc": (False,),
            "gm_notes": ("",),
            "player": ("", self.phone),
            **dict.fromkeys(("played_until", "conditions"), ({},)),
            "hidden": (False,),
            "group": ("",),
        }
        return all(
            value in allowed.get(field_of(path), (value,)) for path, (_, value) in shared.items()
        )

    def _takes(self, who: str, held: Cells, new: Cells) -> bool:
        """Whether they made the character, play them, or are claiming one who is free."""
        if "/name" not in held:
            return who.startswith(self.phone)
        player, npc = (held.get(path, ("", ""))[1] for path in ("/player", "/npc"))
        return not npc and (player == self.phone or (not player and "/player" in new))

    def _is_part_of_a_roll(self, who: str, path: str, cell: Cell, layout: Layout) -> bool:
        """Someone else's count moves only with a roll that both took part in."""
        move = cell[1]
        is_add = (
            parent(path) in layout.counts and isinstance(move, dict) and move.get("kind") == "add"
        )
        entry = self.entry(path.rpartition("/")[2]) if is_add else None
        return bool(entry and entry.throws and who in entry.who and self._shares(entry))

    def may_change_entry(self, entry: Entry, new: Cells) -> bool:
        own = phone_of(entry.timestamp) == self.phone

        def may(path: str) -> bool:
            name = field_of(path)
            if name == "comments":
                return path in ("/comments", f"/comments/{self.phone}")
            if name == "replaced":
                return own or self._any_of(entry.who, new[path][0])
            return audience_of(path) == "phone" or (own and name != "secret")

        return all(map(may, new))

    def may_roll(self, entry: Entry) -> bool:
        return not (entry.throws and entry.who) or self._any_of(entry.who, entry.id)

    def _shares(self, entry: Entry) -> bool:
        return phone_of(entry.timestamp) == self.phone and self._any_of(entry.who, entry.id)

    def _any_of(self, ids: Sequence[str], time: str) -> bool:
        return any(self.plays(who, time) for who in ids)
