"""A Shapers check put to a whole party."""

from collections.abc import Sequence
from dataclasses import replace

from rollwise.errors import within
from rollwise.game import TableView
from rollwise.names import read_name
from rollwise.outcomes import Offer, Prompt
from rollwise.parts import total
from rollwise.shapers.forecast import target_of
from rollwise.shapers.form import CheckForm, SideForm
from rollwise.shapers.picks import aptitude_of, attribute_of, is_learned
from rollwise.shapers.sheet import Sheet, id_of
from rollwise.shapers.side import (
    member,
    name_check,
    name_difficulty,
    read_difficulty,
    read_penalty,
    read_side,
    task_for,
)
from rollwise.shapers.team import Team
from rollwise.wording import listed, whole_percent

_NAMES_LISTED = 6


def call(form: CheckForm, table: TableView[Sheet], party: Sequence[str]) -> tuple[CheckForm, str]:
    side = form.first
    with within("first"):
        read_penalty(side)
        called = SideForm(
            attribute_name=read_name(side.attribute_name, "attribute"),
            aptitude_name=side.aptitude_name,
            learned=is_learned(side, table.cast(party), table),
            called=True,
            leave=side.leave,
            unskilled_modifier=side.unskilled_modifier,
            difficulty=side.difficulty,
            modifier=side.modifier,
            modifiers=side.modifiers,
        )
        return CheckForm(called), name_check(called)


def oppose(form: CheckForm, defends: bool) -> CheckForm:
    return replace(form, first=replace(form.first, contest="defends" if defends else "attacks"))


def shift(form: CheckForm, by: int) -> tuple[dict[str, str], str]:
    difficulty = read_difficulty(form.first) + by
    return {"first.difficulty": str(difficulty)}, name_difficulty(difficulty)


def best_team(form: CheckForm, table: TableView[Sheet], able: Sequence[str]) -> list[Prompt]:
    """The highest Aptitude must roll, so it can pay to leave that character out."""
    side = form.first
    cast = {character.id: character for character in table.cast(able)}
    members = [member(character, side) for character in cast.values()]
    teams = [
        Team(tuple(each for each in members if each.aptitude <= highest), side.learned)
        for highest in sorted({each.aptitude for each in members})
    ]

    def target(team: Team) -> int:
        who = cast[team.roller.name]
        rows = (attribute_of(who, side), aptitude_of(who, side))
        conditions = who.modifiers(table.scene, *(id_of(row) for row in rows if row))
        return task_for(team, side).target + total(conditions)

    team = max(teams, key=target, default=None)
    if not team or not (helpers := [each.name for each in team.skilled + team.unskilled]):
        return []
    roller = team.roller.name
    assisted = replace(side, who=roller, helpers=tuple(helpers))
    task = read_side(assisted, table).task
    names = [cast[who].name for who in helpers]
    helped = listed(names) if len(names) <= _NAMES_LISTED else f"{len(names)} others"
    text = (
        f"Best team: {cast[roller].name} rolls, helped by {helped}. "
        f"{target_of(task)}, {whole_percent(task.chance)}."
    )
    return [Prompt(text, [Offer("Set up this roll", {"first": assisted, "opposed": False})])]
