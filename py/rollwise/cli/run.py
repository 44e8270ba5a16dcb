"""From a command's options to a roll, and its result in words."""

import json
from itertools import chain

from rollwise.cli.facts import facts
from rollwise.cli.forms import Json, form_for
from rollwise.cli.options import CHAOS, CHECK, TASK
from rollwise.errors import RollwiseError
from rollwise.memory_table import MemoryTable
from rollwise.storage.migrations import read
from rollwise.storage.schema import Entry

_OPTION_FOR_FIELD = {name: name for name in TASK | CHECK | CHAOS} | {
    "faces": "face",
    "scores": "score",
}


def run(given: Json) -> str:
    table = MemoryTable()
    try:
        game, form = form_for(given)
        number = table.call("roll", game=game, form=form, faces=_faces(given))["number"]
    except RollwiseError as error:
        raise RollwiseError(_in_one_line(error)) from error
    entry = read("entry", table.entries[number], Entry)
    if given["json"]:
        return json.dumps(facts(entry))
    return _in_words(table.call("preview", game=game, form=form)["forecast"], entry)


def _faces(given: Json) -> list[str] | None:
    if "face" not in given:
        return None
    return " ".join(chain.from_iterable(given["face"])).replace(",", " ").split()


def _in_one_line(error: RollwiseError) -> str:
    line = " ".join(error.message.split())  # It may quote a value with a line break in it.
    for part in error.field.split("."):
        if option := _OPTION_FOR_FIELD.get(part):
            return f"--{option.replace('_', '-')}: {line}"
    return line


def _in_words(forecast: Json, entry: Entry) -> str:
    lines = [" · ".join(filter(None, map(forecast.get, ("target", "headline", "chance"))))]
    lines += [
        *filter(None, [forecast["hints"].get("notation")]),
        *forecast["sums"],
        *forecast["advice"],
        "",
    ]
    for throw in entry.throws:
        verdict, shown = throw.verdict, [face.shown for face in throw.faces]
        name = f"{throw.name}: " if len(entry.throws) > 1 else ""
        rolled = f"{name}{verdict.text} ({verdict.working})"
        lines += [f"Rolled {' '.join(shown)}", rolled, *verdict.lines]
        if verdict.dropped:
            lines.append(f"Dropped: {', '.join(shown[place] for place in verdict.dropped)}")
    return "\n".join([*lines, entry.headline]).strip()
