from collections.abc import Iterator

from rollwise.screens.app import App, dialog
from rollwise.screens.sending import copy
from rollwise.table.recap import Recap, recap
from rollwise.widgets import (
    Button,
    Children,
    Choice,
    Dialog,
    Job,
    Option,
    Text,
    Toggle,
    flat,
    group,
    hint,
)


def first_values(app: App) -> dict[str, object]:
    """At a table that is not shared, every note is of the private kind."""
    return {"at": "", "private_notes": not app.tx.table.sharing}


def sections(told: Recap) -> Iterator[Children]:
    for heading, lines in told.sections.items():
        yield group("topic", Text(heading, "label"), map(Text, lines))


@dialog()
def evening_recap(app: App) -> Dialog:
    fields = app.fields()
    if not (told := recap(app.tx, **fields.values)):
        return Dialog("Recap", flat(hint("Nothing has happened yet.")))
    ways = {"Evening before": told.earlier, "Evening after": told.later}
    others = [Option(None, label, changes={"at": at}) for label, at in ways.items() if at]
    share = Button("Share", Job("share", {"text": told.text}), "primary", icon="share")
    children = flat(
        sections(told),
        told.has_private_notes and Toggle(fields["private_notes"], "With this phone's own notes"),
        hint("Secret rolls and hidden NPCs are left out." * app.is_gm),
        bool(others) and Choice(fields["at"], "Another evening", others, labelled=False),
        group(
            "footer",
            Button("Copy", copy(app, told.text), "offer", icon="copy"),
            "share" in app.device.can and share,
        ),
    )
    return Dialog(told.title, children)
