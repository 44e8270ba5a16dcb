"""A fight and a forced march, with no paper."""

import re

from playwright.sync_api import expect

from tests.browser.app import App


def order_on(app):
    return app.page.get_by_role("list", name="Turn order")


def test_a_scene_is_prepared_on_a_laptop_and_fought_from_phones(app, new_phone, own_relay):
    gm = app.example("Shapers")
    scamp = App.open(new_phone(), gm.go_live(own_relay.url))
    scamp.tap("Join as Scamp")
    gm.tap("Invite", "Invite my other device")
    link = gm.page.get_by_role("link", name="GM's link").get_attribute("href")
    laptop = App.open(new_phone(viewport={"width": 1280, "height": 800}, is_mobile=False), link)
    laptop.tap("Accept")
    gm.tap("Close", "Close")

    laptop.go("GM")
    laptop.tap("Scenes", "Prepare a scene")
    laptop.fill("Name", "The mill")
    laptop.tap("Save", "New NPC")
    laptop.fill("Name", "Bandit ×3")
    laptop.tap("Save", "Find an NPC", "Captain Voss", "Add a clock")
    laptop.fill("Name", "The fire")
    laptop.tick("Show it to the players")
    laptop.tap("Save")

    gm.go("GM")
    gm.tap("Scenes")
    expect(gm.page.get_by_role("group", name="The mill")).to_contain_text("4 NPCs · 1 clock")
    gm.tap("Start", within="The mill")
    gm.tap("Turns", "The fire up")
    gm.fill("Scamp's total", "40")
    gm.tap("Roll initiative", "Physical Agility +5", "Mental Agility +1", "Save")
    expect(order_on(gm).get_by_role("listitem")).to_have_count(7)
    expect(scamp.page.get_by_role("alert")).to_have_text("Your turn: Scamp")
    scamp.expect_meter("The fire 1/6")

    scamp.enter("20")
    scamp.roll("Knife")
    gm.tap("Apply to…", "Bandit 2", "Damage")
    gm.fill("Physical Health", "2")
    gm.tap("Save")
    expect(order_on(gm)).to_contain_text(re.compile(r"Bandit 2\s+Unconscious"))
    gm.tap("Next turn")
    gm.reload()
    gm.go("GM")
    expect(order_on(gm).locator("[aria-current]")).not_to_contain_text("Scamp")
    gm.tap("Undo")
    expect(order_on(gm).locator("[aria-current]")).to_contain_text("Scamp")

    scamp.tap("Turn order")
    expect(order_on(scamp).get_by_role("listitem")).to_have_count(6)
    expect(order_on(scamp)).to_contain_text("Unconscious")
    scamp.tap("Close")
    assert "Voss" not in scamp.back_up().decode()


def test_scenes_come_back_from_a_backup(app, new_phone, url):
    other = App.open(new_phone(), url)
    other.restore(app.example("Chaos").back_up())
    other.go("GM")
    other.tap("Start the scene", "March till dawn")
    other.enter("9", "1", "9")
    expect(other.page.locator("main")).to_contain_text("Mara: The pursuers gain ground.")
