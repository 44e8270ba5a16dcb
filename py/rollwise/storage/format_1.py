"""From format 1 to format 2. Each function takes a whole record or a merge patch of one."""

import json
import marshal
import re

from rollwise.names import DIRECTION_CONTROLS
from rollwise.upgrades import Json, rewritten, visible_name

_WORDS = ("title", "lines", "throws", "headline")
# Their UTF-8. marshal is by far the quickest way to all the text of a record.
_MAY_HAVE_CONTROLS = re.compile(rb"\xe2(?:\x80[\xaa-\xae]|\x81[\xa6-\xa9])")


def table(record: Json) -> Json:
    return rewritten(record, name=visible_name, pins=_pins_by_id)


def _pins_by_id(pins: list[Json]) -> Json:
    return {
        pin["id"]: {"place": place, "name": pin["name"], "game": pin["game"], "form": pin["form"]}
        for place, pin in enumerate(pins)
    }


def character(record: Json) -> Json:
    return rewritten(record, name=visible_name)


def entry(record: Json) -> Json:
    if _MAY_HAVE_CONTROLS.search(marshal.dumps([*map(record.get, _WORDS)])):
        words = {key: record[key] for key in _WORDS if key in record}
        text = json.dumps(words, ensure_ascii=False)
        record = record | json.loads(DIRECTION_CONTROLS.sub("", text))
    if record.get("who") and not record.get("throws"):
        record = record | {"names": _names(record)}
    return record


def _names(entry: Json) -> list[str]:
    """A sheet that came or went is in the changes whole. Any other leads one of the last lines."""
    whole = [
        change["before"] or change["after"]
        for change in entry.get("changes", ())
        if None in (change["before"], change["after"])
    ]
    names = [each.get("name") for each in whole if isinstance(each, dict)]
    lines = entry.get("lines", [])[-len(entry["who"]) :]
    names += [line.partition(": ")[0] for line in lines if ": " in line]
    return list(dict.fromkeys(visible_name(name) for name in names if isinstance(name, str)))


def parcel(record: Json) -> Json:
    return rewritten(record, table=visible_name) | {"updates": True}
