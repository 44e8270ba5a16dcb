"""The GM's screen and the dice tray."""

import re

from playwright.sync_api import expect

from tests.browser.app import App


def test_the_partys_odds_its_roll_and_one_undo(app):
    app.example("Chaos").go("GM")
    app.fill("Target", "14")
    expect(app.page.locator(".figure")).to_have_text(["70%", "30%", "20%"])
    expect(app.odds).to_contain_text("At least one 83%")
    app.tap("Mara: Red down")
    expect(app.page.locator(".figure")).to_have_text(["70%", "40%", "20%"])
    app.tap("Aim")
    app.pick("Who should succeed", "Tomas")
    expect(app.dialog).to_contain_text("Target 11 gives 50%")
    app.tap("Use this difficulty")
    expect(app.field("Target")).to_have_value("11")

    app.pick("Check", "Stamina")
    app.tick("Mara")
    app.enter("1", "9")
    expect(app.page.locator(".figure > b")).to_have_text(["Failed by 5", "Success by 6"])
    expect(app.button("Ilya: Resist Knockout at −50")).to_be_visible()
    app.tap("Undo")
    expect(app.page.locator(".prompt")).to_have_count(0)
    expect(app.result).to_contain_text("Undone")


def test_a_secret_roll_is_nowhere_on_screen_until_it_is_revealed(app):
    app.example("Shapers").go("GM")
    app.tap("In secret")
    app.enter("77", "88", "03")
    for screen in ("Log", "GM"):
        app.go(screen)
        expect(app.page.get_by_text("Secret roll")).to_be_visible()
        assert not re.search("Lucky success|Failed by|made it", app.page.content())
    app.tap("Peek")
    expect(app.page.get_by_role("group", name="Scamp")).to_contain_text("Lucky success")
    app.go("Party")
    app.expect_meter("Energy 3/3")
    app.go("GM")
    expect(app.result).to_contain_text("Secret roll")
    app.tap("Details")
    app.roll("Reveal")
    app.go("Party")
    app.expect_meter("Energy 4/3")


def test_a_result_is_copied_as_one_line(app):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.enter("48")
    app.tap("Details", "Copy")
    expect(app.toast).to_have_text("Copied.")
    line = app.page.evaluate("navigator.clipboard.readText()")
    assert line == "Average task: Anyone entered 48: Success by 2 (Needed 50 or under)"


def test_the_dice_tray_and_its_fairness(app):
    app.go("Dice")
    app.tap("d6", "d6", "+1")
    expect(app.field("Dice")).to_have_value("2d6+1")
    app.fill("Dice", "4D6kh3 + 2")
    app.fill("Total", "20")
    expect(app.odds).to_contain_text("2%")
    app.odds.click()
    expect(app.dialog).to_contain_text("1.62%")
    app.tap("Close")
    app.enter("1", "4", "5", "6")
    expect(app.result).to_contain_text("Total 17")
    expect(app.result).to_contain_text("1 more")
    app.tap("Details")
    expect(app.dialog.locator(".dropped")).to_contain_text("1")
    app.tap("Close")
    app.tap("Pin this")
    app.fill("Dice", "2d6r1")
    expect(app.page.get_by_role("alert")).to_contain_text("different rollers")
    app.tap("Re-roll 1 once")
    app.rolling(lambda: app.field("Dice").press("Enter"))
    app.fill("Dice", "2d6 d8")
    app.roll("4d6kh3+2")
    app.fill("Dice", "200d1000kh100")
    expect(app.odds).to_contain_text("No chart")
    app.roll()
    app.tap("Details")
    expect(app.dialog.locator(".handful .die")).to_have_count(200)
    app.tap("Close")

    app.go("Log")
    app.tap("Fair dice?")
    expect(app.dialog.get_by_role("heading", level=3)).to_have_text(
        ["Rolled by the app", "Real dice, entered"]
    )
    expect(app.dialog).to_contain_text("4 rolls so far")


def test_a_calls_answers_in_memory_follow_undo_and_another_tab(app, url):
    app.example("Chaos").go("GM")
    app.tap("Call")
    app.tap("Roll", within="Ilya")
    app.tap("Roll", within="Mara")
    expect(app.odds).to_contain_text("1 to roll")
    app.tap("Undo")
    expect(app.odds).to_contain_text("2 to roll")
    other = App.open(app.page.context, url)
    other.go("GM")
    other.tap("Roll", within="Tomas")
    app.page.bring_to_front()
    expect(app.odds).to_contain_text("1 to roll")
    app.tap("Roll the rest")
    for tab in (app, other):
        expect(tab.odds).to_contain_text("of 3 made it")
