"""A table kept in memory, called just as the page calls the one that it has saved."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any

from rollwise.bridge import answer
from rollwise.errors import RollwiseError
from rollwise.storage.migrations import is_deleted
from rollwise.table.inputs import blank_table
from rollwise.table.search import plain
from rollwise.times import milliseconds

Json = dict[str, Any]


class MemoryTable:
    def __init__(self, name: str = "memory", now: str = "") -> None:
        self.table: Json = blank_table()
        self.characters: Json = {}
        self.deleted: Json = {}
        """Storage keeps these among the characters."""
        self.scenes: Json = {}
        self.entries: dict[int, Any] = {}
        self.now = now
        self.used: Json = {}
        """The records that the last call read."""
        self._stamps = (f"{name}{number}x" for number in count())

    def call(self, call: str, attached: bytes = b"", /, **args: object) -> Any:
        inputs: Json = {
            "table": self.table,
            "roster": json.dumps([_line(*each) for each in self.characters.items()]),
            "now": self.now,
            "stamp": next(self._stamps),
            **{kind: {} for kind in ("characters", "scenes", "entries", "queries")},
        }
        request = {"call": call, "args": args, "inputs": inputs}
        while "needs" in (reply := self.send(request, attached)):
            needs = reply["needs"]
            inputs["characters"] |= {
                who: json.dumps(self.everyone.get(who)) for who in needs["characters"]
            }
            inputs["scenes"] |= {key: self.scenes.get(key) for key in needs["scenes"]}
            inputs["entries"] |= {key: self.entries.get(int(key)) for key in needs["entries"]}
            inputs["queries"] |= {key: self.query(*json.loads(key)) for key in needs["queries"]}
        if error := reply.get("error"):
            if error.get("fault"):
                raise RuntimeError(error["message"])
            raise RollwiseError(error["message"], error["field"])
        self.used = reply.get("used", {})
        if commit := reply.get("commit"):
            self._save(commit)
        return reply["value"]

    @property
    def everyone(self) -> Json:
        return self.characters | self.deleted

    def send(self, request: Json, attached: bytes) -> Json:
        reply: Json = json.loads(answer(json.dumps(request), attached))
        return reply

    def query(self, name: str, *about: Any) -> object:
        answers: dict[str, Callable[..., object]] = {
            "log": self._newest,
            "search": self._search,
            "during": self._during,
            "times": self._times,
            "answers": lambda asked: self._with(lambda each: asked in each.get("answers", ())),
            "named": lambda ids: self._with(lambda each: each.get("timestamp") in ids),
            "fed": self._fed,
            "positions": self._positions,
            "scenes": lambda: [
                [key, each.get("name"), each.get("place"), each.get("played")]
                for key, each in self.scenes.items()
                if not is_deleted(each)
            ],
            "tables": lambda: {self.table["id"]: self.table},
            "contents": lambda: {"tables": {self.table["id"]: self.stored()}},
        }
        return answers[name](*about)

    def _with(self, test: Callable[[Json], bool]) -> list[tuple[int, Any]]:
        return [(number, entry) for number, entry in self.entries.items() if test(entry)]

    def _newest(self, who: str, most: int) -> list[tuple[int, Any]]:
        def order(each: tuple[int, Any]) -> tuple[str, int]:
            return each[1].get("timestamp", "") if self.table.get("merged") else "", each[0]

        found = self._with(lambda entry: not who or who in entry.get("who", ()))
        return sorted(found, key=order, reverse=True)[:most]

    def _search(self, who: str, words: list[str], most: int) -> object:
        def has_all(entry: Json) -> bool:
            return all(word in plain(json.dumps(entry, ensure_ascii=False)) for word in words)

        return [each for each in self._newest(who, len(self.entries)) if has_all(each[1])][:most]

    def _during(self, start: int, end: int, most: int) -> object:
        entries = self._newest("", len(self.entries))
        return [each for each in entries if start <= milliseconds(each[1]["at"]) < end][:most]

    def _times(self, start: int | None, end: int | None) -> object:
        times = sorted((each["at"] for each in self.entries.values()), key=milliseconds)
        before = [each for each in times if start is None or milliseconds(each) < start]
        after = [each for each in times if end is not None and milliseconds(each) >= end]
        return ["".join(before[-1:]), "".join(after[:1])]

    def _positions(self, first: int, last: int) -> object:
        kinds = {"character": self.everyone, "scene": self.scenes}
        return [
            [position, [kind, key]]
            for kind, records in kinds.items()
            for key, position in _between(records, first, last).items()
        ]

    def _fed(self, first: int, last: int, most: int) -> object:
        positions = _between(self.entries, first, last)
        numbers = sorted(positions, key=positions.__getitem__, reverse=True)[:most]
        return [(number, self.entries[number]) for number in numbers]

    def stored(self) -> Json:
        gaps = [n for n in range(1, self.table["entries"] + 1) if n not in self.entries]
        return {
            "table": self.table,
            "characters": self.everyone,
            "scenes": self.scenes,
            "gaps": gaps,
        }

    def _save(self, commit: Json) -> None:
        if commit["table"]["id"] != self.table["id"]:
            self.characters, self.deleted, self.scenes, self.entries = {}, {}, {}, {}
        self.table = commit["table"]
        self.put_characters(commit["characters"])
        self.scenes = {key: each for key, each in (self.scenes | commit["scenes"]).items() if each}
        self.entries |= {entry["number"]: entry for entry in commit["entries"]}

    def put_characters(self, records: Json) -> None:
        kept = {who: each for who, each in (self.everyone | records).items() if each is not None}
        self.deleted = {who: each for who, each in kept.items() if is_deleted(each)}
        self.characters = {who: each for who, each in kept.items() if who not in self.deleted}


def _between(records: dict[Any, Any], first: int, last: int) -> dict[Any, int]:
    positions = {key: each.get("position", 0) for key, each in records.items()}
    return {key: position for key, position in positions.items() if first < position <= last}


def _line(who: str, record: object) -> list[object]:
    known = record if isinstance(record, dict) else {}
    return [who, *map(known.get, ("name", "npc", "player", "colour"))]
