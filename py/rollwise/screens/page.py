"""The page's own call: take in some taps, and give back all that is on screen."""

from dataclasses import dataclass, replace

from rollwise.calls import invoke
from rollwise.errors import MissingNumbersError, RollwiseError, own_fault
from rollwise.games import GAMES
from rollwise.screens import check, dice, frame, gm, log, party, turn_order
from rollwise.screens.app import DIALOGS, App
from rollwise.screens.changes import change
from rollwise.screens.check_forms import SCREENS_WITH_FORMS
from rollwise.screens.dialogs.missing_numbers import asking
from rollwise.screens.panes import with_panes
from rollwise.screens.results import drop_result
from rollwise.screens.state import Connection, Device, Event, OpenDialog, Place, Started
from rollwise.table.inputs import Command, RecordsNeededError
from rollwise.table.transaction import Transaction
from rollwise.widgets import Choice, Dialog, Job, NoOdds, Option, Page, Screen, error, flat

SCREENS = {
    "check": ("Check", check.view),
    "party": ("Party", party.view),
    "gm": ("GM", gm.view),
    "dice": ("Dice", dice.view),
    "log": ("Log", log.view),
}
_WAY_OUT = "Tap its name above to open another table, or for backups under Saved data."


@dataclass(frozen=True)
class Shown:
    place: Place
    page: Page | None
    """None after a command: the page saves the commit, and then asks again."""
    kept: dict[str, str]
    """What to keep that is new. Empty text removes a name."""
    jobs: list[Started]
    said: str
    open: str
    """A table to turn to, before asking again."""
    fault: str
    """A mistake in the code of a screen, which the page has been told of in that screen's place."""


def show(
    tx: Transaction,
    place: Place | None = None,
    device: Device | None = None,
    events: tuple[Event, ...] = (),
    again: Command | None = None,
) -> Shown:
    """Only the last event may be a call. `again` is a command that clashed with another tab's."""
    app = App(tx, place or Place(), device or Device(), again)
    if app.place.table not in ("", app.device.table):
        # As when another tab deletes the open one. Those taps were not meant for this table.
        app.place = Place(screen=app.place.screen, dialogs_opened=app.place.dialogs_opened)
        if events:
            app.say("Another table has opened, so that was not done.")
        events = ()
    app.place.table = app.device.table
    refusals = [refusal for event in events if (refusal := _take(app, event))]
    page = None if tx.has_changed or app.next_table else _draw(app)
    for refusal in refusals:
        if refusal.field and app.error_in_view:
            app.start(Job("show_error"))
        else:
            app.say(refusal.message)
    return Shown(app.place, page, app.written, app.jobs, app.said, app.next_table, app.fault)


def _take(app: App, event: Event) -> RollwiseError | None:
    """Gives back a refusal that no dialog has taken."""
    source = app.source = next((d for d in app.place.dialogs if d.key == event.dialog), None)
    if event.dialog and not source:
        return None  # It was closed in the meantime.
    written = dict(app.written)
    try:
        if event.call:
            if source:
                source.refusal = None
                source.working = "" if event.ends_job else source.working
            app.perform(event.call)
        else:
            change(app, event.form, event.changes)
    except RollwiseError as refusal:
        app.tx.roll_back()
        app.written = written
        if isinstance(refusal, MissingNumbersError) and app.tx.plays(refusal.who):
            app.perform(asking(refusal, event.call, event.dialog))
            return None
        if not (source := app.source) or source not in app.place.dialogs:
            return refusal
        source.refusal = (refusal.message, refusal.field)
        app.start(Job("show_error"))
    return None


def _draw(app: App) -> Page:
    place = app.place
    screens = {key: name for key, (name, _) in SCREENS.items() if app.is_gm or key != "gm"}
    if place.screen not in screens:
        place.screen = Place.screen
    key = f"{app.device.table} {place.screen}"
    options = [Option(each, name) for each, name in screens.items()]
    links = Choice(app.choice("screen", place.screen), "Screens", options)
    dialogs = [_dialog(app, each) for each in list(place.dialogs)]
    banners = flat(frame.warnings(app))

    def unplayable(name: str, why: str) -> Page:
        screen = Screen(flat(error(f"{why} {_WAY_OUT}")))
        return Page(key, frame.bare_header(app, name), banners, screen, links, dialogs)

    try:
        table = app.tx.table
    except RollwiseError as refusal:
        return unplayable("Unreadable table", refusal.message)
    if table.game and table.game not in GAMES:
        why = f"This table plays “{table.game}”, a game that this copy of Rollwise does not have."
        return unplayable(table.name, f"{why} It is kept whole, and goes into every backup.")
    # Kept off the screens where play happens. It comes first, as it may need another record.
    reminder = flat(place.screen not in SCREENS_WITH_FORMS and frame.reminder(app))
    screen = None if dialogs and key in app.device.drawn else _screen(app)
    banners += flat(frame.sharing_notices(app), turn_order.banner(app), reminder)
    return Page(key, frame.header(app, table), banners, screen, links, dialogs, app.game.accent)


def _screen(app: App) -> Screen:
    try:
        screen = SCREENS[app.place.screen][1](app)
        return with_panes(app, screen) if app.device.wide else screen
    except RecordsNeededError:
        raise
    except Exception as problem:  # noqa: BLE001 (one screen's fault must not cost the way out of it)
        return Screen(flat(error(_explained(app, problem))))


def _dialog(app: App, opened: OpenDialog) -> Dialog:
    app.source = opened
    try:
        return replace(invoke(DIALOGS[opened.kind].view, opened.args, app), key=opened.key)
    except RecordsNeededError:
        raise
    except Exception as problem:  # noqa: BLE001
        return Dialog("That cannot be shown", flat(error(_explained(app, problem))), key=opened.key)


def _explained(app: App, problem: Exception) -> str:
    if isinstance(problem, RollwiseError):
        return problem.message
    app.fault = own_fault(problem)
    return app.fault


def launch_page(tx: Transaction, device: Device, screen: str = Place.screen) -> Page:
    """What a launch draws while Python starts: no result, and no odds for a tap to outdate."""
    device = replace(device, storage_fault="", dropped=[], drawn=[], connection=Connection())
    app = App(tx, Place(screen=screen), device, None)
    drop_result(app)
    page = _draw(app)
    if not (page.screen and page.screen.dock):
        return page
    dock = replace(page.screen.dock, odds=NoOdds())
    return replace(page, screen=replace(page.screen, dock=dock))
