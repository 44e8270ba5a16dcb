"""A GM on two devices and four players, on a bad network, at random from a seed."""

import json
import random
from collections import Counter
from contextlib import suppress
from datetime import timedelta

from rollwise import RollwiseError
from tests.sync.network import Device, Network

SECRET = "HUSH"
"""Is in everything that players must never be sent."""
PRIVATE = "MINE"
SECRET_MODIFIER = {"modifiers": [{"name": SECRET, "amount": "1"}]}


class Simulation:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.game = ("shapers", "chaos")[seed % 2]
        gm = Device(self.game)
        gm.call("add_character", form={"name": "Wren", "sheet": {}})
        gm.call(
            "add_character",
            form={"name": f"{SECRET} guard", "npc": True, "hidden": True, "sheet": {}},
        )
        gm.edit("Wren", lambda form: form.update(notes=PRIVATE, gm_notes=SECRET))
        self.network = network = Network(self.game, gm)
        self.gms = [gm, network.join("laptop", for_gm=True)]
        for device in network.devices:
            device.ahead = timedelta(hours=chance.choice([-24, 0, 0, 0, 24]))
        self.offline, self.rolls, self.sent, self.done = set(), {}, list(network.relay), Counter()

    def run(self, steps):
        chance, network = self.chance, self.network
        anyones = [self.roll] * 4 + [self.act] * 3 + [self.answer] * 3 + [self.undo] * 2
        anyones += [
            self.edit,
            self.edit,
            self.correct,
            self.correct,
            self.redo,
            self.comment,
            self.pick,
        ]
        gms = [
            self.call,
            self.call,
            self.secret,
            self.scene,
            self.manage,
            self.manage,
            self.turns,
            self.turns,
            self.prepare,
        ]
        for _ in range(steps):
            network.wait(seconds=chance.choice([0, 1, 30]))
            device = chance.choice(network.devices)
            step = chance.choice(anyones + gms * (device in self.gms))
            known = len(device.entries)
            with suppress(RollwiseError):
                step(device)
                self.done[step.__name__] += 1
            for entry in list(device.entries.values())[known:]:
                if entry.get("throws") and not (entry.get("secret") or entry.get("audience")):
                    self.rolls[entry["timestamp"]] = device
            self.carry(device)
        network.sync()
        self.sent += network.relay
        return self

    # The network

    def carry(self, sender):
        chance, network, relay = self.chance, self.network, self.network.relay
        if chance.random() < 0.05:
            self.offline ^= {chance.choice(network.devices)}
        if chance.random() < 0.002:
            relay.clear()
        elif chance.random() < 0.03 and relay:
            del relay[chance.randrange(len(relay))]
        if chance.random() < 0.01:  # A restart leaves nothing but what was saved.
            sender.held = []
        if sender not in self.offline:
            self.sent += network.publish(sender, size=chance.choice([2_560, 24_000]))
        reader = chance.choice(network.devices)
        if reader not in self.offline and relay:
            events = [each for each in relay if reader.is_news(each) and chance.random() < 0.8]
            events += chance.choices(relay, k=chance.choice([0, 0, 1]))
            chance.shuffle(events)
            split = chance.randint(0, len(events))
            reader.merge(*events[:split])
            reader.merge(*events[split:])

    # The steps

    def who(self, device):
        """Mostly their own, but a player does try what they may not."""
        party = [who for who, each in device.characters.items() if not each["npc"]]
        own = [who for who in party if device.characters[who]["player"] == device.phone]
        return self.chance.choice(
            own if own and device.phone and self.chance.random() < 0.9 else party or [""]
        )

    def form(self, who, rival="", **more):
        pick = self.chance.choice
        if self.game == "chaos":
            check = {"stat": pick(["stamina", "fortitude", "speed"]), **more}
            resist = {"name": "knockout", "scores": {"knockout": "40"}, **more}
            resisting = pick([False, False, True])
            return {
                "who": who,
                "check": check,
                "resist": resist,
                "resisting": resisting,
                "ki": pick("001"),
            }
        first = {"who": who, "aptitude_name": "Bravery", "spend": pick(["", "", "boost"]), **more}
        second = {"who": rival, "spend": pick(["", "defence"])}
        return {"first": first, "second": second, "opposed": bool(rival)}

    def faces(self, count=1):
        return [
            str(self.chance.randint(1, 10))
            if self.game == "chaos"
            else self.chance.choice(["03", "40", "90"])
            for _ in range(count)
        ]

    def roll(self, device):
        party = [who for who, each in device.characters.items() if not each["npc"]]
        form = self.form(self.who(device), self.chance.choice(["", "", *party[:1]]))
        device.roll(form, *self.faces(1 + form.get("opposed", 0)))

    def secret(self, device):
        who = self.chance.choice(device.ids() or [""])
        if self.chance.random() < 0.5 or device.characters.get(who, {}).get("npc"):
            device.roll_in_secret(self.form(who, **SECRET_MODIFIER), *self.faces())
        else:
            device.call("reveal", number=device.roll_in_secret(self.form(who), *self.faces()))

    def act(self, device):
        actions = {
            "chaos": ["red+", "red-", "ki-", "refill", "drop stamina", "clear knocked out"],
            "shapers": ["energy+", "energy-", "rest", "physical_damage-", "physical_damage+"],
        }
        ids = (
            device.ids() if not device.phone and self.chance.random() < 0.3 else [self.who(device)]
        )
        own = [
            each["id"] + "+"
            for each in device.characters.get((ids and ids[0]) or "", {}).get("tracks", ())
        ]
        device.call("act", ids=ids, action=self.chance.choice(actions[self.game] + own))

    def edit(self, device):
        chance, who = self.chance, self.who(device)
        draft = device.call("sheet_draft", who=who)
        form, word = draft["form"], f"w{chance.randrange(6)}"
        sheet, rows = form["sheet"], form["sheet"].get("aptitudes")
        match chance.randrange(7):
            case 6:
                form["tracks"] = [*form["tracks"][-1:], {"name": word, "left": "2"}]
            case 0:
                form |= {"shared_notes": word, "notes": PRIVATE + word}
            case 1:
                form |= {"name": word} if device.phone else {"gm_notes": SECRET + word}
            case 2 if rows is not None:
                rows.append({"name": word, "points": "1"})
            case 3 if rows:
                chance.choice(rows).update(chance.choice([{"name": word}, {"points": word[1]}]))
            case 4 if rows:
                rows.remove(chance.choice(rows))
            case _:
                sheet[
                    chance.choice(
                        ["shaping", "energy"] if rows is not None else ["red", "ki_bonus"]
                    )
                ] = word[1]
        device.call("edit_character", who=who, **draft)

    def recent(self, device):
        rolls = [number for number, entry in device.entries.items() if entry.get("throws")]
        return self.chance.choice(rolls[-3:] or [1])

    def correct(self, device):
        if self.game == "shapers" and self.chance.random() < 0.5:
            device.call("reroll", number=self.recent(device), place=0, faces=self.faces())
        else:
            device.call("amend", number=self.recent(device), by=self.chance.choice(["-3", "4"]))

    def comment(self, device):
        number = self.recent(device)
        opened = device.call("note_draft", number=number)["opened"]
        form = {"note": PRIVATE, "comment": self.chance.choice(["", device.name])}
        device.call("annotate", number=number, opened=opened, form=form)

    def undo(self, device):
        device.undo()

    def redo(self, device):
        device.call("redo", number=(0, *device.table["redo"])[-1])

    def call(self, device):
        rival = self.game == "shapers" and self.chance.random() < 0.3
        against = {"who": self.who(device), "form": {}} if rival else None
        device.call("call_check", form=self.form(""), ids=device.ids(), against=against)

    def answer(self, device):
        called = device.table["call"] or {"id": ""}
        device.call("answer_call", call=called["id"], ids=[self.who(device)], faces=self.faces())

    def scene(self, device):
        device.call("new_scene")

    def turns(self, device):
        chance, who = self.chance, self.chance.choice(device.ids() or [""])
        match chance.randrange(8) if device.table["turns"] else 0:
            case 0:
                scores = {each: str(chance.randrange(4)) for each in device.ids()}
                device.call("roll_initiative", form={"scores": scores}, ids=list(scores))
            case 1:
                device.call("leave_turns", who=who)
            case 2:
                device.call("join_turns", who=who, score="2")
            case 3:
                device.call("add_condition", who=who, form={"name": "Slow", "lasts": "rounds"})
            case _:
                device.call("next_turn")

    def prepare(self, device):
        chance, now = self.chance, device.table["scene"]
        scene = chance.choice(
            [*(row[0] for row in device.query("scenes")), now["prepared"] or now["id"]]
        )
        clocks = device.scenes.get(scene, {}).get("clocks")
        match chance.randrange(6):
            case 0:
                device.call("prepare_scene", form={"name": "Mill", "gm_notes": SECRET})
            case 1:
                device.call("new_scene", scene=scene)
            case 2:
                device.call("delete_scene", scene=scene)
            case 3 | 4 if clocks:
                device.call("move_clock", scene=scene, clock=chance.choice(clocks)["id"], by="1")
            case _:
                form = chance.choice([{"name": SECRET}, {"name": "Fire", "shown": True}])
                device.call("save_clock", scene=scene, clock="", opened={}, form=form)

    def pick(self, device):
        """A player with no character takes a free one, or makes one."""
        if device.phone and all(
            each["player"] != device.phone for each in device.characters.values()
        ):
            free = [who for who, each in device.characters.items() if not each["player"]]
            if free:
                device.call("claim", who=self.chance.choice(free))
            else:
                device.call("add_character", form={"name": device.name, "sheet": {}})

    def manage(self, device):
        chance, who = self.chance, self.who(device)
        match chance.randrange(8):
            case 0:
                device.call("delete_character", who=who)
            case 1:
                device.call("give", who=who, phone=chance.choice(self.network.devices).phone)
            case 2 if len(device.characters) < 8:
                device.call("duplicate_character", who=chance.choice(device.ids() or [""]))
            case 3 if self.game == "chaos":
                device.set_rules(repeat_step=chance.choice("012"))
            case _:
                npcs = [who for who, each in device.characters.items() if each["npc"]]
                device.call("act", ids=npcs, action="red+" if self.game == "chaos" else "energy+")

    # What must hold

    def check(self):
        network, (gm, laptop) = self.network, self.gms
        assert laptop.view(secrets=True) == gm.view(secrets=True)
        for device in network.devices:
            assert device.view() == gm.view(), device.name
            logged = Counter(entry["timestamp"] for entry in device.entries.values())
            assert all(logged[timestamp] == 1 for timestamp in self.rolls), device.name
            assert "damaged" not in device.export("text")
        assert any(SECRET in event.content for event in self.sent), "The laptop was sent none."
        table_key = gm.sharing["channels"]["table"]["key"]
        for event in set(self.sent):
            assert PRIVATE not in event.content
            assert event.key != table_key or SECRET not in event.content
        for player in network.players.values():
            assert SECRET not in json.dumps([player.everything(), player.deleted])
        return self
