"""A whole Shapers check: one side or two, and the Energy that they spend on it."""

from dataclasses import replace

from rollwise.characters import ANYONE, Character
from rollwise.errors import RollwiseError, within
from rollwise.game import Plan, Roller, TableView
from rollwise.outcomes import Forecast
from rollwise.parts import Part
from rollwise.shapers import choices, forecast
from rollwise.shapers.attempt import Attempt
from rollwise.shapers.form import SIDES, CheckForm, SideForm, Spend
from rollwise.shapers.opposed import Opposed
from rollwise.shapers.sheet import ENERGY_A_USE, Sheet, spend_energy
from rollwise.shapers.side import Side, read_side
from rollwise.shapers.task import AVERAGE, Task
from rollwise.wording import number, signed, whole_percent


def plan(form: CheckForm, table: TableView[Sheet]) -> Plan:
    sides, paid = [], []
    for path, side_form in zip(SIDES, _sides_in_play(form), strict=False):
        with within(path):
            side = read_side(side_form, table)
            paid += _pay(side)
        sides.append(side)
    rollers = [
        Roller(
            side.roller.id if side.roller else "",
            side.roller.name if side.roller else stand_in,
            _attempt(form, side, task),
            side.helpers,
        )
        for side, task, stand_in in zip(sides, _tasks(sides), (ANYONE, "Opponent"), strict=False)
    ]
    way = -1 if form.swapped else 1  # The attacker comes first.
    return Plan(
        title=_title([side.title for side in sides[::way]]),
        rollers=rollers[::way],
        forecast=lambda: _forecast(rollers, sides),
        next_form=choices.after_a_roll(form),
        paid=paid,
        target=forecast.target_of(rollers[0].attempt.task),
    )


def _title(titles: list[str]) -> str:
    is_mirrored = len(titles) > len(set(titles))
    return f"{titles[0]}, opposed" if is_mirrored else " against ".join(titles)


def _attempt(form: CheckForm, side: Side, task: Task) -> Attempt:
    rests = side.roller.sheet.rests if side.roller else 0
    defence = side.shaping if side.spend == "defence" and not form.opposed else 0
    opposed = form.opposed or bool(form.first.contest)
    tries = side.roller.sheet.tries.get(side.recovery, 0) if side.roller else 0
    return Attempt(side.title, task, opposed, rests, defence, side.recovery, tries)


def _sides_in_play(form: CheckForm) -> list[SideForm]:
    first, second = form.first, form.second
    if not form.opposed:
        in_vain = first.spend == "defence" and first.contest != "defends"
        return [replace(first, spend="") if in_vain else first]
    if first.who and second.who and {first.who, *first.helpers} & {second.who, *second.helpers}:
        raise RollwiseError("Nobody can be on both sides.", "second.who")
    if first.spend == second.spend == "defence":
        raise RollwiseError("Only one side defends. The GM says which.", "first.spend")
    return [first, second]


def _pay(side: Side) -> list[Character[Sheet]]:
    if not side.spend:
        return [side.roller] if side.roller and side.recovery else []
    if not side.shaping:
        raise RollwiseError("With Shaping 0, Energy would change nothing.", "spend")
    return [replace(side.roller, sheet=spend_energy(side.roller.sheet))] if side.roller else []


def _tasks(sides: list[Side]) -> list[Task]:
    """A boost raises a side's own TN, and a defence lowers its rival's."""
    tasks = []
    for side in sides:
        bought = [Part("Energy", side.shaping)] if side.spend == "boost" else []
        bought += [
            Part("defence", -rival.shaping)
            for rival in sides
            if rival is not side and rival.spend == "defence"
        ]
        modifiers = (*side.task.modifiers, *bought)
        tasks.append(replace(side.task, modifiers=modifiers) if bought else side.task)
    return tasks


def _forecast(rollers: list[Roller[Attempt]], sides: list[Side]) -> Forecast:
    hints: dict[str, str] = {}
    spends: tuple[Spend, ...] = ("boost", "defence")
    for place, side in enumerate(sides):
        path = SIDES[place]
        hints |= {f"{path}.{key}": hint for key, hint in forecast.team_hints(side).items()}
        task = rollers[place].attempt.task
        hints |= {f"{path}.target": number(task.target), f"{path}.extras": _extras(task)}
        if side.shaping:
            hints |= {f"{path}.spend.{spend}": _would_buy(sides, place, spend) for spend in spends}
    shown = (
        forecast.contest(*rollers) if len(rollers) > 1 else forecast.task(rollers[0].attempt.task)
    )
    assisted = [
        side.roller.name for side in sides if side.roller and side.team and side.team.others
    ]
    advice = [f"{name} rolls. Help can also make the job quicker." for name in assisted]
    return replace(shown, hints=hints, advice=[*advice, *shown.advice])


def _extras(task: Task) -> str:
    """All that is not the sheet's own two numbers, or the usual difficulty."""
    rest = task.target - task.attribute - task.aptitude - AVERAGE
    return f"modifiers {signed(rest)}" if rest else ""


def _would_buy(sides: list[Side], place: int, spend: Spend) -> str:
    side = sides[place]
    tasks = _tasks([replace(side, spend=spend) if each is side else each for each in sides])
    if len(tasks) == 1:
        chance = whole_percent(tasks[0].chance)
    else:
        chance = f"{whole_percent(Opposed(tasks[place], tasks[1 - place]).odds.first)} to win"
    change = signed(side.shaping) if spend == "boost" else f"rival {signed(-side.shaping)}"
    bought = f"{change} for {ENERGY_A_USE} Energy"
    return bought if len(tasks) == 1 and spend == "defence" else f"{bought}: {chance}"
