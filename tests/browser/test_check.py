"""The Check screen, with the numbers entered on the spot."""

import time

from playwright.sync_api import expect


def test_the_target_follows_the_form_and_nothing_rolls_until_asked(app):
    app.fill("Attribute", " +06 ")
    app.fill("Aptitude", "٤")
    app.tap("Hard", "Modifier", "Modifier +10", "Modifier: change the sign")
    app.tap("Helpers", "Helpers without +1")
    expect(app.button("Modifier")).to_have_text("Modifier: −10")
    expect(app.odds).to_contain_text("35 or under 35%")
    expect(app.odds).to_contain_text(
        "Hard 30 + Attribute 6 + Aptitude 4 − modifier 10 + 1 unskilled helper 5"
    )
    app.odds.click()
    expect(app.dialog.get_by_role("row", name="Plain success")).to_contain_text("10%")
    app.tap("Close")
    expect(app.result).to_be_empty()


def test_the_steppers_count_from_a_number_however_it_was_typed(app):
    app.tap("Modifier")
    app.fill("Modifier", "– ７")
    app.tap("Modifier −5")
    expect(app.field("Modifier")).to_have_value("-12")


def test_bad_input_gets_a_sentence_and_no_roll(app):
    app.tap("Modifier")
    for text, sentence in (("ten", "not a whole number"), ("1.5", "whole"), ("10000", "9,999")):
        app.fill("Modifier", text)
        app.tap("Roll")
        expect(app.page.get_by_role("alert")).to_contain_text(sentence)
        expect(app.field("Modifier")).to_have_value(text)
    app.fill("Modifier", "")
    app.tap("My dice")
    app.fill("What the dice showed", "101")
    app.tap("Enter")
    expect(app.dialog.get_by_role("alert")).to_contain_text("from 01 to 100")
    app.tap("Close")
    app.go("Log")
    expect(app.page.get_by_text("Nothing yet")).to_be_visible()


def test_a_bounced_tap_is_one_roll(app):
    app.button("Roll").dblclick(delay=40)
    expect(app.result).to_be_in_viewport(ratio=1)
    app.roll()
    app.expect_log(2)


def test_a_bounced_tap_does_not_act_twice_or_land_on_what_it_opened(app):
    def bounce(name):
        box = app.button(name).bounding_box()
        app.page.wait_for_timeout(450)
        # Sent with their times, so that a busy machine cannot draw the two taps apart.
        screen, start = app.page.context.new_cdp_session(app.page), time.time()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for late, kind in ((0, "Start"), (0.03, "End"), (0.15, "Start"), (0.18, "End")):
            touch = {"type": f"touch{kind}", "touchPoints": [point] if kind == "Start" else []}
            screen.send("Input.dispatchTouchEvent", {**touch, "timestamp": start + late})
            app.page.wait_for_timeout(50)

    app.tap("Chaos")
    bounce("My dice")
    expect(app.dialog).to_contain_text("d10")
    bounce("4")
    expect(app.result).to_contain_text("Near miss by 1")
    app.go("Log")
    bounce("New scene")
    expect(app.entries).to_have_count(2)
    app.go("Check")
    app.tap("Shapers")
    bounce("Attribute +1")
    expect(app.field("Attribute")).to_have_value("2")
    app.expect_log(2)


def test_the_same_result_twice_is_new_content(app):
    app.enter("48")
    first = app.result.locator(".told").element_handle()
    app.enter("48")
    assert not first.evaluate("element => element.isConnected")
    expect(app.result).to_contain_text("Again!")


def test_deleting_quick_rolls_leaves_no_result_form_or_draft(app):
    app.tap("Hard")
    app.enter("48")
    app.go("Log")
    app.open_entry("Hard task")
    app.fill("Note", "half a thought")
    app.tap("Close")
    app.menu("Table settings")
    app.tap("Delete the table", "Delete for good")
    expect(app.result).to_be_empty()
    expect(app.odds).to_contain_text("50 or under")
    assert "half a thought" not in app.page.evaluate("JSON.stringify(localStorage)")
