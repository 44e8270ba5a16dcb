"""One side of a Shapers check: from what was picked and typed to a `Task`."""

from dataclasses import dataclass, replace

from rollwise.characters import Character
from rollwise.errors import RollwiseError
from rollwise.game import Helper, TableView
from rollwise.modifiers import read_modifiers, spelled_out
from rollwise.names import read_name, tidy_name
from rollwise.parsing import read_number
from rollwise.shapers.form import SideForm, Spend
from rollwise.shapers.health import RECOVERIES, after_a_try, may_recover
from rollwise.shapers.picks import aptitude_of, attribute_of, is_learned, require_picks, tied
from rollwise.shapers.sheet import Sheet, id_of, require_known
from rollwise.shapers.task import DIFFICULTIES, MILDEST_UNSKILLED, Task
from rollwise.shapers.team import Member, Team
from rollwise.wording import number


@dataclass(frozen=True)
class Side:
    title: str
    task: Task
    shaping: int
    spend: Spend
    roller: Character[Sheet] | None = None
    team: Team | None = None
    helpers: tuple[Helper, ...] = ()
    recovery: str = ""


def read_side(form: SideForm, table: TableView[Sheet]) -> Side:
    if not form.who:
        attribute = read_number(form.attribute, "attribute")
        typed = Member("", attribute, read_number(form.aptitude, "aptitude", least=0))
        task = task_for(Team((typed,), form.learned), form)
        shaping = read_number(form.shaping, "shaping", least=0)
        return Side(name_check(form, picked=False), task, shaping, form.spend)

    if any(who not in table.party for who in form.helpers):
        raise RollwiseError("One of the helpers is no longer at this table.", "helpers")
    cast = {each.id: each for each in table.cast([form.who, *form.helpers])}
    require_picks(form, team_sheets := list(cast.values()))
    form = tied(form, team_sheets)
    members = {who: member(character, form) for who, character in cast.items()}
    learned = is_learned(form, team_sheets, table)
    team = Team(tuple(members.values()), learned, chosen=members.get(form.roller))
    roller = cast[team.roller.name]
    if not (attribute_row := attribute_of(roller, form)):
        name = read_name(form.attribute_name, "attribute")
        raise RollwiseError(f"{roller.name} has no Attribute called “{name}”.", "attribute")
    require_known(roller, id_of(attribute_row))
    aptitude_row, task = aptitude_of(roller, form), task_for(team, form)
    stats = [id_of(attribute_row), *([id_of(aptitude_row)] if aptitude_row else [])]
    task = replace(
        task,
        modifiers=(*task.modifiers, *roller.modifiers(table.scene, *stats)),
        attribute_name=attribute_row.name,
        aptitude_name=aptitude_row.name if aptitude_row else Task.aptitude_name,
    )
    helpers = tuple(
        Helper(each.name, cast[each.name].name) for each in team.skilled + team.unskilled
    )
    side = Side(name_check(form), task, roller.sheet.shaping, form.spend, roller, team, helpers)
    if roller.id != form.who or not may_recover(roller.sheet, form.recovery):
        return side
    roller = replace(roller, sheet=after_a_try(roller, form.recovery))
    tries = f"try {roller.sheet.tries[form.recovery]} to {RECOVERIES[form.recovery].verb}"
    return replace(side, title=f"{side.title}, {tries}", roller=roller, recovery=form.recovery)


def member(character: Character[Sheet], form: SideForm) -> Member:
    """Known to the team by id, as two characters may share a name."""
    rows = attribute_of(character, form), aptitude_of(character, form)
    return Member(character.id, *(row.points if row else 0 for row in rows))


def task_for(team: Team, form: SideForm) -> Task:
    task = team.task(read_difficulty(form), read_penalty(form))
    skilled = read_number(form.skilled_helpers, "skilled_helpers", least=0)
    unskilled = read_number(form.unskilled_helpers, "unskilled_helpers", least=0)
    return replace(
        task,
        modifier=read_number(form.modifier, "modifier"),
        modifiers=read_modifiers(form.modifiers),
        skilled_helpers=task.skilled_helpers + skilled,
        unskilled_helpers=task.unskilled_helpers + unskilled,
    )


def read_penalty(form: SideForm) -> int | None:
    if not form.leave:
        return None
    field = "unskilled_modifier"
    return read_number(form.unskilled_modifier, field, most=MILDEST_UNSKILLED, empty=None)


def read_difficulty(form: SideForm) -> int:
    return read_number(form.difficulty, "difficulty", empty=None)


def name_difficulty(difficulty: int) -> str:
    return DIFFICULTIES.get(difficulty) or f"Difficulty {number(difficulty)}"


def name_check(form: SideForm, *, picked: bool = True) -> str:
    """Such as `Hard Mental Agility + Concentration, −10`."""
    what = " + ".join(filter(None, map(tidy_name, (form.attribute_name, form.aptitude_name))))
    tail = spelled_out(read_number(form.modifier, "modifier"), read_modifiers(form.modifiers))
    return f"{name_difficulty(read_difficulty(form))} {what if picked else 'task'}{tail}"
