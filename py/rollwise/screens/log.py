"""The Log screen: every roll and change, newest first."""

from rollwise.controls import who_choice
from rollwise.screens.app import App, call, opens
from rollwise.screens.changes import show_more
from rollwise.screens.dialogs.entry import open_entry
from rollwise.screens.dialogs.export import export_options
from rollwise.screens.dialogs.fairness import open_fairness
from rollwise.screens.drafts import has_draft
from rollwise.screens.outcome import marks, outcome, standing
from rollwise.screens.scene_parts import NEW_SCENE
from rollwise.table.export import scene_title
from rollwise.table.players import phone_name
from rollwise.table.visibility import EntryView, entry_views
from rollwise.widgets import Button, Log, LogEntry, Screen, Text, Title, flat, group, hint

ENTRIES_A_PAGE = 30


def view(app: App) -> Screen:
    place, tx = app.place, app.tx
    if place.log_who not in tx.party:
        place.log_who = ""
    count = place.pages * ENTRIES_A_PAGE
    entries = entry_views(tx, _newest(app, count))
    scenes = [None, *(entry.scene for entry in entries)]
    items = [
        _item(app, entry, entry.scene != above)
        for entry, above in zip(entries, scenes, strict=False)
    ]
    only = who_choice(tx, app.choice("log_who", place.log_who), "Show only", "Everyone")
    main = flat(
        group(
            "row",
            app.is_gm and NEW_SCENE,
            Button("Export", opens(export_options)),
            Button("Fair dice?", call(open_fairness)),
        ),
        app.has_party and only,
        Log("Log", items),
        not entries and hint("Nothing yet. Each roll and change will be listed here."),
        len(entries) == count and Button("Show older", call(show_more)),
    )
    return Screen(main)


def _newest(app: App, count: int) -> list[int]:
    """Passing over the steps that are kept only for Undo."""
    tx, asked = app.tx, count
    while True:
        numbers = tx.newest(app.place.log_who, asked)
        shown = [n for n in numbers if not ((entry := tx.readable_entry(n)) and entry.quiet)]
        if len(shown) >= count or len(numbers) < asked:
            return shown[:count]
        asked *= 2


def _item(app: App, entry: EntryView, heads_scene: bool) -> LogEntry:
    number = entry.number
    if not entry.scene:
        return LogEntry(number, "", "", [Text(entry.title, "error")])
    tags = marks(app, entry) + ["draft note"] * has_draft(app, f"note {entry.stamp}")
    # Each phone numbers the entries as they reach it, so only the time is the same on all.
    table = app.tx.table
    about = (
        phone_name(app.tx, entry.phone) if table.sharing else f"No. {number}" * (not table.merged)
    )
    title = Title(entry.title, tags, [about], "Note", call(open_entry, number=number), entry.at)
    notes = [f"{phone_name(app.tx, phone)}: {text}" for phone, text in entry.comments.items()]
    note = "\n".join(filter(None, (*notes, entry.note)))
    heading = scene_title(entry) if heads_scene else ""
    return LogEntry(number, heading, standing(entry), [title, outcome(entry)], note)
