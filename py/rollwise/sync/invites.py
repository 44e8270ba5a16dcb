"""Sharing a table, inviting phones to it, joining and leaving."""

from dataclasses import dataclass, replace

from rollwise.errors import RollwiseError
from rollwise.names import read_name
from rollwise.storage.cells import Cells
from rollwise.storage.layouts import audience_of
from rollwise.storage.parcel import Invite, Parcel
from rollwise.storage.schema import Table
from rollwise.storage.sharing import Channel, Sharing, require_key
from rollwise.storage.timestamps import GM, is_timestamp, new_device
from rollwise.sync.incoming import PHONE_DIGITS
from rollwise.sync.outgoing import put_sharing, shared
from rollwise.sync.relays import move, read_relays
from rollwise.table import log
from rollwise.table.handover import unpacked
from rollwise.table.merging import cells_at, put_cells, shown_by
from rollwise.table.scenes import scene_lines
from rollwise.table.tables import make_permanent
from rollwise.table.transaction import TABLE, Key, Transaction
from rollwise.wording import listed

_WHOLE_EVERY = 200


@dataclass(frozen=True)
class Keys:
    """Made by the page, which has the cryptography."""

    secret: str
    public: str
    table: str
    gm: str

    def __post_init__(self) -> None:
        for key in vars(self).values():
            require_key(key)


def _require_gm(tx: Transaction) -> Sharing:
    if tx.phone != GM:
        raise RollwiseError("Only the GM can do that.")
    return shared(tx)


def share(tx: Transaction, keys: Keys, relays: list[str] | None = None) -> None:
    """With `relays` it goes live on them. The app's own relay, if it has one, needs no naming."""
    if not tx.table.sharing:
        for character in tx.everyone():  # It may be a copy of a table that was shared.
            tx.put_character(replace(character, player=""))
        # Timestamps put these ahead of the blank table that a joining phone starts from.
        held = cells_at(tx, TABLE)
        timed: Cells = {
            path: (time or tx.timestamp, value)
            for path, (time, value) in held.items()
            if audience_of(path) == "table"
        }
        put_cells(tx, TABLE, held | timed, shown_by(tx, TABLE, held))
        put_sharing(tx, Sharing(tx.table.id, keys.public, _channels(keys)))
    _start_feed(tx)
    if relays is not None:
        move(tx, relays)
        set_live(tx, on=True)


def _channels(keys: Keys) -> dict[str, Channel]:
    return {"table": Channel(keys.table, keys.secret, due=1), "gm": Channel(keys.gm, keys.secret)}


def _start_feed(tx: Transaction) -> None:
    """Each copy of a table has a feed of its own. One that was restored has yet to start it."""
    sharing, entries = shared(tx), tx.table.entries
    if sharing.feed:
        return
    if sharing.position and sharing.phone == GM:  # The device that it came from may still be live.
        sharing = sharing.with_other_device()
    channels = {
        name: replace(each, due=min(each.due, 1)) for name, each in sharing.channels.items()
    }
    fresh = replace(sharing, feed=tx.device, history=entries, position=entries, channels=channels)
    put_sharing(tx, fresh)
    scenes: list[Key] = [] if tx.is_new else [("scene", each.id) for each in scene_lines(tx)]
    tx.need(scenes)
    tx.passed_on.update(scenes)
    _pass_on_everyone(tx)


def _pass_on_everyone(tx: Transaction) -> None:
    tx.passed_on |= {TABLE, *(("character", each.id) for each in tx.everyone())}
    put_sharing(tx, replace(shared(tx), whole_position=shared(tx).position))


def set_live(tx: Transaction, on: bool) -> None:
    if on and shared(tx).ended:
        raise RollwiseError("This phone needs a new invite to go live here.")
    _start_feed(tx)
    put_sharing(tx, replace(shared(tx), live=on))


def show_invite(tx: Transaction, for_gm: bool = False) -> None:
    """Get ready for a new phone, which can play as soon as it has read back to every character."""
    sharing = _require_gm(tx)
    if opens := for_gm and not sharing.channels["gm"].due:
        put_sharing(tx, sharing.with_other_device())
    _start_feed(tx)
    if opens or sharing.position - sharing.whole_position > _WHOLE_EVERY + len(tx.party):
        _pass_on_everyone(tx)


def renew_invite(tx: Transaction, keys: Keys) -> None:
    """Every key changes. Phones on the old ones are told so, and hear nothing more."""
    sharing = _require_gm(tx)
    closed = {
        f"old {name}": replace(channel, due=1, closed=True)
        for name, channel in sharing.channels.items()
        if channel.due and not channel.closed
    }
    channels = _channels(keys) | closed
    put_sharing(
        tx, replace(sharing, gm=keys.public, channels=channels, invite=sharing.invite + 1, heard={})
    )
    _start_feed(tx)
    _pass_on_everyone(tx)


def parcel_for(tx: Transaction, served_at: str = "", *, for_gm: bool = False) -> Parcel:
    """Names the table. From the GM, it invites too."""
    sharing, table = shared(tx), tx.table
    parcel = Parcel(table.game, table.name, sent="", id=sharing.table)
    if tx.phone != GM:
        return parcel
    relays = {path: cell for path, cell in cells_at(tx, TABLE).items() if path == "/relays"}
    key, gm = sharing.channels["table"].key, sharing.channels["gm"]
    invite = Invite(sharing.gm, key, sharing.invite, table.origin, relays, sharing.live, served_at)
    if for_gm:
        invite = replace(invite, gm_key=gm.key, gm_secret=gm.secret)
    return replace(parcel, invite=invite)


def join(tx: Transaction, code: str, keys: Keys, table: str = "") -> None:
    """With a `table`, it starts one with that id. Otherwise the open one takes the invite."""
    parcel, _ = unpacked(code)
    if not (invite := parcel.invite) or not parcel.id.isalnum():
        raise RollwiseError("That code is not an invite.", "code")
    phone = GM if invite.gm_secret else keys.public[:PHONE_DIGITS]
    if table:
        name, writer = read_name(parcel.table, "code"), new_device(phone, tx.stamp)
        tx.begin(Table(table, name, parcel.game, writer=writer, origin=invite.origin))
    sharing = tx.table.sharing or Sharing(parcel.id, invite.gm, {}, phone)
    own = sharing.channels["table"].secret if sharing.phone and sharing.channels else keys.secret
    channels = {"table": Channel(invite.key, invite.gm_secret or own, due=1)}
    if invite.gm_secret:
        channels["gm"] = Channel(invite.gm_key, invite.gm_secret, due=1)
    if invite.key == sharing.channels.get("table", channels["table"]).key:
        channels |= sharing.channels
    live = invite.live or (sharing.live and invite.gm == sharing.gm)
    put_sharing(
        tx,
        replace(
            sharing, gm=invite.gm, channels=channels, invite=invite.serial, live=live, ended=""
        ),
    )
    _take_relays(tx, invite)
    _start_feed(tx)
    tx.passed_on.add(TABLE)  # So that the GM hears of this phone.


def _take_relays(tx: Transaction, invite: Invite) -> None:
    time, relays = invite.relays.get("/relays", ("", []))
    held = cells_at(tx, TABLE)
    if is_timestamp(time) and isinstance(relays, list) and time > held["/relays"][0]:
        cells = held | {"/relays": (time, read_relays(" ".join(map(str, relays))))}
        put_cells(tx, TABLE, cells, shown_by(tx, TABLE, cells))


def leave(tx: Transaction) -> list[str]:
    """Frees this phone's characters, and gives their ids."""
    sharing = shared(tx)
    own = tx.present([each.id for each in tx.roster if each.player == sharing.phone != GM])
    for character in own:
        tx.put_character(replace(character, player=""))
    log.write_if_changed(tx, f"The player of {listed([each.name for each in own])} leaves")
    make_permanent(tx)
    put_sharing(tx, replace(sharing, ended="left"))
    return [each.id for each in own]
