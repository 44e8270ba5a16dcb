"""A roll for scripts: the fields of the library's result, under the same names."""

from typing import Any

from rollwise import chaos, shapers, tray
from rollwise.games import GAMES, TRAY
from rollwise.storage.schema import Entry
from rollwise.table.rolls import roller_of


def facts(entry: Entry) -> dict[str, Any]:
    faces = [face.value for throw in entry.throws for face in throw.faces]
    if entry.game == TRAY:
        total = tray.parse(entry.title).resolve(faces)
        return {"notation": entry.title, "target": None, **_of(total, "faces", "dropped", "total")}
    attempts = [roller_of(GAMES[entry.game].checks, throw).attempt for throw in entry.throws]
    rolls = [each.task if entry.game == "shapers" else each.roll for each in attempts]
    each_roll = list(map(_roll, rolls, faces))
    if len(rolls) == 1:
        return each_roll[0]
    contest = shapers.Opposed(*rolls)
    return {
        "target": [roll.target for roll in rolls],
        "odds": list(map(float, contest.odds)),
        **_of(contest.resolve(*faces), "winner", "by", "degrees"),
        **dict(zip(("first", "second"), each_roll, strict=True)),
    }


def _roll(roll: shapers.Task | chaos.Check | chaos.Resist, face: int) -> dict[str, Any]:
    own = {
        shapers.Task: ("points", "degrees", "energy"),
        chaos.Check: ("total", "margin", "bonus", "near_miss", "resists", "resist_modifier"),
        chaos.Resist: (),
    }[type(roll)]
    result = _of(roll.resolve(face), "target", "face", "success", *own)
    return {**result, "chance": float(roll.chance)}


def _of(result: object, *names: str) -> dict[str, Any]:
    return {name: getattr(result, name) for name in names}
