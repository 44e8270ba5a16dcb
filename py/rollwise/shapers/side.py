"""One side of a Shapers check: from what was picked and typed to a `Task`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rollwise.errors import RollwiseError
from rollwise.game import Character, Stage
from rollwise.modifiers import Modifier, read_modifiers, spelled_out
from rollwise.shapers.sheet import ATTRIBUTES, Sheet
from rollwise.shapers.task import AVERAGE, DIFFICULTIES, MILDEST_UNSKILLED, Task
from rollwise.shapers.team import Member, Team
from rollwise.typed import read_name, read_number
from rollwise.wording import number

Spend = Literal["", "boost", "defence"]


@dataclass(frozen=True)
class SideForm:
    """Names pick from the sheet of `who`. With no `who`, the points are typed."""

    who: str = ""
    attribute_name: str = ATTRIBUTES[0]
    aptitude_name: str = ""
    attribute: str = ""
    aptitude: str = ""
    shaping: str = ""
    learned: bool = False
    called: bool = False
    """The GM's phone has filled in `learned`, so the rest of this party has no say."""
    leave: bool = False
    unskilled_modifier: str = str(MILDEST_UNSKILLED)
    difficulty: str = str(AVERAGE)
    modifier: str = ""
    modifiers: tuple[Modifier, ...] = ()
    helpers: tuple[str, ...] = ()
    roller: str = ""
    skilled_helpers: str = ""
    unskilled_helpers: str = ""
    spend: Spend = ""


@dataclass(frozen=True)
class Side:
    title: str
    task: Task
    shaping: int
    spend: Spend
    roller: Character[Sheet] | None = None
    team: Team | None = None


def read_side(form: SideForm, stage: Stage[Sheet]) -> Side:
    if not form.who:
        attribute = read_number(form.attribute, "attribute")
        typed = Member("", attribute, read_number(form.aptitude, "aptitude", least=0))
        task = task_for(Team((typed,), form.learned), form)
        shaping = read_number(form.shaping, "shaping", least=0)
        return Side(name_check(form, picked=False), task, shaping, form.spend)

    helpers = [who for who in form.helpers if who in stage.party]
    cast = {each.id: each for each in stage.cast([form.who, *helpers])}
    members = {who: member(character, form) for who, character in cast.items()}
    learned = is_learned(form, list(cast.values()), stage)
    team = Team(tuple(members.values()), learned, chosen=members.get(form.roller))
    roller = cast[team.roller.name]
    if not roller.sheet.attribute(form.attribute_name):
        missing = f"{roller.name} has no Attribute called “{form.attribute_name}”."
        raise RollwiseError(missing, "attribute")
    task = replace(
        task_for(team, form),
        attribute_name=form.attribute_name,
        aptitude_name=roller.sheet.aptitude(form.aptitude_name).name,
    )
    return Side(name_check(form), task, roller.sheet.shaping, form.spend, roller, team)


def member(character: Character[Sheet], form: SideForm) -> Member:
    """Known to the team by id, as two characters may share a name."""
    attribute = character.sheet.attribute(read_name(form.attribute_name, "attribute"))
    aptitude = character.sheet.aptitude(read_name(form.aptitude_name, "aptitude", required=False))
    return Member(character.id, attribute.points if attribute else 0, aptitude.points)


def is_learned(form: SideForm, cast: Sequence[Character[Sheet]], stage: Stage[Sheet]) -> bool:
    """The sheets taking part decide. If none of them has the Aptitude, the rest of the party do."""
    name = read_name(form.aptitude_name, "aptitude", required=False)
    if form.learned or not name:
        return form.learned
    if not form.called and not any(each.sheet.has_aptitude(name) for each in cast):
        cast = stage.everyone()
    return any(each.sheet.aptitude(name).learned for each in cast)


def task_for(team: Team, form: SideForm) -> Task:
    penalty = read_number(form.unskilled_modifier, "unskilled_modifier") if form.leave else None
    task = team.task(read_difficulty(form), penalty)
    skilled = read_number(form.skilled_helpers, "skilled_helpers", least=0)
    unskilled = read_number(form.unskilled_helpers, "unskilled_helpers", least=0)
    return replace(
        task,
        modifier=read_number(form.modifier, "modifier"),
        modifiers=read_modifiers(form.modifiers),
        skilled_helpers=task.skilled_helpers + skilled,
        unskilled_helpers=task.unskilled_helpers + unskilled,
    )


def read_difficulty(form: SideForm) -> int:
    return read_number(form.difficulty, "difficulty", empty=None)


def name_difficulty(difficulty: int) -> str:
    return DIFFICULTIES.get(difficulty) or f"Difficulty {number(difficulty)}"


def name_check(form: SideForm, *, picked: bool = True) -> str:
    """Such as `Hard Mental Agility + Concentration, −10`."""
    what = " + ".join(filter(None, (form.attribute_name, form.aptitude_name.strip())))
    tail = spelled_out(read_number(form.modifier, "modifier"), read_modifiers(form.modifiers))
    return f"{name_difficulty(read_difficulty(form))} {what if picked else 'task'}{tail}"
