"""Restoring a backup: what would change, and then all of it or none."""

from rollwise.errors import RollwiseError
from rollwise.records import load
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.faults import storage_fault
from rollwise.storage.backup import Reading, read_backup
from rollwise.storage.restore import Restoration, Step, plan_restore
from rollwise.storage.schema import Table
from rollwise.sync.backups import merge_backup
from rollwise.widgets import Button, Dialog, Job, Progress, Text, Toggle, flat, group, hint


@action
def check_backup(app: App) -> None:
    job = Job("check_backup", {"call": read_backup.__name__}, call(backup_checked))
    app.start(job, "Checking the backup")


@action
def backup_checked(app: App, result: Reading) -> None:
    contents = app.contents()
    if contents.fault:
        raise RollwiseError(f"{storage_fault(contents.fault)} Nothing has changed.")
    plan = plan_restore(result, contents.tables)
    app.open(
        what_will_change,
        {"wanted": [bool(s.table and (s.merges or not s.choice)) for s in plan.steps]},
        plan=plan,
    )


@dialog()
def what_will_change(app: App, plan: Restoration) -> Dialog:
    fields, working = app.fields(), app.dialog.working
    go = Button("Restore", None if working else call(restore), "primary")
    children = flat(
        (
            group(
                "topic",
                bool(step.text) and Text(step.text),
                bool(step.choice) and Toggle(fields[f"wanted.{place}"], step.choice),
            )
            for place, step in enumerate(plan.steps)
        ),
        map(hint, plan.remarks),
        bool(working) and Progress(working),
        fields.stray_error(),
        go if any(fields.value("wanted")) else hint("There is nothing to restore."),
    )
    return Dialog("What will change", children)


@action
def restore(app: App) -> None:
    steps = load(app.dialog.args["plan"]["steps"], list[Step], "")
    wanted = [step for step, on in zip(steps, app.dialog.values["wanted"], strict=True) if on]
    parties = (step.table["id"] for step in wanted if step.table["game"])
    asked = {"steps": wanted, "merger": merge_backup.__name__}
    table = next(parties, Table.id) if app.device.table == Table.id else app.device.table
    app.start(
        Job(
            "restore",
            asked,
            call(restored, table=table),
        ),
        "Restoring",
    )


@action
def restored(app: App, table: str) -> None:
    app.switch_to(table)
    app.say("Restored.")
