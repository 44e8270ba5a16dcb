"""Campaigns of any length, as backups, and a phone that has restored one."""

import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from rollwise.shapers.sheet import ATTRIBUTES
from rollwise.storage.timestamps import timestamp
from tests.bench.rig import PATIENCE_MS
from tests.table.evening import Evening

PLAYED = 2_000
"""So many entries are really played. A longer log repeats them under new numbers."""
RARE_NOTE = "The ferryman lied."


def backup(entries, characters):
    chance, table = random.Random(entries), Evening("shapers")
    while len(table.characters) < characters:
        table.call("duplicate_character", who=chance.choice(table.ids()))
    while len(table.entries) < min(entries, PLAYED):
        sides = [
            {"who": who, "attribute_name": chance.choice(ATTRIBUTES), "aptitude_name": "Bravery"}
            for who in chance.sample(table.ids(), 2)
        ]
        table.roll({"first": sides[0], "second": sides[1], "opposed": chance.random() < 0.2})
    rolls = [entry for entry in table.entries.values() if "throws" in entry]
    clock = table.table["clock"]
    for number in range(len(table.entries) + 1, entries + 1):
        own = {"number": number, "previous": 0, "timestamp": timestamp(clock + number, "a0x")}
        table.entries[number] = chance.choice(rolls) | own
    table.entries[2] |= {"note": RARE_NOTE}
    table.table |= {"entries": entries, "latest": 0, "clock": clock + entries}
    return table.backup()


def restore(app, text):
    """Returns the milliseconds that checking and restoring took."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "backup.txt")
        file.write_text(text, encoding="utf-8")
        app.menu("Saved data")
        start = time.perf_counter()
        app.dialog.locator("input[type=file]").set_input_files(file)
        expect(app.dialog).to_contain_text("What will change", timeout=PATIENCE_MS)
        app.tap("Restore")
        expect(app.dialog).to_have_count(0, timeout=PATIENCE_MS)
        return (time.perf_counter() - start) * 1000
