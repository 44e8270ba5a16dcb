"""Every screen and dialog, for every player: axe, small screens, large text and the keyboard."""

from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.app import SAMPLE, App

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff" * 2

VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
    ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`))"""

# Sideways overflow, text spilling from its control, and controls too small for a thumb.
MISFITS = """() => {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const scrolling = "main, .dialog-body, .dock, .pane";
    const scrollers = [document.body, ...scope.querySelectorAll(scrolling)];
    const kinds = "button, a, select, summary, input[type=text], .tick, .button";
    const controls = [...scope.querySelectorAll(kinds)]
        .filter((each) => each.checkVisibility({ contentVisibilityAuto: true }));
    const spills = (each) => each.scrollWidth > each.clientWidth + 1;
    return [
        ...scrollers.filter(spills),
        ...controls.filter((each) => each.matches("button, a") && spills(each)),
        ...controls.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44),
    ].map((each) => each.outerHTML.slice(0, 160));
}"""


def quick_rolls(app):
    yield "first launch"
    app.tap("Modifier")
    app.fill("Modifier", "x")
    expect(app.page.get_by_role("alert")).to_be_visible()
    yield "an error"
    app.fill("Modifier", "")
    app.tap("My dice")
    expect(app.dialog).to_be_visible()
    yield "the d100 pad"
    app.tap("Close")
    app.go("Party")
    yield "no party"
    app.tap("Start a table")
    yield "a new table"
    app.tap("Close")
    app.menu("Saved data")
    app.download("Download a backup")
    yield "saved data"
    app.upload(SAMPLE.read_bytes())
    expect(app.dialog).to_contain_text("What will change")
    yield "restoring"
    app.tap("Restore")
    expect(app.toast).to_have_text("Restored.")


def shapers(app):
    app.go("Party")
    app.tap("Odile")
    yield "a Shaper"
    app.tap("Edit")
    app.fill("Name", LONG_NAME)
    app.unfold("Rename or add")
    yield "a Shapers sheet"
    app.tap("Send a copy")
    expect(app.page.get_by_role("img", name="QR code")).to_be_visible()
    yield "a QR code"
    app.tap("Close", "Save", "Close")
    yield "the party"
    app.go("Check")
    app.enter("03")
    yield "luck"
    app.tap("Helpers")
    yield "helpers"
    app.tap("Other…", "Modifier", "Add a named modifier", "Pin this")
    yield "modifiers"
    app.tap("More for")
    yield "a pin"
    app.tap("Close", "Versus")
    app.tap(LONG_NAME, within="Who opposes")
    app.unfold("defends")
    app.enter("99", "98")
    yield "an opposed roll"
    app.tap("Details")
    yield "its details"
    app.tap("Change a modifier")
    yield "amending"
    app.tap("Close", "Close", "Swap")
    app.odds.click()
    yield "the odds"
    app.tap("Close")
    app.go("GM")
    app.roll("Roll for")
    yield "the GM's screen"
    app.tap("Aim")
    expect(app.dialog).to_contain_text("gives")
    yield "aiming"
    app.tap("Close")
    app.go("Dice")
    app.fill("Dice", "12d6kh9")
    app.roll()
    yield "the dice tray"
    app.go("Log")
    expect(app.entries.first).to_be_visible()
    yield "the log"
    app.open_entry("12d6kh9")
    yield "an entry"
    app.tap("Close")
    dialogs = {"Note": "Add the", "Recap": "Best", "Export": "As CSV", "Fair dice?": "so far"}
    for opener, text in dialogs.items():
        app.tap(opener)
        expect(app.dialog).to_contain_text(text)
        yield opener
        app.tap("Close")


def chaos(app):
    app.menu("Night shift")
    app.tap("Fortitude", "Hard", "My dice")
    expect(app.dialog).to_contain_text("d10")
    yield "the d10 pad"
    app.rolling(lambda: app.tap("1"))
    yield "a failed check"
    app.tap("Resist Primal Nature")
    yield "a Resist"
    app.menu("Rules")
    yield "the reference"
    app.tap("Close", "Close")
    app.go("GM")
    app.tap("In secret")
    app.roll("Roll for")
    yield "a secret roll"
    app.go("Party")
    app.tap("New character")
    yield "a Chaos sheet"
    app.tap("Close")
    for item in ("About", "Receive", "Table settings"):
        app.menu(item)
        expect(app.page.get_by_role("dialog", name=item)).to_be_visible()
        yield item
        app.tap("Close")
        yield "the menu"
        app.tap("Close")


def a_scene(app):
    app.menu("Shapers example")
    app.go("GM")
    app.tap("Scenes", "The toll bridge")
    yield "a scene"
    for opener in ("The alarm", "Spot the captain"):
        app.tap(opener)
        yield opener
        app.tap("Close")
    app.tap("Start", "Turns")
    app.fill("Scamp's total", "40")
    yield "initiative"
    app.tap("Roll initiative", "Knife", "Apply to…", "Guard 1")
    app.fill("Amount", "20")
    yield "applying dice"
    app.tap("Damage", "40 Scamp", "Add a condition")
    app.fill("Name", LONG_NAME)
    yield "a new condition"
    app.tap("Add the condition")
    yield "a character in play"
    app.tap("Close")
    yield "turns"
    app.menu("Night shift")


def sharing(app, relay):
    """The GM's side, and then a player's, on the same phone."""
    app.go("Party")
    app.tap("Invite")
    yield "going live"
    app.tap("Close")
    link = app.go_live(relay.url)
    app.tap("Invite")
    yield "the invite"
    app.tap("Close")
    app.go("GM")
    app.tap("In secret", "Call", "Roll")
    yield "a call's answers"
    app.expect_mark("Live")
    app.menu("Table settings")
    app.tap("Delete the table", "Delete for good")
    expect(app.page.locator(".mark")).to_have_count(0)
    app.page.goto(link)
    expect(app.button("Join as Tomas")).to_be_visible()
    yield "joining"
    app.tap("Join as Tomas")
    yield "a call"
    app.go("Party")
    yield "a call on another screen"
    app.tap("Sharing", "Share by code")
    expect(app.page.get_by_role("img", name="QR code")).to_be_visible()
    yield "a code"


@pytest.mark.parametrize(
    ("width", "height", "text", "scheme"),
    [
        (320, 568, "100%", "light"),
        (640, 360, "100%", ""),
        (360, 640, "200%", "dark"),
    ],
)
def test_nothing_is_cut_off_or_too_small_and_axe_finds_nothing(
    new_phone, url, own_relay, width, height, text, scheme
):
    looks = {"color_scheme": scheme} if scheme else {"reduced_motion": "no-preference"}
    app = App.open(new_phone(viewport={"width": width, "height": height}, **looks), url)
    app.page.evaluate("size => { document.documentElement.style.fontSize = size; }", text)
    app.page.evaluate(AXE.read_text(encoding="utf-8"))
    found, parts = {}, (each(app) for each in (quick_rolls, shapers, chaos, a_scene))
    for place in chain(*parts, sharing(app, own_relay)):
        app.settle()
        if faults := app.page.evaluate(MISFITS) + (app.page.evaluate(VIOLATIONS) if scheme else []):
            found[place] = faults
    assert found == {}


def test_the_keyboard_alone_rolls_and_a_dialog_gives_the_focus_back(app):
    def tab_to(name):
        for _ in range(40):
            app.page.keyboard.press("Tab")
            if app.button(name).evaluate("button => button === document.activeElement"):
                return app.page.keyboard.press("Enter")
        pytest.fail(f"Tab never reached {name}")

    tab_to("Hard")
    tab_to("My dice")
    expect(app.field("What the dice showed")).to_be_focused()
    app.page.keyboard.type("25\n")
    expect(app.result).to_contain_text("Success by 5")
    expect(app.button("My dice")).to_be_focused()
    tab_to("Rules")
    expect(app.dialog).to_be_visible()
    app.page.keyboard.press("Escape")
    expect(app.button("Rules")).to_be_focused()


def test_back_closes_a_dialog_and_then_leaves_a_screen(app):
    app.go("Log")
    app.menu("About")
    app.tap("Close", "About")
    expect(app.page.locator("dialog")).to_have_count(2)
    for dialogs in (1, 0):
        app.page.go_back()
        expect(app.page.locator("dialog")).to_have_count(dialogs)
    app.page.go_back()
    expect(app.button("Roll")).to_be_visible()


def test_the_screen_can_be_kept_awake(new_phone, url):
    context = new_phone()
    context.add_init_script(
        """if (navigator.wakeLock) {
            navigator.wakeLock.request = async () => { document.title = "awake"; };
        }"""
    )
    app = App.open(context, url)
    app.page.locator(".table-name").click()
    app.tick("Keep the screen awake")
    app.reload()
    expect(app.page).to_have_title("awake")
