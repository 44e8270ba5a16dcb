"""The latest roll, in the odds' place."""

from dataclasses import replace

from rollwise.screens.app import App, action, call
from rollwise.screens.dialogs.entry import open_entry
from rollwise.screens.next_steps import likely_steps
from rollwise.screens.results import showing
from rollwise.screens.roll_rows import marks, outcome_of
from rollwise.table import calls, corrections
from rollwise.table.visibility import EntryView
from rollwise.widgets import Button, Figure, Result


def result(app: App) -> Result | None:
    if not (shown := showing(app)) or app.tx.entry(shown.number).withdrawn:
        return None
    peeking = app.place.peeking
    after = corrections.next_steps(app.tx, shown.number, peeking)
    entry, step = after.entry, next(likely_steps(app, after, peeking, call(peek)), None)
    outcome, lines = outcome_of(entry), _lines(app, entry, step)
    if contest := _against_the_rival(app, entry, outcome):
        outcome, lines = contest, [outcome.text, lines[-1]]
    again = ["Again!" if shown.repeats == 1 else f"{shown.repeats + 1} times running!"]
    lead = [*marks(app, entry), *again * bool(shown.repeats and entry.throws)]
    lines[-1] = " · ".join([*(each[0].upper() + each[1:] for each in lead), lines[-1]])
    details = Button("Details", call(open_entry, number=entry.number, peeking=peeking))
    caption = f"No. {entry.number}: {entry.title}."
    return Result(entry.stamp, caption, outcome, lines, bool(entry.status), details, step)


def _lines(app: App, entry: EntryView, step: Button | None) -> list[str]:
    """Two at most. The last says what the roll was."""
    if entry.is_contest:
        return [" · ".join(f"{each.name} {each.faces[0].shown}" for each in entry.throws)]
    if len(entry.throws) != 1:
        return [entry.title]
    throw = entry.throws[0]
    verdict = throw.verdict
    said = (verdict.detail, *entry.consequences, *verdict.meaning)
    first = next((each for each in said if each and not (step and step.label == each)), "")
    first = entry.title if verdict.success is None else first
    whose = f"{throw.name}: " * (throw.who != app.who or app.place.screen == "gm")
    return [*filter(None, [first]), whose + verdict.working]


def _against_the_rival(app: App, entry: EntryView, outcome: Figure) -> Figure | None:
    """The two sides of an opposed call are entries of their own."""
    called, saved = app.tx.table.call, app.tx.entry(entry.number)
    if not (called and called.id in saved.answers and saved.stands and not saved.group):
        return None
    who = saved.throws[0].who
    if not (text := calls.who_won(app.tx, called, who)):
        return None
    won = calls.has_won(called, calls.contests(app.tx, called, calls.answers(app.tx, called)), who)
    if won is None:
        return replace(outcome, text=text, tone="plain", icon="")
    return replace(outcome, text=text, tone="success" if won else "failure", icon="")


@action
def peek(app: App) -> None:
    app.place.peeking = not app.place.peeking
