"""A table in memory, with short ways to play at it."""

import json

import pytest

from rollwise import RollwiseError
from rollwise.desk import Desk

NOW = "2027-01-02T19:30:00+01:00"
HEADER = {"format": "rollwise-backup", "version": 1, "made": NOW}


class Evening(Desk):
    def __init__(self, game=None, name="a"):
        super().__init__(name, NOW)
        if game:
            self.call("start_example", game=game)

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

    def act(self, name, action):
        return self.call("act", ids=[self.id(name)], action=action)

    def undo(self):
        return self.call("undo", number=self.table["latest"])

    def redo(self):
        return self.call("redo", number=self.table["redo"][-1])

    @property
    def latest(self):
        return self.entries[self.table["latest"]]

    def everything(self):
        return json.loads(json.dumps([self.table, self.characters, list(self.entries.values())]))

    def backup(self, **overrides):
        characters = [{"character": record} for record in self.characters.values()]
        entries = [{"entry": entry} for entry in self.entries.values()]
        opening = {"table": self.table, "characters": len(characters), "unsaved": 0} | overrides
        return json.dumps([HEADER, opening, *characters, *entries])

    def read_backup(self, text, piece=5_000):
        reading, records = None, []
        for start in range(0, len(text) + 1, piece):
            part = {"text": text[start : start + piece], "last": start + piece > len(text)}
            read = self.call("read_backup", **part, size=len(text), reading=reading)
            reading = read["reading"]
            records += read["records"]
        return reading, records

    def plan_restore(self, text, *here):
        reading, _ = self.read_backup(text)
        return self.call("plan_restore", reading=reading, here={t["id"]: t for t in here})

    def restore(self, text):
        """Become the one table in a backup."""
        [step] = self.plan_restore(text)["steps"]
        _, records = self.read_backup(text)
        self.table = step["table"]
        self.characters = {r["id"]: r for _, kind, r in records if kind == "character"}
        self.entries = {r["number"]: r for _, kind, r in records if kind == "entry"}
        return self


def verdicts(entry):
    return [throw["verdict"]["text"] for throw in entry["throws"]]


def refusal(action, *arguments, **options):
    with pytest.raises(RollwiseError) as refused:
        action(*arguments, **options)
    return refused.value
