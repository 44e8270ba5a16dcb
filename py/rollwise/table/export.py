"""The log as text and CSV."""

import csv
import io
import re
from collections.abc import Iterator
from operator import itemgetter
from typing import Literal

from rollwise.storage.schema import Throw
from rollwise.table.transaction import Transaction
from rollwise.table.visibility import EntryView, each_view

COLUMNS = (
    *("Entry", "Time", "Scene", "Who", "What", "Dice", "Source"),
    *("Sum", "Working", "Outcome", "Details", "Status", "Note", "Table"),
)
_BLANK_ROW, _CELLS = dict.fromkeys(COLUMNS, ""), itemgetter(*COLUMNS)
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel misreads names outside its own code page.
# A spreadsheet set to split on semicolons or tabs starts a cell at each, whatever our quotes say.
_FORMULA_START = re.compile(
    r'(?:^|(?<=[;\t\r\n]))(?=(?:[^\S\t\r\n]|")*+[-=+@\ufe62\ufe63\ufe66\ufe6b\uff0b\uff0d\uff1d\uff20])'
    r"|^(?=[\t\r\n])"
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
    rows = [_CELLS(_BLANK_ROW | row) for entry in entries for row in _rows(entry, table.name)]
    return {"text": _BYTE_ORDER_MARK + _csv([COLUMNS, *rows]) if before is None else _csv(rows)}


def _csv(rows: list[tuple[str, ...]]) -> str:
    guarded = {cell: _as_text(cell) for cell in set().union(*rows)}  # Most cells recur.
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(map(guarded.get, row) for row in rows)
    return out.getvalue()


def _as_text(cell: str) -> str:
    is_plain = cell[:1].isalnum() and cell.isprintable() and ";" not in cell
    return cell if is_plain else _FORMULA_START.sub("'", cell)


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
    return " ".join(
        f"[{face.shown} dropped]" if place in dropped else face.shown
        for place, face in enumerate(throw.faces)
    )


def _source(throw: Throw) -> str:
    return "entered" if throw.entered else "rolled"


def _time(entry: EntryView) -> str:
    return entry.at.replace("T", " ")


def scene_title(entry: EntryView) -> str:
    numbered = f"Scene {entry.scene.number}" if entry.scene else ""
    return f"{numbered}: {entry.scene_name}" if entry.scene_name else numbered


def _notes(entry: EntryView) -> str:
    return "\n".join(filter(None, (*entry.comments.values(), entry.note)))


def _text(entry: EntryView) -> str:
    when = f"{_time(entry)}  {scene_title(entry)}  " if entry.scene else ""
    sums = [throw.verdict.sum for throw in entry.throws if throw.verdict.sum]
    notes = [f"Note: {line}" for line in _notes(entry).splitlines()]
    return "\n    ".join([f"{entry.number}. {when}{one_line(entry)}", *sums, *notes]) + "\n"


def _rows(entry: EntryView, table: str) -> Iterator[dict[str, str]]:
    row = {
        "Entry": str(entry.number),
        "Time": _time(entry),
        "Scene": str(entry.scene.number) if entry.scene else "",
        "What": entry.title,
        "Details": "; ".join(entry.lines),
        "Status": entry.status,
        "Note": _notes(entry),
        "Table": table,
    }
    if entry.covered:
        yield from (row | {"Who": name, "Outcome": _SECRET} for name in entry.names)
    elif not entry.throws:
        nobody = "The table" if entry.scene and not entry.secret else "Unknown"
        yield row | {"Who": ", ".join(entry.names) or nobody}
    for throw in entry.throws:
        verdict = throw.verdict
        yield row | {
            "Who": throw.name,
            "What": throw.title,
            "Dice": _dice(throw),
            "Source": _source(throw),
            "Sum": verdict.sum,
            "Working": verdict.working,
            "Outcome": verdict.text,
            "Details": "; ".join(
                filter(None, (entry.headline, *_contests(entry), *verdict.lines, *entry.lines))
            ),
        }
