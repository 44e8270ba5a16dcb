"""From a command's options to the page's form. An option that would change nothing is refused."""

from typing import Any

from rollwise.chaos.stats import STATS, stat_key
from rollwise.cli.options import CHAOS, CHECK, RESIST, TASK
from rollwise.errors import RollwiseError
from rollwise.games import TRAY
from rollwise.parsing import read_number

Json = dict[str, Any]
_SIDES = {"first": 0, "second": -1}


def form_for(given: Json) -> tuple[str, Json]:
    """A game, and its form."""
    match given["command"]:
        case "task":
            first = _side(_pick(given, TASK), given["learned"])
            if "unskilled_modifier" in given:
                _require_unskilled(first["leave"])
            return "shapers", {"first": first}
        case "opposed":
            return "shapers", {"opposed": True, **_sides(given)}
        case "check":
            check = {"stat": given.get("stat", ""), **_pick(given, CHECK)}
            if "repeats" in given:
                if not STATS[stat := stat_key(check["stat"])].resists:
                    raise RollwiseError("Only Stamina and Fortitude count repeats.", "repeats")
                check["repeats"] = {stat: given["repeats"]}
            return "chaos", {"check": check, **_pick(given, CHAOS)}
        case "resist":
            asked = _pick(given, RESIST)
            resist = {"name": "", "scores": {"": asked.pop("score")}, **asked}
            return "chaos", {"resisting": True, "resist": resist, **_pick(given, CHAOS)}
    return TRAY, {"notation": " ".join(given["notation"])}


def _pick(given: Json, options: dict[str, str]) -> Json:
    picked = {name: given[name] for name in options if name in given}
    if "modifier" in picked:
        picked["modifier"] = str(sum(read_number(each, "modifier") for each in picked["modifier"]))
    return picked


def _side(numbers: Json, learned: bool) -> Json:
    unskilled = learned and not read_number(numbers.get("aptitude", ""), "aptitude", least=0)
    return {**numbers, "learned": learned, "leave": unskilled and "unskilled_modifier" in numbers}


def _sides(given: Json) -> Json:
    sides = {
        side: _side(_pick(_share(given, place), TASK), given.get("learned") in ("both", side))
        for side, place in _SIDES.items()
    }
    if penalties := given.get("unskilled_modifier"):
        # One value serves whichever side needs it, but each of two must have its use.
        _require_unskilled(sum(side["leave"] for side in sides.values()) >= len(penalties))
    return sides


def _share(given: Json, place: int) -> Json:
    """One side's options, as `task` would have been given them."""

    def own(values: list[str], name: str) -> str:
        if len(values) > len(_SIDES):
            raise RollwiseError("Give one value for both sides, or one for each.", name)
        return values[place]

    return {
        name: [own(each, name) for each in values] if name == "modifier" else own(values, name)
        for name, values in given.items()
        if name in TASK
    }


def _require_unskilled(unskilled: bool) -> None:
    if not unskilled:
        message = "This is only for a side with --learned and no points in --aptitude."
        raise RollwiseError(message, "unskilled_modifier")
