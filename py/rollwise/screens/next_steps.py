"""What can be done about a roll."""

from collections.abc import Iterator

from rollwise.screens.app import App, action, call, opens
from rollwise.screens.cards import named_rolls, offer
from rollwise.screens.dialogs.amend import amend_form
from rollwise.screens.dialogs.apply import apply_button
from rollwise.screens.dialogs.pad import open_pad
from rollwise.screens.results import show_result
from rollwise.screens.roll_rows import winner_of
from rollwise.screens.sending import copy
from rollwise.storage.schema import Throw
from rollwise.table import corrections
from rollwise.table.corrections import NextSteps, Reroll
from rollwise.table.players_view import players_view
from rollwise.table.visibility import EntryView
from rollwise.widgets import Button, Call, Children, Job


def likely_steps(app: App, after: NextSteps, peeking: bool, toggle_peek: Call) -> Iterator[Button]:
    """The most likely first."""
    entry = after.entry
    if entry.secret:
        yield Button("Cover" if peeking else "Peek", toggle_peek)
    yield from map(offer, after.offers)
    yield from _blows(app, entry)
    if entry.throws and (applies := apply_button(app, app.tx.entry(entry.number))):
        yield applies
    for each in after.rerolls:
        yield Button(each.label, _reroll_call(entry.number, each), "offer", note=each.worth)


def rarer_steps(app: App, after: NextSteps) -> Iterator[Children]:
    entry = after.entry
    own = corrections.own_places(app.tx, app.tx.entry(entry.number)) if after.easier else []
    place = own[0] if own and len(entry.throws) > 1 and not entry.group else None
    amend = opens(amend_form, {"by": "", "place": place}, number=entry.number, easier=after.easier)
    yield after.revealable and Button("Reveal", call(reveal, number=entry.number))
    yield bool(after.easier) and Button("Change a modifier", amend, icon="modifier")
    yield Button("Copy", copy(app, after.line), icon="copy")
    if "share" in app.device.can:
        yield Button("Share", Job("share", {"text": after.line}), icon="share")


def _blows(app: App, entry: EntryView) -> Iterator[Button]:
    """In a fight, a hit is likely to be followed by its damage."""

    def is_a_hit(throw: Throw) -> bool:
        ruled = entry.contests.get(throw.who)
        return bool(ruled and ruled.won if entry.against else throw.verdict.success)

    tx = app.tx
    is_fight = tx.table.turns or players_view(tx).order
    is_current = entry.scene and entry.scene.id == tx.scene
    if not (is_fight and is_current) or entry.group or entry.status or app.place.screen == "log":
        return
    hit = winner_of(entry) if entry.is_contest else next(filter(is_a_hit, entry.throws), None)
    if hit and tx.plays(hit.who):
        target = next((each.who for each in entry.throws if each is not hit), "")
        yield from named_rolls(app, hit.who, target)


def _reroll_call(number: int, offered: Reroll) -> Call:
    """A roll of real dice is re-rolled with real dice."""
    go = call(reroll, number=number, place=offered.place)
    if offered.dice:
        return call(open_pad, dice=offered.dice, then=go, app_may_roll=len(offered.dice) == 1)
    return go


@action
def reveal(app: App, number: int) -> None:
    show_result(app, app.run(corrections.reveal, number=number).number)
    app.go(app.place.screen)


@action
def reroll(app: App, number: int, place: int, faces: list[str | None] | None = None) -> None:
    show_result(app, app.run(corrections.reroll, number=number, place=place, faces=faces).number)
    app.go(app.place.screen)
