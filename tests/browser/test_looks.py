"""What fits a small phone, what a message covers, and a laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.test_accessibility import AXE, MISFITS, VIOLATIONS
from tests.table.evening import Evening

LAPTOP = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False, "has_touch": False}

# Those that can be reached, and whose visible part lies under the message.
COVERED = """(toast) => {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const over = toast.getBoundingClientRect();
    const overlaps = (element) => {
        const { top, right, bottom, left } = element.getBoundingClientRect();
        return top < over.bottom && bottom > over.top && left < over.right && right > over.left;
    };
    return [...scope.querySelectorAll("button, a, input")]
        .filter((each) => overlaps(each) && overlaps(each.closest("main, .dialog-body") ?? each))
        .map((each) => each.textContent);
}"""


def boxes(app):
    controls = app.page.locator(".grid, .sheet, .presets, .dock")
    return [each.bounding_box() for each in controls.all()]


@pytest.mark.parametrize(
    ("game", "party", "picks", "faces"),
    [
        ("Shapers", ("Byron", "Odile", "Scamp"), ("Mental Agility", "Hard"), ("03", "99")),
        ("Chaos", ("Ilya", "Mara", "Tomas"), ("Fortitude", "Tricky"), ("10", "1")),
    ],
)
def test_a_plain_check_fits_and_a_result_takes_no_more_room(app, game, party, picks, faces):
    app.example(game)
    assert app.page.evaluate("document.fonts.ready.then((fonts) => fonts.check('1em Fraunces'))")
    for name, face in zip(party, (*faces, faces[0]), strict=True):
        app.tap(name, within="Who")
        app.tap(*picks)
        app.settle()
        before = boxes(app)
        app.enter(face)
        for part in (".bars", "main > .tools"):
            expect(app.page.locator(part)).to_be_in_viewport(ratio=1)
        assert boxes(app) == before


def test_the_log_fits_7_and_a_search_finds_what_was_written_since_it_was_indexed(app):
    table = Evening("chaos")
    for _ in range(260):
        table.roll(table.check("Mara", "speed"), 5)
    table.call("annotate", number=3, opened={}, form={"note": "Zoë’s ferry"})
    app.restore(table.backup().encode())
    app.go("Log")
    app.tap("Mara")
    expect(app.entries.nth(6)).to_be_in_viewport(ratio=1)
    app.fill("Search the log", "zoe's FERRY")
    expect(app.entries).to_have_count(1)
    app.open_entry("ferry")
    app.fill("Note", "the toll")
    app.tap("Save the note")
    expect(app.entries).to_have_count(0)
    app.fill("Search the log", "toll")
    expect(app.entries).to_have_count(1)
    app.tap("Recap")
    expect(app.dialog).to_contain_text("the toll (Speed against 10)")


def test_a_message_covers_no_control(app):
    app.example("Shapers").tap("Pin this")
    assert app.toast.evaluate(COVERED) == []
    app.roll()
    app.tap("Physical", "Byron: Energy down", "Rest")
    expect(app.dialog.locator(".toast p")).to_be_visible()
    assert app.toast.evaluate(COVERED) == []


@pytest.mark.parametrize(("game", "scheme"), [("Shapers", "light"), ("Chaos", "dark")])
def test_a_laptop_has_three_columns_and_works_from_the_keyboard(new_phone, url, game, scheme):
    app = App.open(new_phone(**LAPTOP, color_scheme=scheme), url).example(game)
    page, found = app.page, {}
    page.evaluate(AXE.read_text(encoding="utf-8"))
    app.rolling(lambda: page.keyboard.press("r"))
    expect(app.entries).to_have_count(2)
    expect(page.get_by_role("group", name="Party at a glance")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Control+z")
    expect(app.entries.first).to_contain_text("undone")
    page.keyboard.press("/")
    page.keyboard.type("started r")
    expect(app.entries).to_have_count(1)
    app.field("Search the log").blur()
    for key, screen in zip("23451", ("Party", "GM", "Dice", "Log", "Check"), strict=True):
        page.keyboard.press(key)
        expect(page.get_by_role("link", name=screen)).to_have_attribute("aria-current", "page")
        app.settle()
        found[screen] = page.evaluate(MISFITS) + page.evaluate(VIOLATIONS)
    assert {screen: faults for screen, faults in found.items() if faults} == {}

    page.set_viewport_size({"width": 700, "height": 900})
    expect(app.entries).to_have_count(0)
    expect(page.locator("header").get_by_role("group", name="Who")).to_be_visible()
