"""A table kept in memory, called just as the page calls the one that it has saved."""

import json
from itertools import count
from typing import Any

from rollwise.bridge import answer
from rollwise.errors import RollwiseError
from rollwise.table.transaction import blank_table

Json = dict[str, Any]


class MemoryTable:
    def __init__(self, name: str = "memory", now: str = "") -> None:
        self.table: Json = blank_table()
        self.characters: Json = {}
        self.entries: dict[int, Any] = {}
        self.now = now
        self._stamps = (f"{name}{number}x" for number in count())

    def call(self, call: str, /, **args: object) -> Any:
        inputs: Json = {
            "table": self.table,
            "roster": json.dumps([_line(*each) for each in self.characters.items()]),
            "now": self.now,
            "stamp": next(self._stamps),
            **{kind: {} for kind in ("characters", "entries", "queries")},
        }
        while "needs" in (reply := self.send({"call": call, "args": args, "inputs": inputs})):
            needs = reply["needs"]
            inputs["characters"] |= {who: self.characters.get(who) for who in needs["characters"]}
            inputs["entries"] |= {key: self.entries.get(int(key)) for key in needs["entries"]}
            inputs["queries"] |= {key: self.query(*json.loads(key)) for key in needs["queries"]}
        if error := reply.get("error"):
            if error.get("fault"):
                raise RuntimeError(error["message"])
            raise RollwiseError(error["message"], error["field"])
        if commit := reply.get("commit"):
            self._save(commit)
        return reply["value"]

    def send(self, request: Json) -> Json:
        reply: Json = json.loads(answer(json.dumps(request)))
        return reply

    def query(self, name: str, who: str = "", most: int = 0) -> object:
        if name == "log":
            newest = sorted(self.entries.items(), reverse=True)
            return [each for each in newest if not who or who in each[1].get("who", ())][:most]
        if name == "tables":
            return {self.table["id"]: self.table}
        return {"tables": {self.table["id"]: self.stored()}}

    def stored(self) -> Json:
        gaps = [n for n in range(1, self.table["entries"] + 1) if n not in self.entries]
        return {"table": self.table, "characters": self.characters, "gaps": gaps}

    def _save(self, commit: Json) -> None:
        if commit["table"]["id"] != self.table["id"]:
            self.characters, self.entries = {}, {}
        self.table = commit["table"]
        characters = self.characters | commit["characters"]
        self.characters = {who: record for who, record in characters.items() if record is not None}
        self.entries |= {entry["number"]: entry for entry in commit["entries"]}


def _line(who: str, record: object) -> list[object]:
    known = record if isinstance(record, dict) else {}
    return [who, known.get("name"), known.get("npc")]
