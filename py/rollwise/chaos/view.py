"""The Chaos forms as they are drawn: a check, the GM's check and a sheet."""

from collections.abc import Iterator

from rollwise.chaos.check import BANDS, STANDARD
from rollwise.chaos.form import CheckForm
from rollwise.chaos.reference import NOT_A_CHECK, REFERENCE
from rollwise.chaos.resist import MOST_KI, RESISTS
from rollwise.chaos.sheet import WEARING, Sheet
from rollwise.chaos.sheet_form import SheetForm
from rollwise.chaos.stats import STATS
from rollwise.controls import modifiers_note, named_modifiers, presets
from rollwise.fields import Fields
from rollwise.game import TableView
from rollwise.widgets import (
    Children,
    Choice,
    Option,
    Stepper,
    Text,
    TextField,
    Toggle,
    Widget,
    fold,
    group,
    hint,
    tool,
)

_DIFFICULTIES = {band.lowest: band.name for band in BANDS if band.lowest >= STANDARD}
_ABOUT = {topic.key: topic.paragraphs[0] for topic in REFERENCE}


def topic(values: CheckForm) -> str:
    return "resist" if values.resisting else values.check.stat


def check_fields(values: CheckForm, form: Fields, table: TableView[Sheet]) -> Iterator[Children]:
    yield picks(values, form, table)
    ki = tool("Spend Ki", "boost", _ki(form), note=f"{values.ki} Ki" * bool(values.ki))
    advice = not values.resisting and tool(
        "Advice", "rules", hint(_ABOUT.get(values.check.stat, "")), hint(NOT_A_CHECK)
    )
    yield group("tools", _modifiers(values, form, with_target=True), ki, advice)


def picks(values: CheckForm, form: Fields, table: TableView[Sheet]) -> Children:
    sheet = table.cast([values.who])[0].sheet if values.who else None
    return (_resist if values.resisting else _stat_check)(values, form, sheet)


def _stat_check(values: CheckForm, form: Fields, sheet: Sheet | None) -> Iterator[Children]:
    asked, stat = form.below("check"), values.check.stat
    options = [
        Option(key, each.name, sheet.known_stats.get(key, "?") if sheet else "")
        for key, each in STATS.items()
    ]
    options.append(Option(None, "Resist…", icon="defend", changes={"resisting": True}))
    yield Choice(asked["stat"], "Stat", options, "sheet", labelled=False)
    if not sheet:
        yield _typed_in(form, Stepper(asked["score"], "Score", least=1))
        if stat in WEARING:
            yield Stepper(asked[f"repeats.{stat}"], "Earlier checks this scene", least=0)
    yield presets(asked, "difficulty", _DIFFICULTIES)


def _resist(values: CheckForm, form: Fields, sheet: Sheet | None) -> Iterator[Children]:
    asked, picked = form.below("resist"), values.resist.name
    known = sheet.resists if sheet else {}
    options = [Option(key, name, str(known.get(key, ""))) for key, name in RESISTS.items()]
    options.append(Option(None, "Stat check…", icon="check", changes={"resisting": False}))
    yield Choice(asked["name"], "Resist", options, "wide-sheet", labelled=False)
    if picked not in known:
        score = _resist_score(asked, picked)
        yield score if sheet else _typed_in(form, score)
    if not sheet:
        yield Stepper(asked["failed_by"], "After a check that failed by", least=0)
    elif sheet.due(picked) and not values.resist.death:
        yield _unrelated(asked)


def _modifiers(values: CheckForm, form: Fields, *more: Children, with_target: bool) -> Widget:
    if values.resisting:
        asked = form.below("resist")
        modifier = Stepper(asked["modifier"], "Modifier", steps=(5, 10))
        named = named_modifiers(asked, modifier)
        return tool("Modifier", "modifier", modifier, named, more, note=modifiers_note(asked))
    asked, typed = form.below("check"), values.check.difficulty
    # On a check, a plus is harder.
    modifier = Stepper(asked["modifier"], "Circumstances", ends=("Easier", "Harder"))
    is_unusual = with_target and typed not in map(str, _DIFFICULTIES)
    return tool(
        "Modifier",
        "modifier",
        with_target and Stepper(asked["difficulty"], "Target", hint=asked.hint("difficulty")),
        modifier,
        named_modifiers(asked, modifier),
        note=modifiers_note(asked, f"Target {typed}" * is_unusual),
    )


def _resist_score(asked: Fields, name: str) -> Stepper:
    field = asked[f"scores.{name}"]
    return Stepper(field, "Resist score", steps=(5,), compact=True, placeholder="?")


def answer_fields(values: CheckForm, form: Fields, table: TableView[Sheet]) -> Iterator[Children]:
    [character] = table.cast([values.who])
    if values.resisting and values.resist.name not in character.sheet.resists:
        yield _resist_score(form.below("resist"), values.resist.name)
    yield _ki(form)


def party_fields(values: CheckForm, form: Fields, _table: TableView[Sheet]) -> Children:
    def option(key: str, name: str, path: str) -> Option:
        return Option(key, name, changes={"resisting": key in RESISTS, path: key})

    options = [option(key, stat.name, "check.stat") for key, stat in STATS.items()]
    options += [option(key, f"Resist {name}", "resist.name") for key, name in RESISTS.items()]
    target = not values.resisting and Stepper(form["check.difficulty"], "Target", compact=True)
    picked = values.resist.name if values.resisting else values.check.stat
    return group("pair", Choice(form.quiet("check.stat", picked), "Check", options, "menu"), target)


def party_options(values: CheckForm, form: Fields, _table: TableView[Sheet]) -> Children:
    unrelated = values.resisting and _unrelated(form.below("resist"))
    return _modifiers(values, form, unrelated, with_target=False)


def _typed_in(form: Fields, score: Stepper) -> Widget:
    return group("pair", score, Stepper(form["red"], "Red damage", least=0))


def _ki(form: Fields) -> Choice:
    amounts = [Option(str(n), f"{n} Ki", note=form.hint(f"ki.{n}")) for n in range(1, MOST_KI + 1)]
    return Choice(form["ki"], "Spend Ki", amounts, optional=True)


def _unrelated(asked: Fields) -> Toggle:
    return Toggle(asked["unrelated"], "This is not for the failed check")


def editor(values: SheetForm, form: Fields, is_new: bool) -> Iterator[Children]:
    yield Text("Stats", "heading")
    yield hint("Write a bonus as the sheet does: 7+3.")
    # The phone pad is the one number pad with a plus on it.
    stats = (
        TextField(form[f"stats.{key}"], stat.name, keyboard="tel", placeholder="?" * values.partial)
        for key, stat in STATS.items()
    )
    yield group("numbers", stats)
    yield group(
        "pair",
        Stepper(form["red"], "Red damage", least=0),
        Stepper(form["ki_bonus"], "Ki bonus", least=0),
        not is_new and Stepper(form["ki"], "Ki left", least=0),
    )
    overrides = (
        TextField(form["full_hitpoints"], "Full hitpoints", keyboard="numeric"),
        TextField(form["red_limit"], "Red Limit", keyboard="numeric"),
    )
    usual = hint("Left empty, hitpoints are 3 × Stamina, and the Red Limit follows Fortitude.")
    in_use = bool(values.full_hitpoints or values.red_limit)
    yield group("folds", fold("Override health", group("pair", overrides), usual, in_use=in_use))
    yield Text("Resists", "heading")
    yield hint("Any left empty is asked for when it is first needed.")
    resists = (
        TextField(form[f"resists.{key}"], name, keyboard="numeric", placeholder="?")
        for key, name in RESISTS.items()
    )
    yield group("numbers", resists)
