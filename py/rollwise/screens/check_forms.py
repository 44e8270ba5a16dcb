"""The checks in hand: one form for each screen and game, as it was left."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self

from rollwise.errors import RollwiseError
from rollwise.fields import value_at
from rollwise.games import TRAY, game_named
from rollwise.records import dump, load
from rollwise.scenes import PreparedCheck
from rollwise.screens.app import App
from rollwise.table.conditions import is_out
from rollwise.table.forms import revise
from rollwise.table.rolls import NOT_A_CHECK, Rolled
from rollwise.tray.play import TrayForm
from rollwise.widgets import Changes

SCREENS_WITH_FORMS = ("check", "gm", "dice")


@dataclass(frozen=True)
class Kept:
    values: Any
    carried: list[str] = field(default_factory=list)
    secret: bool = False
    """It is a secret prepared check, or was opened from the GM's screen with In secret on."""
    prepared: str = ""
    """The scene's check that it was opened from, until it is changed to another."""


class CheckForm:
    def __init__(self, app: App, screen: str, game: str = "") -> None:
        self.app, self.screen = app, screen
        self.game = TRAY if screen == "dice" else game or app.game_key
        self.name = f"{screen} {self.game}"
        checks = None if self.game == TRAY else game_named(self.game).checks
        self._kind = checks.form if checks else TrayForm
        self.who_path = checks.who_path if checks else "who"
        self._kept = self._as_left() or Kept(dump(self._kind()))

    def _as_left(self) -> Kept | None:
        """A form that was left by a version with other fields is dropped."""
        if left := self.app.recall(f"form {self.name}", Kept):
            with suppress(RollwiseError):
                return replace(left, values=dump(load(left.values, self._kind, "")))
        return None

    @classmethod
    def on_screen(cls, app: App) -> Self:
        if app.place.screen not in SCREENS_WITH_FORMS:
            raise RollwiseError("There is no check on this screen.")
        return cls(app, app.place.screen).change()

    @property
    def values(self) -> Any:
        return self._kept.values

    @property
    def typed(self) -> Any:
        return load(self.values, self._kind, NOT_A_CHECK)

    @property
    def secret(self) -> bool:
        is_for_all = self.screen == "gm" or can_keep_secrets(self.app)
        return self._kept.secret or (is_for_all and in_secret(self.app))

    @property
    def prepared(self) -> str:
        return self._kept.prepared

    def change(self, *changes: Changes) -> Self:
        """Bring it up to date with the table and with who is chosen, and then make some changes."""
        app, party = self.app, None
        if self.screen == "gm":
            party = ticked(app)
        elif value_at(self.values, self.who_path) != app.who:
            changes = ({self.who_path: app.who}, *changes)
        revised = revise(app.tx, self.game, self.values, list(changes), self._kept.carried, party)
        if revised.cleared:
            app.say("A new check: the last roll's difficulty and modifiers are cleared.")
        kept = replace(self._kept, values=revised.form, carried=revised.carried)
        return self._keep(replace(kept, prepared="") if revised.is_another else kept)

    def fill(self, values: object, prepared: PreparedCheck | None = None) -> Self:
        kept = Kept(values, [], prepared.secret, prepared.id) if prepared else Kept(values)
        return self._keep(kept)

    def take_up(self, values: object, *, secret: bool = False) -> None:
        """Turn to a whole check from elsewhere, and to whoever rolls it."""
        values = dump(load(values, self._kind, NOT_A_CHECK))
        who = value_at(values, self.who_path)
        if who and who not in self.app.tx.party:
            raise RollwiseError("That character is no longer at this table.")
        if who and who not in (each.id for each in self.app.own_roster):
            raise RollwiseError("That is for a character who is not played on this phone.")
        self.app.choose(who)
        self._keep(Kept(values, secret=secret or self._kept.secret))

    def after(self, rolled: Rolled) -> None:
        self._keep(replace(self._kept, values=rolled.next_form, carried=list(rolled.carried)))

    def set_secret(self, secret: bool) -> None:
        self._keep(replace(self._kept, secret=secret))

    def _keep(self, kept: Kept) -> Self:
        if kept != self._kept:
            self._kept = kept
            self.app.remember(f"form {self.name}", kept)
        return self


def _ticks(app: App) -> dict[str, bool]:
    return app.recall("ticks", dict[str, bool]) or {}


def _including(app: App, who: str) -> str:
    """Including someone who is out is a choice of its own, and lasts for the scene."""
    return f"{who} {app.tx.scene}"


def tick(app: App, who: str, *, on: bool) -> None:
    said = {k: v for k, v in _ticks(app).items() if k.partition(" ")[2] in ("", app.tx.scene)}
    app.remember("ticks", said | {_including(app, who) if is_out(app.tx, who) else who: on})


def ticked(app: App) -> list[str]:
    """Players are in, and NPCs and whoever is out are not, until the GM says otherwise."""
    said = _ticks(app)
    usual = {each.id: said.get(each.id, not each.npc) for each in app.tx.in_scene}
    app.tx.present(list(usual))
    return [
        who
        for who, is_in in usual.items()
        if (said.get(_including(app, who)) if is_out(app.tx, who) else is_in)
    ]


def can_keep_secrets(app: App) -> bool:
    """At a shared table any roll of the GM's goes out at once, so In secret is for every screen."""
    return bool(app.tx.table.sharing) and app.is_gm


def in_secret(app: App) -> bool:
    return bool(app.recall("secret", bool))
