"""From a command's options to a roll, and its result in words."""

import json
from typing import Any

from rollwise.cli.facts import facts
from rollwise.cli.options import CHAOS, CHECK, RESIST, TASK
from rollwise.desk import Desk
from rollwise.errors import RollwiseError
from rollwise.storage.schema import TRAY

Json = dict[str, Any]
_OPTION_FOR_FIELD = {name: name for name in TASK | CHECK | CHAOS} | {
    "faces": "face",
    "scores": "score",
}


def run(given: Json) -> str:
    desk, (game, form) = Desk(), _form(given)
    faces = " ".join(given["face"]).replace(",", " ").split() if "face" in given else None
    try:
        entry = desk.entries[desk.call("roll", game=game, form=form, faces=faces)["number"]]
    except RollwiseError as error:
        for part in error.field.split("."):
            if option := _OPTION_FOR_FIELD.get(part):
                raise RollwiseError(f"--{option.replace('_', '-')}: {error.message}") from error
        raise
    if given["json"]:
        return json.dumps(facts(entry))
    return _in_words(desk.call("preview", game=game, form=form)["forecast"], entry)


def _form(given: Json) -> tuple[str, Json]:
    match given["command"]:
        case "task":
            return "shapers", {"first": _side(_pick(given, TASK), given["learned"])}
        case "opposed":
            return "shapers", {"opposed": True, **_sides(given)}
        case "check":
            check = {"stat": given.get("stat", ""), **_pick(given, CHECK)}
            return "chaos", {"check": check, **_pick(given, CHAOS)}
        case "resist":
            asked = _pick(given, RESIST)
            resist = {"name": "", "scores": {"": asked.pop("score")}, **asked}
            return "chaos", {"resisting": True, "resist": resist, **_pick(given, CHAOS)}
    return TRAY, {"notation": " ".join(given["notation"])}


def _pick(given: Json, options: dict[str, str]) -> Json:
    return {name: given[name] for name in options if name in given}


def _side(numbers: Json, learned: bool) -> Json:
    return {**numbers, "learned": learned, "leave": "unskilled_modifier" in numbers}


def _sides(given: Json) -> Json:
    pairs = _pick(given, TASK)
    if any(len(values) > 2 for values in pairs.values()):
        raise RollwiseError("Give each option one value for both sides, or one for each.")
    return {
        side: _side(
            {name: values[place] for name, values in pairs.items()},
            learned=given.get("learned") in ("both", side),
        )
        for side, place in (("first", 0), ("second", -1))
    }


def _in_words(forecast: Json, entry: Json) -> str:
    lines = [" · ".join(filter(None, (forecast["target"], forecast["chance"])))]
    lines += [*forecast["sums"], *forecast["advice"], ""]
    for throw in entry["throws"]:
        verdict = throw["verdict"]
        name = f"{throw['name']}: " if len(entry["throws"]) > 1 else ""
        lines += [f"{name}{verdict['text']} ({verdict['working']})", *verdict.get("meaning", ())]
        if dropped := [throw["faces"][place]["shown"] for place in verdict.get("dropped", ())]:
            lines.append(f"Dropped: {', '.join(dropped)}")
    return "\n".join([*lines, entry.get("headline", "")]).strip()
