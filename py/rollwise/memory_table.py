"""A table kept in memory, called just as the page calls the one that it has saved."""

import json
from itertools import count
from typing import Any

from rollwise.bridge import answer
from rollwise.errors import RollwiseError
from rollwise.table.transaction import blank_table


class MemoryTable:
    def __init__(self, name: str = "desk", now: str = "") -> None:
        self.table: dict[str, Any] = blank_table()
        self.characters: dict[str, Any] = {}
        self.entries: dict[int, Any] = {}
        self.now = now
        self._stamps = (f"{name}{number}x" for number in count())

    def call(self, call: str, /, **args: object) -> Any:
        inputs: dict[str, Any] = {
            "table": self.table,
            "party": " ".join(self.characters),
            "characters": {},
            "entries": {},
            "now": self.now,
            "stamp": next(self._stamps),
        }
        while needs := (reply := self.send({"call": call, "args": args, "inputs": inputs})).get(
            "needs"
        ):
            inputs["characters"] |= {who: self.characters.get(who) for who in needs["characters"]}
            inputs["entries"] |= {key: self.entries.get(int(key)) for key in needs["entries"]}
        if error := reply.get("error"):
            if error.get("fault"):
                raise RuntimeError(error["message"])
            raise RollwiseError(error["message"], error["field"])
        if commit := reply.get("commit"):
            self._save(commit)
        return reply["value"]

    def send(self, request: dict[str, Any]) -> dict[str, Any]:
        reply: dict[str, Any] = json.loads(answer(json.dumps(request)))
        return reply

    def _save(self, commit: dict[str, Any]) -> None:
        if commit["table"]["id"] != self.table["id"]:
            self.characters, self.entries = {}, {}
        self.table = commit["table"]
        characters = self.characters | commit["characters"]
        self.characters = {who: record for who, record in characters.items() if record is not None}
        self.entries |= {entry["number"]: entry for entry in commit["entries"]}
