"""Red damage, hitpoints, Blood and Chakra, and the conditions that they and failed rolls leave."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from rollwise.chaos.sheet import FULL_BLOOD, FULL_CHAKRA, Sheet
from rollwise.characters import Character
from rollwise.conditions import Tag
from rollwise.game import TableView
from rollwise.outcomes import Offer, Prompt
from rollwise.tracks import Track
from rollwise.wording import counted

USUAL_RED_LIMIT = 6
HITPOINTS_A_POINT = 3

OVER = "over"
"""A mark that has been cleared. It stays for the scene, so that amending never brings it back."""
_LASTING = {"knocked out": "Knocked out", "broken": "Broken", "distracted": "Distracted"}
_OFFERED = {"may be broken": "broken", "may be distracted": "distracted"}
_DEATH = ("resisted death", "failed death")
LEFT_BY_FAILING = {
    "stamina": "stopped",
    "knockout": "knocked out",
    "primal_nature": "may be broken",
    "distraction": "may be distracted",
    "death": "failed death",
}


def red_limit(sheet: Sheet) -> int:
    """It is 0 while the sheet does not say."""
    if sheet.red_limit or "fortitude" in sheet.unknown:
        return sheet.red_limit
    fortitude = sheet.score("fortitude").value
    return USUAL_RED_LIMIT + (-2 if fortitude == 1 else (fortitude - 4) // 3)


def full_hitpoints(sheet: Sheet) -> int:
    if sheet.full_hitpoints or "stamina" in sheet.unknown:
        return sheet.full_hitpoints
    return HITPOINTS_A_POINT * sheet.score("stamina").value


def is_at_red_limit(sheet: Sheet) -> bool:
    return bool(sheet.red) and 0 < red_limit(sheet) <= sheet.red


def _is_dazed(sheet: Sheet) -> bool:
    return bool(sheet.hitpoints_lost) and 0 < full_hitpoints(sheet) <= sheet.hitpoints_lost


def marked(sheet: Sheet, roll: str, tried: str, *, success: bool) -> Sheet:
    """Note what one roll leaves behind, however often it is amended."""
    was = sheet.marks.get(roll, "")
    held = _DEATH[0] * (tried == "death")
    mark = held if success else was if was in _LASTING else LEFT_BY_FAILING.get(tried, "")
    if was in (OVER, mark):
        return sheet
    marks = {**sheet.marks, roll: mark}
    return replace(sheet, marks={key: each for key, each in marks.items() if each})


def in_a_new_scene(sheet: Sheet) -> Sheet:
    marks = {key: each for key, each in sheet.marks.items() if each not in (OVER, "stopped")}
    return replace(sheet, marks=marks)


def _changed(old: str, new: str, sheet: Sheet) -> Sheet:
    marks = {key: new if each == old else each for key, each in sheet.marks.items()}
    return replace(sheet, marks=marks)


def after_red(before: Sheet, after: Sheet) -> Sheet:
    """Each time at the limit has its own Resists."""
    for mark in () if is_at_red_limit(before) and is_at_red_limit(after) else _DEATH:
        after = _changed(mark, OVER, after)
    return after


def _lacks_fortitude(sheet: Sheet) -> dict[str, str]:
    return {"stats.fortitude": "Fortitude"} if "fortitude" in sheet.unknown else {}


TRACKS = (
    Track(
        "hitpoints_lost",
        "Hitpoints",
        full_hitpoints,
        counts_loss=True,
        damage=-1,
        lacks=lambda sheet: {} if full_hitpoints(sheet) else {"full_hitpoints": "Hitpoints"},
    ),
    Track(
        "red",
        "Red",
        red_limit,
        overflows=True,
        full_name="Red damage",
        damage=1,
        lacks=lambda sheet: {} if sheet.red_limit else _lacks_fortitude(sheet),
        on_move=after_red,
    ),
    Track("ki", "Ki", lambda sheet: sheet.ki_pool, lacks=_lacks_fortitude),
    Track("blood", "Blood", damage=-1, usual=FULL_BLOOD),
    Track("chakra", "Chakra", damage=-1, usual=FULL_CHAKRA),
)

ACTIONS: dict[str, tuple[str, Callable[[Sheet], Sheet]]] = {
    **{
        f"clear {mark}": ("Condition cleared", partial(_changed, mark, OVER))
        for mark in ("stopped", *_LASTING)
    },
    **{f"clear {mark}": ("No condition", partial(_changed, mark, OVER)) for mark in _OFFERED},
    **{
        f"mark {new}": ("New condition", partial(_changed, old, new))
        for old, new in _OFFERED.items()
    },
}


def conditions(character: Character[Sheet], table: TableView[Sheet]) -> Iterator[Tag]:
    sheet = character.sheet
    marks = set(sheet.marks.values())
    if not (sheet.blood and sheet.chakra):
        yield Tag("Dead", "no Chakra" if sheet.blood else "no Blood", is_out=True)
    if is_at_red_limit(sheet):
        yield Tag("At the Red Limit", "failed Resist Death" * (_DEATH[1] in marks), is_out=True)
    for mark in filter(marks.__contains__, _LASTING):
        yield Tag(_LASTING[mark], is_out=mark == "knocked out", clear=f"clear {mark}")
    if "stopped" in marks and sheet.wear.scene == table.scene:
        yield Tag("Stopped", clear="clear stopped")
    if _is_dazed(sheet):
        yield Tag("Dazed")


def prompts(character: Character[Sheet]) -> Iterator[Prompt]:
    sheet, name = character.sheet, character.name
    marks = list(sheet.marks.values())
    resist = {"who": character.id, "resisting": True, "resist.name": "knockout"}
    resist |= {"resist.unrelated": True}
    if is_at_red_limit(sheet):
        held, failed = map(marks.count, _DEATH)
        so_far = "has failed to" if failed else "has managed to" if held else "must"
        tries = f" ({counted(held + failed, 'try', 'tries')}). The GM says what follows"
        text = (
            f"{name} is at the Red Limit, and {so_far} Resist Death{tries * bool(held + failed)}."
        )
        label = "Resist Death again" if held + failed else "Resist Death"
        yield Prompt(text, [Offer(label, resist | {"resist.death": True})])
    elif _is_dazed(sheet) and "knocked out" not in marks:
        text = f"{name} is dazed, but still up. The GM may ask for a Resist."
        yield Prompt(text, [Offer("Resist Knockout", resist | {"resist.death": False})])
    for old, new in _OFFERED.items():
        if old in marks:
            mark = Offer(f"Mark {_LASTING[new]}", action=f"mark {new}", for_gm=True)
            leave = Offer("Leave it", action=f"clear {old}", for_gm=True)
            yield Prompt(f"{name} failed a Resist, and {old}.", [mark, leave])
