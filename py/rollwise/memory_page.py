"""The screens over a table in memory, driven just as the page drives them."""

from typing import Any

from rollwise.memory_table import MemoryTable
from rollwise.widgets import Changes

Json = dict[str, Any]


class MemoryPage:
    def __init__(self, table: MemoryTable | None = None, **device: object) -> None:
        self.table, self.device = table or MemoryTable(), device
        self.place: Json | None = None
        self.kept: dict[str, str] = {}
        self.page: Json = {}
        self.said = ""
        self.jobs: list[Json] = []

    def change(self, form: str, changes: Changes, dialog: int = 0) -> None:
        self.send({"form": form, "changes": changes, "dialog": dialog})

    def call(self, name: str, dialog: int = 0, /, **args: object) -> None:
        self.send({"call": {"name": name, "args": args}, "dialog": dialog})

    def send(self, *events: Json) -> None:
        device = {"table": self.table.table["id"], "kept": self.kept, **self.device}
        shown = self.table.call("show", place=self.place, device=device, events=events)
        if shown["fault"]:
            raise RuntimeError(shown["fault"])
        self.place, self.said = shown["place"], shown["said"] or self.said
        self.kept = {name: text for name, text in (self.kept | shown["kept"]).items() if text}
        self.jobs += shown["jobs"]
        if shown["page"]:
            self.page = shown["page"]
        else:
            self.send()
