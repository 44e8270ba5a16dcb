"""The log as text and CSV. A secret roll goes out without its dice or its result."""

import csv
import io
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from rollwise.errors import RollwiseError
from rollwise.records import load
from rollwise.storage.schema import Entry, Throw

COLUMNS = (
    *("Entry", "Time", "Scene", "Who", "What", "Dice", "Source"),
    *("Sum", "Working", "Outcome", "Details", "Status", "Note"),
)
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel misreads names outside its own code page.
_FORMULA_STARTS = tuple("=+-@")
_SECRET = "rolled in secret"


def _public(entry: Entry) -> Entry:
    """What followed from a secret roll, or was noted about it, would give it away."""
    return replace(entry, lines=(), note="") if entry.secret else entry


def one_line(entry: Entry) -> str:
    entry = _public(entry)
    if entry.secret:
        told = [f"{', '.join(throw.name for throw in entry.throws)} {_SECRET}"]
    else:
        told = [entry.headline, *map(_throw_line, entry.throws)]
    status = f" [{_status(entry)}]" if _status(entry) else ""
    details = "; ".join(filter(None, (*told, *entry.lines)))
    return f"{entry.title}{status}{': ' if details else ''}{details}"


def _throw_line(throw: Throw) -> str:
    verdict = throw.verdict
    rolled = f"{throw.name} {_source(throw)} {_dice(throw)}"
    return " ".join([f"{rolled}: {verdict.text} ({verdict.working}).", *verdict.meaning]).rstrip(
        "."
    )


def _dice(throw: Throw) -> str:
    dropped = throw.verdict.dropped
    return " ".join(
        f"[{face.shown} dropped]" if place in dropped else face.shown
        for place, face in enumerate(throw.faces)
    )


def _source(throw: Throw) -> str:
    return "entered" if throw.entered else "rolled"


def _status(entry: Entry) -> str:
    return "undone" if entry.undone else f"later {entry.replaced}" if entry.replaced else ""


def _time(entry: Entry) -> str:
    return entry.at[:19].replace("T", " ")


def export(entries: list[Any], style: Literal["text", "csv"], first: bool) -> str:
    """One stretch of the file. The page joins them, so that a long log never sits in memory."""
    read = [_readable(entry) for entry in entries]
    if style == "text":
        return "".join(map(_text, read))
    out = io.StringIO(_BYTE_ORDER_MARK if first else "")
    out.seek(0, io.SEEK_END)
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerows([COLUMNS] if first else [])
    writer.writerows(map(_as_text, row) for entry in read for row in _rows(entry))
    return out.getvalue()


def _readable(record: object) -> Entry | None:
    try:
        return _public(load(record, Entry, ""))
    except RollwiseError:
        return None


def _text(entry: Entry | None) -> str:
    if not entry:
        return "A damaged entry\n"
    sums = [] if entry.secret else [throw.verdict.sum for throw in entry.throws]
    below = filter(None, [*sums, *(f"Note: {line}" for line in entry.note.splitlines())])
    return (
        "\n    ".join([f"{_time(entry)}  Scene {entry.scene.number}  {one_line(entry)}", *below])
        + "\n"
    )


def _rows(entry: Entry | None) -> Iterator[list[str]]:
    if not entry:
        yield ["A damaged entry" if column == "What" else "" for column in COLUMNS]
        return
    when = [str(entry.number), _time(entry), str(entry.scene.number)]
    tail = [_status(entry), entry.note]
    if not entry.throws:
        yield [*when, "", entry.title, *[""] * 5, "; ".join(entry.lines), *tail]
    for throw in entry.throws:
        verdict = throw.verdict
        if entry.secret:
            told = ["", "", "", "", _SECRET, ""]
        else:
            details = "; ".join(filter(None, (entry.headline, *verdict.meaning, *entry.lines)))
            told = [
                _dice(throw),
                _source(throw),
                verdict.sum,
                verdict.working,
                verdict.text,
                details,
            ]
        yield [*when, throw.name, throw.title, *told, *tail]


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from running a name as a formula."""
    first = unicodedata.normalize("NFKC", cell.lstrip()[:1])
    return f"'{cell}" if first.startswith(_FORMULA_STARTS) else cell
