"""One entry of the log in full, with its next steps and its note."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rollwise.characters import NOTES
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.drafts import discard_draft, draft_notice, keep_draft, resume, save_edits
from rollwise.screens.next_steps import likely_steps, rarer_steps
from rollwise.screens.roll_rows import (
    MOST_DICE,
    faces_of,
    marks,
    outcome_of,
    throw_row,
    what_follows,
    winner_of,
)
from rollwise.storage.schema import Throw
from rollwise.table import corrections, notes
from rollwise.table.edits import resumed
from rollwise.table.players import phone_name
from rollwise.table.visibility import EntryView
from rollwise.times import when
from rollwise.widgets import (
    Button,
    Children,
    Dialog,
    Dice,
    Row,
    Text,
    TextField,
    flat,
    group,
    hint,
)


@action
def open_entry(app: App, number: int, peeking: bool = False) -> None:
    name, fetch = f"note {app.tx.entry(number).stamp}", partial(notes.note_draft, app.tx, number)
    resume(app, entry_in_full, name, fetch, number=number, peeking=peeking)


@dialog(changed=keep_draft)
def entry_in_full(app: App, number: int, peeking: bool = False) -> Dialog:
    after = corrections.next_steps(app.tx, number, peeking)
    entry, save = after.entry, call(save_note, number=number)
    is_private = entry.secret or (entry.is_note and app.tx.entry(number).audience == "phone")
    is_shared = bool(app.tx.table.sharing) and not is_private
    steps = likely_steps(app, after, peeking, call(peek_at_entry)), rarer_steps(app, after)
    children = flat(
        hint(" · ".join(_about(app, entry))),
        _outcome(app, entry),
        map(hint, after.remarks),
        bool(entry.secret or entry.throws) and group("next-steps", steps),
        (
            Text(text, lead=f"{NOTES.get(name, name)}, as written:")
            for name, text in entry.texts.items()
        ),
        (
            Text(text, "note", lead=f"{phone_name(app.tx, phone)}:")
            for phone, text in entry.comments.items()
            if phone != app.tx.phone or not is_shared
        ),
        hint("Peek to read or write its note.")
        if entry.note is None
        else _note_fields(app, is_shared=is_shared),
        entry.is_note and hint("To remove it, empty it and save."),
        app.fields().stray_error(),
        entry.note is not None and Button("Save the note", save, "offer"),
    )
    return Dialog(entry.title, children)


def _about(app: App, entry: EntryView) -> Iterator[str]:
    # Each phone numbers the entries as they reach it, so only the time is the same on all.
    table = app.tx.table
    source = f"No. {entry.number}" * (not table.merged)
    source = phone_name(app.tx, entry.phone) if table.sharing else source
    return filter(None, (when(entry.at, app.tx.now), source, *marks(app, entry)))


def _outcome(app: App, entry: EntryView) -> Iterator[Children]:
    throws, winner = entry.throws, winner_of(entry)

    def won(throw: Throw) -> bool | None:
        ruled = entry.contests.get(throw.who)
        return throw is winner if winner else ruled.won if ruled else None

    headline = outcome_of(entry).text if entry.against else entry.headline
    yield bool(headline) and Text(headline, "headline")
    if entry.covered:
        yield group("roster", Row(", ".join(entry.names), figure=outcome_of(entry)))
    elif throws:
        rows = [throw_row(app, each, won=won(each)) for each in throws]
        if len(rows) == 1:  # There is room to say it in full.
            yield group("roster", replace(rows[0], about=""), label="Rolls")
            yield bool(detail := throws[0].verdict.detail) and Text(f"{detail}.")
        else:
            yield group("roster", rows, label="Rolls")
    yield (Dice(faces_of(each)) for each in throws if len(each.faces) > MOST_DICE)
    yield what_follows(throws)
    yield (Text(each, "note") for each in entry.consequences)
    yield map(Text, entry.lines)
    for each in throws:
        verdict = each.verdict
        working = verdict.working * bool(
            verdict.detail or won(each) is not None or len(throws) == 1
        )
        if sums := " · ".join(filter(None, (working, verdict.sum, "real dice" * each.entered))):
            yield Text(sums, "hint", lead=f"{each.name}:" * (len(throws) > 1))


def _note_fields(app: App, *, is_shared: bool) -> Iterator[Children]:
    fields = app.fields()
    yield is_shared and TextField(fields["comment"], "Note for the table", size="lines")
    yield TextField(
        fields["note"],
        "Private note, on this device only" if app.tx.table.sharing else "Note",
        size="lines",
    )
    yield draft_notice(app)


@action
def peek_at_entry(app: App) -> None:
    app.dialog.args["peeking"] = not app.dialog.args.get("peeking")


@action
def save_note(app: App, number: int) -> None:
    save_edits(app, notes.annotate, number=number)
    discard_draft(app)


@action
def open_new_note(app: App) -> None:
    resume(app, new_note, "new note", partial(resumed, saved=notes.NoteForm()))


@dialog(changed=keep_draft)
def new_note(app: App) -> Dialog:
    children = flat(
        _note_fields(app, is_shared=bool(app.tx.table.sharing)),
        app.fields().stray_error(),
        Button("Add the note", call(add_note), "primary"),
    )
    return Dialog("A note for the log", children)


@action
def add_note(app: App) -> None:
    app.run(notes.add_note, form=app.dialog.values)
    discard_draft(app)
