"""What a screen, a dialog or an action has to work with, and how each is registered."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar

from rollwise.avatars import avatar_in
from rollwise.calls import UNREADABLE, invoke
from rollwise.characters import RosterLine
from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.game import Game
from rollwise.games import GAMES, game_named
from rollwise.records import as_json, dump, load, parse
from rollwise.screens.state import Device, OpenDialog, Place, Started
from rollwise.storage.contents import Contents
from rollwise.storage.timestamps import GM
from rollwise.table.inputs import Command
from rollwise.table.transaction import Transaction
from rollwise.widgets import Avatar, Call, Children, Dialog, Field, Group, Job, Layout, group

Value = TypeVar("Value")
Parameters = ParamSpec("Parameters")
Action = Callable[..., None]
View = Callable[..., Dialog]

CHOICES = "choices"
"""The form of what belongs to no check and no dialog, such as the screen and who rolls."""
ACTIONS: dict[str, Action] = {}


@dataclass(frozen=True)
class DialogKind:
    view: View
    changed: Callable[["App", OpenDialog], None] | None
    check_at: str


DIALOGS: dict[str, DialogKind] = {}


def action(function: Callable[Parameters, None]) -> Callable[Parameters, None]:
    """Lets a button call a function by its name. An action may run one command."""
    _register(ACTIONS, function.__name__, function)
    return function


def dialog(
    changed: Callable[["App", OpenDialog], None] | None = None, check_at: str = ""
) -> Callable[[View], View]:
    """Marks the view of a dialog. `changed` is told of each change to its form.

    `check_at` is the path of a check within it, which is revised as one on a screen is.
    """

    def register(view: View) -> View:
        _register(DIALOGS, view.__name__, DialogKind(view, changed, check_at))
        return view

    return register


def _register(registry: dict[str, Value], name: str, value: Value) -> None:
    if registry.setdefault(name, value) is not value:
        raise ValueError(f"There are two called {name}")


def call(function: Action, /, *, repeats: bool = False, **args: object) -> Call:
    return Call(function.__name__, args, repeats)


def opens(view: View, /, values: object = None, **args: object) -> Call:
    return call(open_dialog, kind=view.__name__, args=args, values=values or {})


class App:
    def __init__(
        self, tx: Transaction, place: Place, device: Device, again: Command | None
    ) -> None:
        self.tx, self.place, self.device = tx, place, device
        self.written: dict[str, str] = {}
        self.jobs: list[Started] = []
        self.said = ""
        self.source: OpenDialog | None = None
        """The dialog that is being drawn, or that the action came from."""
        self.topic = ""
        """The part of the rules that explains what is on screen."""
        self.error_in_view = False
        self.fault = ""
        self.next_table = ""
        self._again = again

    @property
    def game_key(self) -> str:
        """The table that is there from the start plays any game."""
        chosen = self.kept("game")
        return self.tx.table.game or (chosen if chosen in GAMES else next(iter(GAMES)))

    @property
    def game(self) -> Game:
        return game_named(self.game_key)

    @property
    def has_party(self) -> bool:
        return bool(self.tx.table.game)

    @property
    def who(self) -> str:
        """The chosen character, or nothing for Anyone. At first that is the first of the party."""
        who, roster = self.kept(f"who:{self.device.table}"), self.own_roster
        if who == "anyone" or not roster:
            return ""
        return who if who in self.tx.party and self.tx.plays(who) else roster[0].id

    @property
    def is_gm(self) -> bool:
        """So is the one phone of a table that is not shared."""
        return self.tx.phone == GM

    @property
    def own_roster(self) -> Sequence[RosterLine]:
        """Those whom this phone plays."""
        roster = self.tx.roster
        return roster if self.is_gm else [each for each in roster if each.player == self.tx.phone]

    @property
    def own_in_scene(self) -> Sequence[RosterLine]:
        here = self.tx.in_scene
        return here if self.is_gm else [each for each in here if self.tx.plays(each.id)]

    @property
    def gm_tab(self) -> str:
        return self.recall("gm tab", str) or "checks"

    @property
    def shows_turns(self) -> bool:
        return (self.place.screen, self.gm_tab) == ("gm", "turns") and bool(self.tx.table.turns)

    def contents(self) -> Contents:
        return load(self.tx.query("contents"), Contents, "Storage is not answering.")

    def avatar(self, who: str, name: str = "") -> Avatar:
        return avatar_in(self.tx.roster, who, name)

    def choose(self, who: str) -> None:
        self.keep(f"who:{self.tx.table.id}", who or "anyone")

    def keep_who(self) -> None:
        """Once the first of the party is on screen they are chosen, whoever then sorts first."""
        if self.who and not self.kept(f"who:{self.device.table}"):
            self.choose(self.who)

    def choice(self, path: str, value: object) -> Field:
        return Field(CHOICES, path, value)

    def kept(self, name: str) -> str:
        return self.written.get(name, self.device.kept.get(name, ""))

    def keep(self, name: str, text: str) -> None:
        if text != self.kept(name):
            self.written[name] = text

    def recall(self, name: str, kind: type[Value]) -> Value | None:
        """Something of this table's that was kept. One left in another shape is of no use."""
        if not (text := self.kept(f"{self.device.table}:{name}")):
            return None
        try:
            return load(parse(text, ""), kind, "")
        except RollwiseError:
            return None

    def remember(self, name: str, value: object) -> None:
        self.keep(f"{self.device.table}:{name}", "" if value is None else as_json(value))

    def run(self, command: Callable[..., Value], /, **args: object) -> Value:
        """Carry out a command of the table's, noting it so that it can be made again.

        After a clash with another tab it is made just as it was first asked, so that Undo, say,
        never takes back a step that the player has not seen.
        """
        again = self._again
        asked = again.args if again and again.call == command.__name__ else dump(args)
        self.tx.command = Command(command.__name__, asked)
        return invoke(command, asked, self.tx)

    def perform(self, wanted: Call, **more: object) -> None:
        if wanted.name not in ACTIONS:
            raise RollwiseError(UNREADABLE)
        invoke(ACTIONS[wanted.name], dump(wanted.args | more), self)

    def say(self, remark: str) -> None:
        self.said = remark

    def go(self, screen: str) -> None:
        self.place.dialogs.clear()
        if screen != self.place.screen:
            self.place.screen, self.place.peeking, self.place.pages = screen, False, 1

    def switch_to(self, table: str) -> None:
        self.next_table = table
        self.go("check")

    @property
    def dialog(self) -> OpenDialog:
        if not self.source:
            raise RollwiseError(UNREADABLE)
        return self.source

    def open(self, view: View, /, values: object = None, **args: object) -> OpenDialog:
        self.place.dialogs_opened += 1
        opened = OpenDialog(
            self.place.dialogs_opened, view.__name__, dump(args), dump(values or {})
        )
        self.place.dialogs.append(opened)
        return opened

    def close(self) -> None:
        """Close the dialog that the action came from, and any above it."""
        if self.source:
            self.place.dialogs[:] = [d for d in self.place.dialogs if d.key < self.source.key]

    def fields(self) -> Fields:
        """Of the dialog that is being drawn."""
        opened = self.dialog
        refusal = RollwiseError(*opened.refusal) if opened.refusal else None
        return Fields(f"dialog {opened.key}", opened.values, refusal)

    def start(self, job: Job, working: str = "") -> None:
        """Have the browser do something. Its result comes back to the dialog that asked."""
        if self.source and working:
            self.source.working = working
        self.jobs.append(Started(job, self.source.key if self.source else 0))

    def steady(
        self, layout: Layout, label: str, draw: Callable[[], Children], *given: object
    ) -> Group:
        """A group that changes only with the table or with `given`, and so costs no other tap."""
        key = json.dumps([self.game_key, self.place.screen, self.place.pages, label, *given])
        if key in self.device.drawn:
            return Group(layout, None, label=label, key=key)
        return group(layout, draw(), label=label, key=key)


@action
def open_dialog(app: App, kind: str, args: dict[str, Any], values: dict[str, Any]) -> None:
    if kind not in DIALOGS:
        raise RollwiseError(UNREADABLE)
    app.open(DIALOGS[kind].view, values, **args)


@action
def close(app: App) -> None:
    app.close()


@action
def say(app: App, remark: str) -> None:
    app.say(remark)
