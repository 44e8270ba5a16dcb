"""A restored log lies in packs, and its long jobs take two workers. Neither may show."""

import json
import random

import pytest
from playwright.sync_api import expect

from rollwise.storage.timestamps import timestamp
from tests.browser.app import App
from tests.browser.test_backups import contents
from tests.table.evening import Evening

COUNT_RECORDS = "return done(store('entries').count());"
# It fails at its second call, once it has shown that it was taking a share.
FAILING_SECOND_WORKER = """() => {
    const post = Worker.prototype.postMessage;
    window.Worker = class extends Worker {
        postMessage(message) {
            window.posted = (window.posted ?? 0) + 1;
            if (posted < 3) post.call(this, message);
            else setTimeout(() => this.onmessage?.({ data: { type: "fault", cause: "python" } }));
        }
    };
}"""


def long_table(entries, *, merged=False):
    """Each entry has its number in its title. Tomas rolls only in the first 50."""
    table, chance = Evening("chaos"), random.Random(entries)
    names = ("Tomas", "Mara", "Ilya")
    rolls = [table.roll(table.check(name, "speed"), face) for name in names for face in (3, 8)]
    numbers = list(range(len(table.entries) + 1, entries + 1))
    times = chance.sample(numbers, len(numbers)) if merged else numbers
    clock = table.table["clock"]
    for number, time in zip(numbers, times, strict=True):
        own = {"number": number, "previous": 0, "timestamp": timestamp(clock + time, "a0x")}
        roll = chance.choice(rolls if time <= 50 else rolls[2:])
        table.entries[number] = roll | own | {"title": f"Roll n{time}."}
    table.table |= {"entries": entries, "latest": 0, "clock": clock + entries, "merged": merged}
    return table


def as_played(table):
    return sorted(table.entries, key=lambda number: table.entries[number]["timestamp"])


def exported(app, style):
    app.go("Log")
    app.tap("Export")
    text = app.download(f"As {style}").decode()
    app.tap("Close")
    return text


@pytest.mark.parametrize("merged", [False, True])
def test_packed_entries_are_listed_found_and_changed_as_any_others(app, merged):
    table = long_table(700, merged=merged)
    app.restore(backup := table.backup().encode())
    assert app.in_storage(COUNT_RECORDS) < 200
    assert contents(app.back_up()) == contents(backup)
    assert (
        exported(app, "text")
        == table.call("export", numbers=as_played(table), style="text")["text"]
    )

    for _ in range(5):
        app.tap("Show older")
    expect(app.entries).to_have_count(180)
    app.entries.last.get_by_role("button").click()
    expect(app.dialog).to_contain_text("Roll n521.")
    app.tap("Close")

    app.fill("Search the log", "n300.")
    expect(app.entries).to_have_count(1)
    app.entries.get_by_role("button").click()
    app.dialog.get_by_role("textbox").fill("The ferryman lied")
    app.tap("Save the note")
    app.reload()
    noted = [each["entry"] for each in json.loads(app.back_up()) if "entry" in each]
    assert [each["title"] for each in noted if each.get("note")] == ["Roll n300."]
    assert [each["number"] for each in noted] == list(range(1, 701))

    app.page.set_viewport_size({"width": 1280, "height": 720})
    app.go("Log")
    app.tap("Tomas", within="Show only")
    his = [each for each in table.entries.values() if table.id("Tomas") in each["who"]]
    expect(app.entries).to_have_count(len(his))


@pytest.mark.parametrize("merged", [False, True])
def test_the_newest_entries_in_memory_stay_as_storage_has_them(app, url, merged):
    app.restore(long_table(200, merged=merged).backup().encode())
    app.go("Log")
    app.open_entry("Mara")
    app.dialog.get_by_role("textbox").fill("Held")
    app.tap("Save the note")
    other = App.open(app.page.context, url)
    for tab, face in ((app, "2"), (other, "3"), (app, "4")):
        tab.page.bring_to_front()
        tab.go("Check")
        tab.enter(face)
        tab.go("Log")
    app.tap("Undo")
    expect(app.entries.first).to_contain_text("undone")
    held = app.entries.all_text_contents()
    app.reload()
    app.go("Log")
    expect(app.entries).to_have_text(held)
    assert (len(held), sum("Held" in each for each in held)) == (30, 1)


def test_gaps_between_packs_are_mended_and_a_merge_adds_nothing_twice(app):
    table = long_table(400)
    intact = table.backup().encode()
    damaged = [each for each in json.loads(intact) if each.get("entry", {}).get("number", 1) % 90]
    app.restore(json.dumps(damaged).encode())
    app.restore(intact)
    assert exported(app, "CSV") == table.export("csv")

    app.go("Check")
    app.enter("5")
    table.act("Mara", "red+")
    app.restore(table.backup().encode())
    entries = [each["entry"] for each in json.loads(app.back_up()) if "entry" in each]
    assert len(entries) == len({each["timestamp"] for each in entries}) == 402


@pytest.mark.parametrize("fails", [False, True], ids=["both work", "the second fails"])
def test_two_workers_give_what_one_would(app, fails):
    table = long_table(9000)
    app.restore(table.backup().encode())
    if fails:
        app.page.evaluate(FAILING_SECOND_WORKER)
    assert exported(app, "CSV") == table.export("csv")
    assert not fails or app.page.evaluate("posted") == 3

    app.tap("Fair dice?")
    counts = table.call("tally", numbers=list(table.entries))["so_far"]
    [report] = table.call("judge_dice", counts=counts)
    for finding in report["findings"]:
        expect(app.dialog).to_contain_text(finding["title"], timeout=30_000)
        expect(app.dialog).to_contain_text(finding["verdict"]["text"])
