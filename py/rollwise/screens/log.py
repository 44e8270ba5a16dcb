"""The Log screen: every roll and change, newest first."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from rollwise.controls import who_choice
from rollwise.screens.app import App, call, opens
from rollwise.screens.changes import show_more
from rollwise.screens.dialogs.entry import open_entry, open_new_note
from rollwise.screens.dialogs.export import export_options
from rollwise.screens.dialogs.fairness import open_fairness
from rollwise.screens.dialogs.recap import evening_recap, first_values
from rollwise.screens.drafts import has_draft
from rollwise.screens.roll_rows import entry_row
from rollwise.screens.scene_parts import NEW_SCENE
from rollwise.table.export import scene_title
from rollwise.table.search import listed_entries
from rollwise.table.visibility import EntryView
from rollwise.times import day_of
from rollwise.widgets import (
    Button,
    Children,
    Choice,
    Log,
    LogEntry,
    Row,
    Screen,
    TextField,
    flat,
    group,
    hint,
)

ENTRIES_A_PAGE = 30
NEW_NOTE = Button("Note", call(open_new_note), icon="note")


def view(app: App) -> Screen:
    if app.place.log_who not in app.tx.party:
        app.place.log_who = ""
    count = app.place.pages * ENTRIES_A_PAGE
    found = listed_entries(app.tx, app.place.log_who, app.place.log_search, count)
    main = flat(
        group("line", search_field(app), not app.has_party and NEW_SCENE),
        group(
            "tools",
            replace(NEW_NOTE, tag="Draft" * has_draft(app, "new note")),
            Button("Recap", opens(evening_recap, first_values(app)), icon="recap"),
            Button("Export", opens(export_options), icon="export"),
            Button("Fair dice?", call(open_fairness), icon="fairness"),
        ),
        app.device.wide and app.has_party and only_one(app, "wrap"),
        listing(app, found),
        len(found) == count and Button("Show older", call(show_more)),
    )
    return Screen(main)


def only_one(app: App, layout: Literal["wrap", "faces"]) -> Choice:
    field = app.choice("log_who", app.place.log_who)
    return replace(who_choice(app.tx, field, "Show only", None, layout=layout), optional=True)


def search_field(app: App) -> TextField:
    field, label = app.choice("log_search", app.place.log_search), "Search the log"
    return TextField(field, label, size="search", placeholder=label)


def listing(app: App, entries: list[EntryView]) -> Iterator[Children]:
    items, above = [], None
    for entry in entries:
        day = day_of(entry.at, app.tx.now)
        heading = " · ".join(filter(None, (day, entry.scene_name or scene_title(entry))))
        is_first = bool(entry.scene) and (day, entry.scene) != above
        items.append(LogEntry(entry.number, heading * is_first, row_for(app, entry)))
        above = (day, entry.scene) if entry.scene else above
    yield Log("Log", items)
    if not entries:
        is_search = bool(app.place.log_search.strip())
        yield hint("Nothing has those words." if is_search else "Nothing yet. Roll something!")


def row_for(app: App, entry: EntryView) -> Row:
    row = entry_row(app, entry, call(open_entry, number=entry.number))
    return replace(row, marks=[*row.marks, *["draft note"] * has_draft(app, f"note {entry.stamp}")])
