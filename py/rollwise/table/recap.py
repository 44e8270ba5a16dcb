"""An evening in a few lines, to pass round. It holds nothing that is kept from the players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rollwise.storage.schema import Entry, Throw
from rollwise.table.transaction import Transaction
from rollwise.table.visibility import entry_views
from rollwise.times import dated, evening_of
from rollwise.wording import counted

MOST_ENTRIES = 2_000
"""Of a longer evening, only the last so many are read."""
_ROLLS_LISTED = 3


@dataclass(frozen=True)
class Recap:
    title: str
    sections: dict[str, list[str]]
    text: str
    earlier: str = ""
    """A time in the evening before, if there was one."""
    later: str = ""
    has_private_notes: bool = False


def recap(tx: Transaction, at: str = "", private_notes: bool = False) -> Recap | None:
    """Of the evening round a time, or else the latest."""
    at = at or tx.query("times", None, None)[0]
    if not (evening := evening_of(at, tx.now)):
        return None
    bounds = [int(each.timestamp()) * 1000 for each in evening]
    tx.need((), [["times", *bounds], ["during", *bounds, MOST_ENTRIES]])
    views = entry_views(tx, tx.entries_from("during", *bounds, MOST_ENTRIES)[::-1])
    every = [tx.entry(each.number) for each in views if each.scene and not each.secret]
    seen = [each for each in every if each.audience == "table" or each.is_note]
    throws = [throw for each in seen if each.stands for throw in each.throws]
    # Whoever won a contest did well, even if they missed.
    rolls = (each for each in seen if each.stands and not each.against)
    alone = [each for each in rolls if each.group or len(each.throws) == 1]
    ranked = [throw for each in alone for throw in each.throws]
    sections = {
        "Scenes": _scenes(every),
        "Best rolls": _rolls(ranked, success=True),
        "Worst rolls": _rolls(ranked, success=False),
        "Who fell": _falls(every),
        "Notes": list(_notes(seen, private=private_notes)),
        "In all": [counted(len(throws), "roll")],
    }
    sections = {heading: lines for heading, lines in sections.items() if lines}
    if len(views) == MOST_ENTRIES:
        sections["In all"].append(f"Only the last {MOST_ENTRIES:,} steps are counted.")
    title = f"{tx.table.name}, {dated(evening[0])}"
    parts = ("\n- ".join([heading, *lines]) for heading, lines in sections.items())
    earlier, later = tx.query("times", *bounds)
    has_notes = any(each.note for each in seen)
    return Recap(title, sections, "\n\n".join([title, *parts]), earlier, later, has_notes)


def _scenes(entries: Sequence[Entry]) -> list[str]:
    """One with no name is left out, unless dice fell in it."""
    played = (each for each in entries if not each.undone and (each.scene_name or each.throws))
    names = {each.scene.id: each.scene_name or f"Scene {each.scene.number}" for each in played}
    return list(names.values())


def _rolls(throws: Sequence[Throw], *, success: bool) -> list[str]:
    """Luck first, and then whatever was least likely."""

    def rank(throw: Throw) -> tuple[bool, float, int]:
        likelihood = throw.chance if success else -throw.chance
        return (
            throw.verdict.tone not in ("lucky", "unlucky"),
            likelihood,
            -abs(throw.verdict.margin),
        )

    ranked = sorted((each for each in throws if each.verdict.success is success), key=rank)
    return [
        f"{each.name} rolled {' '.join(face.shown for face in each.faces)} on {each.title}: "
        f"{each.verdict.text}"
        for each in ranked[:_ROLLS_LISTED]
    ]


def _falls(entries: Sequence[Entry]) -> list[str]:
    falls: dict[str, list[str]] = {}
    for entry in (each for each in entries if not each.undone):
        for who, text in entry.fell.items():
            if text:
                falls.setdefault(who, []).append(text)
            elif any(throw.kept for throw in entry.throws):  # Amended, so it never happened.
                del falls.get(who, [])[-1:]
    return list(dict.fromkeys(text for texts in falls.values() for text in texts))


def _notes(entries: Sequence[Entry], *, private: bool) -> Iterator[str]:
    for entry in entries:
        for text in filter(None, (*entry.comments.values(), entry.note * private)):
            yield " ".join(text.split()) + ("" if entry.is_note else f" ({entry.title})")
