"""A table in memory, with short ways to play at it."""

import json

import pytest

from rollwise import RollwiseError
from rollwise.games import GAMES
from rollwise.memory_table import MemoryTable
from rollwise.records import dump
from rollwise.storage.migrations import FORMAT
from rollwise.table.inputs import Inputs
from rollwise.table.transaction import Transaction

NOW = "2027-01-02T19:30:00+01:00"
HEADER = {"format": "rollwise-backup", "version": FORMAT, "made": NOW}


class Evening(MemoryTable):
    def __init__(self, game=None, name="a", with_scene=False):
        super().__init__(name, NOW)
        self.faces = []
        """What the app's dice show in the next call."""
        if game:
            self.call("start_example", game=game, with_scene=with_scene)

    def send(self, request, attached):
        request["inputs"].setdefault("rolled", self.faces)
        return super().send(request, attached)

    def id(self, name):
        [who] = [who for who, record in self.characters.items() if record["name"] == name]
        return who

    def ids(self, *names):
        return [self.id(name) for name in names] or list(self.characters)

    def sheet(self, name):
        return self.characters[self.id(name)]["sheet"]

    def edit(self, name, change):
        opened = self.call("character_form", who=self.id(name))
        form = json.loads(json.dumps(opened))
        change(form)
        self.call("edit_character", who=self.id(name), opened=opened, form=form)

    def set_rules(self, **rules):
        opened = self.call("table_form")
        form = {**opened, "rules": opened["rules"] | rules}
        self.call("edit_table", opened=opened, form=form)

    def side(self, name, attribute="Mental Agility", aptitude="", helpers=(), **more):
        return {
            "who": self.id(name),
            "attribute_name": attribute,
            "aptitude_name": aptitude,
            "helpers": [self.id(helper) for helper in helpers],
            **more,
        }

    def task(self, name, *arguments, **more):
        return {"first": self.side(name, *arguments, **more)}

    def check(self, name, stat, ki="", **more):
        return {"who": self.id(name), "ki": ki, "check": {"stat": stat, **more}}

    def forecast(self, form, game=None):
        return self.call("preview", game=game or self.table["game"], form=form)["forecast"]

    def roll(self, form, *faces, game=None):
        typed = [str(face) for face in faces] or None
        self.call("roll", game=game or self.table["game"], form=form, faces=typed)
        return self.latest

    def amend(self, by, **more):
        self.call("amend", number=self.table["latest"], by=by, **more)
        return self.latest

    def reroll(self, place, face):
        self.call("reroll", number=self.table["latest"], place=place, faces=[str(face)])
        return self.latest

    def next_steps(self):
        return self.call("next_steps", number=self.table["latest"])

    def take(self, offer, form=None):
        """The Check screen's form once an offer is taken."""
        return self.form(form).choose(offer["changes"]).values

    def form(self, values=None, game=None, party=None):
        return Form(self, values or {}, game or self.table["game"] or "chaos", party)

    def pins(self, game=None):
        return self.call("pin_notes", game=game or self.table["game"])

    def pin(self, form, game=None):
        self.call("pin", game=game or self.table["game"], form=form)
        return self.pins(game)[-1]["id"]

    def roll_in_secret(self, form, *faces):
        typed = [str(face) for face in faces]
        return self.call("roll", game=self.table["game"], form=form, faces=typed, secret=True)[
            "number"
        ]

    def told(self):
        return self.call("entry_views", numbers=sorted(self.entries))

    def export(self, style):
        return self.call("export", numbers=sorted(self.entries), style=style)["text"]

    def act(self, name, action):
        return self.call("act", ids=[self.id(name)], action=action)

    def move(self, name, track, by):
        return self.call("move_track", ids=[self.id(name)], track=track, by=str(by))

    def _read(self, name):
        who = self.id(name)
        sheets = {who: json.dumps(self.characters[who])}
        tx = Transaction(Inputs(self.table, json.dumps([[who, name, False, "", ""]]), sheets))
        return tx, tx.character(who)

    def levels(self, name):
        tx, character = self._read(name)
        return {each.name: each.reading for each in tx.game.sheets.levels(character)}

    def tags(self, name):
        tx, character = self._read(name)
        return [each.text for each in tx.game.sheets.tags(character, tx)]

    def prompts(self, name):
        return self.call("cards", ids=self.ids(name))[self.id(name)]["prompts"]

    def condition(self, whose, name, **form):
        return self.call("add_condition", who=self.id(whose), form={"name": name, **form})

    def npc(self, name, scene="", **more):
        form = self.call("sheet_draft", who="", npc=True)["form"] | {"name": name, **more}
        return self.call("add_character", form=form, scene=scene)

    def blank(self, call):
        """The form that a new clock or prepared check opens with."""
        return {"form": dump(GAMES[self.table["game"]].checks.form())} if "check" in call else {}

    def initiative(self, **scores):
        form = {"scores": {self.id(name): str(score) for name, score in scores.items()}}
        self.call("roll_initiative", form=form, ids=self.ids(*scores))

    def order(self):
        return [self.characters[each["who"]]["name"] for each in self.table["turns"]["order"]]

    def turn(self):
        turns = self.table["turns"]
        return turns["round"], self.characters[turns["current"]]["name"]

    def next_turn(self):
        self.call("next_turn")
        return self.turn()

    def undo(self):
        return self.call("undo", number=self.table["latest"])

    def redo(self):
        return self.call("redo", number=self.table["redo"][-1])

    @property
    def latest(self):
        return self.entries[self.table["latest"]]

    @property
    def party(self):
        """The characters as they play, less the history that is kept for merging."""
        return {who: without_cells(record) for who, record in self.characters.items()}

    def everything(self):
        return json.loads(
            json.dumps([self.table, self.characters, self.scenes, list(self.entries.values())])
        )

    def backup(self, **overrides):
        characters = [{"character": record} for record in self.everyone.values()]
        entries = [{"entry": entry} for entry in self.entries.values()]
        opening = {"table": self.table, "characters": len(characters), "unsaved": 0}
        scenes = [{"scene": record} for record in self.scenes.values()]
        opening |= {"scenes": len(scenes), **overrides}
        return json.dumps([HEADER, opening, *characters, *scenes, *entries])

    def read_backup(self, text, piece=5_000):
        reading, records, file = None, [], text.encode(errors="surrogateescape")
        for start in range(0, len(file) + 1, piece):
            asked = {"size": len(file), "last": start + piece > len(file), "reading": reading}
            read = self.call("read_backup", file[start : start + piece], **asked)
            reading = read["reading"]
            records += [[at, kind, held[kind]] for at, kind, held in json.loads(read["records"])]
        return reading, records

    def plan_restore(self, text, *tables):
        reading, _ = self.read_backup(text)
        here = {each.table["id"]: each.stored() for each in tables}
        return self.call("plan_restore", reading=reading, here=here)

    def restore(self, text, step=None):
        """Take a step of a restore. With none, become the one table in a backup."""
        [step] = [step] if step else self.plan_restore(text)["steps"]
        only, records = step["only"], [each[1:] for each in self.read_backup(text)[1]]
        if step["merges"]:
            self.call("merge_backup", records=[*records, ["table", step["table"]]])
            return self
        if not only:
            self.characters, self.deleted, self.scenes, self.entries = {}, {}, {}, {}
        self.table = step["table"]
        for kind, record in records:
            if kind == "entry" and (not only or record["number"] in only["entries"]):
                self.entries[record["number"]] = record
            elif kind == "scene" and (not only or record["id"] in only["scenes"]):
                self.scenes[record["id"]] = record
            elif kind == "character" and (not only or record["id"] in only["characters"]):
                self.put_characters({record["id"]: record})
        return self


class Form:
    """A form from one tap to the next, kept as the page keeps it."""

    def __init__(self, table, values, game, party):
        self.table, self.game, self.party = table, game, party
        self.values, self.carried = values, []
        self.choose()

    def choose(self, *changes):
        asked = {"form": self.values, "carried": self.carried, "party": self.party}
        revised = self.table.call("revise", game=self.game, changes=changes, **asked)
        self.values, self.carried = revised["form"], revised["carried"]
        self.odds = self.error = None
        try:
            if self.party is None:
                self.odds = self.table.call("preview", game=self.game, form=self.values)
            else:
                self.odds = self.table.call("party_odds", form=self.values, ids=self.party)
        except RollwiseError as error:
            self.error = vars(error)
        return self

    def roll(self, *faces):
        asked = {"form": self.choose().values, "faces": [str(face) for face in faces] or None}
        if self.party is None:
            rolled = self.table.call("roll", game=self.game, **asked)
        else:
            rolled = self.table.call("roll_for_party", ids=self.party, **asked)
        self.values, self.carried = rolled["next_form"], rolled["carried"]
        return self

    @property
    def target(self):
        self.choose()
        return self.error["message"] if self.error else self.odds["forecast"]["target"]


def without_cells(record):
    return {name: value for name, value in record.items() if name != "cells"}


def verdicts(entry):
    return [throw["verdict"]["text"] for throw in entry["throws"]]


def refusal(action, *arguments, **options):
    with pytest.raises(RollwiseError) as refused:
        action(*arguments, **options)
    return refused.value
