"""The screens as a player handles them, by what is written on things, with no browser."""

import json
import re

from rollwise.memory_page import MemoryPage
from tests.table.evening import Evening

ABILITIES = ["copy", "download", "stay awake"]


def walk(node):
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    for each in node if isinstance(node, list) else ():
        yield from walk(each)


def is_named(label, name):
    return f"{label} ".startswith(f"{name} ")


class Phone(MemoryPage):
    def __init__(self, table=None, **device):
        super().__init__(table or Evening(), **{"can": ABILITIES, "address": "", **device})
        self.send()

    def reload(self):
        self.place = None
        self.send()

    @property
    def dialog(self):
        return (self.page["dialogs"] or [None])[-1]

    @property
    def _key(self):
        return self.dialog["key"] if self.dialog else 0

    def widgets(self, *kinds, within=None):
        """Those that can be reached: the top dialog's, or else the page's."""
        scope = self.dialog or self.page
        if within:
            scope = next(each for each in walk(scope) if each.get("label") == within)
        return [each for each in walk(scope) if each.get("kind") in kinds]

    def widget(self, label, *kinds, within=None):
        found = [each for each in self.widgets(*kinds, within=within) if each["label"] == label]
        assert found, f"No {label} in {self.text}"
        return found[-1]

    def tap(self, *names, within=None):
        for name in names:
            if name == "Close":
                self.call("close", self._key)
            elif (step := re.fullmatch(r"(.+): \w+ (up|down)", name)) and not self.dialog:
                self.tap(step[1], name, "Close")  # A track's buttons are on the character's sheet.
            else:
                self._tap(name, within)

    def _tap(self, name, within):
        for each in self.widgets("Button", "Row", "Choice", "Toggle", "Bar", within=within):
            label = each.get("label", each.get("name"))
            if each["kind"] == "Choice":
                for option in each["options"]:
                    if is_named(option["label"], name):
                        return self._pick(each, option)
            elif is_named(label, name) and (each.get("call", True)):
                return (
                    self._flip(each)
                    if "field" in each
                    else self.do(each.get("does", each.get("call")))
                )
        raise AssertionError(f"No {name} in {self.text}")

    @property
    def entries(self):
        """The log's rows, each as it reads."""
        [log] = self.widgets("Log")
        rows = (each["row"] for each in log["entries"])
        return [
            " | ".join(filter(None, (e["name"], e["said"], e["about"], e["note"]))) for e in rows
        ]

    def open_entry(self, words):
        [log] = self.widgets("Log")
        place = next(place for place, each in enumerate(self.entries) if words in each)
        self.do(log["entries"][place]["row"]["call"])

    def _pick(self, choice, option):
        if option["call"]:
            return self.do(option["call"])
        field = choice["field"]
        off = choice["optional"] and field["value"] == option["value"]
        changes = option["changes"] or {field["path"]: option["value"]}
        changes = {field["path"]: ""} if off else changes
        return self.change(field["form"], changes)

    def _flip(self, toggle):
        field, item = toggle["field"], toggle["item"]
        value = sorted({*field["value"]} ^ {item}) if item else not field["value"]
        self.change(field["form"], {field["path"]: value})

    def do(self, does):
        if "repeats" in does:
            self.send({"call": does, "dialog": self._key})
        else:
            self.jobs.append({"job": does, "dialog": self._key})

    def finish_job(self, *result):
        """Be the browser, and say that its latest job went well."""
        started = self.jobs.pop()
        after = started["job"]["after"]
        call = after | {"args": after["args"] | dict(zip(["result"], result, strict=False))}
        self.send({"call": call, "dialog": started["dialog"], "ends_job": True})
        return started["job"]

    def fill(self, label, text, within=None):
        box = self.widget(label, "TextField", "Stepper", within=within)
        self.change(box["field"]["form"], (box.get("also") or {}) | {box["field"]["path"]: text})

    def value(self, label):
        return self.widget(label, "TextField", "Stepper", "Toggle", "Choice")["field"]["value"]

    def menu(self, *names):
        self.do(self.page["header"]["menu"])
        self.tap(*names)

    def enter(self, *faces, opener="My dice"):
        self.tap(opener)
        for face in faces:
            if self.widgets("TextField"):
                self.fill("What the dice showed", face)
                face = "Enter"  # noqa: PLW2901
            self.tap(face)

    @property
    def odds(self):
        odds = self.page["screen"]["dock"]["odds"]
        return odds.get("message") or f"{odds['target']} {odds['chance']}".strip()

    @property
    def result(self):
        result = self.page["screen"]["dock"]["result"]
        return [result["outcome"]["text"]] if result else []

    @property
    def meters(self):
        return [f"{each['name']} {each['reading']}" for each in self.widgets("Meter", "Bar")]

    @property
    def errors(self):
        nodes = list(walk(self.dialog or self.page["screen"]["main"]))
        at_fields = {each["path"]: each["error"] for each in nodes if each.get("error")}
        others = " ".join(each["text"] for each in nodes if each.get("style") == "error")
        return at_fields | ({"": others} if others else {})

    @property
    def text(self):
        """All that the page was sent."""
        return json.dumps(self.page, ensure_ascii=False)
