"""Making a check ready for a scene."""

from functools import partial

from rollwise.records import load
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.drafts import (
    discard,
    discard_draft,
    draft_notice,
    keep_draft,
    resume,
    save_edits,
)
from rollwise.table import prepared_checks
from rollwise.table.edits import resumed
from rollwise.table.rolls import NOT_A_CHECK
from rollwise.widgets import Button, Dialog, TextField, Toggle, flat, group


@action
def open_check_form(app: App, scene: str, check: str) -> None:
    saved = prepared_checks.prepared_form(app.tx, scene, check)
    name = f"check {scene} {check}"
    resume(app, check_form, name, partial(resumed, saved=saved), scene=scene, check=check)


@dialog(changed=keep_draft, check_at="form")
def check_form(app: App, scene: str, check: str) -> Dialog:
    fields, checks, save = app.fields(), app.game.checks, call(save_check, scene=scene, check=check)
    values, asked = load(fields.value("form"), checks.form, NOT_A_CHECK), fields.below("form")
    children = flat(
        TextField(fields["name"], "Name", placeholder="Such as Cross the planks"),
        (checks.party_fields or checks.fields)(values, asked, app.tx),
        group("tools", checks.party_options(values, asked, app.tx)),
        Toggle(fields["secret"], "Roll it in secret"),
        TextField(fields["success"], "On a success"),
        TextField(fields["failure"], "On a failure"),
        fields.stray_error(),
        bool(check) and Button("Remove", call(remove_check, scene=scene, check=check), "danger"),
        group(
            "footer",
            draft_notice(app),
            Button("Discard", call(discard)),
            Button("Save", save, "primary"),
        ),
    )
    return Dialog("Prepared check", children, save)


@action
def save_check(app: App, scene: str, check: str) -> None:
    save_edits(app, prepared_checks.save_check, scene=scene, check=check)
    discard_draft(app)


@action
def remove_check(app: App, scene: str, check: str) -> None:
    app.say(app.run(prepared_checks.remove_check, scene=scene, check=check))
    discard_draft(app)
