"""The log as text and CSV."""

import re
from operator import itemgetter
from typing import Literal

from rollwise.storage.schema import Throw
from rollwise.table.transaction import Transaction
from rollwise.table.visibility import EntryView, each_view

COLUMNS = (
    *("Entry", "Time", "Scene", "Who", "What", "Dice", "Source"),
    *("Sum", "Working", "Outcome", "Details", "Status", "Note", "Table"),
)
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel misreads names outside its own code page.
# A spreadsheet set to split on semicolons or tabs starts a cell at each, whatever our quotes say.
_BEFORE_A_FORMULA = re.compile(
    r'[;\t\r\n](?=(?:[^\S\t\r\n]|")*+[-=+@\ufe62\ufe63\ufe66\ufe6b\uff0b\uff0d\uff1d\uff20]'
    r"|(?<=^;)[\t\r\n])"
)
_SECRET = "rolled in secret"


Style = Literal["text", "csv"]


def file_for(tx: Transaction, style: Style) -> dict[str, str]:
    name = "-".join(["rollwise", *re.findall(r"\w+", tx.table.name.lower()), "log", tx.now[:10]])
    ending, kind = {"text": ("txt", "text/plain"), "csv": ("csv", "text/csv")}[style]
    return {"name": f"{name}.{ending}", "type": kind}


def export(
    tx: Transaction,
    numbers: list[int],
    style: Style,
    before: int | None = None,
    private_notes: bool = True,
) -> dict[str, str]:
    """Part of a file. The page joins them, so that a long log never sits in Python's memory.

    `before` is how many entries any earlier parts were given.
    """
    entries, table = [], tx.table
    for place, entry in enumerate(each_view(tx, numbers), (before or 0) + 1):
        if table.merged:  # Its own numbers are only the order that the entries came in.
            entry.number = place
        if not private_notes:
            entry.note = ""
        if not entry.quiet and (private_notes or entry.comments or not entry.is_note):
            entries.append(entry)
    if style == "text":
        heading = f"The log of {table.name}\n\n" if before is None else ""
        return {"text": heading + "".join(map(_text, entries))}
    rows = [row for entry in entries for row in _rows(entry, table.name)]
    return {"text": _BYTE_ORDER_MARK + _csv([COLUMNS, *rows]) if before is None else _csv(rows)}


def _csv(rows: list[tuple[str, ...]]) -> str:
    """Every cell is quoted. The csv module would take four times as long, letter by letter."""
    quoted = {cell: _quoted(cell) for cell in set().union(*rows)}  # Most cells recur.
    return "".join([",".join(itemgetter(*row)(quoted)) + "\r\n" for row in rows])


def _quoted(cell: str) -> str:
    if _BEFORE_A_FORMULA.search(after_another := f";{cell}"):
        cell = _BEFORE_A_FORMULA.sub(r"\g<0>'", after_another)[1:]
    cell = cell.replace('"', '""')
    return f'"{cell}"'


def one_line(entry: EntryView) -> str:
    if entry.covered:
        said = [f"{', '.join(entry.names)} {_SECRET}"]
    else:
        said = [entry.headline, *_contests(entry), *map(_throw_line, entry.throws)]
    status = f" [{entry.status}]" if entry.status else ""
    details = "; ".join(filter(None, (*said, *entry.lines)))
    return f"{entry.title}{status}{': ' if details else ''}{details}"


def _contests(entry: EntryView) -> list[str]:
    return [
        f"{each.name}: {entry.contests[each.who].text}"
        for each in entry.throws
        if each.who in entry.contests
    ]


def _throw_line(throw: Throw) -> str:
    verdict = throw.verdict
    rolled = f"{throw.name} {_source(throw)} {_dice(throw)}: {verdict.text} ({verdict.working})."
    return " ".join([rolled, *verdict.lines]).rstrip(".")


def _dice(throw: Throw) -> str:
    dropped = throw.verdict.dropped
    shown = [face.shown for face in throw.faces]
    if dropped:
        shown = [f"[{each} dropped]" if at in dropped else each for at, each in enumerate(shown)]
    return " ".join(shown)


def _source(throw: Throw) -> str:
    return "entered" if throw.entered else "rolled"


def _time(entry: EntryView) -> str:
    return entry.at.replace("T", " ")


def scene_title(entry: EntryView) -> str:
    numbered = f"Scene {entry.scene.number}" if entry.scene else ""
    return f"{numbered}: {entry.scene_name}" if entry.scene_name else numbered


def _notes(entry: EntryView) -> str:
    if not entry.comments:
        return entry.note or ""
    return "\n".join(filter(None, (*entry.comments.values(), entry.note)))


def _text(entry: EntryView) -> str:
    when = f"{_time(entry)}  {scene_title(entry)}  " if entry.scene else ""
    sums = [throw.verdict.sum for throw in entry.throws if throw.verdict.sum]
    notes = [f"Note: {line}" for line in _notes(entry).splitlines()]
    return "\n    ".join([f"{entry.number}. {when}{one_line(entry)}", *sums, *notes]) + "\n"


def _rows(entry: EntryView, table: str) -> list[tuple[str, ...]]:
    """In the order of `COLUMNS`."""
    when = (str(entry.number), _time(entry), str(entry.scene.number) if entry.scene else "")
    end = (entry.status, _notes(entry), table)
    if entry.throws:
        return [when + _throw_cells(entry, throw) + end for throw in entry.throws]
    nobody = "The table" if entry.scene and not entry.secret else "Unknown"
    names = entry.names if entry.covered else [", ".join(entry.names) or nobody]
    outcome, details = _SECRET if entry.covered else "", "; ".join(entry.lines)
    return [(*when, name, entry.title, "", "", "", "", outcome, details, *end) for name in names]


def _throw_cells(entry: EntryView, throw: Throw) -> tuple[str, ...]:
    verdict = throw.verdict
    details = (entry.headline, *_contests(entry), *verdict.lines, *entry.lines)
    return (
        throw.name,
        throw.title,
        _dice(throw),
        _source(throw),
        verdict.sum,
        verdict.working,
        verdict.text,
        "; ".join(filter(None, details)),
    )
