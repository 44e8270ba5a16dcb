"""Phones in memory, and a relay between them that does as it is told. It stands for web/live/."""

import hashlib
import json
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from rollwise.storage.sharing import covers, with_range
from rollwise.sync.invites import parcel_for
from rollwise.sync.messages import pack, unpack
from rollwise.table.handover import packed
from rollwise.table.inputs import Inputs
from rollwise.table.transaction import Transaction
from tests.table.evening import NOW, Evening

SIZE = 24_000
SECRET_FIELDS = ("gm_notes", "hidden", "group")


def keys_of(name):
    """Any four will do, as only the page signs and encrypts."""
    kinds = ("secret", "public", "table", "gm")
    return {kind: hashlib.sha256(f"{kind} {name}".encode()).hexdigest() for kind in kinds}


@dataclass(frozen=True)
class Event:
    key: str
    signer: str
    feed: str
    first: int
    last: int
    text: str
    closes: bool = False

    @property
    def content(self):
        return json.dumps(unpack(self.text)[1], ensure_ascii=False)


class Device(Evening):
    def __init__(self, game=None, name="gm", with_scene=False):
        super().__init__(game, name, with_scene)
        self.name, self.keys, self.held = name, keys_of(name), []
        self.ahead = timedelta()

    @property
    def sharing(self):
        return self.table["sharing"]

    @property
    def phone(self):
        return self.sharing["phone"]

    def invite(self, for_gm=False):
        self.call("show_invite", for_gm=for_gm)
        return packed(parcel_for(Transaction(Inputs(self.table)), for_gm=for_gm))

    def compose(self, channel, first, last, size=SIZE, **more):
        made = self.call("compose", channel=channel, first=first, last=last, size=size, **more)
        sharing = self.sharing
        signer = self.keys["public"] if self.phone else sharing["gm"]
        key, closes = (sharing["channels"][channel][name] for name in ("key", "closed"))
        signer = self.keys["public"] if closes else signer
        return Event(
            key, signer, sharing["feed"], made["first"], made["last"], made["text"], closes
        )

    def lacking(self, relay, size=SIZE):
        """The events that the relay lacks of this phone's feed, newest first."""
        for name, channel in self.sharing["channels"].items():
            held = ()
            for event in relay:
                own = (channel["key"], self.sharing["feed"], channel["closed"])
                if (event.key, event.feed, event.closes) == own:
                    held = with_range(held, event.first, event.last)
            last = channel["due"] if channel["closed"] else self.sharing["position"]
            while not covers(held, 0, channel["due"]):
                end = next((start for start, to in held if start < last <= to), last)
                start = max((to for _, to in held if to < end), default=0)
                yield (event := self.compose(name, start, end, size))
                held = with_range(held, event.first, event.last)

    def may_read(self, event):
        channels = self.sharing["channels"].items()
        names = [name for name, each in channels if each["key"] == event.key and not each["closed"]]
        return names[0] if names and event.feed != self.sharing["feed"] else None

    def is_news(self, event):
        channel = self.may_read(event)
        ranges = self.sharing["heard"].get(f"{channel} {event.feed}", {}).get("ranges", ())
        return channel and (event.closes or not covers(ranges, event.first, event.last))

    def merge(self, *events, **more):
        """Merge some events, and then any that were held, for as long as that gets anywhere."""
        events, changes = [each for each in events if self.may_read(each)], 0
        while events:
            messages = [
                {"channel": self.may_read(each), "signer": each.signer, "text": each.text}
                for each in events
            ]
            merged = self.call("merge", messages=messages, **more)
            changes, again = changes + merged["changes"], [events[n] for n in merged["held"]]
            self.held = [each for each in self.held if each not in events] + again
            self.unread = merged["unread"]
            events = list(self.held) if len(again) < len(events) else []
        return changes

    def view(self, *, secrets=False):
        """All that the phones must agree on."""
        private = {"notes", "as_of", "cells", "position", *(() if secrets else SECRET_FIELDS)}
        characters = {
            who: {name: value for name, value in record.items() if name not in private}
            for who, record in self.characters.items()
            if secrets or not record["npc"]
        }
        log = [
            [entry.get(name) for name in ("timestamp", "title", "throws", "replaced", "comments")]
            for entry in self.entries.values()
            if not entry.get("undone")
            and entry.get("audience") != "phone"
            and (secrets or not (entry.get("secret") or entry.get("audience")))
        ]
        names = ("name", "rules", "scene", "call", "relays", "players_view")
        table = {name: self.table[name] for name in names}
        if secrets:
            table["turns"] = self.table["turns"]
            table["scenes"] = {
                key: {name: value for name, value in record.items() if name not in private}
                for key, record in self.scenes.items()
            }
        return table, characters, sorted(log, key=lambda entry: entry[0])

    def answer(self, *faces, name=None, **choices):
        called = self.table["call"]
        [who] = (
            [self.id(name)]
            if name
            else [w for w, each in self.characters.items() if each["player"] == self.phone]
        )
        side = called["side"] if who in called["side"]["names"] else called["opponent"]
        form = json.loads(json.dumps(side["form"]))
        form.get("first", form).update(choices)
        typed = [str(face) for face in faces] or None
        self.call("answer_call", call=called["id"], ids=[who], form=form, faces=typed)
        return self.latest


class Network:
    """A GM who is live, with a player for each of the example's characters."""

    def __init__(self, game, gm=None, players=None):
        self.gm, self.relay, self.now = gm or Device(game), [], datetime.fromisoformat(NOW)
        self.gm.call("share", keys=self.gm.keys, relays=["wss://relay.example"])
        self.devices, self.players = [self.gm], {}
        names = [each["name"] for each in self.gm.characters.values() if not each.get("npc")]
        for name in names if players is None else players:
            self.players[name] = player = self.join(name.lower())
            player.call("claim", who=player.id(name))
        self.sync()

    def __getitem__(self, name):
        return self.players[name]

    def join(self, name, for_gm=False, device=None):
        device, table = device or Device(name=name), "" if device else self.gm.table["id"]
        device.call("join", code=self.gm.invite(for_gm), keys=device.keys, table=table)
        self.devices += [device] * (device not in self.devices)
        self.sync()
        return device

    def wait(self, **time):
        self.now += timedelta(**time)
        for device in self.devices:
            device.now = (self.now + device.ahead).isoformat()

    def publish(self, device, **more):
        events = list(device.lacking(self.relay, **more))
        self.relay += events
        return events

    def sync(self, *devices):
        """Until they have nothing more to tell each other."""
        devices = devices or self.devices
        for _ in range(12):
            sent = [event for device in devices for event in self.publish(device)]
            changes = sum(device.merge(*filter(device.is_news, self.relay)) for device in devices)
            if not (sent or changes):
                return self.wait(seconds=1)
        raise AssertionError("The phones go on and on answering each other.")

    def everywhere(self, read):
        """What every phone has, once they are in touch."""
        self.sync()
        first, *others = map(read, self.devices)
        assert all(each == first for each in others), [first, *others]
        assert all(each.view() == self.gm.view() for each in self.devices)
        return first

    def sent_to_players(self):
        key = self.gm.sharing["channels"]["table"]["key"]
        return "".join(event.content for event in self.relay if event.key == key)


def forged(event, change):
    """The same event from the same phone, with a change made to its heading and body."""
    heading, body, _ = unpack(event.text)
    heading = dict(vars(heading))
    change(heading, body)
    return replace(event, text=pack(heading, body))
