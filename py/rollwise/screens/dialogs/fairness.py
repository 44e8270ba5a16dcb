from typing import Any

from rollwise.calls import UNREADABLE
from rollwise.controls import who_choice
from rollwise.errors import RollwiseError
from rollwise.outcomes import Column
from rollwise.records import dump, load
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.faults import storage_fault
from rollwise.screens.state import OpenDialog
from rollwise.table.tally import Finding, Tally, added_up, judge_dice, tally
from rollwise.widgets import (
    Chart,
    Dialog,
    Job,
    Progress,
    Text,
    Widget,
    flat,
    fold,
    group,
    hint,
)


def _count(app: App, opened: OpenDialog) -> None:
    who = opened.values["who"]
    app.source, opened.values["counts"] = opened, None
    args = {"call": tally.__name__, "args": {"who": who}, "who": who}
    app.start(Job("walk_log", args, call(counted)), "Counting the dice")


@action
def open_fairness(app: App) -> None:
    _count(app, app.open(fairness, {"who": app.place.log_who}))


@action
def counted(app: App, result: dict[str, Any]) -> None:
    if result["partial"]:
        raise RollwiseError(storage_fault(app.device.storage_fault))
    app.dialog.values["counts"] = dump(added_up(load(result["so_far"], list[Tally], UNREADABLE)))


@dialog(changed=_count)
def fairness(app: App) -> Dialog:
    fields, working = app.fields(), app.dialog.working
    counts = fields.value("counts")
    reports = judge_dice(load(counts, Tally, "")) if counts else []
    children = flat(
        app.has_party and who_choice(app.tx, fields["who"], "Whose dice", "Everyone"),
        bool(working) and Progress(working),
        fields.stray_error(),
        bool(counts and not reports) and hint("No rolls yet."),
        ((Text(each.title, "heading"), map(_finding, each.findings)) for each in reports),
    )
    return Dialog("Are the dice fair?", children)


def _finding(found: Finding) -> Widget:
    columns = [Column(bar.label, bar.seen, mark=bar.expected) for bar in found.bars]
    figures = group("topic", (Text(bar.text, lead=f"{bar.label}:") for bar in found.bars))
    picture = (
        Chart("Each bar is what was rolled, and its line what was expected.", columns),
        group("folds", fold("The figures", figures)),
    )
    heading = Text("", lead=found.title, tag=found.verdict.kind)
    return group("inset", heading, Text(found.verdict.text), bool(columns) and picture)
