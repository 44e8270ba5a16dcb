"""From a Chaos form to a stat check or a Resist, and what making it costs."""

from dataclasses import replace

from rollwise.chaos import choices, forecast
from rollwise.chaos.attempt import Attempt
from rollwise.chaos.check import Check, failure_penalty
from rollwise.chaos.form import CheckForm, ResistForm, StatForm
from rollwise.chaos.health import LEFT_BY_FAILING, in_a_new_scene
from rollwise.chaos.resist import MOST_KI, RESISTS, Resist
from rollwise.chaos.sheet import WEARING, Sheet, Wear, deal_with, spend_ki
from rollwise.chaos.stats import ROLLED_ONCE, STATS, read_score, stat_key
from rollwise.chaos.table_rules import rules_from
from rollwise.characters import ANYONE, Character
from rollwise.errors import MissingNumbersError, RollwiseError, within
from rollwise.game import Plan, Roller, TableView
from rollwise.modifiers import read_modifiers, spelled_out
from rollwise.parsing import read_number
from rollwise.parts import Part
from rollwise.wording import listed, number

_IF_FAILED = {"primal_nature": "That probably breaks the character."}


def plan(form: CheckForm, table: TableView[Sheet]) -> Plan:
    character = table.cast([form.who])[0] if form.who else None
    ki = read_number(form.ki, "ki", least=0, most=MOST_KI)
    sheet = spend_ki(character.sheet, ki) if character else None
    red = sheet.red if sheet else read_number(form.red, "red", least=0)
    if form.resisting:
        with within("resist"):
            attempt, sheet = _resist(form, table, sheet, red, ki)
    else:
        with within("check"):
            attempt, sheet = _check(form, table, sheet, red, ki)
    if character and (tried := _tried(form)) in LEFT_BY_FAILING:
        attempt = replace(attempt, tried=tried, id=table.stamp, scene=table.scene)
    paid: list[Character[Sheet]] = [replace(character, sheet=sheet)] if character and sheet else []
    return Plan(
        title=attempt.title,
        rollers=[Roller(form.who, character.name if character else ANYONE, attempt)],
        forecast=lambda: forecast.of(attempt.roll),
        next_form=choices.after_a_roll(form),
        paid=paid,
        anyone={} if character else choices.counted(attempt.roll, table),
        target=forecast.target_of(attempt.roll),
    )


def _tried(form: CheckForm) -> str:
    if not form.resisting:
        return stat_key(form.check.stat)
    return "death" if _is_death(form.resist) else form.resist.name


def _is_death(asked: ResistForm) -> bool:
    return asked.death and asked.name == "knockout"


def _check(
    form: CheckForm, table: TableView[Sheet], sheet: Sheet | None, red: int, ki: int
) -> tuple[Attempt, Sheet | None]:
    asked, stat = form.check, stat_key(form.check.stat)
    conditions: tuple[Part, ...] = ()
    if sheet:
        [character] = table.cast([form.who])
        if stat in sheet.unknown:
            raise MissingNumbersError(form.who, character.name, {f"stats.{stat}": STATS[stat].name})
        conditions = character.modifiers(table.scene, stat)
        wear = sheet.wear.joined(form.gm_wear.get(form.who, Wear()), table.scene)
        score, repeats = sheet.score(stat), wear.checks.get(stat, 0)
    else:
        score = read_score(asked.score, "score")
        typed = choices.with_repeats_counted(asked, table).repeats.get(stat, "")
        repeats = read_number(typed, f"repeats.{stat}", least=0)
    check = Check(
        stat,
        score.value,
        read_difficulty(asked),
        read_number(asked.modifier, "modifier"),
        red,
        repeats,
        ki,
        modifiers=read_modifiers(asked.modifiers),
        conditions=conditions,
        rules=rules_from(table.rules),
    )
    if not (sheet and stat in WEARING):
        return Attempt(name_check(asked), check), sheet
    sheet = sheet if sheet.wear.scene == table.scene else in_a_new_scene(sheet)
    serial = sheet.checked.get(stat, 0) + 1
    wear = Wear(table.scene, {**sheet.wear.during(table.scene), stat: repeats + 1})
    sheet = replace(sheet, wear=wear, checked={**sheet.checked, stat: serial})
    return Attempt(name_check(asked), check, serial), sheet


def _resist(
    form: CheckForm, table: TableView[Sheet], sheet: Sheet | None, red: int, ki: int
) -> tuple[Attempt, Sheet | None]:
    asked = form.resist
    title, key = name_resist(asked), asked.name
    name = RESISTS.get(key, "Resist")
    score = sheet.resists.get(key) if sheet else None
    if score is None:
        if not asked.scores.get(key, "").strip():
            kept = " The sheet will keep it." if sheet else ""
            raise RollwiseError(f"Enter the {name} score.{kept}", f"scores.{key}")
        score = read_number(asked.scores[key], f"scores.{key}")
    if sheet:
        failed_by = 0 if asked.unrelated or _is_death(asked) else sheet.due(key)
    else:
        failed_by = read_number(asked.failed_by, "failed_by", least=0)
    penalty = Part("the failed check", failure_penalty(failed_by, rules_from(table.rules)))
    resist = Resist(
        score,
        read_number(asked.modifier, "modifier"),
        red,
        ki,
        modifiers=(*([penalty] if failed_by else []), *read_modifiers(asked.modifiers)),
        name=name,
    )
    if sheet:
        sheet = replace(sheet, resists={**sheet.resists, key: score})
        if failed_by and key in ROLLED_ONCE:
            sheet = deal_with(sheet, "stamina")
    return Attempt(title, resist, if_failed=_IF_FAILED.get(key, "") if failed_by else ""), sheet


def read_difficulty(asked: StatForm) -> int:
    return read_number(asked.difficulty, "difficulty", empty=None)


def name_check(asked: StatForm) -> str:
    return (
        f"{STATS[stat_key(asked.stat)].name} against {number(read_difficulty(asked))}{_tail(asked)}"
    )


def name_resist(asked: ResistForm) -> str:
    if not asked.name:  # The terminal needs no name for it.
        return f"Resist{_tail(asked)}"
    if asked.name not in RESISTS:
        raise RollwiseError(f"Pick a Resist: {listed(list(RESISTS.values()), 'or')}.", "name")
    return f"Resist {'Death' if _is_death(asked) else RESISTS[asked.name]}{_tail(asked)}"


def _tail(asked: StatForm | ResistForm) -> str:
    return spelled_out(read_number(asked.modifier, "modifier"), read_modifiers(asked.modifiers))
