"""An evening of each game, from a new table to its exported log."""

import pytest
from playwright.sync_api import expect

HOSTILE = '<img src=x onerror="throw 1">'


def start_table(app, name, game):
    app.go("Party")
    app.tap("Start a table")
    app.fill("Name", name)
    app.tap(game, "Start")


def add_character(app, name, fields):
    app.tap("New character")
    for label, text in {"Name": name, **fields}.items():
        app.fill(label, text)
    app.tap("Save")
    expect(app.page.get_by_role("article", name=name)).to_be_visible()


def shaper(agility, concentration):
    aptitude = {"Aptitude 1 name": "Concentration", "Aptitude 1 points": concentration}
    return {"Mental Agility": agility, "Shaping": "3", **aptitude}


@pytest.mark.as_shipped
def test_an_evening_of_shapers(app):
    start_table(app, "Tuesday", "Shapers")
    add_character(app, HOSTILE, shaper("2", "1"))
    add_character(app, "Scamp", shaper("6", "4"))
    app.go("Check")
    app.tap("Mental Agility", "Concentration", "Average")
    expect(app.odds).to_contain_text("60 or under")

    app.enter("03")
    app.expect_meter("Energy 4/3")
    app.reload()
    app.tap("Undo")
    app.expect_meter("Energy 3/3")
    app.reload()
    app.tap("Redo")
    app.expect_meter("Energy 4/3")

    app.tap("Pin this", "Boost")
    app.enter("70")
    app.expect_meter("Energy 3/3")
    app.enter("68", opener="Re-roll 1 Energy · 63%")
    app.tap("Details", "Change a modifier", "Add to the target +10", "Apply")
    expect(app.result).to_contain_text("Success by 5")

    app.tap("Helpers")
    app.tick(HOSTILE)
    expect(app.page.get_by_text("adds 10")).to_be_visible()
    expect(app.odds).to_contain_text("70 or under")
    app.tick(HOSTILE)
    app.tap("Versus")
    app.tap(HOSTILE, within="Who opposes")
    app.tap("Defend")
    app.enter("50", "45")
    expect(app.result).to_contain_text(f"{HOSTILE} Wins by 1")
    app.roll("Average Mental Agility + Concentration")
    expect(app.result).to_contain_text("Needed 60 or under")

    app.go("Party")
    app.tap("Rest for all")
    expect(app.page.locator(".level", has_text="Energy 3/3")).to_have_count(2)
    app.expect_log(10)
    expect(app.entries.filter(has_text="later amended")).to_contain_text("Failed by 5")
    app.tap(HOSTILE, within="Show only")
    expect(app.entries).to_have_count(3)
    expect(app.page.locator("img")).to_have_count(0)
    app.tap("Export")
    assert f"{HOSTILE} entered 45" in app.download("As text").decode()


def test_an_evening_of_chaos(app):
    start_table(app, "Night shift", "Chaos")
    add_character(app, "=SUM(A1)", {"Stamina": "4+2"})
    app.menu("Table settings")
    app.tap("+2 each", "Save")
    app.go("Check")
    app.tap("=SUM(A1): Red up", "Stamina")
    app.enter("10")
    expect(app.odds).to_contain_text("against 13")
    app.enter("4")
    app.tap("Resist Knockout at −30")
    app.fill("Resist score", "60")
    app.tap("Spend Ki", "1 Ki")
    expect(app.odds).to_contain_text("30 or under")
    app.enter("30")
    app.expect_meter("Ki 4/5")
    expect(app.button("Knockout/Death")).to_contain_text("60")
    expect(app.page.locator(".prompt")).to_have_count(0)

    app.tap("Stat check…", "Fortitude")
    app.enter("5")
    app.reload()
    app.tap("Resist Concentration Loss at −10")
    app.fill("Resist score", "50")
    app.enter("98")
    app.tap("The source is gone", "Leave it")
    expect(app.page.locator(".prompt")).to_have_count(0)

    app.go("GM")
    app.tap("New scene")
    app.go("Log")
    app.open_entry("Fortitude against 10")
    app.fill("Note", "held out\nfor a while")
    app.tap("Save the note")
    expect(app.entries.filter(has_text="held out")).to_contain_text("Near miss by 1")
    expect(app.page.get_by_role("heading", level=2)).to_have_text(
        ["Today · Scene 2", "Today · Scene 1"]
    )
    app.tap("Export")
    assert '"\'=SUM(A1)","Stamina against 10","4","entered"' in app.download("As CSV").decode()
    app.tap("Close")
    app.go("Check")
    app.tap("Stat check…", "Stamina")
    expect(app.odds).to_contain_text("against 11")


def test_sheets_are_duplicated_renamed_and_deleted_and_tables_switched(app):
    app.example("Chaos").go("Party")
    app.tap("Mara", "Edit", "Duplicate")
    expect(app.field("Name")).to_have_value("Mara (copy)")
    app.fill("Name", "Twin")
    app.page.go_back()
    app.tap("Mara (copy)", "Edit")
    expect(app.field("Name")).to_have_value("Twin")
    app.tap("Save", "Close", "Ilya", "Edit", "Delete")
    expect(app.page.locator("article .first b")).to_have_text(["Mara", "Tomas", "Twin"])
    app.menu("Shapers example")
    app.tap("Odile")
    app.reload()
    expect(app.button("Odile", within="Who")).to_have_attribute("aria-pressed", "true")
    app.menu("Table settings")
    app.tap("Delete the table", "Delete for good")
    expect(app.page.locator(".table-name")).to_contain_text("Quick rolls")
    app.page.locator(".table-name").click()
    expect(app.dialog.locator(".list bdi")).to_have_text(["Quick rolls", "Night shift"])
