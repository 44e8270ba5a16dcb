"""A roll as it is drawn, beside the Roll button and in the log, and what can be done about it."""

from collections.abc import Iterator
from dataclasses import replace

from rollwise.screens.app import App, action, call, opens
from rollwise.screens.cards import named_rolls, offer
from rollwise.screens.dialogs.amend import amend_form
from rollwise.screens.dialogs.apply import apply_button
from rollwise.screens.dialogs.pad import open_pad
from rollwise.screens.results import fold_result, show_result, showing
from rollwise.screens.sending import copy
from rollwise.storage.schema import Throw
from rollwise.table import calls, corrections
from rollwise.table.corrections import NextSteps, Reroll
from rollwise.table.players_view import players_view
from rollwise.table.visibility import EntryView, entry_view
from rollwise.widgets import (
    Button,
    Call,
    DieFace,
    Job,
    Outcome,
    Result,
    Standing,
    Thrown,
    Widget,
    flat,
    group,
    hint,
)


def outcome(entry: EntryView) -> Outcome:
    throws = list(map(thrown, entry.throws))
    if entry.covered:
        face_down = DieFace(entry.covered.sides, "?")
        throws = [Thrown([face_down], "Secret roll", "plain", ", ".join(entry.names))]
    return Outcome(entry.headline, throws, (*entry.consequences, *entry.lines), entry.group)


def thrown(throw: Throw) -> Thrown:
    verdict = throw.verdict
    faces = [
        DieFace(face.die.sides, face.shown, "dropped" if place in verdict.dropped else "")
        for place, face in enumerate(throw.faces)
    ]
    working = verdict.working + (" · entered" if throw.entered else "")
    return Thrown(
        faces, verdict.text, verdict.tone, working, throw.name, verdict.meaning, verdict.sum
    )


def standing(entry: EntryView) -> Standing:
    return "struck undone" if entry.undone else "struck" if entry.status else ""


def marks(app: App, entry: EntryView) -> list[str]:
    unsent = "not sent, as an NPC in it is hidden" * bool(
        entry.has_hidden_npc and app.tx.table.sharing
    )
    unsaved = "not saved" * (entry.number in app.device.unsaved)
    return list(filter(None, (entry.status, unsent, unsaved)))


def result(app: App) -> Result | None:
    if not (shown := showing(app)) or app.tx.entry(shown.number).withdrawn:
        return None
    if shown.folded:
        entry = entry_view(app.tx, shown.number)
        steps = flat(Button("Show the result in full", call(fold_result, folded=False), icon="up"))
    else:
        after = corrections.next_steps(app.tx, shown.number, app.place.peeking)
        entry, fold = after.entry, Button("Fold the result away", call(fold_result), icon="down")
        steps = flat(fold, next_steps(app, after, app.place.peeking, call(peek)))
    caption = " · ".join([f"No. {entry.number}", *marks(app, entry), entry.title])
    called, saved = app.tx.table.call, app.tx.entry(shown.number)
    if called and called.id in saved.answers and saved.stands and not saved.group:
        entry = replace(entry, headline=calls.who_won(app.tx, called, saved.throws[0].who))
    return Result(entry.stamp, caption, standing(entry), outcome(entry), shown.folded, steps)


def next_steps(app: App, after: NextSteps, peeking: bool, toggle_peek: Call) -> list[Widget]:
    entry = after.entry
    own = corrections.own_places(app.tx, app.tx.entry(entry.number)) if after.easier else []
    place = own[0] if own and len(entry.throws) > 1 and not entry.group else None
    amend = opens(amend_form, {"by": "", "place": place}, number=entry.number, easier=after.easier)
    buttons = group(
        "next-steps",
        map(offer, after.offers),
        _blows(app, entry),
        bool(entry.throws) and apply_button(app, app.tx.entry(entry.number)),
        (Button(each.label, _reroll_call(entry, each), "offer") for each in after.rerolls),
        entry.secret and Button("Cover" if peeking else "Peek", toggle_peek),
        after.revealable and Button("Reveal", call(reveal, number=entry.number)),
        bool(after.easier) and Button("Change a modifier", amend),
        Button("Copy", copy(app, after.line), icon="copy"),
        "share" in app.device.can
        and Button("Share", Job("share", {"text": after.line}), icon="share"),
    )
    return flat(map(hint, after.remarks), buttons)


def _blows(app: App, entry: EntryView) -> Iterator[Button]:
    """In a fight, a check is likely to be followed by its roller's damage."""
    tx = app.tx
    is_fight = tx.table.turns or players_view(tx).order
    if is_fight and not (entry.group or entry.status) and app.place.screen != "log":
        for throw in entry.throws[:1]:
            if throw.attempt and tx.plays(throw.who):
                yield from named_rolls(app, throw.who)


def _reroll_call(entry: EntryView, offered: Reroll) -> Call:
    """A roll of real dice is re-rolled with real dice."""
    go = call(reroll, number=entry.number, place=offered.place)
    if entry.throws[offered.place].entered:
        return call(open_pad, dice=offered.dice, then=go, app_may_roll=len(offered.dice) == 1)
    return go


@action
def peek(app: App) -> None:
    app.place.peeking = not app.place.peeking


@action
def reveal(app: App, number: int) -> None:
    show_result(app, app.run(corrections.reveal, number=number).number)
    app.go(app.place.screen)


@action
def reroll(app: App, number: int, place: int, faces: list[str | None] | None = None) -> None:
    show_result(app, app.run(corrections.reroll, number=number, place=place, faces=faces).number)
    app.go(app.place.screen)
