"""Edits that are not saved yet. They outlast Back and a reload, and nothing else uses them."""

from collections.abc import Callable
from typing import TypeVar

from rollwise.fields import with_values
from rollwise.screens.app import App, View, action
from rollwise.screens.state import OpenDialog
from rollwise.table.edits import Draft, EditConflictError
from rollwise.widgets import Text

Value = TypeVar("Value")


def has_draft(app: App, name: str) -> bool:
    return bool(app.kept(f"{app.device.table}:draft {name}"))


def resume(
    app: App, view: View, name: str, fetch: Callable[[Draft | None], Draft], **args: object
) -> None:
    """Open a dialog on something saved, with any edits that were left under `name`."""
    draft = fetch(app.recall(f"draft {name}", Draft))
    opened = app.open(view, draft.form, **args)
    opened.opened, opened.draft = draft.opened, name
    keep_draft(app, opened)


def keep_draft(app: App, edit: OpenDialog) -> None:
    draft = Draft(edit.opened, edit.values) if edit.values != edit.opened else None
    app.remember(f"draft {edit.draft}", draft)


def discard_draft(app: App) -> None:
    app.remember(f"draft {app.dialog.draft}", None)
    app.close()


@action
def discard(app: App) -> None:
    discard_draft(app)


def draft_notice(app: App) -> Text | None:
    notice = Text("Nothing uses these changes until you save.", "hint", tag="Draft")
    return notice if app.dialog.values != app.dialog.opened else None


def save_edits(app: App, command: Callable[..., Value], **args: object) -> Value:
    edit = app.dialog
    try:
        return app.run(command, opened=edit.opened, form=edit.values, **args)
    except EditConflictError as clash:
        # Once the player has been told of a clash, saving again means "keep mine".
        edit.opened = with_values(edit.opened, [(clash.field, clash.theirs)])
        raise
