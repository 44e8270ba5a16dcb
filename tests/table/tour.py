"""An evening that makes every call, and the requests that it sent."""

import json
from contextlib import suppress

from rollwise import RollwiseError
from tests.screens.phone import Phone
from tests.sync.network import Device, Network, keys_of


class Recorded(Device):
    def __init__(self, game, exchanges, name=""):
        self.exchanges = exchanges
        super().__init__(game, name or game[0])

    def send(self, request, attached):
        request["inputs"]["rolled"] = [7] * 4
        reply = super().send(request, attached)
        self.exchanges.append((json.loads(json.dumps(request)), attached, reply))
        return reply


def play_shapers(table):
    table.edit("Scamp", lambda form: form.update(notes="Owes Odile a favour. 🎲"))
    assisted = table.task("Scamp", aptitude="Bravery", helpers=["Byron"], spend="boost")
    table.roll(assisted, 99)
    table.next_steps()
    table.reroll(0, 3)
    second = table.side("Odile", modifiers=[{"name": "bribe +10"}], spend="defence")
    contest = {"opposed": True, **table.task("Scamp"), "second": second}
    table.forecast(contest)
    table.roll(contest, 58, 48)
    table.amend("10", place=0)
    return table.task("Scamp", aptitude="Lockpicking")


def play_chaos(table):
    table.set_rules(repeat_step="2", whole_margin="1")
    table.roll(table.check("Ilya", "fortitude", ki="1"), 1)
    resist = table.take(table.next_steps()["offers"][0])
    table.forecast(resist)
    table.roll(resist, "00")
    table.roll(table.check("Mara", "stamina"), 2)
    table.amend("-1")
    table.act("Tomas", "red+")
    return table.check("Mara", "speed")


def play(table):
    """Leaves a table with one of everything that can be saved."""
    game = table.table["game"]
    form, ids = {"shapers": play_shapers, "chaos": play_chaos}[game](table), table.ids()
    table.call("pin", game=game, form=form)
    table.call("pin", game="dice", form={"notation": "4d6kh3+2"})
    table.call("new_scene")
    table.roll({"notation": "4d6kh3+2"}, 1, 4, 5, 6, game="dice")
    table.call("annotate", number=2, opened={}, form={"note": "=SUM(A1) <b>"})
    secret = {"form": {}, "ids": ids, "secret": True, "faces": ["7"] * 3}
    table.call("reveal", number=table.call("roll_for_party", **secret)["number"])
    table.call("roll_for_party", **secret)
    table.call("delete_character", who=table.call("duplicate_character", who=ids[0]))
    table.undo()
    return form


def run_a_scene(table):
    scene = table.call("prepare_scene", form={"name": "Mill"})
    table.call("edit_scene", scene=scene, opened={}, form={"gm_notes": "Rats."})
    table.call("save_clock", scene=scene, clock="", opened={}, form={"name": "Fire", "shown": True})
    blank = table.blank("check")
    table.call("save_check", scene=scene, check="", opened=blank, form=blank | {"name": "Duck"})
    rat, copy = table.npc("Rat ×2", scene), table.call("duplicate_scene", scene=scene)
    table.call("move_scene", scene=copy, by=-1)
    [clock], [check] = (table.scenes[scene][name] for name in ("clocks", "checks"))
    table.call("remove_clock", scene=copy, clock=clock["id"])
    table.call("remove_check", scene=copy, check=check["id"])
    table.call("place_npc", scene=copy, who=rat, present=False)
    table.call("delete_scene", scene=copy)
    table.call("new_scene", scene=scene)
    table.call("move_clock", scene=scene, clock=clock["id"], by="1")
    first, second, _ = party = table.ids()[:3]
    table.call("roll_initiative", form={"scores": {first: "1", second: "2"}}, ids=party)
    table.call("join_turns", who=rat, score="0")
    table.call("hide", who=rat, hidden=True)
    table.call("add_condition", who=first, form={"name": "Prone", "amount": "5", "lasts": "rounds"})
    table.call("move_in_turns", who=rat, by=-1)
    table.call("include_in_turns", who=rat, on=True)
    table.next_turn()
    track = {"shapers": "physical_damage", "chaos": "red"}[table.table["game"]]
    number = table.roll({"notation": "d8", "name": "Bite"}, game="dice")["number"]
    Phone(table).tap("GM", "Duck", "Scenes", "Mill", "Close", "Turns", "Apply to…")
    table.call("apply_dice", number=number, ids=party, track=track, amount="30")
    table.call("move_track", ids=party, track=track, by="1")
    table.call("clear_condition", who=first, condition="gone")
    table.call("leave_turns", who=second)
    table.call("end_turns")


def visit_every_screen(table):
    phone = Phone(table)
    phone.tap("Hard", "Roll", "My dice", "Close", "Party", "New character", "Discard", "GM", "Dice")
    phone.tap("d6", "Log", "Export", "As CSV")


def play_together(game, exchanges):
    gm = Recorded(game, exchanges, "gm")
    network, player = Network(game, gm, players=[]), Recorded(None, exchanges, "player")
    player.call("join", code=gm.invite(), keys=player.keys, table=gm.table["id"])
    network.devices.append(player)
    network.sync()
    first, second, _ = gm.ids()
    player.call("claim", who=first)
    gm.call("call_check", form={}, ids=gm.ids())
    network.sync()
    Phone(player).tap("Roll", "Party", "Sharing")
    player.call("bring", record=gm.characters[second])
    gm.call("answer_call", call=gm.table["call"]["id"], ids=[first])
    network.sync()
    Phone(gm).tap("GM", "Party", "Invite")
    gm.call("end_call", call=gm.table["call"]["id"])
    gm.call("give", who=second, phone=player.phone)
    gm.call("merge_backup", records=[["entry", player.latest], ["table", player.table]])
    if game == "shapers":
        gm.call("merge_names", old="Bravery", new="Old Lore")
    gm.call("move", relays=["other.example"])
    gm.call("moved", relay="wss://relay.example")
    gm.call("renew_invite", keys=keys_of("again"))
    gm.call("set_live", on=False)
    player.call("keep_characters", ids=player.call("leave"))


def tour():
    """Each request, with the answer that it got."""
    exchanges = []
    for game in ("shapers", "chaos"):
        table = Recorded(game, exchanges)
        form, ids = play(table), table.ids()[:3]
        numbers = list(table.entries)
        table.redo()
        table.call("cards", ids=ids)
        table.call("add_character", form={"name": "Мара", "sheet": {}})
        table.call("launch_page", device={"table": table.table["id"]})
        visit_every_screen(table)
        [pin] = table.pins()
        table.call("roll_pin", pin=pin["id"])
        table.call("name_pin", pin=pin["id"], name="Pick a lock")
        table.call("move_pin", pin=pin["id"], by=1)
        table.call("add_note", form={"note": "The bridge is out."})
        table.call("recap", private_notes=True)
        table.call("unpin", pin=pin["id"])
        table.call("sheet_draft", who=ids[0], draft=table.call("sheet_draft", who=ids[0]))
        table.call("note_draft", number=2)
        table.call("backup_reminder", backed_up="2020-01-01T00:00:00.000Z")
        table.form(form, party=ids)
        table.told()
        table.call("party_odds", form=form, ids=ids)
        table.call("aim", form={}, ids=ids, chance="60")
        table.call("receive", code=table.call("share_characters", ids=ids)["code"])
        for style in ("text", "csv"):
            table.export(style)
        table.call("judge_dice", counts=table.call("tally", numbers=numbers * 10)["so_far"])
        run_a_scene(table)
        table.plan_restore(table.backup(), table)
        play_together(game, exchanges)
    table.forecast({"notation": "40d20kh10-d4", "goal": "150"}, "dice")
    for call, arguments in (
        ("version", {}),
        ("tidy_number", {"text": "−٣"}),
        ("start_table", {"name": "Last", "game": "chaos"}),
        ("tidy_number", {"text": "1.5"}),
        ("preview", {"game": "dice", "form": {"notation": "d6!"}}),
        ("receive", {"code": "RW1.ABCDEFGH"}),
        ("roll", {"game": "chaos", "form": {"unknown": 1}}),
    ):
        with suppress(RollwiseError):
            table.call(call, **arguments)
    for file in (b"[{]}]" * 9, b"\xff"):
        with suppress(RollwiseError):
            table.call("read_backup", file, size=len(file), last=True)
    return exchanges
