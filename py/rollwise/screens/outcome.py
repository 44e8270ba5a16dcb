"""The latest roll, in the odds' place."""

from dataclasses import replace

from rollwise.screens.app import App, action, call
from rollwise.screens.dialogs.entry import open_entry
from rollwise.screens.next_steps import likely_steps
from rollwise.screens.results import showing
from rollwise.screens.roll_rows import marks, outcome_of, own_part, winner_of
from rollwise.table import calls, corrections
from rollwise.table.visibility import EntryView
from rollwise.widgets import Button, Result

_LONGEST_BESIDE_WINS = 16


def result(app: App) -> Result | None:
    if not (shown := showing(app)) or app.tx.entry(shown.number).withdrawn:
        return None
    peeking = app.place.peeking
    after = corrections.next_steps(app.tx, shown.number, peeking)
    entry = _as_it_stands(app, own_part(app, after.entry))
    step = next(likely_steps(app, replace(after, entry=entry), peeking, call(peek)), None)
    outcome, lines = outcome_of(entry), _lines(app, entry, step)
    if winner := winner_of(entry):
        # What does not fit beside the name goes on a line of its own.
        lead_in = winner.name + " wins" * (len(winner.name) <= _LONGEST_BESIDE_WINS)
        margin = entry.headline.removeprefix(lead_in).strip().capitalize()
        is_lost = not app.is_gm and winner.who != app.who
        outcome = replace(outcome, text=lead_in, tone="failure" if is_lost else "success")
        lines = [margin, *lines]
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
    said = (
        *entry.fell,
        verdict.text * bool(entry.against),
        verdict.detail,
        *entry.consequences,
        *verdict.meaning,
    )
    first = next((each for each in said if each and not (step and step.label == each)), "")
    first = entry.title if verdict.success is None else first
    whose = f"{throw.name}: " * (throw.who != app.who or app.place.screen == "gm")
    return [*filter(None, [first]), whose + verdict.working]


def _as_it_stands(app: App, entry: EntryView) -> EntryView:
    """While an opposed call is open, its entries do not yet say who has won."""
    called = app.tx.table.call
    if not (entry.against and called and called.id in app.tx.entry(entry.number).answers):
        return entry
    ruled = calls.rulings(app.tx, called, calls.answers(app.tx, called))
    return entry if entry.status else replace(entry, contests=ruled)


@action
def peek(app: App) -> None:
    app.place.peeking = not app.place.peeking
