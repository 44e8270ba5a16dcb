"""A record as cells: each of its fields by path, with the timestamp of its last change.

Merging keeps the later of each cell, so it gives the same result in any order, any number of
times. Paths are JSON pointers. A list of named rows is a map by id, a deletion is a cell that
holds None, and a count has a cell for each of its moves.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from rollwise.names import folded
from rollwise.records import dump_lean, load
from rollwise.storage.counts import FOLDED, START, Move, Moves, fold, is_folded, total
from rollwise.storage.patches import without_nones
from rollwise.upgrades import Json

Cell = tuple[str, Any]
"""A timestamp and a value. The timestamp is empty for what a record has had from the start."""
Cells = dict[str, Cell]
Saved = dict[str, str | Cell]
"""Only what the record itself does not say: timestamps, and the values that it does not show."""

DAMAGED = "This record's history is damaged."
_NESTED = (dict, list)


@dataclass(frozen=True)
class Count:
    epoch: str = ""
    """The path of a field whose change starts the count again."""
    track: bool = False
    """It is in the record even at 0."""


@dataclass(frozen=True)
class Layout:
    """How one kind of record is cut into cells."""

    fields: Collection[str]
    whole: Collection[str] = ()
    """Paths that are not cut any further. `/pins/*` means each of those under `/pins`."""
    counts: Mapping[str, Count] = field(default_factory=dict)
    own_counts: str = ""
    """The start of the paths of any others, which differ from one record to the next."""

    def among(self, *paths: Iterable[str]) -> "Layout":
        """With each of those others that these paths have."""
        start = self.own_counts
        own = {
            start + path.removeprefix(start).partition("/")[0]: Count()
            for path in (chain(*paths) if start else ())
            if path.startswith(start)
        }
        return replace(self, counts={**self.counts, **own}) if own else self


@dataclass(frozen=True)
class Edit:
    """What a step means for the counts, beyond their new values."""

    timestamp: str
    sets: Collection[str] = ()
    """The counts that it sets, even to what they were. Any other change is added."""
    ceilings: Mapping[str, int] = field(default_factory=dict)
    turned: Mapping[str, bool] = field(default_factory=dict)
    """The steps that it undoes or redoes, by timestamp."""
    alone: bool = True
    """No other phone has had a part, so the new values are exactly right."""
    may_fold: bool = True


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def field_of(path: str) -> str:
    return path.split("/")[1] if "/" in path else ""


def flatten(record: Json, layout: Layout) -> Json:
    flat: Json = {}
    _add({key: value for key, value in record.items() if key in layout.fields}, "", layout, flat)
    return flat


def _add(values: Json, path: str, layout: Layout, flat: Json) -> None:
    for key, value in values.items():
        if value is None:
            continue
        below = f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
        flat[below] = value
        if not isinstance(value, _NESTED) or _is_whole(path, key, layout):
            continue
        if isinstance(value, dict):
            flat[below] = {}
            _add(value, below, layout, flat)
        elif rows := _by_id(value):
            flat[below] = list(rows)
            _add(rows, below, layout, flat)


def _is_whole(path: str, key: str, layout: Layout) -> bool:
    whole = layout.whole
    return f"{path}/{key}" in whole or f"{path}/*" in whole or f"{parent(path)}/*/{key}" in whole


def _by_id(rows: list[Any]) -> Json:
    """Empty unless they are rows, each known by an `id` or, until it has one, by its name."""
    if not all(isinstance(row, dict) and isinstance(row.get("name"), str) for row in rows):
        return {}
    ids = [str(row.get("id") or folded(row["name"])) for row in rows]
    by_id = {
        key: row | {"id": key} if "id" in row else row for key, row in zip(ids, rows, strict=True)
    }
    return by_id if len(by_id) == len(rows) else {}


def unflatten(flat: Json) -> Json:
    below: dict[str, list[str]] = {}
    for path in sorted({each for leaf in flat for each in _lineage(leaf)}):
        below.setdefault(parent(path), []).append(path)

    def build(path: str) -> Any:
        value = flat.get(path)
        if path not in below:
            return value
        rows = isinstance(value, list)
        children = {
            each.rpartition("/")[2].replace("~1", "/").replace("~0", "~"): child
            for each in below[path]
            if not (rows and flat.get(each) is None) and (child := build(each)) is not None
        }
        if isinstance(value, list):
            order = dict.fromkeys([*map(str, value), *children])
            return [_row(children[key]) for key in order if key in children]
        return children if children or value is not None else None

    return build("") or {}


def _lineage(path: str) -> Iterator[str]:
    while path:
        yield path
        path = parent(path)


def _row(row: Any) -> Any:
    is_first_name = isinstance(row, dict) and row.get("id") == folded(str(row.get("name")))
    return row | {"id": ""} if is_first_name else row


def cells_of(record: Json, saved: Saved, layout: Layout) -> Cells:
    flat = flatten(record, layout)
    layout = layout.among(flat)
    cells: Cells = {path: ("", value) for path, value in flat.items() if path not in layout.counts}
    moved = set(map(parent, saved))
    for path, count in layout.counts.items():
        if path in flat and path not in moved:
            start = Move("set", flat[path], epoch=flat.get(count.epoch, ""))
            cells[f"{path}/{START}"] = ("", dump_lean(start))
    for path, kept in saved.items():
        cells[path] = (kept, flat.get(path)) if isinstance(kept, str) else (kept[0], kept[1])
    return cells


def recounted(cells: Cells, record: Json, layout: Layout) -> Cells:
    """Start a count again from the record, where a game's upgrade has changed it."""
    flat, fresh = flatten(record, layout), cells_of(record, {}, layout)
    stale = {
        path
        for path, count in layout.counts.items()
        if total(moves_of(cells, path), flat.get(count.epoch, "")) != flat.get(path, 0)
    }
    kept = {path: cell for path, cell in cells.items() if parent(path) not in stale}
    return kept | {path: cell for path, cell in fresh.items() if parent(path) in stale}


def to_save(cells: Cells, record: Json, layout: Layout) -> Saved:
    flat = flatten(record, layout)
    layout = layout.among(cells)
    moved = {parent(path) for path in cells if not path.endswith(f"/{START}")}
    saved: Saved = {}
    for path, (time, value) in cells.items():
        if value != flat.get(path):
            is_unmoved = parent(path) in layout.counts and parent(path) not in moved
            if not (is_unmoved and parent(path) in flat):
                saved[path] = (time, value)
        elif time:
            saved[path] = time
    return saved


def moves_of(cells: Cells, count: str) -> dict[str, Move]:
    return {
        path.removeprefix(f"{count}/"): load(value, Move, DAMAGED)
        for path, (_, value) in cells.items()
        if path.startswith(count) and value is not None and parent(path) == count
    }


def record_from(cells: Cells, layout: Layout) -> Json:
    layout = layout.among(cells)
    flat = {
        path: value
        for path, (_, value) in cells.items()
        if field_of(path) in layout.fields and parent(path) not in layout.counts
    }
    for path, count in layout.counts.items():
        moves = moves_of(cells, path)
        value = total(moves, flat.get(count.epoch) or "")
        flat[path] = value if value or (count.track and moves) else None
    return unflatten(flat)


def newer(mine: Cells, theirs: Cells, layout: Layout) -> Cells:
    """Those of `theirs` that would change anything."""
    later = {
        path: cell
        for path, cell in theirs.items()
        if path not in mine or (cell[0], bool(cell[1])) > (mine[path][0], bool(mine[path][1]))
    }
    kept = merged(mine, later, layout) if later else {}
    return {path: cell for path, cell in later.items() if path in kept}


def merged(mine: Cells, later: Cells, layout: Layout) -> Cells:
    """Moves that have been folded are dropped, whenever they arrive."""
    cells = mine | later
    folded_counts = {parent(path) for path in cells if path.endswith(FOLDED)}
    for count in folded_counts & layout.among(folded_counts).counts.keys():
        folds = moves_of({path: cells[path] for path in cells if path.endswith(FOLDED)}, count)
        cells = {
            path: cell
            for path, cell in cells.items()
            if parent(path) != count or not is_folded(path.rpartition("/")[2], folds)
        }
    return cells


def written(cells: Cells, before: Json, after: Json, layout: Layout, edit: Edit) -> Cells:
    """The cells that a step on this phone writes."""
    was, now = flatten(before, layout), flatten(after, layout)
    layout = layout.among(cells, was, now)
    # A deleted row keeps its fields, so that it can come back with what others did meanwhile.
    rows = {path for path in was.keys() - now.keys() if isinstance(was.get(parent(path)), list)}
    values = {
        path: now.get(path)
        for path in was | now
        if was.get(path) != now.get(path)
        and path not in layout.counts
        and rows.isdisjoint(_lineage(parent(path)))
        and cells.get(path, ("", None))[1] != now.get(path)
    }
    for path, count in layout.counts.items():
        moves = moves_of(cells, path)
        new = {
            key: replace(moves[key], undone=undone)
            for key, undone in edit.turned.items()
            if key in moves
        }
        if edit.alone or not (new or (edit.turned and count.epoch)):
            new |= _moves_to(now.get(path, 0), now.get(count.epoch, ""), moves | new, path, edit)
        elif count.epoch in values and total(moves | new, was.get(count.epoch, "")):
            del values[count.epoch]  # Undoing its first move leaves another phone's standing.
        values |= {f"{path}/{key}": dump_lean(move) for key, move in new.items()}
    return {path: (edit.timestamp, value) for path, value in values.items()}


def _moves_to(value: int, epoch: str, moves: Moves, path: str, edit: Edit) -> dict[str, Move]:
    if path in edit.sets:
        move = Move("set", value, epoch=epoch)
    elif by := value - total(moves, epoch):
        most = edit.ceilings.get(path)
        move = Move("add", by, None if most is None else max(most, value), epoch)
    else:
        return {}
    new = {edit.timestamp: move}
    folding = edit.may_fold and fold({**moves, **new}, epoch)
    return new | {edit.timestamp + FOLDED: folding} if folding else new


def rebased(record: Json, source: Json, target: Json, layout: Layout) -> Json:
    """Make the change from `source` to `target`, but leave whatever has changed again since."""
    flat, was, now = (flatten(each, layout) for each in (record, source, target))
    layout = layout.among(was, now)
    for path in was | now:
        if path in layout.counts:
            value = max(flat.get(path, 0) + now.get(path, 0) - was.get(path, 0), 0)
            flat[path] = value if value or layout.counts[path].track else None
        elif without_nones(flat.get(path)) == without_nones(was.get(path)):
            flat[path] = now.get(path)
    others = {key: value for key, value in target.items() if key not in layout.fields}
    return others | unflatten(flat)
