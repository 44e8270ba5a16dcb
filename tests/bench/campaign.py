"""Campaigns of any length, as backups, and a phone that has restored one."""

import random
import time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rollwise.shapers.sheet import ATTRIBUTES
from rollwise.site.cache import cached
from rollwise.site.project import Project
from rollwise.storage.timestamps import timestamp
from tests.bench.rig import PATIENCE_MS
from tests.browser import phones, release
from tests.table.evening import Evening

PLAYED = 1_000
"""So many entries are really played. A longer log repeats them under new numbers."""
RARE_NOTE = "The ferryman lied."


@cache
def played(entries, characters):
    chance, table = random.Random(entries), Evening("shapers")
    while len(table.characters) < characters:
        table.call("duplicate_character", who=chance.choice(table.ids()))
    while len(table.entries) < entries:
        sides = [
            {"who": who, "attribute_name": chance.choice(ATTRIBUTES), "aptitude_name": "Bravery"}
            for who in chance.sample(table.ids(), 2)
        ]
        table.roll({"first": sides[0], "second": sides[1], "opposed": chance.random() < 0.2})
    return table.backup()


@cache
def backup(entries, characters):
    chance = random.Random(entries)
    table = Evening().restore(played(min(entries, PLAYED), characters))
    rolls = [entry for entry in table.entries.values() if "throws" in entry]
    clock = table.table["clock"]
    for number in range(len(table.entries) + 1, entries + 1):
        own = {"number": number, "previous": 0, "timestamp": timestamp(clock + number, "a0x")}
        table.entries[number] = chance.choice(rolls) | own
    table.entries[2] |= {"note": RARE_NOTE}
    table.table |= {"entries": entries, "latest": 0, "clock": clock + entries}
    return table.backup()


def backup_in_format_1(entries, characters):
    """Made by the release's own benchmark."""
    script = f"from tests.bench.campaign import backup; print(backup({entries}, {characters}))"

    def make():
        with release.checked_out(release.FORMAT_1) as folder:
            return {"backup": release.python_in(folder, "-c", script)}

    return cached(Project.find(), "backup", f"{entries}-{characters}", make)["backup"].decode()


def restore(app, text):
    """Returns the milliseconds that checking and restoring took."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "backup.txt")
        file.write_text(text, encoding="utf-8")
        app.menu("Saved data")
        start = time.perf_counter()
        app.dialog.locator("input[type=file]").set_input_files(file)
        wait_for(app, "What will change")
        app.tap("Restore")
        phones.until(
            app.page, "() => !document.querySelector('dialog')", seconds=PATIENCE_MS / 1000
        )
        return (time.perf_counter() - start) * 1000


def wait_for(app, words):
    """Playwright's own waits back off, and would add up to a second."""
    shows = "words => document.body.textContent.includes(words)"
    phones.until(app.page, shows, words, seconds=PATIENCE_MS / 1000)
